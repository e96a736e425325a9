-- Movement: the phases in which units move, the move itself, reacting, and leaving the map.
local phases = require "phases"
local routing = require "routing"
local scenario_of = require "scenario"
local terrain = require "terrain"
local units = require "units"
local rules, formulas = hm.rules, hm.formulas

local movement = {}

local REACTION_RANGE = 2
local EXITS = { { exit = 1 }, { exit = 2 } }
local PROMPT = "Click %s, then the hex that it moves to"

phases.add "move" {
  label = "Movement", summary = "Any or none of the side's units move", prompt = PROMPT:format "a unit",
}
phases.add "armor_move" {
  label = "Armor Move", summary = "Armor moves, and may move again later", prompt = PROMPT:format "an armor unit",
}
phases.add "vehicle_move" { label = "Vehicle Move", summary = "Vehicles move", prompt = PROMPT:format "a vehicle" }
phases.add "infantry_move" {
  label = "Infantry Move", summary = "Units on foot move", prompt = PROMPT:format "a unit on foot",
}
phases.add "react" {
  label = "Reaction", other_side = true,
  summary = "The other side's units two hexes from an enemy may move one hex",
  prompt = "React: units two hexes from the enemy may each step one hex",
}

movement.PHASES = { "move", "armor_move", "vehicle_move", "infantry_move", "react" }

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
local function check_reaction(game, unit)
  local seat, hex = game.units.owner[unit], game.units.at[unit]
  if game.units.done[unit] then return "has already reacted" end
  if units.in_enemy_zone(game, seat, hex) then return "is in an enemy zone of control, and cannot react" end
  if game:occupied(units.ENEMIES[seat], game:ring(hex, REACTION_RANGE))[1] then return end
  return "is more than two hexes from every enemy, and cannot react"
end

---@param phase string
---@param kind wargame.Kind
---@return hm.Reason
local function check_kind(phase, kind)
  if phase == "armor_move" then return not kind.armor and "is not armor: only armor moves now" end
  if phase == "vehicle_move" then return not kind.vehicle and "is on foot: only vehicles move now" end
  if phase == "infantry_move" then return kind.vehicle and "is a vehicle: only infantry moves now" end
  return phase ~= "move" and "does not move now"
end

--- Whether a kind can move up to an enemy and attack it in the same player turn.
---@param scenario wargame.Scenario
---@param kind wargame.Kind
---@return boolean
function movement.precedes_combat(scenario, kind)
  local has_moved = false
  for _, phase in ipairs(scenario.sequence) do
    if has_moved and (phase == "combat" or phase == "melee") then return true end
    has_moved = has_moved or not check_kind(phase, kind)
  end
  return false
end

--- Why a unit may not move in this phase, as the rest of a sentence about it.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
rules.formula("cannot_move", function(game, unit)
  local fields, phase = game.units, game.phase
  if not fields.at[unit] then return "is not on the map yet" end
  if fields.allowance[unit] == 0 then return "cannot move" end
  if phase == "react" then return check_reaction(game, unit) end
  local reason = phase ~= "move" and check_kind(phase, units.kind(game, unit))
  if reason then return reason end
  if fields.done[unit] then
    local obstacle = routing.obstacle(game, fields.owner[unit], fields.at[unit]) or "difficulties"
    return ("has run into %s, and moves no more in this phase"):format(obstacle)
  end
  if units.movement_left(game, unit) <= 0 then return "has no movement points left in this phase" end
end)

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
local function check_mover(game, _, unit)
  local reason = formulas.cannot_move(game, unit)
  return reason and game.units.name[unit] .. " " .. reason
end

--- The hexes that a unit which may move can get to, full or not.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Hex[]|hm.List
function movement.destinations(game, unit)
  if game.phase ~= "react" then return routing.hexes_in_reach(game, unit) end
  local from = game.units.at[unit]
  return hm.list.filter(game:neighbours(from), function(to) return not routing.check_entry(game, unit, from, to) end)
end

