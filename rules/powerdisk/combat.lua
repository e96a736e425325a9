-- Attacking. There are no dice, no return fire and no line of sight.
local rules, formulas = hm.rules, hm.formulas
local limits = require "limits"
local movement = require "movement"
local pieces = require "pieces"
local teams = require "teams"
local victory = require "victory"
local walls = require "walls"

local combat = {}

--- How far the unit can shoot from where it stands.
---@param game hm.Game
---@param unit hm.Unit
---@return integer
rules.formula("range", function(game, unit)
  local range, under = formulas.stat(game, unit, "range"), pieces.building_at(game, game.units.at[unit])
  return under and pieces.kind(game, unit).on_foot and range + formulas.stat(game, under, "lookout") or range
end)

--- The hit points that an attack takes.
---@param game hm.Game
---@param attacker hm.Unit
---@return integer
rules.formula("damage", function(game, attacker, _target) return formulas.stat(game, attacker, "damage") end)

--- A reason, with a %s for the unit, why an armed unit cannot attack now.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
function combat.disarmed(game, unit)
  local kind = pieces.kind(game, unit)
  if kind.building and game.units.fresh[unit] then return "%s is new, and can fire from your next go" end
  return movement.idle(game, unit)
    or not (kind.on_foot or kind.building) and pieces.building_at(game, game.units.at[unit])
    and "%s is on a walkway, where only troops can attack"
end

--- What an attack on the hex hits: a structure shields whoever is on it.
---@param game hm.Game
---@param hex hm.Hex
---@return hm.Unit
function combat.target_at(game, hex)
  return pieces.building_at(game, hex) or game:unit_at(hex) --[[@as hm.Unit]]
end

--- The enemies' hexes that are in range of the unit at `from`.
---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@return hm.Hex[]
function combat.targets(game, seat, from)
  local hexes, near = {}, game:within(from, formulas.range(game, pieces.at(game, from)))
  for hex in game:occupied({ owner = teams.foes(game, seat) }, near) do
    if not game:allied(seat, game.units.owner[combat.target_at(game, hex)]) then hexes[#hexes + 1] = hex end
  end
  return hexes
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@return hm.Reason
local function against_target(game, seat, from, to)
  if not game:unit_at(to) then return "there is nothing to attack at " .. game:hex_name(to) end
  local attacker, target = pieces.at(game, from), combat.target_at(game, to)
  if game:allied(seat, game.units.owner[target]) then return pieces.describe(game, target) .. " is on your side" end
  local distance, range = game:distance(from, to), formulas.range(game, attacker)
  return distance > range and ("%s is %d hexes away, and %s has a range of %d")
    :format(game:hex_name(to), distance, pieces.describe(game, attacker), range)
end

--- No unit shoots further than this.
local longest_range = limits.NONE

rules.when_loaded(function()
  if rules.formula.is_modded "range" then return end
  longest_range = limits.greatest("range", "damage", true) + limits.greatest("lookout", "lookout", true)
end)

--- Those of the hexes from which an enemy is in range.
---@param game hm.Game
---@param seat hm.Seat
---@param hexes hm.List
---@return hm.Hex[]
local function near_enemies(game, seat, hexes)
  local found, threatened = {}, game:near(game:occupied { owner = teams.foes(game, seat) }, hexes, longest_range)
  if not threatened[1] then return found end
  for hex in game:near(hexes, threatened, longest_range) do
    if game:near(threatened, hex, formulas.range(game, pieces.at(game, hex)))[1] then found[#found + 1] = hex end
  end
  return found
end

--- Whoever is on it or in it goes too.
---@param game hm.Game
---@param target hm.Unit
local function destroy(game, target)
  local hex, kind = game.units.at[target], pieces.kind(game, target)
  if game.logging and game.units.home[target] then
    pieces.tell(game, game.units.owner[target], "razed", "has lost its home at " .. game:hex_name(hex), hex)
  end
  if kind.walkway then walls.leave_rubble(game, hex, game.units.owner[target]) end
  for unit in game:units_at(hex) do game:remove_unit(unit) end
  if kind.building then victory.settle(game) end
end

---@param game hm.Game
---@param attacker hm.Unit
---@param target hm.Unit
---@param damage integer
---@return hm.EventRow[]
local function arithmetic(game, attacker, target, damage)
  local units = game.units
  local left = math.max(units.hp[target] - damage, 0)
  return {
    { text = "Hit points of " .. pieces.describe(game, target), value = units.hp[target], seat = units.owner[target] },
    { text = "Damage by " .. pieces.describe(game, attacker), value = "−" .. damage, seat = units.owner[attacker] },
    { text = left > 0 and "Left" or "It is destroyed", value = left, bold = true },
  }
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
local function attack(game, seat, from, to)
  local units, attacker, target = game.units, pieces.at(game, from), combat.target_at(game, to)
  local damage = formulas.damage(game, attacker, target)
  local left = units.hp[target] - damage
  units.done[attacker] = true
  if game.logging then
    local deed = left > 0 and "%s hits %s with %s" or "%s destroys %s with %s"
    local text = deed:format(game:seat_name(seat), pieces.describe(game, target), pieces.describe(game, attacker))
    local rows = arithmetic(game, attacker, target, damage)
    game:emit { kind = "battle", seat = seat, from = from, at = to, amount = damage, text = text, rows = rows }
  end
  if left <= 0 then return destroy(game, target) end
  units.hp[target], units.since_hit[target] = left, 0
end

rules.order "attack" {
  narrated = true,
  help = "Fire at an enemy's piece. The unit can do nothing more in this go",
  args = {
    pieces.own_arg {
      name = "unit",
      fact = "damage",
      otherwise = "%s is unarmed",
      where = { done = false },
      narrow = near_enemies,
      against = combat.disarmed,
      if_none = "no enemy is in range of a unit that can still fire",
    },
    hm.arg.hex { name = "target", exact = true, values = combat.targets, check = against_target },
  },
  preview = function(game, _, from, to)
    local target = combat.target_at(game, to)
    local left = game.units.hp[target] - formulas.damage(game, pieces.at(game, from), target)
    if left > 0 then return ("Leaves %s with %d hp"):format(pieces.describe(game, target), left) end
    local others = #game:units_at(to) > 1 and ", and whoever is on it" or game.units.aboard[target] > 0
      and ", and all aboard" or ""
    return "Destroys " .. pieces.describe(game, target) .. others
  end,
  apply = attack,
}

return combat
