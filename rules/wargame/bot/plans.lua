-- A movement phase as a bot plans it: where everybody stands so far, and what the enemy could do about it. Units are
-- placed one by one, in the order of their orders, so that no stack is ever too high.
local movement = require "movement"
local routing = require "routing"
local scenario_of = require "scenario"
local stakes = require "bot.stakes"
local terrain = require "terrain"
local units = require "units"

local plans = {}

--- One of the bot's own units.
---@class wargame.Piece
---@field unit hm.Unit
---@field kind wargame.Kind
---@field at hm.Hex
---@field strength number
---@field worth number
---@field reach hm.Hex[]|hm.List the other hexes that it can get to
---@field costs table<hm.Hex, integer> of getting to each of those, and to its own
---@field placed? boolean it moves no further
---@field attacks? boolean it has a part in an assault
---@field goal? wargame.Goal

---@class wargame.Plan
---@field game hm.Game
---@field seat hm.Seat
---@field scenario wargame.Scenario
---@field skill wargame.Skill
---@field whim integer the state of its own dice
---@field caution number
---@field stacking integer
---@field attacks_next boolean the side has a combat phase to come in this player turn
---@field pieces wargame.Piece[]
---@field targets wargame.Target[]
---@field count table<hm.Hex, integer> of own units
---@field held table<hm.Hex, number> their strength
---@field support table<hm.Hex, integer> own units next door
---@field exposed table<hm.Hex, boolean> an enemy could move in
---@field screened table<hm.Hex, boolean> it could, were nobody in its way
---@field threat table<hm.Hex, number> enemy strength that could attack it
---@field shelling table<hm.Hex, number> enemy fire that bears on it
---@field fates table<number, wargame.Fates|false> remembered, by strengths and shift
---@field vantages table<integer, table<hm.Hex, boolean>> remembered, by range
---@field orders string[]

--- A number from 0 up to 1, so that no two games open alike.
---@param plan wargame.Plan
---@return number
function plans.chance(plan)
  plan.whim = (plan.whim * 1103515245 + 12345) % (1 << 31)
  return plan.whim / (1 << 31)
end

--- Puts a piece into the plan's counts (1), or takes it out of them (-1).
---@param plan wargame.Plan
---@param piece wargame.Piece
---@param sign integer
function plans.count(plan, piece, sign)
  local hex, support = piece.at, plan.support
  plan.count[hex], plan.held[hex] = (plan.count[hex] or 0) + sign, (plan.held[hex] or 0) + sign * piece.strength
  local around = plan.game:neighbours(hex)
  for index = 1, #around do support[around[index]] = (support[around[index]] or 0) + sign end
end

---@param plan wargame.Plan
---@param piece wargame.Piece
---@param hex hm.Hex
---@return boolean
function plans.can_stand(plan, piece, hex)
  return hex == piece.at or not piece.placed and piece.costs[hex] ~= nil and (plan.count[hex] or 0) < plan.stacking
end

---@param plan wargame.Plan
---@param piece wargame.Piece
---@param hex hm.Hex
function plans.place(plan, piece, hex)
  piece.placed = true
  if hex == piece.at then return end
  plans.count(plan, piece, -1)
  piece.at = hex
  plans.count(plan, piece, 1)
  table.insert(plan.orders, ("move %s %s"):format(plan.game.units.name[piece.unit], plan.game:hex_name(hex)))
end

--- The chances of a combat; false if it could not be made.
---@param plan wargame.Plan
---@param attack number
---@param defence number
---@param shift integer
---@return wargame.Fates|false
function plans.fates(plan, attack, defence, shift)
  local key = (attack * 65536 + defence) * 1024 + shift
  local fates = plan.fates[key]
  if fates == nil then
    fates = plan.scenario.charts.combat.fates[hm.formulas.column(plan.game, attack, defence, shift)] or false
    plan.fates[key] = fates
  end
  return fates
end

