local h = require "tests.helpers"

local function against(money)
  return h.round { money = { { 5, 0 }, { money, 0 } }, cells = { B4 = h.outpost(2) } }
end

test("a wipe-out is warned of just when a rival can pay for it", function()
  expect(against(4):warnings(1), "")
  local game = against(5)
  expect(game:warnings(1), "Player 2 can afford to wipe you out, and you have reinforced nothing [B2]")
  game:order(2, "target B2", "attack B4 B2 3")
  game:end_turn()
  expect(game.players[1].out, true)
end)

test("reinforcing answers it, and a new spot does not", function()
  local game = against(30)
  game:order(1, "defend C2 2")
  expect.contains(game:warnings(1), "reinforced nothing [B2]")
  game:order(1, "defend B2 1")
  expect(game:warnings(1), "")
end)

test("a raid that has not been used is warned of", function()
  local game = h.round { storm = 2, money = { { 1, 0 }, { 9, 0 } } }
  expect(game:warnings(1), "You have not used your free raid")
  expect(game:warnings(2), "")
  game:order(1, "raid 2")
  expect(game:warnings(1), "")
end)
