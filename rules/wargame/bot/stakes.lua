-- What a bot thinks that units, ground and a roll of the dice are worth, in victory points.
local scenario_of = require "scenario"
local units = require "units"

local stakes = {}

stakes.DISRUPTION = 0.35 -- of a unit's worth
local FUTURE = 0.7 -- what a unit can still do in a whole game, for each point of its factors
local LEADERSHIP = 6 -- a leader counts for so many factors more
local GROUND = 0.4 -- for making an enemy give up any hex, or for being made to
local EARLY = 0.3 -- of an objective's worth, for driving the enemy from it before the last turn

--- How many more turns there are after this one.
---@param game hm.Game
---@return integer
function stakes.turns_left(game)
  return math.max(0, game.settings.turn_limit - game.turn)
end

--- What its owner would lose with a unit.
---@param game hm.Game
---@param unit hm.Unit
---@return number
function stakes.worth(game, unit)
  local fields, scenario = game.units, scenario_of(game)
  local strength = fields.strength[unit]
  local factors = strength + (scenario.has_fire and fields.fire[unit] or 0)
  if scenario.has.command and units.kind(game, unit).leader then factors = factors + LEADERSHIP end
  return strength * units.for_side(scenario.victory.eliminations, 3 - fields.owner[unit])
    + FUTURE * factors * stakes.turns_left(game) / game.settings.turn_limit
end

--- How far a side's lead swings on whether it has a hex.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return number
function stakes.objective(game, seat, hex)
  local points = game.cells.objective[hex]
  if points == 0 then return 0 end
  local weights = scenario_of(game).victory.objectives
  return points * (units.for_side(weights, seat) + units.for_side(weights, 3 - seat))
end

--- An enemy's stack.
---@class wargame.Target
---@field hex hm.Hex
---@field strength number
---@field worth number
---@field frailty number what a disruption would cost it
---@field ground number the worth of driving it out

---@param game hm.Game
---@param seat hm.Seat
---@return wargame.Target[]
function stakes.targets(game, seat)
  local targets, turns_left = {}, stakes.turns_left(game)
  for index, hex in ipairs(game:occupied(units.ENEMIES[seat])) do
    local ground = GROUND + stakes.objective(game, seat, hex) * (turns_left == 0 and 1 or EARLY)
    local target = { hex = hex, strength = 0, worth = 0, frailty = 0, ground = ground }
    for unit in game:units_at(hex) do
      local worth = stakes.worth(game, unit)
      target.strength, target.worth = target.strength + hm.formulas.strength(game, unit), target.worth + worth
      target.frailty = target.frailty + worth * (game.units.disrupted[unit] and 1 or stakes.DISRUPTION)
    end
    targets[index] = target
  end
  return targets
end

--- What a roll is expected to cost a target.
---@param fates wargame.Fates
---@param target wargame.Target
---@param is_trapped boolean? it has no retreat
---@return number
function stakes.harm(fates, target, is_trapped)
  local fate = fates.defenders
  return (fate.eliminated + (is_trapped and fate.retreat or 0)) * target.worth + fate.disrupted * target.frailty
    + (fate.eliminated + fate.retreat) * target.ground
end

--- What an attack is expected to cost those who make it.
---@param fates wargame.Fates
---@param target wargame.Target
---@param worth number of all the attackers
---@param least number of the least of them
---@return number
function stakes.risk(fates, target, worth, least)
  local fate = fates.attackers
  return (fate.eliminated + fate.disrupted * stakes.DISRUPTION) * worth + fate.retreat * GROUND
    + fate.exchange * math.min(worth, math.max(least, target.worth))
end

return stakes
