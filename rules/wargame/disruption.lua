-- Disruption: half strength, half allowance and no fire. A second one eliminates.
local phases = require "phases"
local scenario_of = require "scenario"
local units = require "units"

local disruption = {}

local DISRUPTED = { { owner = 1, disrupted = true }, { owner = 2, disrupted = true } }

---@param game hm.Game
---@param unit hm.Unit
function disruption.inflict(game, unit)
  local fields = game.units
  if fields.disrupted[unit] then return units.remove(game, unit, "eliminations") end
  fields.disrupted[unit] = true
  fields.reeling[unit] = fields.owner[unit] == phases.player(game.phase, game.active)
  game:emit { kind = "disrupted", at = fields.at[unit], text = fields.name[unit] .. " is disrupted" }
end

--- What a result of fire or of mines does to a unit. They cannot make it retreat, and disrupt it instead.
---@param game hm.Game
---@param unit hm.Unit
---@param result wargame.Result
function disruption.harm(game, unit, result)
  if result.defenders == "eliminated" then
    units.remove(game, unit, "eliminations")
  elseif result.defenders then
    disruption.inflict(game, unit)
  end
end

---@param game hm.Game
---@param unit hm.Unit
function disruption.lift(game, unit)
  game.units.disrupted[unit], game.units.reeling[unit] = false, false
  game:emit { kind = "recovered", at = game.units.at[unit], text = game.units.name[unit] .. " recovers" }
end

--- As a side's player turn ends. Where there is no rally phase, a unit that has been disrupted all through it recovers.
---@param game hm.Game
---@param seat hm.Seat
function disruption.wear_off(game, seat)
  for unit in game:units(DISRUPTED[seat]) do
    if not game.units.reeling[unit] and not scenario_of(game).has.rally then disruption.lift(game, unit) end
    game.units.reeling[unit] = false
  end
end

return disruption
