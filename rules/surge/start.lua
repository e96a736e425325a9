-- The board, and each player's starting hex.
local rules = hm.rules

--- The board grows with the number of players, by about 30 hexes each.
---@param game hm.Game
---@return hm.Board
rules.formula("board", function(game)
  return hm.board.rectangle(8 + (3 * game.seat_count) // 2, 5 + game.seat_count)
end)

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
local function settle(game, seat, hex)
  local cells = game.cells
  cells.owner[hex] = seat
  cells.strength[hex] = seat == hm.NOBODY and 0 or 1
  cells.since[hex] = seat == hm.NOBODY and 0 or 1
end

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function has_started(game, seat)
  return game:count_hexes { owner = seat } > 0
end

--- Seats to which the map has given no land.
---@param game hm.Game
---@return hm.Seat[]
local function landless(game)
  return hm.list.filter(game:seats(), function(seat) return not has_started(game, seat) end)
end

rules.on("setup", "board", function(game)
  game:use_board(hm.formulas.board(game))
  for hex in game:hexes { owner = { min = 1 }, strength = 0, since = 0 } do -- a map has given only an owner
    settle(game, game.cells.owner[hex], hex)
  end
  local room, needed = game:count_hexes { owner = hm.NOBODY }, #landless(game)
  if room < needed then
    game:refuse(("the board is too small: %d players need a hex each, and %d are empty"):format(needed, room))
  end
end)

---@param game hm.Game
local function start_by_itself(game)
  local seats = landless(game)
  if not game.settings.auto_start or #seats == 0 then return end
  local hexes = game:spread(#seats, game:hexes { owner = hm.NOBODY })
  for index, seat in ipairs(seats) do settle(game, seat, hexes[index]) end
end

rules.on("setup", "auto_start", start_by_itself)

rules.phase "start" {
  mode = "in_turn",
  end_label = "Next Turn",
  when = function(game, seat) return game.turn == 1 and not has_started(game, seat) end,
  check_end = function(game, seat)
    if not has_started(game, seat) then return "choose a starting hex first, with an order such as 'start C3'" end
  end,
  prompt = function(game, seat)
    return has_started(game, seat) and "Hit Next Turn to begin playing" or "Choose Starting Hex"
  end,
}

rules.order "start" {
  phase = "start",
  narrated = true, -- by start.announce, once the choice is final
  help = "Choose any empty hex to start from. Choosing again replaces it",
  args = {
    hm.arg.hex {
      check = function(game, seat, hex)
        local owner = game.cells.owner[hex]
        if owner ~= hm.NOBODY and owner ~= seat then return game:hex_name(hex) .. " is taken: choose an empty hex" end
      end,
    },
  },
  apply = function(game, seat, hex)
    for earlier in game:hexes { owner = seat } do settle(game, hm.NOBODY, earlier) end
    settle(game, seat, hex)
  end,
}

local start = {}

--- Logs where each player has chosen to start.
---@param game hm.Game
function start.announce(game)
  if game.turn > 1 or not game.logging or game.settings.auto_start then return end
  for seat in game:seats() do
    local land = game:hexes { owner = seat }
    if #land == 1 then
      local text = ("%s starts at %s"):format(game:seat_name(seat), game:hex_name(land[1]))
      game:emit { kind = "start", seat = seat, at = land[1], text = text }
    end
  end
end

return start
