-- Each side has a hive and three bees, each of which may fly two hexes in a go. A bee that stops on a flower takes a
-- drop of nectar, if it has none, and one that stops beside its hive turns the drop into honey. The most honey wins.
-- Nobody fights, so a bot that takes the rival's hive for its goal goes wrong.
local rules = hm.rules

local COLS, ROWS, FLOWERS, TURNS = 11, 7, 5, 14

rules.players { min = 2, max = 2 }
rules.cell_field "nectar" { min = 0 }
rules.player_field "honey" { min = 0 }
rules.unit_field "laden" { default = false }
rules.unit_field "flown" { default = false }
rules.kind "hive" {}
rules.kind "bee" {}

local function mirror(game, col, row) return game:hex(col, row), game:hex(COLS + 1 - col, row) end

rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(COLS, ROWS))
  for row = 2, 5 do
    for seat, hex in ipairs { mirror(game, 2, row) } do
      game:add_unit { kind = row == 4 and "hive" or "bee", owner = seat, at = hex }
    end
  end
  for _ = 1, FLOWERS do
    for _, hex in ipairs { mirror(game, 3 + game:random(3), game:random(ROWS)) } do game.cells.nectar[hex] = 3 end
  end
end)

rules.phase "fly" {
  mode = "in_turn",
  enter = function(game, seat)
    for unit in game:units { owner = seat } do game.units.flown[unit] = false end
  end,
}

rules.order "fly" {
  help = "Fly a bee",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { kind = "bee", flown = false } },
    hm.arg.hex {
      name = "to", empty = true,
      values = function(game, _, bee) return game:within(game.units.at[bee], 2) end,
    },
  },
  apply = function(game, seat, bee, to)
    local units, hive = game.units, game:occupied { owner = seat, kind = "hive" }[1]
    units.at[bee], units.flown[bee] = to, true
    if units.laden[bee] and game:distance(to, hive) == 1 then
      units.laden[bee], game.players.honey[seat] = false, game.players.honey[seat] + 1
    elseif not units.laden[bee] and game.cells.nectar[to] > 0 then
      units.laden[bee], game.cells.nectar[to] = true, game.cells.nectar[to] - 1
    end
  end,
}

rules.on("turn_end", function(game)
  if game.turn < TURNS then return end
  game:win_by_score(function(seat) return game.players.honey[seat] end, "the most honey")
end)
