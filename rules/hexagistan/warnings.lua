-- What a player hears of before their turn ends.
local forecast = require "forecast"
local nations = require "nations"
local routes = require "routes"
local facts = require("terrain").facts

--- The hexes on which a unit's move could end.
---@param future hexagistan.Forecast
---@param unit hm.Unit
---@return table<hm.Hex, boolean>
local function reach(future, unit)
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
local function open_capital(future, seat)
  local game = future.game
  local capital = nations.capital(game, seat)
  if not capital then return end
  local hexes, attack, garrison = { capital }, 0, future.unit_at(game, capital)
  for hex in game:within(capital, 2) do
    local unit = game:unit_at(hex)
    local owner = unit and future.unit_at(game, hex) == unit and game.units.owner[unit]
    if unit and owner and owner ~= seat and owner ~= game.players.pact[seat] and reach(future, unit)[capital] then
      hexes[#hexes + 1], attack = hex, attack + forecast.manpower(future, unit)
    end
  end
  local defence = garrison and forecast.manpower(future, garrison) or 0
  if attack <= defence then return end
  return { text = ("Your capital could fall: %d can reach it, against your %d"):format(attack, defence), at = hexes }
end

--- An empty town, port or capital of somebody else's, which a unit without orders could walk into.
---@param future hexagistan.Forecast
---@param seat hm.Seat
---@return hm.Warning?
local function free_place(future, seat)
  local game = future.game
  local capital, partner = nations.capital(game, seat), game.players.pact[seat]
  for unit in game:units { owner = seat } do
    local from = game.units.at[unit]
    if from ~= capital and not future.held[unit] and game:count_orders("move", seat, unit) == 0 then
      for hex in pairs(reach(future, unit)) do
        local ground, owner = facts[game.cells.terrain[hex]], game.cells.owner[hex]
        local is_foreign = owner == hm.NOBODY or owner ~= seat and owner ~= partner
        if is_foreign and not ground.open and not ground.sea and not future.unit_at(game, hex) then
          local text = ("You have a move left, and the %s at %s is there for the taking")
          return { text = text:format(ground.name:lower(), game:hex_name(hex)), at = { from, hex } }
        end
      end
    end
  end
end

hm.rules.look("warnings", function(game, seat)
  if game.players.out[seat] or game:count_orders("capitulate", seat) > 0 then return {} end
  local future, moves = forecast.of_orders(game, seat), game:count_orders("move", seat)
  local warnings, units = { open_capital(future, seat) }, game:occupied { owner = seat }
  local free = moves < game.settings.moves and free_place(future, seat)
  if free then
    warnings[#warnings + 1] = free
  elseif moves == 0 and units[1] and not warnings[1] then
    warnings[1] = { text = "You have ordered no move", at = units }
  end
  return warnings
end)
