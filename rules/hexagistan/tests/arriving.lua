local helpers = require "tests.helpers"
local war, standing, play = helpers.war, helpers.standing, helpers.play

test("the larger unit wins by the difference, and a tie leaves the defender 1", function()
  local game = war { "1 A65 C2", "2 A42 C3", "1 B30 G2", "2 B30 G3", "1 C10 E6", "2 C25 E7" }
  play(game, "A 4", "B 4", "C 4")
  standing(game, { C3 = "1 A23", G3 = "2 B1", E7 = "2 C15", C2 = "", G2 = "", E6 = "" })
  game:expect { cells = { ["C3 C4"] = "owner=1", ["G3 G4 E7"] = "owner=0" } }
  expect.contains(game:log(0), "Cherrygrove A65 defeats Cobalt A42 at C3, and has 23 left")
end)

test("a unit that is destroyed first skips its move", function()
  local game = war { "1 A65 C2", "2 A42 C3" }
  game:order(2, "A 4")
  standing(play(game, "A 4"), { C3 = "1 A23", C4 = "" })
  expect.contains(game:log(0), "Cobalt A42 skips its move 4: it has been destroyed")
end)

test("a nation's moves run in the order written", function()
  standing(play(war { "1 A10 C2", "1 B20 C3" }, "B 4", "A 4"), { C3 = "1 A10", C4 = "1 B20" })
  local game = play(war { "1 A10 C2", "1 B20 C3" }, "A 4", "B 4")
  standing(game, { C2 = "", C3 = "1 B30", C4 = "" })
  game:expect { cells = { ["C3 C4 D3"] = "owner=1" } }
  expect.contains(game:log(0), "another unit has merged into it")
end)

test("a unit moves after all if the merge into it falls through", function()
  local game = war { "1 A99 C1", "2 A10 C2", "2 B20 C3" }
  game:order(2, "A 4", "B 4")
  standing(play(game, "A 4"), { C4 = "2 B20" })
end)

test("what is over 99 stays where the mover began, and may move once more", function()
  local game = war { "1 A60 C2", "1 B70 C4", "1 C99 C1" }
  game:order(1, "A 44", "A 1")
  game:refuses(1, "A 3", "two moves already")
  game:end_turn()
  standing(game, { C4 = "1 B99", C2 = "1 A31", C1 = "1 C99" })
  standing(play(war { "1 A60 C2", "1 B70 C4" }, "A 44", "A 3"), { C4 = "1 B99", C2 = "", D2 = "1 A31" })
end)

test("a spare's move counts among the five", function()
  local game = war({ "1 A60 C2", "1 B70 C3", "1 C5 G3" }, { settings = "moves=2" })
  game:order(1, "A 4", "A 1")
  game:refuses(1, "C 1", "only 2 moves")
end)

test("a second move needs a merge past 99 in the nation's own plan", function()
  local function second_move(...)
    local game = war { "1 A60 C2", "1 B39 C3", "1 C40 D3", "2 A1 C4" }
    game:order(1, ...)
    return select(2, game:legal(1, "move A 1"))
  end
  expect(second_move("A 4"), false)
  expect(second_move("C 6", "A 4"), true)
  expect(second_move("A 34"), true)
  expect(second_move("C 3", "A 34"), false)
  expect(second_move("C 2", "B 3", "A 34"), false)
  expect(second_move("C 5", "A 44"), false)
end)

test("the second move is skipped if no spare remains", function()
  local game = war { "1 A50 C4", "2 A60 C2", "2 B70 C3" }
  game:order(2, "A 4", "A 1")
  standing(play(game, "A 1"), { C3 = "2 B80", C2 = "", C1 = "" })
  expect.contains(game:log(0), "its first move left no spare")

  game = war { "1 A71 C4", "2 A60 C2", "2 B70 C3" }
  game:order(2, "A 4", "A 1")
  standing(play(game, "A 1"), { C3 = "2 A59", C1 = "", C2 = "" })
end)

test("arriving takes the countryside around, unless another nation's unit is on it", function()
  local game = war({ "1 A10 C3", "2 A1 D3", "1 B1 B3" }, {
    cells = { ["D3 D4 B3"] = "owner=2", C5 = "terrain=town owner=2", B4 = "terrain=port" },
  })
  play(game, "A 4"):expect { cells = { ["C4 C3 D4 B3"] = "owner=1", ["D3 C5"] = "owner=2", B4 = "owner=0" } }
end)

test("a preview tells what a move would do after those before it", function()
  local game = war({ "1 A60 C2", "1 B70 C3", "2 A9 D2" }, { cells = { D2 = "terrain=town owner=2" } })
  expect.contains(game:preview(1, "move A 3"), "Defeats A9, with 51 left")
  expect.contains(game:preview(1, "move A 3"), "Gains 7 hexes")
  expect.contains(game:preview(1, "move A 4"), "Merges into B99, and a spare of 31 stays")
  game:order(1, "B 44")
  expect.lacks(game:preview(1, "move A 4"), "Merges")
end)

test("a spare can come from a unit that has just moved there, from a blocked route, or from a second merge", function()
  standing(play(war { "1 A60 E3", "1 B70 E5" }, "B 1", "A 4", "A 11"), { E4 = "1 B99", E1 = "1 A31" })
  standing(play(war { "1 A60 E3", "1 B70 E4" }, "A 44", "A 1"), { E4 = "1 B99", E2 = "1 A31" })
  standing(play(war { "1 A40 E3", "1 B40 E4", "1 C40 E5" }, "A 4", "C 1", "C 4"), { E4 = "1 B99", E6 = "1 C21" })
end)

test("a battle's rows give both sides, and what is left", function()
  local game = play(war { "1 A65 C2", "2 A42 C3" }, "A 4")
  expect(game:events("battle")[1].rows,
    { { value = "65", player = 1, at = "C2" }, { value = "42", player = 2 }, { value = "23" } })
end)

test("a preview knows that an earlier move's conquest clears the way", function()
  local game = war({ "1 A10 A7", "1 B10 E4", "3 A99 E5" }, { players = 3 })
  expect.contains(game:preview(1, "move B 44"), "The way is blocked")
  game:order(1, "move A 4")
  expect.contains(game:preview(1, "move B 44"), "To E6")
end)
