-- Favours: secret cards, which towns give to their posts, and which are played onto a hex.
local rules = hm.rules
local fairs = require "fairs"

local favours = rules.registry "favours"

favours.add "rain" { copies = 12, land = "field", text = "Play on a field: every post by it harvests it now",
  check = function(game, seat, hex) return not game:corners(hex, { owner = seat })[1] and "you have no post by it" end,
  play = function(game, _, hex) hm.formulas.reap(game, hex) end }

favours.add "pedlar" { copies = 8, land = "town", text = "Play on any town: sell there now, with no road and no fair",
  check = fairs.refuses, preview = fairs.preview, play = fairs.sell }

local function most_held(game, seat)
  return (hm.list.max_by(hm.registries.goods.ids(), function(good) return game.players.goods[seat]:count(good) end))
end

favours.add "rumour" { copies = 8, land = "town", text = "Play on a town: it craves the good that you have most of",
  check = function(game, seat, town) return game.cells.good[town] == most_held(game, seat) and "it does already" end,
  preview = function(game, seat) return "It will crave " .. most_held(game, seat) end,
  play = function(game, seat, town) game.cells.good[town] = most_held(game, seat) end }

rules.game_field "deck" { type = "pile", choices = favours, visible = "referee", label = "" }
rules.player_field "favours" { type = "pile", choices = favours, visible = "owner" }

rules.on("setup", "deck", function(game)
  for favour in favours.entries() do game.vars.deck:add { [favour.id] = favour.copies } end
  game.vars.deck:shuffle()
end)

rules.order "play" {
  phase = "trade", public = true, label = "Play", help = "Play a favour onto a hex",
  args = { hm.arg.choice { name = "favour", pile = "favours" }, hm.arg.hex { check = function(game, seat, card, hex)
    local favour = favours.by_id[card]
    return game.cells.land[hex] ~= favour.land and "play it on a " .. favour.land or favour.check(game, seat, hex)
  end } },
  preview = function(game, seat, card, hex)
    return favours.by_id[card].preview and favours.by_id[card].preview(game, seat, hex)
  end,
  apply = function(game, seat, card, hex)
    game.players.favours[seat]:move(game.vars.deck, card)
    favours.by_id[card].play(game, seat, hex)
  end,
}
