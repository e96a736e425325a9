-- Structures (walls, gates and towers): their walkway, their mending, and their rubble.
local rules, formulas = hm.rules, hm.formulas
local limits = require "limits"
local pieces = require "pieces"
local teams = require "teams"

local walls = {}

rules.setting "rubble_goes" { default = 3, min = 1, max = 100, help = "For how many of its owner's goes rubble lies" }

rules.unit_field "since_hit" { min = 0, help = "How many goes its owner has begun since a damaged structure was hit" }
rules.cell_field "rubble" { min = 0, help = "The last go in which rubble lies here, counting every seat's from 1" }

local RUBBLE = { rubble = { min = 1 } }
local ANY_PIECE, BUILDING, MOBILE = {}, { building = true }, { building = false }

---@alias powerdisk.Footing "ground"|"entrance"|"walkway"

--- What a unit of the seat's would be standing on there; nil if it cannot stand there.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return powerdisk.Footing?
function walls.footing(game, seat, hex)
  local building = pieces.building_at(game, hex)
  if not building then return "ground" end
  local kind = pieces.kind(game, building)
  if not kind.walkway or not game:allied(seat, game.units.owner[building]) then return nil end
  return kind.entrance and "entrance" or "walkway"
end

--- From one footing to another, the steps that can be taken, at their price.
local STEPS = {
  ground = { ground = 1, entrance = 1 },
  entrance = { ground = 1, entrance = 1, walkway = 1 },
  walkway = { entrance = 1, walkway = 1 },
}

--- A reason why a unit of the seat's could not step between two neighbouring hexes, if no other unit were there.
---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@return hm.Reason
function walls.against_step(game, seat, from, to)
  local there = walls.footing(game, seat, to)
  if not there then return pieces.in_the_way(game, to) end
  if STEPS[walls.footing(game, seat, from) or "ground"][there] then return nil end
  return there == "ground" and "the only way down from the walkway is a gate"
    or "the only way up to the walkway is a gate"
end

local GATES = pieces.filter({}, "entrance")

--- How a unit of the seat's moves, for so many steps from a hex. Away from gates, every piece simply blocks.
---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param steps integer
---@return hm.Movement
function walls.movement(game, seat, from, steps)
  local gates = game:near(game:occupied(GATES(teams.side(game, seat))), from, steps)
  if #gates == 0 and not pieces.building_at(game, from) then
    return { budget = steps, blocked_by = ANY_PIECE }
  end
  local footings, barred, has_walkway = {}, {}, false
  for hex in game:occupied(BUILDING, game:within(from, steps)) do
    footings[hex] = walls.footing(game, seat, hex)
    if not footings[hex] then barred[#barred + 1] = hex end
    has_walkway = has_walkway or footings[hex] == "walkway"
  end
  local function step(here, there) return STEPS[footings[here] or "ground"][footings[there] or "ground"] end
  return { budget = steps, barred = barred, blocked_by = MOBILE, step = has_walkway and step or nil }
end

--- Only these structures can be short of their hit points.
local LOW_HP = { max = limits.NONE }
local WORN = pieces.filter({ disk = false, hp = LOW_HP }, "mend")
local POWERED = pieces.filter({ disk = true }, "mend")

rules.when_loaded(function() LOW_HP.max = limits.greatest("hp", "mend", false) - 1 end)

---@param game hm.Game
---@param unit hm.Unit
local function mend(game, unit)
  local units, whole = game.units, formulas.stat(game, unit, "hp")
  if units.hp[unit] >= whole then return end
  units.since_hit[unit] = units.since_hit[unit] + 1
  if units.since_hit[unit] < formulas.stat(game, unit, "mend") then return end
  units.hp[unit], units.since_hit[unit] = whole, 0
end

--- At the start of its owner's go, a damaged structure comes a go nearer to being whole.
---@param game hm.Game
---@param seat hm.Seat
function walls.mend(game, seat)
  for unit in game:units(WORN(seat)) do mend(game, unit) end
  for unit in game:units(POWERED(seat)) do mend(game, unit) end
end

--- Numbers every seat's goes in the order of play, those that are skipped included.
---@param game hm.Game
---@param seat hm.Seat
---@return integer # the number of the seat's go in this turn
local function go_number(game, seat)
  return (game.turn - 1) * game.seat_count + teams.leader(game, seat)
end

---@param game hm.Game
---@param hex hm.Hex
---@param owner hm.Seat of the structure that fell
function walls.leave_rubble(game, hex, owner)
  local now = go_number(game, game.active)
  local next_go = owner == hm.NOBODY and now or go_number(game, owner)
  if next_go <= now then next_go = next_go + game.seat_count end
  game.cells.rubble[hex] = next_go + (game.settings.rubble_goes - 1) * game.seat_count
end

--- The turn in which the rubble on a hex goes, and the seat after whose go it does.
---@param game hm.Game
---@param hex hm.Hex
---@return integer turn
---@return hm.Seat seat
function walls.rubble_ends(game, hex)
  local before = game.cells.rubble[hex] - 1
  return before // game.seat_count + 1, before % game.seat_count + 1
end

---@param game hm.Game
---@return hm.Hex[]|hm.List
function walls.rubble(game)
  return game:count_hexes(RUBBLE) > 0 and game:hexes(RUBBLE) or {}
end

--- As a go begins.
---@param game hm.Game
---@param seat hm.Seat
function walls.clear_rubble(game, seat)
  local now, rubble = go_number(game, seat), game.cells.rubble
  for _, hex in ipairs(walls.rubble(game)) do
    if rubble[hex] < now then rubble[hex] = 0 end
  end
end

return walls
