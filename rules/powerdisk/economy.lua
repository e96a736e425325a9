-- Prices and income.
local rules, formulas = hm.rules, hm.formulas
local pieces = require "pieces"

local economy = {}

local DEAREST = 1000000
local WELLS, EARNERS = pieces.filter({}, "oil"), pieces.filter({}, "income")

rules.player_field "resources" { min = 0 }

rules.setting "income" { default = 50, min = 0, max = DEAREST, help = "What a player gains each go, without wells" }
rules.setting "well_income" { default = 50, min = 0, max = DEAREST, help = "What each Oil Well adds to that" }
rules.setting "cost_disk" { default = 50, min = 0, max = DEAREST, label = "Powerdisk price" }

--- The setting that holds each bundled kind's price. A mod's kind just has its `cost`.
---@type table<string, string>
local PRICE_SETTINGS = {}

for kind in rules.kind.entries() do
  local id = kind.id
  PRICE_SETTINGS[id] = "cost_" .. id
  rules.setting("cost_" .. id, {
    default = function() return rules.kind.has(id) and rules.kind.get(id).cost or 0 end,
    type = "int", min = 0, max = DEAREST, label = kind.name .. " price",
  })
end

---@param game hm.Game
---@param id string a kind
---@return integer
rules.formula("price", function(game, id)
  local setting = PRICE_SETTINGS[id]
  return setting and game.settings[setting] or pieces.kinds[id].cost
end)

--- What the seat gains at the start of a go.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
rules.formula("income", function(game, seat)
  local settings = game.settings
  local income = settings.income + settings.well_income * game:count_units(WELLS(seat))
  for unit in game:units(EARNERS(seat)) do
    income = income + formulas.stat(game, unit, "income")
  end
  return income
end)

---@param game hm.Game
---@param seat hm.Seat
function economy.collect_income(game, seat)
  if game.turn == 1 then return end
  local purse = game.players.resources[seat] + formulas.income(game, seat)
  game.players.resources[seat] = math.min(purse, 1000 * DEAREST)
end

--- A reason, if the seat cannot pay.
---@param game hm.Game
---@param seat hm.Seat
---@param what string
---@param price integer
---@return hm.Reason
function economy.too_dear(game, seat, what, price)
  local purse = game.players.resources[seat]
  return price > purse and ("the %s costs %d, and you have %d"):format(what, price, purse)
end

---@param game hm.Game
---@param seat hm.Seat
---@param price integer
function economy.pay(game, seat, price)
  game.players.resources[seat] = game.players.resources[seat] - price
end

--- Whoever gives the order pays for the piece, and owns it.
---@param game hm.Game
---@param seat hm.Seat
---@param id string a kind
---@param hex hm.Hex
function economy.buy(game, seat, id, hex)
  economy.pay(game, seat, formulas.price(game, id))
  game:add_unit { kind = id, owner = seat, at = hex, fresh = true }
end

return economy
