-- Connect: take turns to place a stone. Join your two edges of the board to win.
local rules = hm.rules

rules.players { min = 2, max = 2 }
rules.setting "size" { default = 11, min = 3, max = 26, help = "Hexes along each side" }

rules.on("setup", "board", function(game)
  game:use_board(hm.board.rhombus(game.settings.size))
end)

rules.phase "play" { mode = "in_turn", orders = 1 }

local EDGES = { hm.TOP | hm.BOTTOM, hm.LEFT | hm.RIGHT }
local GOALS = { "top and bottom", "left and right" }

rules.order "place" {
  help = "Put a stone on an empty hex",
  args = { hm.arg.hex { owner = hm.NOBODY } },
  apply = function(game, seat, hex)
    game.cells.owner[hex] = seat
    if game:joins_edges(hex, EDGES[seat]) then game:win(seat, "joined " .. GOALS[seat]) end
  end,
}

-- A full rhombus always has a chain, but another map may not.
rules.hook("stalemate", function(game) game:draw("the board is full") end)

local NAMES = { "Red", "Blue" }

rules.style {
  seat_colours = { "#e0564c", "#3f86e0" },
  edges = { top = 1, bottom = 1, left = 2, right = 2 },
  standing_label = "Stones",
}

rules.look("seat_name", function(_, seat) return NAMES[seat] end)

rules.phase.change "play" {
  prompt = function(_, seat) return "Place a stone. Join the " .. GOALS[seat] .. " edges to win" end,
}

---@param game hm.Game
---@return hm.Hex?
local function winning_stone(game)
  for seat in game.winners do
    for hex in game:hexes { owner = seat } do
      if game:joins_edges(hex, EDGES[seat]) then return hex end
    end
  end
end

-- Outlines the chain that has won or, until then, the one under the pointer.
rules.look("marks", function(game, _, pointed_at)
  local hex = winning_stone(game) or pointed_at
  if not hex or game.cells.owner[hex] == hm.NOBODY then return {} end
  return { { at = game:region(hex), outline = "#ffd54a" } }
end)

require "advice"
