-- What a player hears of before their round ends.
local economy = require "economy"
local previews = require "previews"
local spots = require "spots"

--- Whoever has reinforced has seen the danger, and made their bet.
---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function has_reinforced(game, seat)
  for order in game:orders("defend", seat) do
    if not spots.is_planned(game, order.hex) then return true end
  end
  return false
end

hm.rules.look("warnings", function(game, seat)
  local warnings, rival, held = {}, previews.peril(game, seat)
  if rival and economy.budget(game, seat) > 0 and not has_reinforced(game, seat) then
    local text = game:seat_name(rival) .. " can afford to wipe you out, and you have reinforced nothing"
    warnings[1] = { text = text, at = held }
  end
  if game.vars.raider == seat and not game:orders("raid", seat)[1] then
    warnings[#warnings + 1] = { text = "You have not used your free raid" }
  end
  return warnings
end)
