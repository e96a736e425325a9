local field = require("tests.helpers").field

test("a shot that has not been taken is warned of", function()
  local game = field({ "M10 troop 1", "M11 troop 2", "P10 troop 1" }, { turn = 5 })
  expect(game:warnings(1), "1 unit can still fire at an enemy [M10]")
  game:order(1, "attack M10 M11")
  expect(game:warnings(1), "")
end)

test("so is an enemy that can reach the last building", function()
  expect(field({ "A4 troop 2" }, { turn = 5 }):warnings(1),
    "The enemy can destroy your last building, which would put you out [A1 A4]")
  expect(field({ "A5 troop 2" }, { turn = 5 }):warnings(1), "")
  expect(field({ "A4 troop 2", "M10 well 1" }, { turn = 5 }):warnings(1), "")
end)

test("and, in the second go, having no well", function()
  expect.contains(field():warnings(1), "Oil Well")
  expect(field({}, { purse = 100 }):warnings(1), "")
  expect(field({}, { turn = 1 }):warnings(1), "")
  expect(field({}, { turn = 3 }):warnings(1), "")
end)

test("the advice to start with a well waits while an enemy is near", function()
  expect.contains(field({ "A8 troop 2" }):prompt(1), "Oil Well")
  expect.lacks(field({ "A4 troop 2" }):prompt(1), "Oil Well")
end)
