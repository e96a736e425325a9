-- Taking land: the hex that a unit arrives on, and the countryside around it.
local OPEN = require("terrain").is.open

local land = {}

--- Whether a nation takes a hex by arriving next to it: no other nation's unit, and no pact, protects it.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@param unit_at fun(game: hm.Game, hex: hm.Hex): hm.Unit? who stands where
---@return boolean
function land.is_open_to(game, seat, hex, unit_at)
  if not OPEN[game.cells.terrain[hex]] then return false end
  local holder, guard = game.cells.owner[hex], unit_at(game, hex)
  if guard and game.units.owner[guard] ~= seat then return false end
  return holder == hm.NOBODY or holder ~= game.players.pact[seat]
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
function land.take(game, seat, hex)
  local owner, around = game.cells.owner, game:neighbours(hex)
  owner[hex] = seat
  for index = 1, #around do
    local near = around[index]
    if owner[near] ~= seat and land.is_open_to(game, seat, near, game.unit_at) then owner[near] = seat end
  end
end

return land
