-- What a bot buys: wells wherever there is room, barracks to spend what they earn, then skills, vehicles and troops.
local building = require "building"
local pieces = require "pieces"
local production = require "production"
local survey = require "bot.survey"
local transport = require "bot.transport"

local spending = {}

local FAR = survey.FAR
local SAFE = 6 -- steps from an enemy at which a new building will last
local MOST_TROOPS, MOST_CARS, TROOPS_FOR_A_VEHICLE = 100, 2, 8
local RICH = 300 -- a purse of this much is money lying idle

--- For each building that makes units, the incomes at which a bot wants a first, a second, and so on.
local WORKS = { barracks = { 0, 50, 90, 130, 160, 200, 230, 270, 300, 350 }, factory = { 350 }, garage = { 300 } }

--- How many of those buildings an income can keep busy; nil for any other kind.
---@param id string
---@param income integer
---@return integer?
function spending.works_wanted(id, income)
  if not WORKS[id] then return nil end
  local wanted = 0
  for count, least in ipairs(WORKS[id]) do
    if income >= least then wanted = count end
  end
  return wanted
end

--- The skills that a bot buys, in order, and how many pieces make each worth its price. The rich need no such reason
--- for those that suit troops too.
---@type { id: string, kind: string, least: integer, any_time: boolean? }[]
spending.SKILLS = {
  { id = "drilling", kind = "well", least = 2 },
  { id = "drafting", kind = "barracks", least = 4 },
  { id = "sprint", kind = "tank", least = 1, any_time = true },
  { id = "scope", kind = "tank", least = 1, any_time = true },
  { id = "assembly", kind = "tank", least = 2 },
  { id = "breach", kind = "tank", least = 4 },
}

hm.rules.when_loaded(function() -- a mod may have taken some away
  for index = #spending.SKILLS, 1, -1 do
    local wish = spending.SKILLS[index]
    if not (hm.registries.skills.has(wish.id) and hm.rules.kind.has(wish.kind)) then
      table.remove(spending.SKILLS, index)
    end
  end
end)

---@param plan powerdisk.Plan
---@param price integer
---@return boolean
local function spend(plan, price)
  if plan.purse - plan.saving < price then return false end
  plan.purse = plan.purse - price
  return true
end

--- The safe site that `appeal` likes best.
---@param plan powerdisk.Plan
---@param id string
---@param appeal fun(hex: hm.Hex): number
---@return hm.Hex?
local function best_site(plan, id, appeal)
  return (hm.list.max_by(building.sites(plan.game, plan.seat, id), function(hex)
    return not plan.taken[hex] and (plan.exposure[hex] or FAR) >= SAFE and appeal(hex)
  end))
end

---@param plan powerdisk.Plan
---@param id string
---@param site hm.Hex?
---@return boolean
local function build(plan, id, site)
  if not site or not spend(plan, hm.formulas.price(plan.game, id)) then return false end
  survey.order(plan, "build " .. id, site)
  plan.taken[site], plan.count[id] = true, plan.count[id] + 1
  return true
end

--- A well goes far from the enemy and near an edge, which leaves room for more. The bot saves up for one.
---@param plan powerdisk.Plan
local function drill(plan)
  local game = plan.game
  local site = best_site(plan, "well", function(hex)
    local col, row = game:coords(hex)
    return (plan.to_base[hex] or 0) - 2 * math.min(col - 1, game.cols - col, row - 1, game.rows - row)
  end)
  if site and not build(plan, "well", site) and plan.count.troop >= 3 then
    plan.saving = hm.formulas.price(game, "well") - hm.formulas.income(game, plan.seat)
    plan.saving = math.max(0, plan.saving)
  end
end

