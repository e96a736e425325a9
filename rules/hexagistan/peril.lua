-- The danger to a nation's capital, as its moves so far would leave it.
local forecast = require "forecast"
local nations = require "nations"
local routes = require "routes"

local peril = {}

--- The hexes on which a unit's move could end.
---@param future hexagistan.Forecast
---@param unit hm.Unit
---@return table<hm.Hex, boolean>
function peril.reach(future, unit)
  local game, ends = future.game, {}
  for _, word in ipairs(routes.WORDS) do
    local to = routes.follow(game, game.units.at[unit], word, future.unit_at)
    if to then ends[to] = true end
  end
  return ends
end

--- Whether the enemies that can reach the capital would beat the garrison that the seat's moves leave there.
---@param future hexagistan.Forecast
---@param seat hm.Seat
---@return hm.Warning?
function peril.to_capital(future, seat)
  local game = future.game
  local capital = nations.capital(game, seat)
  if not capital then return end
  local hexes, attack, garrison = { capital }, 0, future.unit_at(game, capital)
  for hex in game:within(capital, 2) do
    local unit = game:unit_at(hex)
    local owner = unit and future.unit_at(game, hex) == unit and game.units.owner[unit]
    local is_enemy = owner and owner ~= seat and owner ~= game.players.pact[seat]
    if unit and is_enemy and peril.reach(future, unit)[capital] then
      hexes[#hexes + 1], attack = hex, attack + forecast.manpower(future, unit)
    end
  end
  local defence = garrison and forecast.manpower(future, garrison) or 0
  if attack <= defence then return end
  return { text = ("Your capital could fall: %d can reach it, against your %d"):format(attack, defence), at = hexes }
end

return peril
