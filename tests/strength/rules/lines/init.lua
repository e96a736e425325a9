-- Players take turns to place a stone, but never on a rock. Five in a straight line win. If the board fills up, each
-- four in a line is a point, and a tie goes to the second player.
local rules = hm.rules

local WINNING_LINE, SCORING_LINE, ROCKS = 5, 4, 4

rules.players { min = 2, max = 2 }
rules.cell_field "rock" { default = false }
rules.player_field "fours" {}
rules.phase "play" { mode = "in_turn", orders = 1, check_end = function() return "place a stone" end }

rules.on("setup", function(game)
  game:use_board(hm.board.hexagon(5))
  for hex in hm.list.first(game:shuffle(game:hexes()), ROCKS) do game.cells.rock[hex] = true end
end)

-- How many of the seat's stones follow `hex` in a direction.
local function run(game, seat, hex, direction)
  local owner, count = game.cells.owner, 0
  hex = game:neighbour(hex, direction)
  while hex and owner[hex] == seat do
    count, hex = count + 1, game:neighbour(hex, direction)
  end
  return count
end

rules.order "place" {
  help = "Put a stone on an empty hex",
  args = { hm.arg.hex { owner = hm.NOBODY, where = { rock = false } } },
  apply = function(game, seat, hex)
    game.cells.owner[hex] = seat
    for direction = 1, 3 do
      local length = 1 + run(game, seat, hex, direction) + run(game, seat, hex, direction + 3)
      if length >= WINNING_LINE then return game:win(seat, "five in a line") end
      if length == SCORING_LINE then game.players.fours[seat] = game.players.fours[seat] + 1 end
    end
    if game:count_hexes { owner = hm.NOBODY } == ROCKS then
      game:win_by_score(function(each) return game.players.fours[each], each end, "the most fours")
    end
  end,
}

rules.look("cell", function(game, hex) return game.cells.rock[hex] and { fill = "#555555" } or {} end)
