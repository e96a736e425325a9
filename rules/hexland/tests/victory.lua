local h = require "tests.helpers"

local FREE_FIRE = { mark_targets = false, storm_every = 0 }

test("losing every older defence spot puts a player out, and opens all their spots", function()
  local game = h.round { seats = 3, settings = FREE_FIRE, cells = { G6 = h.outpost(1), A1 = h.outpost(2) } }
  game:order(1, "attack G6 G7 2")
  game:order(2, "defend G8 5", "outpost H1")
  game:end_turn()
  game:expect { cells = { ["G7 G8 H1 A1"] = h.OPEN }, players = { [2] = "out" } }
  expect(game.to_act, { 1, 3 })
end)

test("resigning opens a player's spots at once, and the attacks on them are dropped", function()
  local game = h.round { seats = 3, settings = FREE_FIRE, cells = { G6 = h.outpost(1), A1 = h.outpost(2) } }
  game:order(1, "attack G6 G7 2")
  game:resign(2)
  game:expect { cells = { ["G7 A1"] = h.OPEN }, players = { [2] = "out" } }
  expect(#game.orders, 0)
  expect(game.to_act, { 1, 3 })
end)

test("one older spot is enough to stay in", function()
  local game = h.round { settings = FREE_FIRE, cells = { G6 = h.outpost(1), H1 = h.tower(2) } }
  game:order(1, "attack G6 G7 2")
  game:end_turn()
  expect(game.to_act, { 1, 2 })
end)

test("the last player wins, and the last two out together draw", function()
  for _, winners in ipairs { { 1 }, {} } do
    local game = h.round { settings = FREE_FIRE, cells = { G6 = h.outpost(1), B3 = h.outpost(2) } }
    game:order(1, "attack G6 G7 2")
    if not winners[1] then game:order(2, "attack B3 B2 2") end
    game:end_turn()
    expect(game.result.winners, winners)
  end
end)

test("at the turn limit, defence spots decide, then their defence", function()
  local function winners(cells)
    local game = h.round { turn = 59, cells = cells }
    game:end_turn()
    expect(game.result, nil)
    game:end_turn()
    return game.result.winners
  end
  expect(winners { A1 = h.tower(1), G7 = h.tower(2, 9) }, { 1 })
  expect(winners { ["A1 C1"] = h.outpost(1), G7 = h.tower(2, 2) }, { 2 })
  expect(winners { A1 = h.outpost(1) }, {})
end)
