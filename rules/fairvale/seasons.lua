-- The course of a game: founding, and then a harvest and a go each in every season.
local rules = hm.rules
local vale = require "vale"

local CROP, POST_WORTH = 2, 5

rules.setting "turn_limit" { default = 9, min = 1, label = "Seasons", help = "Three make a year" }
rules.game_field "season" { choices = vale.SEASONS }
rules.player_field "coins" {}

rules.on("setup", "purses", function(game) -- they make up for building later
  for seat in game:seats() do game.players.coins[seat] = (seat - 1) * (game.seat_count - 2) end
end)

--- Every post by a field takes its crop, and every post by a town a favour.
rules.formula("reap", function(game, hex)
  for corner in game:corners(hex, { owner = { min = 1 } }) do
    local seat, land = game.corners.owner[corner], game.cells.land[hex]
    if land == "field" then game.players.goods[seat]:add { [game.cells.good[hex]] = CROP } end
    if land == "town" then game.vars.deck:deal(game.players.favours[seat]) end
  end
end)

rules.phase "found" { mode = "in_turn", orders = 1, label = "Founding",
  prompt = "Click a corner for a post. It will harvest one of its three hexes in each season" }

rules.phase "harvest" { mode = "auto", resolve = function(game)
  for hex in game:hexes() do
    if vale.in_season(game, hex) then hm.formulas.reap(game, hex) end
  end
  game:emit { kind = "harvest", text = ("The %s harvest is in"):format(game.vars.season) }
end }

rules.phase "trade" {
  mode = "in_turn",
  prompt = function(game) return ("It is %s. Play a card, make an offer, or sell"):format(game.vars.season) end,
  resolve = function(game)
    game.vars.offers, game.vars.last_give, game.vars.last_want = 0, {}, {}
    for town in game:hexes { sold = true } do game.cells.sold[town] = false end
  end,
}

rules.hook("sequence", function(game)
  local steps = { "harvest" } ---@type (string|table)[]
  for seat = game.turn == 1 and game.seat_count or 0, 1, -1 do -- up the seats, and back down
    table.insert(steps, 1, { "found", seat })
    table.insert(steps, #steps, { "found", seat })
  end
  for seat = 1, game.seat_count do steps[#steps + 1] = { "trade", seat } end
  return steps
end)

local function set_season(game) game.vars.season = vale.SEASONS[(game.turn - 1) % 3 + 1] end
rules.on("turn_start", "season", set_season)
rules.on("position", "season_of_position", set_season)

rules.formula("worth", function(game, seat)
  local worth = game.players.coins[seat] + POST_WORTH * game.players.posts[seat]
  for _, count in pairs(game.players.goods[seat]:counts()) do worth = worth + count + 1 end
  return worth
end)

rules.on("turn_end", "last_fair", function(game)
  if game.turn < game.settings.turn_limit then return end
  game:win_by_score(function(seat) return hm.formulas.worth(game, seat), game.players.coins[seat] end, "the richest")
end)
