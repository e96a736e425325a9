-- What any real game has and Connect lacks: a check, something at the end of a turn, and a second order.
-- None of them changes a random game, so the same plain C program is the baseline.
local rules = hm.rules

rules.order.change "place" {
  check = function(game, _, hex)
    if game.cells.owner[hex] ~= hm.NOBODY then return "that hex is taken" end
  end,
}

rules.on("turn_end", function(game)
  if game.turn >= 1000 then game:draw("time is up") end
end)

rules.order "concede" {
  help = "Give up",
  resigns = true,
  apply = function(game, seat) game:win(3 - seat, "conceded") end,
}
