-- A round: sealed orders, and the sequence in which they resolve.
local rules = hm.rules
local attacks = require "attacks"
local economy = require "economy"
local previews = require "previews"
local purchases = require "purchases"
local raid = require "raid"
local victory = require "victory"

--- A waiting order, with what it costs its player.
---@class hexland.Order: hm.WaitingOrder
---@field cost integer
---@field strength integer what an attack lands with, once it is launched

local DEFENDED = { spot = "defence" }
local PRICED = { defend = true, outpost = true, target = true, attack = true }

--- Priced in the sequence in which they were given, as in each player's draft.
---@param game hm.Game
---@return hexland.Order[]
local function priced_orders(game)
  local orders = game:orders()
  for _, order in ipairs(orders) do
    if PRICED[order.name] then
      order.cost = economy.bill(game, order.seat, order.name, order.hex or order.to, order.points or 1)
    end
  end
  return orders
end

rules.phase "orders" {
  mode = "sealed",
  busy = "Opening the orders",
  end_label = "End Round",
  prompt = previews.prompt,
  resolve = function(game)
    local orders, held = priced_orders(game), game:hexes(DEFENDED)
    purchases.resolve(game, orders)
    attacks.buy_targets(game, orders)
    attacks.resolve(game, orders)
    raid.resolve(game, orders)
    victory.eliminate(game, held)
  end,
}
