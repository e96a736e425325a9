-- Barracks, shops and factories make units.
local rules, formulas = hm.rules, hm.formulas
local economy = require "economy"
local pieces = require "pieces"

local production = {}

rules.unit_field "made" { min = 0, help = "How many units it has made in this go" }
rules.unit_field "rested" { min = 0, help = "1 in the go after it has made a unit, and so on until its rest is over" }

local RESTING, BUSY = pieces.filter { rested = { min = 1 } }, pieces.filter { made = { min = 1 } }

--- How many more units the building can make in this go.
---@param game hm.Game
---@param unit hm.Unit
---@return integer left
---@return string? reason if none, with a %s for the building
function production.left(game, unit)
  local units, stat = game.units, formulas.stat
  if units.fresh[unit] then return 0, "%s is new, and can produce from your next go" end
  local rested = units.rested[unit]
  if rested > 0 and rested <= stat(game, unit, "rest") then return 0, "%s has to rest in this go" end
  local left = stat(game, unit, "output") - units.made[unit]
  if left <= 0 then return 0, "%s has made all that it can in this go" end
  return left
end

--- As the seat's go ends.
---@param game hm.Game
---@param seat hm.Seat
function production.close(game, seat)
  local units = game.units
  for unit in game:units(RESTING(seat)) do
    units.rested[unit] = (units.rested[unit] + 1) % (formulas.stat(game, unit, "rest") + 1)
  end
  for unit in game:units(BUSY(seat)) do
    units.made[unit], units.rested[unit] = 0, math.min(1, formulas.stat(game, unit, "rest"))
  end
end

---@param game hm.Game
---@param from hm.Hex
---@return powerdisk.Kind
local function product(game, from)
  return pieces.kinds[pieces.kind(game, pieces.at(game, from)).makes]
end

---@type powerdisk.Hindrance
local function against_maker(game, unit, seat)
  local kind, _, reason = pieces.kinds[pieces.kind(game, unit).makes], production.left(game, unit)
  return reason or economy.too_dear(game, seat, kind.name, formulas.price(game, kind.id))
end

--- Those of the hexes whose building makes something that the seat can pay for.
---@param game hm.Game
---@param seat hm.Seat
---@param hexes hm.List
---@return hm.Hex[]|hm.List
local function with_money(game, seat, hexes)
  local ids, purse = {}, game.players.resources[seat]
  for id in pieces.with "makes" do
    if formulas.price(game, pieces.kinds[id].makes) <= purse then ids[#ids + 1] = id end
  end
  return ids[1] and game:occupied({ kind = ids }, hexes) or ids
end

rules.order "spawn" {
  narrated = true,
  help = "Make a unit next to a Barracks, Auto-body Shop or Tank Factory",
  args = {
    pieces.own_arg {
      name = "building",
      fact = "makes",
      otherwise = "%s makes no units",
      where = { fresh = false },
      narrow = with_money,
      against = against_maker,
      if_none = "none of your buildings can make a unit now: each needs money, room, and output left in this go",
    },
    hm.arg.hex {
      name = "to",
      adjacent = true,
      exact = true,
      values = function(game, _, from)
        local around = game:neighbours(from)
        return game:without(around, game:occupied(nil, around))
      end,
      check = function(game, _, _, to) return pieces.in_the_way(game, to) end,
    },
  },
  preview = function(game, _, from)
    local kind = product(game, from)
    return ("%s, for %d"):format(kind.name, formulas.price(game, kind.id))
  end,
  apply = function(game, seat, from, to)
    local maker = pieces.at(game, from)
    game.units.made[maker] = game.units.made[maker] + 1
    local kind = product(game, from)
    if game.logging then
      pieces.tell(game, seat, "spawned", ("spawns %s at %s"):format(pieces.one(kind), game:hex_name(to)), to)
    end
    economy.buy(game, seat, kind.id, to)
  end,
}

return production
