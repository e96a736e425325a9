-- Fire: units shoot at a hex within range and line of sight, on the fire table.
local arithmetic = require "arithmetic"
local charts = require "charts"
local disruption = require "disruption"
local phases = require "phases"
local scenario_of = require "scenario"
local units = require "units"
local rules, formulas = hm.rules, hm.formulas

local fire = {}

local READY = {}
for seat = 1, 2 do READY[seat] = { owner = seat, done = false, disrupted = false, fire = { min = 1 } } end

--- Why a unit cannot fire at anything, as the rest of a sentence about it.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
function fire.check_weapon(game, unit)
  local fields = game.units
  if fields.fire[unit] == 0 then return "has nothing to fire" end
  if not fields.at[unit] then return "is not on the map yet" end
  if fields.disrupted[unit] then return "is disrupted, and cannot fire" end
  if fields.ammo[unit] == 0 then return "is out of ammunition" end
end

--- Why a unit cannot fire at a hex, as the rest of a sentence about it.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return hm.Reason
rules.formula("cannot_fire", function(game, unit, hex)
  local fields = game.units
  local reason = fire.check_weapon(game, unit)
  if reason then return reason end
  if fields.done[unit] then return "has already fired in this phase" end
  if game:distance(fields.at[unit], hex) > fields.range[unit] then
    return "is out of range: it reaches only " .. fields.range[unit]
  end
  return not game:line_of_sight(fields.at[unit], hex, scenario_of(game).opaque) and "has no line of sight to it"
end)

--- A side's units that are ready to fire, and near enough to a hex.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return hm.Unit[]
function fire.in_range(game, seat, hex)
  local near, at, range, ready = {}, game.units.at, game.units.range, game:units(READY[seat])
  for index = 1, #ready do
    local unit = ready[index]
    if at[unit] and game:distance(at[unit], hex) <= range[unit] then near[#near + 1] = unit end
  end
  return near
end

--- The enemies that one of a side's units could shoot at.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex[]
function fire.targets(game, seat)
  local open = {}
  for _, hex in ipairs(game:occupied(units.ENEMIES[seat])) do
    for _, unit in ipairs(fire.in_range(game, seat, hex)) do
      if open[#open] ~= hex and not formulas.cannot_fire(game, unit, hex) then open[#open + 1] = hex end
    end
  end
  return open
end

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function prompt(game, seat)
  if not fire.targets(game, seat)[1] then return "No shot is left to take: end the phase" end
  return "Click an enemy, then the units that fire at it"
end

phases.add "fire" { label = "Fire", summary = "Shoot at hexes in range and in sight", prompt = prompt }
phases.add "defensive_fire" {
  label = "Defensive Fire", summary = "The other side shoots", other_side = true, prompt = prompt,
}

--- The fire that units bring on a hex, and how many columns to the left its cover moves that.
---@param game hm.Game
---@param hex hm.Hex
---@param firers hm.Unit[]
---@return number fire
---@return integer shift
rules.formula("firepower", function(game, hex, firers)
  local total = 0
  for _, unit in ipairs(firers) do total = total + game.units.fire[unit] end
  return total, scenario_of(game).terrain[game.cells.terrain[hex]].cover or 0
end)

--- However weak the fire or good the cover, a shot has the chart's first column.
---@param game hm.Game
---@param hex hm.Hex
---@param firers hm.Unit[]
---@return integer column
---@return number fire
---@return integer shift
function fire.odds(game, hex, firers)
  local total, shift = formulas.firepower(game, hex, firers)
  return charts.column(scenario_of(game).charts.fire.columns.fire, total, 1, -shift) or 1, total, shift
end

---@param game hm.Game
---@param unit hm.Unit
---@return integer
local function fire_of(game, unit) return game.units.fire[unit] end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@param firers hm.Unit[]
local function shoot(game, seat, hex, firers)
  local scenario, fields = scenario_of(game), game.units
  local column, total, shift = fire.odds(game, hex, firers)
  for _, unit in ipairs(firers) do
    fields.done[unit] = true
    if scenario.ammunition then fields.ammo[unit] = fields.ammo[unit] - 1 end
  end
  local result, roll = charts.roll(game, scenario.charts.fire, column)
  if game.logging then
    local text = ("Fire of %g on %s by %s. Roll %d: %s"):format(total, units.place_name(game, hex),
      units.names(game, firers), roll, result.name:lower())
    local rows = {}
    arithmetic.side(rows, game, "Fire", total, firers, fire_of)
    if shift > 0 then rows[#rows + 1] = { text = "Cover", value = shift .. " left" } end
    rows[#rows + 1] = { text = "Column", value = scenario.charts.fire.columns.fire[column].text, bold = true }
    arithmetic.roll(rows, roll, result)
    game:emit { kind = "battle", seat = seat, at = hex, text = text, rows = rows }
  end
  for unit in game:units_at(hex) do disruption.harm(game, unit, result) end
end

rules.order "fire" {
  narrated = true,
  phase = { "fire", "defensive_fire" },
  help = "Shoot at everything in a hex, with units that have it in range and in sight",
  confirm = true,
  args = {
    hm.arg.hex {
      help = "The enemy to fire at",
      values = function(game, seat) return game:occupied(units.ENEMIES[seat]) end,
      check = function(game, seat, hex)
        if not units.enemy_at(game, seat, hex) then return "there is no enemy to fire at in " .. game:hex_name(hex) end
      end,
    },
    hm.arg.unit {
      help = "The units that fire", owner = hm.OWN, repeated = true,
      values = fire.in_range,
      check = function(game, _, hex, firers)
        local reason = formulas.cannot_fire(game, firers[#firers], hex)
        return reason and game.units.name[firers[#firers]] .. " " .. reason
      end,
    },
  },
  preview = function(game, _, hex, firers)
    local chart, column, total, shift = scenario_of(game).charts.fire, fire.odds(game, hex, firers)
    local reckoning = ("Fire of %g%s"):format(total, shift > 0 and ", into cover" or "")
    return charts.preview(chart, column, reckoning, "column " .. chart.columns.fire[column].text)
  end,
  apply = shoot,
}

return fire
