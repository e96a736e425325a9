-- A new stone has to flank a straight run of the rival's, which changes sides. A player who cannot place one passes.
-- When neither can, the most points win: 1 for a stone, and 3 in a corner. A tie goes to the second player.
-- An early lead misleads: it gives the rival more places to play.
local rules = hm.rules

rules.players { min = 2, max = 2 }
rules.cell_field "worth" { default = 1 }
rules.game_field "last_played" {}
rules.phase "play" { mode = "in_turn", orders = 1, skip_idle = true, check_end = function() return "place a stone" end }

rules.on("setup", function(game)
  game:use_board(hm.board.hexagon(4))
  local centre = game:hex(4, 4)
  game.cells.owner[centre] = 2
  for direction = 1, 6 do game.cells.owner[game:neighbour(centre, direction)] = 1 + direction % 2 end
  for hex in game:hexes() do
    if #game:neighbours(hex) == 3 then game.cells.worth[hex] = 3 end
  end
end)

-- How many stones the seat would turn from `hex`, in one direction.
local function flanked(game, seat, hex, direction)
  local owner, count = game.cells.owner, 0
  hex = game:neighbour(hex, direction)
  while hex and owner[hex] == 3 - seat do
    count, hex = count + 1, game:neighbour(hex, direction)
  end
  return hex and owner[hex] == seat and count or 0
end

local function check_flanks(game, seat, hex)
  for rival in game:neighbours(hex, { owner = 3 - seat }) do
    if flanked(game, seat, hex, game:direction(hex, rival)) > 0 then return nil end
  end
  return "it would turn nothing"
end

rules.order "place" {
  help = "Put a stone where it flanks some of your rival's",
  args = { hm.arg.hex { owner = hm.NOBODY, check = check_flanks } },
  apply = function(game, seat, hex)
    for direction = 1, 6 do
      local at = hex
      for _ = 1, flanked(game, seat, hex, direction) do
        at = game:neighbour(at, direction)
        game.cells.owner[at] = seat
      end
    end
    game.cells.owner[hex], game.vars.last_played = seat, game.turn
  end,
}

rules.on("turn_end", function(game)
  if game.vars.last_played == game.turn and game:count_hexes { owner = hm.NOBODY } > 0 then return end
  game:win_by_score(function(seat) return game:sum_hexes("worth", { owner = seat }), seat end, "the most points")
end)
