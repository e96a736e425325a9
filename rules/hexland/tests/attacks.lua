local h = require "tests.helpers"

local function siege(spec)
  spec.cells = spec.cells or {}
  spec.cells.G4, spec.cells.G7, spec.cells.H8 = h.outpost(1), h.tower(2, 5), h.tower(2)
  spec.money = { { 30, 0 }, { 30, 0 }, { 30, 0 } }
  return h.round(spec)
end

test("a target is another player's spot, bought once", function()
  local game = siege { turn = 2 }
  game:refuses(1, "target B2")
  game:refuses(1, "target E5")
  game:order(1, "target G7")
  game:refuses(1, "target G7", "already")
  game:end_turn()
  game:expect { players = { "bank=56", {} } }
  game:refuses(1, "target G7", "already")
  game:order(1, "attack G4 G7 4")
end)

test("an attack needs the player's own right to the spot", function()
  local game = siege { seats = 3 }
  game:order(3, "target G7")
  game:end_turn()
  game:refuses(1, "attack G4 G7 4", "no target yet")
  game:order(1, "target H8")
  game:refuses(1, "attack G4 G7 4", "order 'target G7' first")
end)

test("the right ends when the hex changes owner", function()
  local game = siege {}
  game:order(1, "target G7", "attack G4 G7 8")
  game:end_turn()
  game:expect { cells = { G7 = h.OPEN } }
  game:order(2, "outpost G7")
  game:end_turn(2)
  game:refuses(1, "attack G4 G7 4", "target")
  game:order(1, "target G7", "attack G4 G7 4")
end)

test("without mark_targets no right is needed, or sold", function()
  local game = siege { settings = { mark_targets = false } }
  game:refuses(1, "target G7", "needs no targets")
  expect(game:legal(1, "attack G4"), { "G7", "H8" })
  game:order(1, "attack G4 G7 4")
end)

test("attacks wait for first_attack_round", function()
  siege { turn = 2, settings = { mark_targets = false } }:refuses(1, "attack G4 G7 4", "before round 3")
  siege { turn = 2, settings = { mark_targets = false, first_attack_round = 2 } }:order(1, "attack G4 G7 4")
end)

test("strength is points less distance, and at least 1", function()
  local game = siege {}
  game:order(1, "target G7")
  game:refuses(1, "attack G4 G7 3", "at least 4 points")
  game:refuses(1, "attack G4 G7 29", "28 left")
  expect(game:legal(1, "attack G4 G7"), { "4..28" })
  expect.contains(game:preview(1, "attack G4 G7 6"), "Lands with strength 3")
  game:order(1, "attack G4 G7 6")
  game:end_turn()
  game:expect { cells = { G7 = "owner=2 defence=2 built=5" }, players = { "bank=44", {} } }
end)

test("an attack starts from an own outpost of an earlier round", function()
  local game = siege { cells = { F7 = h.outpost(2) } }
  game:order(1, "target G7", "outpost G6")
  game:refuses(1, "attack B2 G7 12", "start from an outpost")
  game:refuses(1, "attack F7 G7 4", "not yours")
  game:refuses(1, "attack G6 G7 4", "from next round")
  game:end_turn()
  game:order(1, "attack G6 G7 2")
end)

test("a new outpost is safe for one round, though it can be targeted", function()
  local game = siege { cells = { G5 = h.outpost(2, 3) } }
  game:order(1, "target G5")
  game:refuses(1, "attack G4 G5 2", "is new")
  game:end_turn()
  game:order(1, "attack G4 G5 2")
  game:end_turn()
  game:expect { cells = { G5 = h.OPEN } }
end)

test("attacks add up, and land after purchases", function()
  local game = siege { seats = 3, cells = { G8 = h.outpost(3) } }
  game:order(1, "target G7", "attack G4 G7 5", "attack G4 G7 5")
  game:order(3, "target G7", "attack G8 G7 4")
  game:order(2, "defend G7 3")
  game:end_turn()
  game:expect { cells = { G7 = "owner=2 defence=1 built=8" } }
end)

test("an attack lands even if its outpost falls", function()
  local game = siege { cells = { G5 = h.outpost(2) } }
  game:order(1, "target G5", "attack G4 G5 2")
  game:order(2, "target G4", "attack G5 G4 2")
  game:end_turn()
  game:expect { cells = { ["G4 G5"] = h.OPEN } }
end)

test("a battle's rows take each attack from the defence", function()
  local game = siege { settings = { mark_targets = false } }
  game:order(1, "attack G4 G7 7")
  game:end_turn()
  expect(game:events("battle")[1].rows, {
    { text = "Defence", value = "5", player = 2 },
    { text = "From G4: 7, less 3 on the way", value = "−4", at = "G4" },
    { text = "Left", value = "1" },
  })
end)
