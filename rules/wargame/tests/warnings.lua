local h = require "tests.helpers"

test("an attack at good odds is warned of, and then the free advance", function()
  expect(h.field("combat", { "a1 C3", "b1 C4" }):warnings(1), "")
  local game = h.field("combat", { "a1 C3 strength=20", "b1 C4" })
  expect(game:warnings(1), "You can still attack C4, with 20 against 4 [C4]")
  h.roll(game, 1, "attack C4 a1")
  expect(game:warnings(1), "a1 can advance into C4 for free [C3 C4]")
  game:order(1, "advance a1")
  expect(game:warnings(1), "")
end)

test("so is an objective that nobody guards", function()
  local cells = { C5 = "objective=3 owner=2" }
  local game = h.field("move", { "a1 C3", cells = cells })
  expect.contains(game:warnings(1), "a1 can take C5")
  game:order(1, "move a1 C5")
  expect(game:warnings(1), "")
  expect(h.field("move", { "a1 C3", "b1 C6", cells = cells, turn = 2 }):warnings(1), "")
end)

test("and a first turn without a move", function()
  expect(h.field("move", { "a1 C3" }):warnings(1), "You have moved no unit in this phase")
end)

test("and a fire phase without a shot", function()
  local game = h.field("fire", { "a1 C3 fire=2 range=3", "a2 D3 fire=2 range=3", "b1 C5", scenario = "ww-platoon" })
  expect(game:warnings(1), "You have the enemy in range, and have not fired [C5]")
  h.roll(game, 6, "fire C5 a1")
  expect(game:warnings(1), "")
end)