---@param plan wargame.Plan
---@param unit hm.Unit
---@return wargame.Piece
local function piece_of(plan, unit)
  local game = plan.game
  local piece = {
    unit = unit, kind = units.kind(game, unit), at = game.units.at[unit], reach = {}, costs = {},
    strength = hm.formulas.strength(game, unit), worth = stakes.worth(game, unit),
    placed = hm.formulas.cannot_move(game, unit) and true, attacks = game.units.out_of_command[unit],
  }
  if piece.placed then return piece end
  if game.phase == "react" then
    piece.reach = movement.destinations(game, unit)
    for _, hex in ipairs(piece.reach) do piece.costs[hex] = 0 end
  else
    piece.reach, piece.costs = routing.reach(game, unit)
  end
  return piece
end

---@param totals table<hm.Hex, number>
---@param hexes hm.List
---@param amount number
local function spread(totals, hexes, amount)
  for index = 1, #hexes do totals[hexes[index]] = (totals[hexes[index]] or 0) + amount end
end

--- After a reaction, the enemy attacks from where it stands.
---@param plan wargame.Plan
---@param unit hm.Unit
local function reckon_with(plan, unit)
  local game, fields = plan.game, plan.game.units
  local hex, reach = fields.at[unit], {}
  if game.phase ~= "react" then
    local budget = terrain.twelfths(hm.formulas.allowance(game, unit))
    local way = routing.movement(game, 3 - plan.seat, fields.kind[unit], budget)
    reach = game:reach(hex, way)
    for _, open in ipairs(reach) do plan.exposed[open] = true end
    way.blocked_by, way.zones_of = nil, nil
    for _, open in ipairs((game:reach(hex, way))) do plan.screened[open] = true end
  end
  reach[#reach + 1] = hex
  local starts = movement.precedes_combat(plan.scenario, units.kind(game, unit)) and reach or hex
  spread(plan.threat, game:within(starts, 1), hm.formulas.strength(game, unit))
  if plan.scenario.has_fire and fields.fire[unit] > 0 and fields.ammo[unit] > 0 then
    spread(plan.shelling, game:seen_from(hex, fields.range[unit], plan.scenario.opaque), fields.fire[unit])
  end
end

---@param game hm.Game
---@return boolean
local function attacks_next(game)
  local is_later = false
  for _, phase in ipairs(game.phase == "react" and {} or scenario_of(game).sequence) do
    if is_later and (phase == "combat" or phase == "melee") then return true end
    is_later = is_later or phase == game.phase
  end
  return false
end

--- A side that is behind takes more risks as time runs out, and the last to play has nothing to fear.
---@param game hm.Game
---@param seat hm.Seat
---@return number
local function caution(game, seat)
  local left = stakes.turns_left(game)
  if left == 0 and seat ~= scenario_of(game).first and game.phase ~= "react" then return 0 end
  if hm.formulas.total(game, seat) > hm.formulas.total(game, 3 - seat) then return 1 end
  return 0.3 + 0.4 * left / game.settings.turn_limit
end

---@param game hm.Game
---@param seat hm.Seat
---@param skill wargame.Skill
---@param whim integer
---@return wargame.Plan
function plans.begin(game, seat, skill, whim)
  ---@type wargame.Plan
  local plan = {
    game = game, seat = seat, scenario = scenario_of(game), skill = skill, whim = whim,
    caution = skill.caution * caution(game, seat), stacking = hm.formulas.stacking(game, seat),
    attacks_next = attacks_next(game), targets = stakes.targets(game, seat), pieces = {}, orders = {},
    count = {}, held = {}, support = {}, exposed = {}, screened = {}, threat = {}, shelling = {},
    fates = {}, vantages = {},
  }
  for index, unit in ipairs(units.on_map(game, { owner = seat })) do
    local piece = piece_of(plan, unit)
    if skill.forgets and plans.chance(plan) < skill.forgets then piece.placed = true end
    table.insert(plan.pieces, 1 + math.floor(plans.chance(plan) * index), piece)
    plans.count(plan, piece, 1)
  end
  if plan.caution == 0 then return plan end
  for _, unit in ipairs(units.on_map(game, { owner = 3 - seat })) do reckon_with(plan, unit) end
  return plan
end

return plans
