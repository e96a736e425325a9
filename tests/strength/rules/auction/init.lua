-- Three lots come up in each round, and both players bid in secret. The higher bid pays and takes the lot; the lower
-- pays half. A tie costs nothing and sells nothing. Farms pay their worth each round, and shrines score theirs at the
-- end, so the skill is in when to turn from the one to the other. A lot gains 1 for each of its buyer's beside it.
local rules = hm.rules

local ROUNDS, LOTS, WAGE = 12, 3, 3

rules.players { min = 2, max = 2 }
rules.cell_field "site" { choices = { "farm", "shrine" } }
rules.cell_field "worth" {}
rules.cell_field "for_sale" { default = false }
rules.player_field "coins" { default = 15 }

rules.on("setup", function(game)
  game:use_board(hm.board.hexagon(4))
  for hex in game:hexes() do
    game.cells.site[hex], game.cells.worth[hex] = game:pick { "farm", "shrine" }, game:random(4)
  end
end)

local function offer_lots(game)
  for hex in game:hexes { for_sale = true } do game.cells.for_sale[hex] = false end
  for hex in hm.list.first(game:shuffle(game:hexes { owner = hm.NOBODY }), LOTS) do game.cells.for_sale[hex] = true end
end

local function pay(game, seat, coins) game.players.coins[seat] = game.players.coins[seat] - coins end

local function sell(game, hex, bids)
  if bids[1] == bids[2] then return end
  local buyer = bids[1] > bids[2] and 1 or 2
  pay(game, buyer, bids[buyer])
  pay(game, 3 - buyer, bids[3 - buyer] // 2)
  game.cells.owner[hex] = buyer
  game.cells.worth[hex] = game.cells.worth[hex] + #game:neighbours(hex, { owner = buyer })
end

local function worth(game, seat, site) return game:sum_hexes("worth", { owner = seat, site = site }) end

local function settle(game)
  for hex in game:hexes { for_sale = true } do
    local bids = { 0, 0 }
    for bid in game:orders "bid" do
      if bid.lot == hex then bids[bid.seat] = bid.coins end
    end
    sell(game, hex, bids)
  end
  for seat in game:seats() do pay(game, seat, -WAGE - worth(game, seat, "farm")) end
  if game.turn < ROUNDS then return end
  game:win_by_score(function(seat) return worth(game, seat, "shrine"), game.players.coins[seat] end, "the best shrines")
end

rules.phase "bidding" { mode = "sealed", enter = offer_lots, resolve = settle }

rules.order "bid" {
  help = "Offer coins for a lot",
  args = {
    hm.arg.hex { name = "lot", where = { for_sale = true } },
    hm.arg.number { name = "coins", min = 1, max = function(game, seat) return game.players.coins[seat] end },
  },
  plan = function(game, seat, lot, coins)
    game.cells.for_sale[lot] = false
    pay(game, seat, coins)
  end,
}
