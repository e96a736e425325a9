-- Where a bot's units are heading: objectives to take or to guard, and the way off the map.
local plans = require "bot.plans"
local stakes = require "bot.stakes"
local terrain = require "terrain"
local units = require "units"

local goals = {}

local MINE_DETOUR = 4 * terrain.POINT -- how far it is worth going round a minefield
local NEAR, FAR = 3, 8 -- hexes within which an enemy counts fully against an objective, and at all
local SUPERIORITY = 2.5 -- the strength that is wanted at an objective, for each point of the enemy's
local FANCY = 0.3 -- how far an objective's appeal varies from one phase to the next
local ALARM = 5 -- the enemy strength near an objective at which keeping it is worth as much as taking it
local GARRISON = 0.9 -- the strength that is wanted to keep one, for each point of the enemy's
local ENDGAME = 1 -- turns from the end in which objectives are held at any price
local CROWDED = 0.35 -- what is left of an objective's appeal once it has that

---@class wargame.Goal
---@field hexes hm.Hex[]|hm.List
---@field worth number
---@field wanted number strength
---@field sent number strength
---@field is_exit? boolean
---@field distances table<string, table<hm.Hex, integer>> remembered, by kind of unit

--- How far each hex is from a goal for a kind of unit, in twelfths of a point. Only the way to an exit has to be clear
--- of the enemy.
---@param plan wargame.Plan
---@param goal wargame.Goal
---@param kind wargame.Kind
---@return table<hm.Hex, integer>
function goals.distances(plan, goal, kind)
  if not goal.distances[kind.id] then
    local tariff = plan.scenario.tariffs[kind.id]
    local cells = { terrain = tariff.cells.terrain, mines = not kind.engineer and MINE_DETOUR or nil }
    local enemies = goal.is_exit and units.ENEMIES[plan.seat] or nil
    local _, costs = plan.game:reach(goal.hexes, {
      cells = cells, sides = tariff.sides, roads = tariff.roads, blocked_by = enemies, zones_of = enemies,
    })
    goal.distances[kind.id] = costs
  end
  return goal.distances[kind.id]
end

--- The enemy's strength near a hex, fading with distance.
---@param plan wargame.Plan
---@param hex hm.Hex
---@return number
local function pressure(plan, hex)
  local total = 0
  for _, target in ipairs(plan.targets) do
    local distance = plan.game:distance(hex, target.hex)
    if distance < FAR then total = total + target.strength * math.min(1, (FAR - distance) / (FAR - NEAR)) end
  end
  return total
end

---@param plan wargame.Plan
---@return wargame.Goal[]
local function list_goals(plan)
  local game, list = plan.game, {}
  for hex in game:hexes { objective = { min = 1 } } do
    local enemy, worth = pressure(plan, hex), stakes.objective(game, plan.seat, hex)
    worth = worth * (1 + FANCY * (2 * plans.chance(plan) - 1))
    local wanted = 1 + SUPERIORITY * enemy
    if game.cells.owner[hex] == plan.seat then
      worth, wanted = worth * math.min(1, enemy / ALARM), 1 + GARRISON * enemy
    end
    list[#list + 1] = { hexes = { hex }, worth = worth, wanted = wanted, sent = plan.held[hex] or 0, distances = {} }
  end
  local exits, weight = game:hexes { exit = plan.seat }, units.for_side(plan.scenario.victory.exits, plan.seat)
  if exits[1] and weight > 0 then
    list[#list + 1] = { hexes = exits, worth = weight, wanted = 1, sent = 0, is_exit = true, distances = {} }
  end
  return list
end

---@param plan wargame.Plan
---@param goal wargame.Goal
---@param piece wargame.Piece
---@return number
local function appeal(plan, goal, piece)
  local game = plan.game
  local distance = goals.distances(plan, goal, piece.kind)[piece.at]
  if not distance then return 0 end
  local turns = distance / terrain.twelfths(game.units.allowance[piece.unit])
  local chance = turns > stakes.turns_left(game) + 1 and 0.05 or 1
  if goal.is_exit then return chance * goal.worth * game.units.strength[piece.unit] / (1 + turns / 8) end
  return chance * goal.worth * math.max(CROWDED, 1 - goal.sent / goal.wanted) / (1 + turns)
end

--- Gives each piece that is still free the goal that appeals most.
---@param plan wargame.Plan
function goals.assign(plan)
  local list = list_goals(plan)
  for _, piece in ipairs(plan.pieces) do
    local most = 0
    for _, goal in ipairs(piece.placed and {} or list) do
      local value = appeal(plan, goal, piece)
      if value > most then piece.goal, most = goal, value end
    end
    if piece.goal then piece.goal.sent = piece.goal.sent + piece.strength end
  end
end

--- Who can best be spared for an objective: one that is there already, or else a strong one if it may be attacked.
---@param plan wargame.Plan
---@param hex hm.Hex
---@return wargame.Piece?
local function garrison_for(plan, hex)
  local best, most = nil, -math.huge
  for _, piece in ipairs(plan.pieces) do
    if plans.can_stand(plan, piece, hex) and (piece.at == hex or not piece.kind.leader) then
      local value = -math.abs(piece.strength - math.min((plan.threat[hex] or 0) / 4, 4))
      if piece.at == hex then value = value + (piece.placed and 200 or 100) end
      if value > most then best, most = piece, value end
    end
  end
  return best
end

--- Puts a unit on each objective that is there for the taking, or that the enemy could take; the richest first. A side
--- that can leave the map spares no guards until the end is near.
---@param plan wargame.Plan
function goals.occupy_objectives(plan)
  local game = plan.game
  local hexes, objective = game:hexes { objective = { min = 1 } }, game.cells.objective
  local is_busy = plan.skill.patient or game:count_hexes { exit = plan.seat } > 0
  local guards = not is_busy or stakes.turns_left(game) < ENDGAME
  hm.list.sort_by(hexes, function(hex) return -objective[hex] end)
  for _, hex in ipairs(hexes) do
    local keeps_guard = plan.held[hex] and (plan.threat[hex] or plan.screened[hex])
    local needs_guard = guards and (plan.exposed[hex] or keeps_guard)
    local piece = (game.cells.owner[hex] ~= plan.seat or needs_guard) and garrison_for(plan, hex)
    if piece then plans.place(plan, piece, hex) end
  end
end

return goals
