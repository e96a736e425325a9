local war = require("tests.helpers").war

test("a capital that the moves leave too weak is warned of", function()
  local game = war { "1 A30 A1", "1 B5 F5", "2 A20 A3" }
  game:order(1, "move B 1")
  expect(game:warnings(1), "")
  game:order(1, "move A 3")
  expect(game:warnings(1), "Your capital could fall: 20 can reach it, against your 0 [A1 A3]")
end)

test("an enemy that is about to be beaten is no threat", function()
  local game = war { "1 A30 A4", "2 A20 A3" }
  expect.contains(game:warnings(1), "could fall")
  game:order(1, "move A 1")
  expect(game:warnings(1), "")
end)

test("a move that is left is warned of if it could take a town, or if there is no other", function()
  local game = war({ "1 A10 E4", "1 B10 B7" }, { cells = { E2 = "terrain=town" } })
  game:order(1, "move B 1")
  expect(game:warnings(1), "You have a move left, and the town at E2 is there for the taking [E2 E4]")
  expect(war { "1 A10 E4" }:warnings(1), "You have ordered no move [E4]")
end)

test("the prompt's alarm follows the moves, and is not raised by a navy that the coast would stop", function()
  local game = war { "1 A10 A1", "1 B15 C2", "2 A20 A3" }
  expect(game:prompt(1), "Your capital is in danger! 2 moves left")
  game:order(1, "move B A1")
  expect(game:prompt(1), "Click an army, then where it should go: 1 move left")
  game = war({ "1 A10 A1", "2 A20 A3" }, { cells = { A3 = "terrain=water" } })
  expect(game:prompt(1), "Click an army, then where it should go: 1 move left")
end)
