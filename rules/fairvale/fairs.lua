-- Selling at the fairs, which is the only way to earn coins.
local rules, goods = hm.rules, hm.registries.goods
local vale = require "vale"

local CRAVED = 2

rules.cell_field "sold" { default = false, help = "A town that has bought in this go" }

--- What a town takes and pays: one of each kind, each for a coin more than the last, and the rest of what it craves.
rules.formula("sale", function(game, seat, town)
  local held, lot, kinds, craved = game.players.goods[seat]:counts(), {}, 0, game.cells.good[town]
  for good in goods.ids() do
    if held[good] then lot[good], kinds = good == craved and held[good] or 1, kinds + 1 end
  end
  return lot, kinds * (kinds + 1) // 2 + CRAVED * ((lot[craved] or 1) - 1)
end)

local function refuses(game, seat, town)
  return game.cells.sold[town] and "you have just sold there" or #game.players.goods[seat] == 0 and "you have no goods"
end

local function preview(game, seat, town)
  local lot, coins = hm.formulas.sale(game, seat, town)
  return { hm.text.cards(lot), { text = "For " .. hm.text.count(coins, "coin"), icon = "art/coin.svg", bold = true } }
end

local function sell(game, seat, town)
  local lot, coins = hm.formulas.sale(game, seat, town)
  game.players.goods[seat]:remove(lot)
  game.players.coins[seat], game.cells.sold[town] = game.players.coins[seat] + coins, true
  game:emit { kind = "coins", seat = seat, at = town, amount = coins,
    text = ("%s sells at %s for %s"):format(game:seat_name(seat), game:hex_name(town), hm.text.count(coins, "coin")) }
end

rules.order "sell" {
  phase = "trade", public = true, narrated = true, confirm = true, help = "Sell one of each kind at a town's fair",
  args = { hm.arg.hex { name = "town", where = { land = "town" }, if_none = "no fair that you reach will buy just now",
    check = function(game, seat, town)
      return not vale.in_season(game, town) and "its fair is in " .. vale.season_of(game, town)
        or not game.cells.reached[seat][town] and "no post or road of yours touches it" or refuses(game, seat, town)
    end } },
  preview = preview, apply = sell,
}

rules.on("turn_end", "new_cravings", function(game)
  for town in game:hexes { land = "town" } do
    if vale.in_season(game, town) then game.cells.good[town] = game:pick(goods.ids()) end
  end
end)

return { refuses = refuses, preview = preview, sell = sell }