---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return hm.Reason
local function check_destination(game, _, unit, hex)
  local from = game.units.at[unit]
  if hex == from then return ("%s is at %s already"):format(game.units.name[unit], game:hex_name(hex)) end
  if game.phase ~= "react" then return not routing.cheapest(game, unit, hex) and routing.explain(game, unit, hex) end
  if not game:direction(from, hex) then return "a reaction is a move of one hex" end
  return routing.check_entry(game, unit, from, hex)
end

--- The hexes that a legal move enters, and its cost.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@param onward hm.Hex[]? the rest of a route that is spelled out
---@return hm.Hex[]
---@return integer
function movement.route(game, unit, hex, onward)
  if game.phase == "react" then return { hex }, 0 end
  local route, cost
  if onward and onward[1] then
    route = { hex, table.unpack(onward) }
    cost = routing.follow(game, unit, route, #route)
  else
    route, cost = routing.cheapest(game, unit, hex)
  end
  return route or {}, cost or 0
end

rules.order "move" {
  narrated = true,
  phase = movement.PHASES,
  help = "Move a unit by the cheapest route. More hexes spell out a route of your own",
  confirm = false,
  args = {
    hm.arg.unit { owner = hm.OWN, check = check_mover },
    hm.arg.hex {
      values = function(game, _, unit) return movement.destinations(game, unit) end,
      check = check_destination,
      exact = true,
    },
    hm.arg.path {
      name = "onward", optional = true,
      values = function(game, _, unit, hex, onward)
        local may_go_on = game.phase ~= "react" and game:direction(game.units.at[unit], hex)
        return may_go_on and game:neighbours(onward and onward[#onward] or hex) or {}
      end,
      check = function(game, _, unit, hex, onward)
        if game.phase == "react" then return "a reaction is a move of one hex" end
        -- Each hex is checked as it is named, but the first only as a place to reach by any way.
        local _, reason = routing.follow(game, unit, { hex, table.unpack(onward) }, #onward > 1 and #onward or 0)
        return reason
      end,
    },
  },
  check = function(game, _, unit, hex, onward)
    return units.check_room(game, unit, onward and onward[#onward] or hex)
  end,
  preview = function(game, seat, unit, hex, onward)
    if game.phase == "react" then return end
    local route, cost = movement.route(game, unit, hex, onward)
    local obstacle = route[1] and routing.obstacle(game, seat, route[#route])
    return {
      ("%s of %s movement points"):format(routing.points(cost), routing.points(units.movement_left(game, unit))),
      obstacle and "Stops there, in " .. obstacle or nil,
    }
  end,
  apply = function(game, seat, unit, hex, onward)
    local fields, route, cost = game.units, movement.route(game, unit, hex, onward)
    if game.logging then
      local text = ("%s moves %s to %s"):format(game:seat_name(seat), fields.name[unit],
        units.place_name(game, route[#route]))
      game:emit { kind = "march", seat = seat, from = fields.at[unit], at = route[#route], text = text }
    end
    for _, step in ipairs(route) do units.enter(game, unit, step) end
    fields.spent[unit] = fields.spent[unit] + cost
    fields.done[unit] = game.phase == "react" or routing.obstacle(game, seat, route[#route]) ~= nil
  end,
}

rules.order "exit" {
  narrated = true,
  phase = { "move", "armor_move", "vehicle_move", "infantry_move" },
  help = "Take a unit off the map from one of your exit hexes, for 1 movement point",
  confirm = true,
  precheck = function(game, seat) return game:count_hexes(EXITS[seat]) == 0 and "your side has no exit hexes" end,
  args = {
    hm.arg.unit {
      owner = hm.OWN,
      check = function(game, seat, unit)
        local name, hex = game.units.name[unit], game.units.at[unit]
        if not hex or game.cells.exit[hex] ~= seat then return name .. " is not on one of your exit hexes" end
        return check_mover(game, seat, unit)
          or units.movement_left(game, unit) < terrain.POINT and name .. " needs 1 movement point to leave the map"
      end,
    },
  },
  preview = function(game, seat, unit)
    local points = game.units.strength[unit] * units.for_side(scenario_of(game).victory.exits, seat)
    return ("Leaves for good, and scores %d"):format(points)
  end,
  apply = function(game, _, unit) units.remove(game, unit, "exits") end,
}

return movement
