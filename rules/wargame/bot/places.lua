-- Where a bot puts each unit that has no attack to make: nearer its goal, out of danger, and where it is of use.
local charts = require "charts"
local goals = require "bot.goals"
local movement = require "movement"
local plans = require "bot.plans"
local sapping = require "bot.sapping"
local stakes = require "bot.stakes"
local terrain = require "terrain"

local places = {}

local PROGRESS = 0.35 -- of a piece's worth, for a whole move towards its goal
local MASSING = 0.35 -- the part of a threat that falls on one hex
local LIKELIHOOD = 0.35 -- that it does
local TRAPPED = { [0] = 0.6, 0.35, 0.15 } -- the chance of having no retreat, by friends next door
local SHELLING = 0.4 -- the part of the enemy's fire that falls on one hex
local VANTAGE = 0.25 -- for each point of fire that has a target
local FOLLOWING = 1 -- for each unit in a leader's range
local CONTACT = 0.2 -- for each point of strength beside an enemy, if it can attack only from where it stands
local SAPPING = 1.5 -- for an engineer that has mines to clear

--- What a piece is expected to lose by standing in a hex, given the others that are counted there.
---@param plan wargame.Plan
---@param piece wargame.Piece
---@param hex hm.Hex
---@return number
function places.danger(plan, piece, hex)
  local cells, scenario = plan.game.cells, plan.scenario
  local threat, shelling, share = plan.threat[hex], plan.shelling[hex], 0
  local ground = (threat or shelling) and scenario.terrain[cells.terrain[hex]]
  if threat then
    local attack = math.max(threat * MASSING, math.min(threat, 8)) // 1
    local fates = plans.fates(plan, attack, terrain.defence(piece.strength + (plan.held[hex] or 0), ground))
    if fates then
      local fate, trapped = fates.defenders, TRAPPED[plan.support[hex] or 0] or TRAPPED[#TRAPPED]
      share = fate.eliminated + fate.retreat * trapped + fate.disrupted * stakes.DISRUPTION - fates.attackers.exchange
      share = math.max(0, share - fates.attackers.eliminated) * LIKELIHOOD
    end
  end
  if shelling then
    local chart = scenario.charts.fire
    local fate = chart.fates[charts.column(chart.columns.fire, shelling, 1, -(ground.cover or 0)) or 1].defenders
    share = share + SHELLING * (fate.eliminated + fate.disrupted * stakes.DISRUPTION)
  end
  if scenario.has.minefield and cells.mines[hex] then
    local fate = scenario.charts.mines.fates[1].defenders
    return piece.worth * (share * plan.caution + fate.eliminated + fate.disrupted * stakes.DISRUPTION)
  end
  return piece.worth * share * plan.caution
end

--- The hexes from which a weapon of that range has a target.
---@param plan wargame.Plan
---@param range integer
---@return table<hm.Hex, boolean>
local function vantage(plan, range)
  if not plan.vantages[range] then
    local hexes, found = hm.list.map(plan.targets, function(target) return target.hex end), {}
    for hex in plan.game:seen_from(hexes, range, plan.scenario.opaque) do found[hex] = true end
    plan.vantages[range] = found
  end
  return plan.vantages[range]
end

--- What a piece would gain in each hex by its trade: by leading, sapping, shooting or closing up.
---@param plan wargame.Plan
---@param piece wargame.Piece
---@return fun(hex: hm.Hex): number
local function usefulness(plan, piece)
  local game, scenario, bonuses = plan.game, plan.scenario, {}
  local fields, unit = game.units, piece.unit
  if piece.kind.leader and scenario.has.command then
    for _, other in ipairs(plan.pieces) do
      local is_led = other.kind.leader and other.placed
      for hex in game:within(other.at, scenario.command_range) do
        bonuses[hex] = (bonuses[hex] or 0) + (is_led and -FOLLOWING or other.kind.leader and 0 or FOLLOWING)
      end
    end
  elseif piece.kind.engineer and scenario.has.minefield and sapping.is_breaching(game, plan.seat) then
    for hex in game:within(game:hexes { mines = true }, 1) do bonuses[hex] = SAPPING end
  elseif scenario.has_fire and fields.fire[unit] > 0 and fields.ammo[unit] > 0 and not fields.disrupted[unit] then
    local hexes, bonus = vantage(plan, fields.range[unit]), VANTAGE * fields.fire[unit]
    return function(hex) return hexes[hex] and bonus or 0 end
  elseif not movement.precedes_combat(scenario, piece.kind) then
    local hexes, bonus = vantage(plan, 1), CONTACT * piece.strength
    return function(hex) return hexes[hex] and bonus or 0 end
  end
  return function(hex) return bonuses[hex] or 0 end
end

---@param plan wargame.Plan
---@param piece wargame.Piece
---@return hm.Hex
local function best_place(plan, piece)
  local fields, use, danger = plan.game.units, usefulness(plan, piece), places.danger
  local distances = piece.goal and goals.distances(plan, piece.goal, piece.kind) or {}
  local pull = PROGRESS * piece.worth / terrain.twelfths(fields.allowance[piece.unit])
  if fields.disrupted[piece.unit] then pull = pull / 4 end
  if plan.game.phase == "react" and piece.goal and not piece.goal.is_exit then pull = pull / 2 end

  plans.count(plan, piece, -1)
  local best, start = piece.at, distances[piece.at] or 0
  local most = use(best) - danger(plan, piece, best) + 0.01
  for _, hex in ipairs(piece.reach) do
    local value = pull * (start - (distances[hex] or (2 * start))) + use(hex)
    if value > most and plans.can_stand(plan, piece, hex) then
      value = value - danger(plan, piece, hex)
      if value > most then best, most = hex, value end
    end
  end
  plans.count(plan, piece, 1)
  return best
end

--- Leaves the map, if that is the piece's goal and it can do so now.
---@param plan wargame.Plan
---@param piece wargame.Piece
---@return boolean
local function leave(plan, piece)
  local game = plan.game
  if not piece.goal or not piece.goal.is_exit or game.phase == "react" then return false end
  local spare = terrain.twelfths(hm.formulas.allowance(game, piece.unit) - 1) - game.units.spent[piece.unit]
  for _, hex in ipairs(piece.goal.hexes) do
    local is_halted = hex ~= piece.at and game:in_zone(hex, { owner = 3 - plan.seat })
    if plans.can_stand(plan, piece, hex) and piece.costs[hex] <= spare and not is_halted then
      plans.place(plan, piece, hex)
      plans.count(plan, piece, -1)
      table.insert(plan.orders, "exit " .. game.units.name[piece.unit])
      return true
    end
  end
  return false
end

--- Places every piece that is still free. Leaders go last, to where their units have gone.
---@param plan wargame.Plan
function places.deploy(plan)
  for _, leaders in ipairs { false, true } do
    for _, piece in ipairs(plan.pieces) do
      if not piece.placed and (piece.kind.leader or false) == leaders and not leave(plan, piece) then
        plans.place(plan, piece, best_place(plan, piece))
      end
    end
  end
end

return places
