local h = require "tests.helpers"

test("defend adds up on an own spot, and 1 is the default", function()
  local game = h.round { cells = { B2 = h.tower(1, 2, 9) } }
  game:order(1, "defend B2", "defend B2 3", "defend B3 2", "defend B3")
  game:refuses(1, "defend B2 0", "at least 1")
  game:end_turn()
  game:expect { cells = { B2 = "defence=6 built=9", B3 = "owner=1 spot=defence defence=3 built=3 bought=0" } }
end)

test("a new spot goes next to an own spot of either kind, or one just ordered", function()
  local game = h.round { cells = { E5 = h.outpost(1) } }
  game:refuses(1, "defend B4", "not next to a spot of yours")
  game:order(1, "defend B3", "defend B4", "defend E6", "outpost H1", "defend H2")
  game:end_turn()
  game:expect { cells = { ["B3 B4 E6 H2"] = "owner=1 spot=defence" } }
end)

test("all six neighbours connect", function()
  expect(h.round {}:legal(1, "defend"), { "B1", "A2", "B2", "C2", "A3", "B3", "C3" })
end)

test("a rival's spot cannot be defended, nor an outpost upgraded", function()
  local game = h.round { cells = { B3 = h.tower(2), E5 = h.outpost(1) } }
  game:refuses(1, "defend B3", "held by Player 2")
  game:refuses(1, "defend E5", "cannot be upgraded")
end)

test("an outpost goes on any open hex, with defence 1", function()
  local game = h.round {}
  game:refuses(1, "outpost B2", "needs an open hex")
  game:refuses(1, "outpost G7", "needs an open hex")
  game:order(1, "outpost H8")
  game:end_turn()
  game:expect { cells = { H8 = "owner=1 spot=attack defence=1 built=1 bought=4" }, players = { "bank=16", {} } }
end)

test("an outpost shares its hex with no other order", function()
  local game = h.round {}
  game:order(1, "defend B3", "outpost C3")
  game:refuses(1, "outpost B3", "already")
  game:refuses(1, "outpost C3", "already")
  game:refuses(1, "defend C3", "cannot be defended as well")
end)

test("the most spent takes a hex, whatever it was spent on, and the others are refunded", function()
  local game = h.round { cells = { B4 = h.tower(2) } }
  game:order(1, "defend B3 2", "defend B3", "defend C3")
  game:order(2, "outpost B3", "outpost C3")
  game:end_turn()
  game:expect { cells = { B3 = "owner=1 defence=3", C3 = "owner=2 spot=attack" }, players = { "bank=14", "bank=16" } }
  expect.contains(game:log(), "Player 2 is outbid for B3 by Player 1's 3, and gets 2 FAAB back")
end)

test("a shared top bid leaves the hex open, and refunds every bidder", function()
  local game = h.round { seats = 3 }
  game:order(1, "defend B3")
  game:order(2, "outpost B3")
  game:order(3, "outpost B3")
  game:end_turn()
  game:expect { cells = { B3 = h.OPEN }, players = { "bank=20", "bank=20", "bank=20" } }
  expect.contains(game:log(), "Player 2 and Player 3 each bid 2 for B3: it stays open")
end)

test("a tie below the top bid does not matter", function()
  local game = h.round { seats = 3, cells = { B4 = h.tower(3) } }
  game:order(1, "outpost B3")
  game:order(2, "outpost B3")
  game:order(3, "defend B3 3")
  game:end_turn()
  game:expect { cells = { B3 = "owner=3 defence=3" } }
end)

test("new spots that are cut off are refunded, and stay open even for an underbidder", function()
  local game = h.round { cells = { B6 = h.tower(2) } }
  game:order(1, "defend B3", "defend B4", "defend B5 3")
  game:order(2, "outpost B3", "defend B5")
  game:end_turn()
  game:expect { cells = { ["B4 B5"] = h.OPEN }, players = { "bank=20", "bank=16" } }
end)

test("a chain stands if it connects another way, even to a later outpost", function()
  local game = h.round {}
  game:order(1, "defend B3", "defend B4", "defend B5", "outpost B6")
  game:order(2, "outpost B3")
  game:end_turn()
  game:expect { cells = { ["B4 B5"] = "owner=1 spot=defence" } }
end)

test("a spot beside an outpost that is not won is cut off", function()
  local game = h.round {}
  game:order(1, "outpost E5", "defend E4")
  game:order(2, "outpost E5")
  game:end_turn()
  game:expect { cells = { ["E4 E5"] = h.OPEN }, players = { "bank=20", {} } }
end)

test("the warning of a wipe-out stays until the defence is enough", function()
  local function threatened(money)
    return h.round { money = { { money, 0 }, { 12, 0 } }, cells = { B4 = h.outpost(2) } }
  end
  local game = threatened(30)
  game:order(1, "outpost E3", "defend B2 7") -- a target, 2 for the distance and 8 make 12
  expect.contains(game:prompt(1), "wipe you out: reinforce")
  game:order(1, "defend B2 1")
  expect(game:prompt(1):find "wipe you out", nil)

  game = threatened(3)
  game:order(1, "defend B2 3")
  expect(game:prompt(1), "0 FAAB left. A rival can afford to wipe you out. End the round.")
end)
