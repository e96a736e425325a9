-- The two halves start alike, each with a damaged spot.
local function after_roll(first, second, third)
  local game = position {
    map = "8x8",
    turn = 2,
    players = { "side=north bank=10", "side=south bank=10" },
    cells = { B2 = "owner=1 spot=defence defence=3 built=5", G7 = "owner=2 spot=defence defence=3 built=5" },
  }
  game:dice(first, second, third)
  game:end_turn()
  return game
end

test("on 1 to 3 a storm is as usual", function()
  for third = 1, 3 do
    after_roll(3, 4, third):expect { game = "storm=7", players = { "faab=5", "faab=2" } }
  end
end)

test("on 4 to 6 it is turned about, and says so", function()
  for third = 4, 6 do
    local game = after_roll(3, 4, third)
    game:expect { game = "storm=7", players = { "faab=2", "faab=5" } }
    expect.contains(game:log(), "the wind turns about")
    expect.contains(game:panels(1), "Each southern player gains 2 FAAB")
  end
end)

test("storms that go by a spot's half are turned too", function()
  after_roll(4, 4, 6):expect { cells = { B2 = "defence=3", G7 = "defence=4" } }
  after_roll(3, 3, 6):expect { cells = { B2 = "defence=4", G7 = "defence=3" } }
end)

test("a turned Bank Boom doubles and locks the other half's banks", function()
  local game = after_roll(5, 5, 4)
  game:expect { players = { "bank=20", "bank=40" } }
  game:order(1, "defend B2 10")
  game:refuses(2, "defend G7 10")
end)

test("a turned discount goes to the other half", function()
  local game = after_roll(5, 6, 4)
  game:order(2, "defend G7 24")
  game:refuses(1, "defend B2 24")
end)

test("a storm that favours nobody strikes both halves either way", function()
  after_roll(6, 6, 6):expect { players = { "bank=0", "bank=0" } }
end)
