local rules = hm.rules
local GOODS, PLOTS = { "wood", "wool", "ore" }, { "raid", "feast", "relic" }

rules.players { min = 2, max = 2 }
rules.phase "play" { mode = "in_turn" }
rules.phase "toll" { mode = "decision", together = true }
rules.player_field "goods" { type = "pile", choices = GOODS, visible = "owner" }
rules.player_field "plots" { type = "pile", choices = PLOTS, visible = "owner" }
rules.game_field "deck" { type = "pile", choices = PLOTS, visible = "referee" }

rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(5, 4))
  game.players.goods[1], game.players.goods[2] = { wood = 2, ore = 1 }, { wool = 7 }
  game.players.plots[1], game.vars.deck = PLOTS, { raid = 11 }
end)

rules.look("card", function(_, card) return card == "feast" and { text = "Banquet", help = "All pay two" } or nil end)

local function card(name) return hm.arg.choice { name = "card", pile = "plots", choices = { name } } end

rules.order "attack" {
  args = { card "raid", hm.arg.hex { owner = hm.NOBODY } },
  apply = function(game, seat, played, hex)
    game.players.plots[seat]:remove(played)
    game.cells.owner[hex] = seat
  end,
}
rules.order "host" { args = { card "feast" }, apply = function(game) game:ask({ 1, 2 }, "toll") end }
rules.order "show" { args = { card "relic" }, precheck = function() return "not before the end" end }
rules.order "pay" { phase = "toll", args = { hm.arg.bundle { name = "toll", pile = "goods", min = 2, max = 2 } } }
rules.order "offer" {
  args = { hm.arg.bundle { name = "give", pile = "goods" }, hm.arg.bundle { name = "want", choices = GOODS, max = 2 } },
}
