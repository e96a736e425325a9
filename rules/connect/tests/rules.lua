test("the board is a rhombus of the chosen size", function()
  expect(new_game().board, { cols = 11, rows = 11, layout = "rhombus" })
  expect(#new_game { settings = "size=3" }:hexes(), 9)
end)

test("it is for two players", function()
  expect.error(function() new_game { players = 3 } end, "for 2 players")
end)

test("a go is one stone on an empty hex", function()
  local game = new_game()
  game:refuses(2, "place A1")
  game:refuses_end(1)
  game:order(1, "place C3")
  game:expect { cells = { C3 = "owner=1" }, to_act = { 2 } }
  game:refuses(2, "place C3", "C3")
  expect.lacks(game:legal(2, "place"), "C3")
end)

test("seat 1 wins by joining top and bottom", function()
  local game = position { settings = "size=3", cells = { ["C1 A3"] = "owner=1" } }
  game:order(1, "place B2")
  game:expect { result = { winners = { 1 } } }
end)

test("seat 2 wins by joining left and right", function()
  local game = position { settings = "size=3", active = 2, cells = { ["A2 C2"] = "owner=2" } }
  game:order(2, "place B2")
  game:expect { result = { winners = { 2 } } }
end)

test("joining the other player's edges wins nothing", function()
  local game = position { settings = "size=3", cells = { ["A2 C2"] = "owner=1" } }
  game:order(1, "place B2")
  expect(game.result, nil)
end)

test("stones along the long diagonal do not touch", function()
  local game = position { settings = "size=3", cells = { ["A1 C3"] = "owner=1" } }
  game:order(1, "place B2")
  expect(game.result, nil)
end)

test("there is never a draw on the rhombus", function()
  for seed = 1, 20 do
    local game = new_game { settings = "size=4", seed = seed }
    game:play_out()
    expect(#game.result.winners, 1)
  end
end)

local ISLAND = "grid:\n- - - -\n- . . -\n- - - -\n"

test("a board that fills up without a chain is a draw", function()
  local game = new_game { map = ISLAND }
  game:order(1, "place B2")
  expect(game.result, nil)
  game:order(2, "place C2")
  expect(game.result, { winners = {}, detail = "the board is full" })
end)

test("bots come to that draw too", function()
  local game = new_game { map = ISLAND }
  game:play_out()
  expect(game.result.winners, {})
end)

test("a bot takes a win that is there", function()
  local game = position { settings = "size=3", cells = { ["A1 A2"] = "owner=1", ["B2 C2"] = "owner=2" } }
  game:bot(1)
  game:expect { result = { winners = { 1 } } }
end)

test("each player is told which edges to join", function()
  local game = new_game()
  expect.contains(game:prompt(1), "top and bottom")
  game:order(1, "place A1")
  expect.contains(game:prompt(2), "left and right")
end)

test("the seats go by their colours", function()
  local game = position { cells = { C3 = "owner=2" } }
  expect.contains(game:tooltip(1, "C3"), "Blue")
end)