--- Barracks and factories go towards the enemy, with room round them.
---@param plan powerdisk.Plan
---@param id string
local function build_works(plan, id)
  local game = plan.game
  if plan.purse - plan.saving < hm.formulas.price(game, id) + 30 * math.min(1, plan.count.barracks) then return end
  local _, crowded = game:reach(game:occupied { building = true }, { budget = 1 })
  build(plan, id, best_site(plan, id, function(hex)
    return -math.abs((plan.to_prey[hex] or FAR) - 2 * SAFE) - (crowded[hex] and FAR or 0)
  end))
end

---@param plan powerdisk.Plan
local function upgrade(plan)
  local game, seat = plan.game, plan.seat
  for _, wish in ipairs(spending.SKILLS) do
    if not game.players[wish.id][seat] then
      local price = hm.formulas.skill_price(game, wish.id)
      local needs = hm.registries.skills.get(wish.id).needs
      local is_rich = plan.purse > RICH and plan.count.troop >= MOST_TROOPS // 4
      local is_due = plan.count[wish.kind] >= wish.least or wish.any_time and is_rich
      if is_due and (not needs or game.players[needs][seat]) and plan.purse >= price + 30 and spend(plan, price) then
        survey.order(plan, "learn " .. wish.id)
      end
    end
  end
  if not game.players.sprint[seat] then return end
  for _, unit in ipairs(plan.army) do
    local kind = pieces.kind(game, unit)
    local deserves = kind.damage and (kind.crew or game.players.scope[seat] and plan.purse > RICH / 2)
    if deserves and not game.units.disk[unit] and spend(plan, game.settings.cost_disk) then
      survey.order(plan, "disk", game.units.at[unit])
    end
  end
end

--- Buildings, skills and Powerdisks.
---@param plan powerdisk.Plan
---@param level string
function spending.invest(plan, level)
  drill(plan)
  local game = plan.game
  local income = hm.formulas.income(game, plan.seat)
  if plan.purse > RICH and game.turn > 2 then income = income + plan.purse // 5 end
  if level ~= "hard" then income = income // 2 end -- only the best builds all that it can keep busy
  for _, id in ipairs { "barracks", "factory", "garage" } do
    if hm.rules.kind.has(id) and plan.count[id] < spending.works_wanted(id, income) then
      build_works(plan, id)
      break
    end
  end
  upgrade(plan)
end

--- The free hex beside a building that is nearest to the enemy.
---@param plan powerdisk.Plan
---@param from hm.Hex
---@return hm.Hex?
local function doorstep(plan, from)
  return (hm.list.min_by(plan.game:neighbours(from), function(hex)
    return not plan.taken[hex] and not plan.game:unit_at(hex) and (plan.to_enemy[hex] or FAR)
  end))
end

--- Vehicles are wanted only while there are troops to fill them.
---@param plan powerdisk.Plan
---@param id string a kind
---@return boolean
local function is_wanted(plan, id)
  local kind, count = pieces.kinds[id], plan.count
  if not kind.seats then return count[id] < MOST_TROOPS end
  if not kind.damage and count[id] >= MOST_CARS then return false end
  return count.troop >= TROOPS_FOR_A_VEHICLE and not transport.is_waiting(plan, id)
end

--- New units, from the buildings that are nearest to the enemy first.
---@param plan powerdisk.Plan
function spending.recruit(plan)
  local game, at, count = plan.game, plan.game.units.at, plan.count
  hm.list.sort_by(plan.buildings, function(unit) return plan.to_enemy[at[unit]] or FAR end)
  for _, unit in ipairs(plan.buildings) do
    local makes, from = pieces.kind(game, unit).makes or "", at[unit]
    if (plan.exposure[from] or FAR) < SAFE then plan.saving = 0 end
    for _ = 1, production.left(game, unit) do
      local to = is_wanted(plan, makes) and doorstep(plan, from)
      if not to or not spend(plan, hm.formulas.price(game, makes)) then break end
      survey.order(plan, "spawn", from, to)
      plan.taken[to], count[makes] = true, count[makes] + 1
    end
  end
end

return spending
