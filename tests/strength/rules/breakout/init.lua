-- Each side starts on its own two rows, and moves one piece a go: straight ahead or ahead to either side. A guard
-- captures on any of those steps. A runner never captures, but may go two hexes straight ahead. Whoever brings a piece
-- to the far row wins, and whoever cannot move loses.
local rules = hm.rules

local COLS, ROWS = 5, 6
local AHEAD = { { 1, 2, 6 }, { 4, 3, 5 } } -- by seat: straight ahead, and then to the sides

rules.players { min = 2, max = 2 }
rules.kind "guard" { captures = true }
rules.kind "runner" { dashes = true }
rules.player_field "last_moved" {}
rules.phase "play" { mode = "in_turn", orders = 1, skip_idle = true, check_end = function() return "move a piece" end }

rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(COLS, ROWS))
  for col = 1, COLS do
    local behind = col % 2 == 0 and "runner" or "guard"
    game:add_unit { kind = behind, owner = 1, at = game:hex(col, ROWS) }
    game:add_unit { kind = "guard", owner = 1, at = game:hex(col, ROWS - 1) }
    game:add_unit { kind = behind, owner = 2, at = game:hex(col, 1) }
    game:add_unit { kind = "guard", owner = 2, at = game:hex(col, 2) }
  end
end)

local function destinations(game, seat, piece)
  local kind, hexes = rules.kind.get(game.units.kind[piece]), {}
  for way, direction in ipairs(AHEAD[seat]) do
    local hex = game:neighbour(game.units.at[piece], direction)
    local other = hex and game:unit_at(hex)
    if hex and (not other or kind.captures and game.units.owner[other] ~= seat) then hexes[#hexes + 1] = hex end
    local beyond = hex and not other and way == 1 and kind.dashes and game:neighbour(hex, direction)
    if beyond and not game:unit_at(beyond) then hexes[#hexes + 1] = beyond end
  end
  return hexes
end

rules.order "move" {
  help = "Move a piece ahead",
  args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { name = "to", values = destinations } },
  apply = function(game, seat, piece, to)
    local captured = game:unit_at(to)
    if captured then game:remove_unit(captured) end
    game.units.at[piece], game.players.last_moved[seat] = to, game.turn
    local _, row = game:coords(to)
    if row == (seat == 1 and 1 or ROWS) then game:win(seat, "broke out") end
  end,
}

rules.on("turn_end", function(game)
  for seat in game:seats() do
    if game.players.last_moved[seat] < game.turn then return game:win(3 - seat, "the rival could not move") end
  end
end)
