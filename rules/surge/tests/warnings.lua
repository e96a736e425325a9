local land = require("tests.helpers").land

test("a turn without a march is warned of", function()
  local game = land { C3 = { 1, 2 }, C4 = { 1, 0 }, H8 = { 2, 1 } }
  expect(game:warnings(1), "You have plotted no march [C3]")
  game:order(1, "move C3 C2")
  expect(game:warnings(1), "")
end)

test("idle strength is warned of only where empty land is free for it", function()
  local game = land { A1 = { 1, 1 }, C3 = { 1, 1 }, G6 = { 1, 1 }, G8 = { 2, 2 } }
  game:order(1, "move A1 A2")
  expect(game:warnings(1), "C3 could march into empty land at no risk [C3]")

  game = land { A1 = { 1, 1 }, B1 = { 1, 1 }, H8 = { 2, 1 } }
  game:order(1, "move B1 A2")
  expect(game:warnings(1), "")
end)
