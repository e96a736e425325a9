-- Arriving: battles, merges, and the land that a unit takes.
local armies = require "armies"
local conquest = require "conquest"
local land = require "land"
local pacts = require "pacts"
local report = require "report"
local is = require("terrain").is
local SEA, OPEN = is.sea, is.open

local arriving = {}

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
local function take_land(game, seat, hex)
  local cells = game.cells
  local kind = cells.terrain[hex]
  if SEA[kind] then return end
  local loser = cells.owner[hex]
  land.take(game, seat, hex)
  if loser == seat or OPEN[kind] then return end
  report.took(game, seat, hex, loser)
  if kind == "capital" then conquest.capital_taken(game, seat, hex, loser) end
end

---@param game hm.Game
---@param unit hm.Unit
---@param manpower integer
local function reduce(game, unit, manpower)
  if manpower > 0 then
    game.units.manpower[unit] = manpower
  else
    game:remove_unit(unit)
  end
end

---@param game hm.Game
---@param attacker hm.Unit
---@param defender hm.Unit
---@param hex hm.Hex
---@return boolean won
local function fight(game, attacker, defender, hex)
  local manpower = game.units.manpower
  local attack, defence = hm.formulas.battle(game, hex, manpower[attacker], manpower[defender])
  report.fought(game, attacker, defender, attack, defence)
  reduce(game, attacker, attack)
  reduce(game, defender, defence)
  return attack > 0 and defence <= 0
end

---@param game hm.Game
---@param turn hexagistan.Turn
---@param mover hm.Unit
---@param standing hm.Unit
local function merge(game, turn, mover, standing)
  local manpower = game.units.manpower
  local merged, spare = armies.merged(game, manpower[standing], manpower[mover])
  report.merged(game, mover, standing, merged, spare)
  manpower[standing] = merged
  reduce(game, mover, spare)
  turn.held[standing], turn.spare[mover] = true, spare > 0
end

--- Brings a unit to a hex, on which it may meet another.
---@param game hm.Game
---@param turn hexagistan.Turn
---@param unit hm.Unit
---@param hex hm.Hex
---@param met hm.Unit?
function arriving.arrive(game, turn, unit, hex, met)
  local units = game.units
  local seat = units.owner[unit]
  if turn.promised[seat] then pacts.trespass(game, turn, seat, hex) end
  if met and units.owner[met] == seat then
    merge(game, turn, unit, met)
  elseif not met or fight(game, unit, met, hex) then
    units.at[unit] = hex
  else
    return
  end
  take_land(game, seat, hex)
end

return arriving
