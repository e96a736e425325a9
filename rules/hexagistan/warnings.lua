-- What a player hears of before their turn ends.
local forecast = require "forecast"
local nations = require "nations"
local peril = require "peril"
local facts = require("terrain").facts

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
      for hex in pairs(peril.reach(future, unit)) do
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
  local warnings, units = { peril.to_capital(future, seat) }, game:occupied { owner = seat }
  local free = moves < game.settings.moves and free_place(future, seat)
  if free then
    warnings[#warnings + 1] = free
  elseif moves == 0 and units[1] and not warnings[1] then
    warnings[1] = { text = "You have ordered no move", at = units }
  end
  return warnings
end)
