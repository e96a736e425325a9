test("a stone that misses a win is warned of", function()
  local game = position { settings = "size=3", cells = { ["C1 A3"] = "owner=1" } }
  expect(game:warnings(1, "place A1"), "You can win at B2 [B2]")
  expect(game:warnings(1, "place B2"), "")
  expect(game:preview(1, "place B2"), "Joins your edges")
end)

test("so is one that lets the other player win, unless nothing helps", function()
  local game = position { settings = "size=3", cells = { ["C1 A3"] = "owner=2" } }
  expect(game:warnings(1, "place A1"), "Blue can win at B2 [B2]")
  expect(game:warnings(1, "place B2"), "")
  expect(position { settings = "size=3", cells = { ["A2 B2"] = "owner=2" } }:warnings(1, "place A1"), "")
end)

test("a preview counts the stones that each player needs", function()
  local game = position { settings = "size=3", cells = { ["C1 A3"] = "owner=2" } }
  expect(game:preview(1, "place B2"), "Leaves you 2 stones from winning\nBlue then needs 2 stones, not 1")
end)
