-- What a bot knows about the board as it plans, and what its orders so far will have changed.
local building = require "building"
local pieces = require "pieces"
local teams = require "teams"

local survey = {}

survey.FAR = 99
survey.LONGEST_PROSPECT = 10 -- steps that a troop goes in search of oil
survey.STRIKING_DISTANCE = 3 -- of a troop: two steps and its range
survey.RAID = { budget = 2, blocked_by = { building = true } } -- where a troop can get to, once units have made way

local QUIET = 7 -- hexes from the enemy's army
local FRONT = 8 -- steps within which pieces count as facing each other
local BOLD_LEAD, BOLD_FRONT = 1.5, 450 -- the front attacks once it is so many times what faces it, or worth this much
local MARCH = 30 -- each step to a rival counts as this much more in its buildings' prices

---@class powerdisk.Plan
---@field game hm.Game
---@field seat hm.Seat
---@field orders string[]
---@field purse integer what is left to spend
---@field saving integer what has to stay in it
---@field army hm.Unit[] the seat's units on the board
---@field buildings hm.Unit[] the seat's
---@field count table<string, integer> of the seat's pieces, by kind
---@field enemies table<hm.Hex, hm.Unit> what an attack on the hex would hit
---@field hp table<hm.Hex, integer> what that will have left
---@field to_enemy table<hm.Hex, integer> steps to the nearest enemy piece
---@field to_base table<hm.Hex, integer> steps to the nearest enemy building
---@field to_prey table<hm.Hex, integer> steps to the nearest building of the rival that it means to finish first
---@field exposure table<hm.Hex, integer> steps to the nearest enemy that can attack or make attackers
---@field is_bold boolean
---@field taken table<hm.Hex, boolean> hexes that the orders will fill

---@param game hm.Game
---@param unit hm.Unit
---@return integer
local function fighting_worth(game, unit)
  local kind = pieces.kind(game, unit)
  return kind.damage and game.units.aboard[unit] >= (kind.crew or 0) and 10 * kind.damage * game.units.hp[unit] or 0
end

---@param plan powerdisk.Plan
local function survey_enemies(plan)
  local game, units = plan.game, plan.game.units
  local all, bases, threats = {}, {}, {}
  for unit in game:units { owner = teams.foes(game, plan.seat) } do
    local hex = units.at[unit]
    if hex then
      local kind = pieces.kind(game, unit)
      if kind.building or not plan.enemies[hex] then plan.enemies[hex], plan.hp[hex] = unit, units.hp[unit] end
      all[#all + 1] = hex
      if kind.building then bases[#bases + 1] = hex end
      if fighting_worth(game, unit) > 0 then threats[#threats + 1] = hex end
      if kind.makes == "troop" then
        for door in game:neighbours(hex) do threats[#threats + 1] = door end
      end
    end
  end
  plan.to_enemy, plan.to_base, plan.exposure = game:steps_from(all), game:steps_from(bases), game:steps_from(threats)
end

--- An army that is split between rivals finishes none, so it all makes for one that is small and near.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex[] # that rival's buildings
function survey.prey(game, seat)
  local prey, least = {}, math.huge
  local from_home = game:steps_from(game:occupied { owner = seat, building = true })
  for _, rival in ipairs(teams.foes(game, seat)) do
    local bases, steps = game:occupied { owner = rival, building = true }, survey.FAR
    for hex in bases do steps = math.min(steps, from_home[hex] or steps) end
    local effort = rival ~= hm.NOBODY and bases[1] and hm.formulas.estate(game, rival) + MARCH * steps
    if effort and effort < least then prey, least = bases, effort end
  end
  return prey
end

--- Whoever steps into range first is shot, so troops gather until they can go in as a wave.
---@param plan powerdisk.Plan
---@return boolean
local function is_bold(plan)
  local game, at, front, ours, theirs = plan.game, plan.game.units.at, {}, 0, 0
  for _, unit in ipairs(plan.army) do
    if (plan.exposure[at[unit]] or survey.FAR) <= FRONT then
      front[#front + 1], ours = at[unit], ours + fighting_worth(game, unit)
    end
  end
  for hex in game:within(front, FRONT) do
    if plan.enemies[hex] then theirs = theirs + fighting_worth(game, plan.enemies[hex]) end
  end
  return ours >= math.min(BOLD_FRONT, BOLD_LEAD * theirs)
end

---@param game hm.Game
---@param seat hm.Seat
---@return powerdisk.Plan
function survey.take(game, seat)
  local plan = {
    game = game, seat = seat, orders = {}, purse = game.players.resources[seat], saving = 0,
    army = {}, buildings = {}, count = {}, enemies = {}, hp = {}, taken = {},
  }
  for kind in hm.rules.kind.entries() do plan.count[kind.id] = 0 end
  for unit in game:units { owner = seat } do
    local kind = pieces.kind(game, unit)
    if game.units.at[unit] then
      plan.count[kind.id] = plan.count[kind.id] + 1
      table.insert(kind.building and plan.buildings or plan.army, unit)
    end
  end
  survey_enemies(plan)
  plan.to_prey, plan.is_bold = game:steps_from(survey.prey(game, seat)), is_bold(plan)
  return plan
end

--- The quiet hexes that have room for a well of the seat's.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
function survey.oil_fields(game, seat)
  local threats = game:occupied { owner = teams.foes(game, seat), kind = pieces.with "damage" }
  return game:without(building.unbanned(game, seat, "well", game:hexes()), game:within(threats, QUIET))
end

--- Adds an order, of some words and then some hexes.
---@param plan powerdisk.Plan
---@param words string
---@param first hm.Hex?
---@param second hm.Hex?
function survey.order(plan, words, first, second)
  local game = plan.game
  if first then words = words .. " " .. game:hex_name(first) end
  plan.orders[#plan.orders + 1] = second and words .. " " .. game:hex_name(second) or words
end

--- Whether the side can never build or attack again: it has no troop and no anchor, and no way to get one.
---@param plan powerdisk.Plan
---@return boolean
function survey.is_hopeless(plan)
  local game = plan.game
  local side = game:team(plan.seat)
  if game:count_units { owner = side, kind = pieces.with "damage", aboard = { min = 1 } } > 0 then return false end
  if game:count_units { owner = side, kind = pieces.with "on_foot" } > 0 then return false end
  local can_pay = false
  for _, seat in ipairs(side) do
    can_pay = can_pay or hm.formulas.income(game, seat) > 0
      or game.players.resources[seat] >= math.min(hm.formulas.price(game, "troop"), hm.formulas.price(game, "wall"))
  end
  for unit in game:units { owner = side, building = true } do
    local kind = pieces.kind(game, unit)
    if kind.damage or can_pay and (game.units.home[unit] or kind.makes and pieces.kinds[kind.makes].on_foot) then
      return false
    end
  end
  return true
end

return survey
