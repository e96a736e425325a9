-- What a player hears of before their go ends.
local formulas = hm.formulas
local combat = require "combat"
local movement = require "movement"
local pieces = require "pieces"
local teams = require "teams"

---@param game hm.Game
---@param unit hm.Unit
---@return boolean
local function can_fire(game, unit)
  local hex = game.units.at[unit]
  return hex ~= nil and pieces.at(game, hex) == unit and not combat.disarmed(game, unit)
end

--- Whether an enemy could move into range of the hex, and fire.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return boolean
local function threatens(game, unit, hex)
  if not can_fire(game, unit) then return false end
  local from, range = game.units.at[unit], formulas.range(game, unit)
  if game:distance(from, hex) <= range then return true end
  return pieces.kind(game, unit).move ~= nil and game:near(movement.reach(game, unit), hex, range)[1] ~= nil
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function last_building(game, seat)
  local buildings = game:units(pieces.BUILDINGS(teams.side(game, seat)))
  if #buildings ~= 1 then return end
  local hex, damage = game.units.at[buildings[1]], 0
  local hexes = { hex }
  for unit in game:units { owner = teams.foes(game, seat), kind = pieces.with "damage" } do
    if threatens(game, unit, hex) then
      hexes[#hexes + 1], damage = game.units.at[unit], damage + formulas.damage(game, unit, buildings[1])
    end
  end
  if damage < game.units.hp[buildings[1]] then return end
  return { text = "The enemy can destroy your last building, which would put you out", at = hexes }
end

--- Nobody shoots back, so a shot is never worth keeping.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function unfired(game, seat)
  local hexes = {}
  for unit in game:units { owner = seat, kind = pieces.with "damage", done = false } do
    local hex = game.units.at[unit]
    if can_fire(game, unit) and combat.targets(game, seat, hex)[1] then hexes[#hexes + 1] = hex end
  end
  if not hexes[1] then return end
  return { text = hm.text.count(#hexes, "unit") .. " can still fire at an enemy", at = hexes }
end

--- Only in the second go: the first may be spent looking round, and later it may be a choice.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function no_well(game, seat)
  if game.turn ~= 2 or game:count_units { owner = seat, kind = pieces.with "oil" } > 0 then return end
  if not pieces.kinds.well or game.players.resources[seat] < formulas.price(game, "well") then return end
  return { text = "You can afford an Oil Well, and have none to earn from" }
end

hm.rules.look("warnings", function(game, seat)
  local warnings = {}
  for _, find in ipairs { last_building, unfired, no_well } do warnings[#warnings + 1] = find(game, seat) end
  return warnings
end)
