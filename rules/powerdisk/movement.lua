-- Moving, on the ground and along the walkway.
local rules, formulas = hm.rules, hm.formulas
local pieces = require "pieces"
local walls = require "walls"

local movement = {}

rules.unit_field "moved" { min = 0, help = "How many steps it has taken in this go" }
rules.unit_field "unloaded" { default = false, help = "It has left a vehicle in this go" }

--- A reason, with a %s for the unit, why it can neither move nor attack.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
function movement.idle(game, unit)
  if game.units.done[unit] then return "%s has attacked, and can do nothing more in this go" end
  local crew = pieces.kind(game, unit).crew
  if crew and game.units.aboard[unit] < crew then
    return crew == 1 and "%s needs a troop aboard" or "%s needs " .. crew .. " troops aboard"
  end
end

--- How many more steps the unit can take in this go.
---@param game hm.Game
---@param unit hm.Unit
---@return integer left
---@return string? reason if none, with a %s for the unit
function movement.left(game, unit)
  local idle = movement.idle(game, unit)
  if idle then return 0, idle end
  local units = game.units
  if units.unloaded[unit] then return 0, "%s has just been unloaded: it can attack, but not move" end
  local left = formulas.stat(game, unit, "move") - units.moved[unit]
  if left <= 0 then return 0, "%s has no movement left in this go" end
  return left
end

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Movement
local function moves_of(game, unit)
  return walls.movement(game, game.units.owner[unit], game.units.at[unit], (movement.left(game, unit)))
end

--- Where the unit can move to in this go, and in how many steps.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.List hexes
---@return table<hm.Hex, integer> steps
function movement.reach(game, unit)
  return game:reach(game.units.at[unit], moves_of(game, unit))
end

---@param game hm.Game
---@param from hm.Hex
---@return hm.List
local function destinations(game, _seat, from)
  return (game:reach(from, moves_of(game, pieces.at(game, from))))
end

---@param game hm.Game
---@param from hm.Hex
---@param to hm.Hex
---@return integer?
local function steps_between(game, from, to)
  local _, steps = game:path(from, to, moves_of(game, pieces.at(game, from)))
  return steps
end

--- The same for a move that is legal, which seldom needs a search.
---@param game hm.Game
---@param unit hm.Unit
---@param from hm.Hex
---@param to hm.Hex
---@return integer?
local function steps_taken(game, unit, from, to)
  local distance = game:distance(from, to)
  if distance == 1 and not game:unit_at(to) and not pieces.building_at(game, from) then return 1 end
  return distance == movement.left(game, unit) and distance or steps_between(game, from, to)
end

--- Whoever clicks an enemy with an armed unit most likely means to attack it.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex that has a piece
---@return hm.Reason
local function out_of_range(game, unit, hex)
  local other, range = pieces.at(game, hex), formulas.range(game, unit)
  if range == 0 or game:allied(game.units.owner[unit], game.units.owner[other]) then return nil end
  return game:distance(game.units.at[unit], hex) > range and ("%s is out of range: first move to within %s of it")
    :format(pieces.describe(game, other), hm.text.count(range, "hex", "hexes"))
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@return hm.Reason
local function against_move(game, seat, from, to)
  local unit = pieces.at(game, from)
  if from == to then return pieces.describe(game, unit) .. " is there already" end
  if steps_between(game, from, to) then return nil end
  if pieces.mobile_at(game, to) or not walls.footing(game, seat, to) then
    return out_of_range(game, unit, to) or pieces.in_the_way(game, to)
  end
  local left, distance = movement.left(game, unit), game:distance(from, to)
  local climb = distance <= left and walls.against_step(game, seat, from, to)
  return ("%s cannot reach %s with the %s that it has left%s"):format(pieces.describe(game, unit),
    game:hex_name(to), hm.text.count(left, "step"), climb and ": " .. climb or "")
end

local ABANDONED = { kind = {}, aboard = 0, building = false }

rules.when_loaded(function()
  ABANDONED.kind = hm.list.filter(pieces.with "crew", function(id) return pieces.kinds[id].crew > 0 end)
end)

--- Without the vehicles that need a crew and have nobody aboard.
---@param game hm.Game
---@param hexes hm.List
---@return hm.List
local function crewed(game, _seat, hexes)
  local idle = game:occupied(ABANDONED, hexes)
  return idle[1] and game:without(hexes, idle) or hexes
end

rules.order "move" {
  narrated = true,
  help = "Move a troop or a crewed vehicle. It can go on later with the steps that it has left",
  args = {
    pieces.own_arg {
      name = "unit",
      fact = "move",
      otherwise = "%s cannot move",
      if_none = "you have no unit that can still move in this go",
      where = { done = false, unloaded = false },
      narrow = crewed,
      against = function(game, unit) return (select(2, movement.left(game, unit))) end,
    },
    hm.arg.hex {
      name = "to",
      exact = true,
      values = destinations,
      check = against_move,
    },
  },
  preview = function(game, _, from, to)
    local left = movement.left(game, pieces.at(game, from))
    return ("Takes %d of its %s"):format(steps_between(game, from, to), hm.text.count(left, "step"))
  end,
  apply = function(game, seat, from, to)
    local unit = pieces.at(game, from)
    if game.logging then
      pieces.tell(game, seat, "march", ("moves %s to %s"):format(pieces.describe(game, unit), game:hex_name(to)), to)
    end
    game.units.moved[unit] = game.units.moved[unit] + steps_taken(game, unit, from, to)
    game.units.at[unit] = to
  end,
}

return movement
