local helpers = require "tests.helpers"
local war = helpers.war

test("the bot storms a capital with as many units as it takes", function()
  local game = war { "1 A60 J6", "1 B50 H8", "2 A99 J8" }
  game:bot(1)
  game:end_turn()
  expect(game.result.winners, { 1 })
end)

test("the bot takes a port, crosses the sea, and lands", function()
  local game = war({ "1 A99 A1" }, {
    cells = { ["A4 B4 C4 D4 E4 F4 G4 H4 I4 J4 A5 B5 C5 D5 E5 F5 G5 H5 I5 J5"] = "terrain=water", C3 = "terrain=port" },
  })
  for _ = 1, 20 do
    if game.result then break end
    game:bot(1, "easy")
    game:end_turn()
  end
  expect.contains(game:log(), "comes ashore")
  expect(game.result.winners, { 1 })
end)

test("the bot keeps its garrison at home while an enemy is at the gates", function()
  local game = war { "1 A60 A1", "2 A50 A3" }
  game:order(2, "A 11")
  game:bot(1)
  game:end_turn()
  expect(game.players[1].out, false)
end)

test("the bot joins a liberated province", function()
  local game = war({}, { players = { {}, {}, "out=true liberated=true" }, cells = { A8 = "terrain=capital nation=3" } })
  game:bot(3)
  game:end_turn()
  expect(game.players[3].out, false)
end)

test("a bot with more manpower than it can move spends no move on clearing a town in the rear", function()
  local units = { "1 A99 A1", "1 B99 C1", "1 C99 A3", "1 D99 C3", "1 E99 E1", "2 A99 J8" }
  for index, hex in ipairs { "A8", "B7", "C8", "D7", "C6", "D5", "E4", "F3", "G2", "H1" } do
    units[#units + 1] = ("1 %s99 %s"):format(string.char(69 + index), hex)
  end
  local cells = { ["C1 A3"] = "terrain=town owner=1", ["B1 A2 B2 B3 C2 D1 D2 A4 C4 D3"] = "owner=1" }
  local game = war(units, { cells = cells })
  game:bot(1)
  game:end_turn()
  helpers.standing(game, { A1 = "1 A99", C1 = "1 B99", A3 = "1 C99" })
end)

test("late in a war, a bot that is behind passes up a town to make for the capital", function()
  local cells = { C3 = "terrain=town owner=2", ["H1 I1 J1 H2 I2 J2"] = "owner=2" }
  local game = war({ "1 A99 D4", "1 B99 A1", "2 A99 J8", "2 B99 J7" }, { turn = 51, cells = cells })
  game:bot(1)
  game:end_turn()
  helpers.standing(game, { F5 = "1 A99" })
end)
