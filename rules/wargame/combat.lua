-- Combat: adjacent units attack everything in a hex, on the combat results table.
local aftermath = require "aftermath"
local arithmetic = require "arithmetic"
local charts = require "charts"
local looks = require "looks"
local phases = require "phases"
local scenario_of = require "scenario"
local terrain = require "terrain"
local units = require "units"
local rules, formulas = hm.rules, hm.formulas

local combat = {}

--- The enemies that have not been attacked, and are next to a unit that could still do it.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
function combat.targets(game, seat)
  local ready = game:occupied { owner = seat, done = false, out_of_command = false }
  local near = game:occupied(units.ENEMIES[seat], game:within(ready, 1))
  return game.vars.battle and game:without(near, game:hexes { attacked = true }) or near
end

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function prompt(game, seat)
  local can_attack = combat.targets(game, seat)[1]
  for unit in game:units { engaged = true } do
    if not aftermath.check_advance(game, unit) then
      return ("Click an attacker to advance into %s, or %s")
        :format(game:hex_name(game.vars.battle), can_attack and "an enemy for the next attack" or "end the phase")
    end
  end
  return can_attack and "Click an enemy, then the units that attack it" or "No attack is left to make: end the phase"
end

phases.add "combat" { label = "Combat", summary = "Attack adjacent hexes", prompt = prompt }
phases.add "melee" { label = "Melee", summary = "Attack adjacent hexes", prompt = prompt }

---@param game hm.Game
---@param list hm.Unit[]|hm.List
---@return number
local function strength_of(game, list)
  local total, strength = 0, formulas.strength
  for _, unit in ipairs(list) do total = total + strength(game, unit) end
  return total
end

--- A bridge is no river.
---@param game hm.Game
---@param from hm.Hex
---@param to hm.Hex
---@return boolean
function combat.crosses_river(game, from, to)
  local side = game:side(from, to)
  return side ~= nil and game.sides.river[side] and not game.sides.road[side]
end

---@param game hm.Game
---@param hex hm.Hex
---@param attackers hm.Unit[]
---@return boolean
local function all_cross_a_river(game, hex, attackers)
  for _, unit in ipairs(attackers) do
    if not combat.crosses_river(game, game.units.at[unit], hex) then return false end
  end
  return true
end

---@param game hm.Game
---@param attackers hm.Unit[]
---@return number
rules.formula("attack", function(game, _hex, attackers) return strength_of(game, attackers) end)

--- The defence of a hex, and how many columns to the left it moves the attack.
---@param game hm.Game
---@param hex hm.Hex
---@param attackers hm.Unit[]
---@return number defence
---@return integer shift
rules.formula("defence", function(game, hex, attackers)
  local scenario = scenario_of(game)
  local river = all_cross_a_river(game, hex, attackers) and scenario.river or nil
  return terrain.defence(strength_of(game, game:units_at(hex)), scenario.terrain[game.cells.terrain[hex]], river)
end)

--- The column of the combat chart for those strengths; nil if they are too poor for any.
---@param game hm.Game
---@param attack number
---@param defence number
---@param shift integer
---@return integer?
rules.formula("column", function(game, attack, defence, shift)
  local comparison = game.settings.combat
  local columns = scenario_of(game).charts.combat.columns[comparison]
  if comparison == "differential" then return charts.column(columns, attack - defence, 1, -shift) end
  return attack > 0 and charts.column(columns, attack, defence, -shift) or nil
end)

---@param game hm.Game
---@param hex hm.Hex
---@param attackers hm.Unit[]
---@return integer? column
---@return number attack
---@return number defence
---@return integer shift
function combat.odds(game, hex, attackers)
  local attack, defence, shift = formulas.attack(game, hex, attackers), formulas.defence(game, hex, attackers)
  return formulas.column(game, attack, defence, shift), attack, defence, shift
end

---@param game hm.Game
---@param column integer
---@return string
local function heading(game, column)
  return scenario_of(game).charts.combat.columns[game.settings.combat][column].text
end

---@param attack number
---@param defence number
---@param shift integer
---@return string
local function comparison(attack, defence, shift)
  local shifted = shift == 0 and "" or (", shifted %d %s"):format(math.abs(shift), shift > 0 and "left" or "right")
  return ("%g against %g%s"):format(attack, defence, shifted)
end

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
function combat.check_attacker(game, unit)
  local fields = game.units
  if fields.done[unit] then return fields.name[unit] .. " has already attacked in this phase" end
  if fields.out_of_command[unit] then return fields.name[unit] .. " is out of command, and cannot attack" end
