-- What every chapter asks about counters, and does to them.
local scenario_of = require "scenario"
local terrain = require "terrain"
local rules, formulas = hm.rules, hm.formulas

local units = {}

--- For each seat, a filter for its enemies.
units.ENEMIES = { [hm.NOBODY] = { owner = { 1, 2 } }, { owner = 2 }, { owner = 1 } }

--- For each seat, a filter for its own.
units.OWN = { { owner = 1 }, { owner = 2 } }

--- Of a scenario's value that is either for both sides or a pair.
---@param value integer|integer[]
---@param seat hm.Seat
---@return integer
function units.for_side(value, seat)
  return type(value) == "table" and value[seat] or value --[[@as integer]]
end

--- What a unit counts for in combat.
---@param game hm.Game
---@param unit hm.Unit
---@return number
rules.formula("strength", function(game, unit)
  local fields = game.units
  return fields.disrupted[unit] and fields.strength[unit] / 2 or fields.strength[unit]
end)

--- The movement points that a unit has for a phase.
---@param game hm.Game
---@param unit hm.Unit
---@return number
rules.formula("allowance", function(game, unit)
  local fields = game.units
  local allowance = fields.allowance[unit]
  if fields.disrupted[unit] then allowance = allowance / 2 end
  return fields.out_of_command[unit] and allowance / 2 or allowance
end)

--- The most units that a side may leave in a hex.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
rules.formula("stacking", function(game, seat)
  local limit = game.settings.stacking
  return limit > 0 and limit or units.for_side(scenario_of(game).stacking, seat)
end)

---@param game hm.Game
---@param unit hm.Unit
---@return wargame.Kind
function units.kind(game, unit)
  return rules.kind.by_id[game.units.kind[unit]]
end

--- In twelfths of a point.
---@param game hm.Game
---@param unit hm.Unit
---@return integer
function units.movement_left(game, unit)
  local fields = game.units
  if fields.done[unit] then return 0 end
  return terrain.twelfths(formulas.allowance(game, unit)) - fields.spent[unit]
end

--- A side's units that are on the map and pass a filter, oldest first.
---@param game hm.Game
---@param filter hm.Filter
---@return hm.Unit[]
function units.on_map(game, filter)
  local at = game.units.at
  return hm.list.filter(game:units(filter), function(unit) return at[unit] end)
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return boolean
function units.enemy_at(game, seat, hex)
  local unit = game:unit_at(hex)
  return unit ~= nil and game.units.owner[unit] ~= seat
end

--- Whether a hex is in the zone of control of one of the seat's enemies.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return boolean
function units.in_enemy_zone(game, seat, hex)
  return game:in_zone(hex, units.ENEMIES[seat])
end

--- Why a unit cannot stay in a hex that holds no enemy, if it is full.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return hm.Reason
function units.check_room(game, unit, hex)
  if not game:unit_at(hex) or game.units.at[unit] == hex then return end
  local limit = formulas.stacking(game, game.units.owner[unit])
  if #game:units_at(hex) >= limit then
    return ("%s is full: no more than %d of your units may stay in a hex"):format(game:hex_name(hex), limit)
  end
end

--- Such as "Ostrey (F7)", or only "F7".
---@param game hm.Game
---@param hex hm.Hex
---@return string
function units.place_name(game, hex)
  local place = game.cells.place[hex]
  return place and place ~= "" and ("%s (%s)"):format(place, game:hex_name(hex)) or game:hex_name(hex)
end

---@param game hm.Game
---@param list hm.Unit[]|hm.List
---@return string
function units.names(game, list)
  return table.concat(hm.list.map(list, function(unit) return game.units.name[unit] end), ", ")
end

--- Puts a unit in a hex, which makes the hex its side's.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
function units.enter(game, unit, hex)
  local seat, cells = game.units.owner[unit], game.cells
  game.units.at[unit] = hex
  if cells.owner[hex] == seat then return end
  cells.owner[hex] = seat
  if not game.logging or cells.objective[hex] == 0 then return end
  local text = ("%s takes %s"):format(game.units.name[unit], units.place_name(game, hex))
  game:emit { kind = "objective", seat = seat, at = hex, amount = cells.objective[hex], text = text }
end

local DEPARTURES = {
  eliminations = { kind = "eliminated", text = "%s is eliminated: %d to %s" },
  captures = { kind = "captured", text = "%s cannot retreat, and is captured: %d to %s" },
  exits = { kind = "exited", text = "%s leaves the map: %d to %s" },
}

--- Takes a unit out of the game, and scores it. A side that has just lost its last has no phase left to end.
---@param game hm.Game
---@param unit hm.Unit
---@param how "eliminations"|"captures"|"exits"
function units.remove(game, unit, how)
  local fields, players = game.units, game.players
  local owner = fields.owner[unit]
  local scorer = how == "exits" and owner or 3 - owner
  if owner ~= hm.NOBODY then
    local points = fields.strength[unit] * units.for_side(scenario_of(game).victory[how], scorer)
    players.points[scorer], players[how][scorer] = players.points[scorer] + points, players[how][scorer] + points
    local text = DEPARTURES[how].text:format(fields.name[unit], points, game:seat_name(scorer))
    game:emit { kind = DEPARTURES[how].kind, seat = scorer, at = fields.at[unit], amount = points, text = text }
  end
  game:remove_unit(unit)
  if owner == game.active and game:count_units { owner = owner } == 0 then game:end_phase() end
end

return units
