-- Getting in and out of cars and tanks. A passenger stays the same unit, with its owner, its wounds and its Powerdisk.
local rules = hm.rules
local movement = require "movement"
local pieces = require "pieces"
local teams = require "teams"
local walls = require "walls"

local VEHICLES = pieces.filter({}, "seats")

rules.unit_field "aboard" { min = 0, max = 100, help = "How many troops are inside it" }
rules.unit_field "berth" { min = 0, help = "Aboard a vehicle, 1 for the first troop that boarded, and so on" }

---@param game hm.Game
---@param troop hm.Unit
---@param vehicle hm.Unit
local function embark(game, troop, vehicle)
  game:load_unit(troop, vehicle)
  game.units.aboard[vehicle] = #game:cargo(vehicle)
  game.units.berth[troop] = game.units.aboard[vehicle]
end

--- A map or position only has to say how many are `aboard`: they are its owner's plain troops.
---@param game hm.Game
local function seat_passengers(game)
  local units = game.units
  for vehicle in game:units() do
    local given = #game:cargo(vehicle)
    local aboard, kind = math.max(given, units.aboard[vehicle]), pieces.kind(game, vehicle)
    if aboard > (kind.seats or 0) then
      game:refuse(("a %s holds %d troops, not %d"):format(kind.name, kind.seats or 0, aboard))
    end
    units.aboard[vehicle] = given
    for _ = given + 1, aboard do
      embark(game, game:add_unit { kind = "troop", owner = units.owner[vehicle] }, vehicle)
    end
  end
end

rules.on("setup", "passengers", seat_passengers)
rules.on("position", "passengers_in_position", seat_passengers)

---@param game hm.Game
---@param vehicle hm.Unit
---@return hm.Unit
local function last_aboard(game, vehicle)
  local last, berth = nil, game.units.berth
  for troop in game:cargo(vehicle) do
    if not last or berth[troop] >= berth[last] then last = troop end
  end
  return last --[[@as hm.Unit]]
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@return hm.Reason
local function against_boarding(game, seat, from, to)
  local vehicle = pieces.mobile_at(game, to)
  local seats = vehicle and game:allied(seat, game.units.owner[vehicle]) and pieces.kind(game, vehicle).seats
  if not vehicle or not seats then return "you have no vehicle at " .. game:hex_name(to) end
  if game.units.aboard[vehicle] >= seats then return pieces.describe(game, vehicle) .. " is full" end
  return walls.against_step(game, seat, from, to)
end

rules.order "board" {
  narrated = true,
  help = "Put a troop into a vehicle next to it",
  args = {
    pieces.own_arg {
      name = "troop",
      fact = "on_foot",
      otherwise = "%s cannot board: only troops can",
      if_none = "no troop with a step left is beside a vehicle with room",
      where = { done = false, unloaded = false },
      narrow = function(game, seat, troops)
        return game:near(troops, game:occupied(VEHICLES(teams.side(game, seat))), 1)
      end,
      against = function(game, unit) return (select(2, movement.left(game, unit))) end,
    },
    hm.arg.hex {
      name = "vehicle",
      adjacent = true,
      values = function(game, seat, from)
        return game:occupied(VEHICLES(teams.side(game, seat)), game:neighbours(from))
      end,
      check = against_boarding,
    },
  },
  preview = function(game, _, _, to) return "Board " .. pieces.describe(game, pieces.at(game, to)) end,
  apply = function(game, seat, from, to)
    local troop, vehicle = pieces.at(game, from), pieces.at(game, to)
    if game.logging then
      local deed = ("puts %s into %s"):format(pieces.describe(game, troop), pieces.describe(game, vehicle))
      pieces.tell(game, seat, "boarded", deed, to)
    end
    embark(game, troop, vehicle)
  end,
}

rules.order "unload" {
  narrated = true,
  help = "Let out the last troop to board. It can attack in this go, but not move",
  args = {
    pieces.own_arg {
      name = "vehicle",
      fact = "seats",
      otherwise = "%s is not a vehicle",
      if_none = "you have no vehicle that can let a troop out",
      where = { aboard = { min = 1 }, done = false },
      against = function(game, unit)
        if game.units.aboard[unit] == 0 then return "%s is empty" end
        return game.units.done[unit] and movement.idle(game, unit)
      end,
    },
    hm.arg.hex {
      name = "to",
      adjacent = true,
      check = function(game, seat, from, to)
        return pieces.mobile_at(game, to) and pieces.in_the_way(game, to) or walls.against_step(game, seat, from, to)
      end,
    },
  },
  preview = function() return "Unload a troop" end,
  apply = function(game, seat, from, to)
    local units, vehicle = game.units, pieces.at(game, from)
    local troop = last_aboard(game, vehicle)
    if game.logging then
      local deed = ("unloads %s at %s"):format(pieces.one(pieces.kind(game, troop)), game:hex_name(to))
      pieces.tell(game, seat, "unloaded", deed, to)
    end
    units.at[troop], units.berth[troop], units.fresh[troop], units.unloaded[troop] = to, 0, true, true
    units.aboard[vehicle] = units.aboard[vehicle] - 1
  end,
}