end

--- What a player should know of an attack, besides its odds.
---@param game hm.Game
---@param hex hm.Hex
---@param attackers hm.Unit[]
---@return string[]
local function circumstances(game, hex, attackers)
  local scenario, notes = scenario_of(game), {}
  local ground = scenario.terrain[game.cells.terrain[hex]]
  local cover, river = looks.defence(ground), all_cross_a_river(game, hex, attackers) and looks.defence(scenario.river)
  if cover then
    notes[1] = ("%s %s%s"):format(looks.title(ground), cover, river and ", or river " .. river or "")
  elseif river then
    notes[1] = "River " .. river
  end
  local refuges = aftermath.refuges(game, game:units_at(hex)[1])
  if #refuges == 0 then notes[#notes + 1] = "No retreat: it would be captured" end
  return notes
end

--- The log's rows for an attack, as far as the roll.
---@param game hm.Game
---@param hex hm.Hex
---@param attackers hm.Unit[]
---@return hm.EventRow[]
local function attack_rows(game, hex, attackers)
  local column, strength, defence, shift = combat.odds(game, hex, attackers)
  ---@cast column -nil
  local rows = {}
  arithmetic.side(rows, game, "Attack", strength, attackers, formulas.strength)
  arithmetic.side(rows, game, "Defence", defence, game:units_at(hex), formulas.strength)
  for _, note in ipairs(circumstances(game, hex, attackers)) do rows[#rows + 1] = note end
  rows[#rows + 1] = { text = comparison(strength, defence, shift), value = heading(game, column), bold = true }
  return rows
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@param attackers hm.Unit[]
local function attack(game, seat, hex, attackers)
  local column, strength, defence, shift = combat.odds(game, hex, attackers)
  ---@cast column -nil
  local result, roll = charts.roll(game, scenario_of(game).charts.combat, column)
  if game.logging then
    local text = ("Attack on %s by %s, at %s (%s). Roll %d: %s"):format(units.place_name(game, hex),
      units.names(game, attackers), comparison(strength, defence, shift), heading(game, column), roll,
      result.name:lower())
    local rows = attack_rows(game, hex, attackers)
    arithmetic.roll(rows, roll, result)
    game:emit { kind = "battle", seat = result.defenders and seat or 3 - seat, at = hex, text = text, rows = rows }
  end

  local fields = game.units
  for unit in game:units { engaged = true } do fields.engaged[unit] = false end
  for _, unit in ipairs(attackers) do fields.done[unit], fields.engaged[unit] = true, true end
  game.cells.attacked[hex], game.vars.battle = true, hex
  aftermath.apply(game, result)
end

rules.order "attack" {
  narrated = true,
  phase = { "combat", "melee" },
  help = "Attack everything in a hex with units next to it",
  confirm = true,
  args = {
    hm.arg.hex {
      help = "The enemy to attack",
      values = function(game, seat)
        return game:near(game:occupied(units.ENEMIES[seat]), game:occupied(units.OWN[seat]), 1)
      end,
      check = function(game, seat, hex)
        if not units.enemy_at(game, seat, hex) then return "there is no enemy to attack at " .. game:hex_name(hex) end
        if game.cells.attacked[hex] then return game:hex_name(hex) .. " has already been attacked in this phase" end
        return not game:in_zone(hex, units.ENEMIES[3 - seat]) and "none of your units is next to " .. game:hex_name(hex)
      end,
    },
    hm.arg.unit {
      help = "The units that attack", owner = hm.OWN, adjacent = true, repeated = true,
      check = function(game, _, _, attackers) return combat.check_attacker(game, attackers[#attackers]) end,
    },
  },
  check = function(game, _, hex, attackers)
    local column, strength, defence, shift = combat.odds(game, hex, attackers)
    if column then return end
    local reckoning = comparison(strength, defence, shift)
    return ("%s is worse than %s: attack with more units"):format(reckoning, heading(game, 1))
  end,
  preview = function(game, _, hex, attackers)
    local column, strength, defence, shift = combat.odds(game, hex, attackers)
    local reckoning = comparison(strength, defence, shift)
    if not column then return reckoning .. ": too weak to attack" end
    local rows = charts.preview(scenario_of(game).charts.combat, column, reckoning, heading(game, column))
    for _, note in ipairs(circumstances(game, hex, attackers)) do rows[#rows + 1] = { text = note, italic = true } end
    return rows
  end,
  apply = attack,
}

return combat
