local function after_roll(first, second)
  local game = position {
    map = "8x8",
    turn = 2,
    players = { "side=north bank=10", "side=south bank=1" },
    cells = { B2 = "owner=1 spot=defence defence=9 built=9", G7 = "owner=2 spot=defence defence=1 built=1" },
  }
  game:dice(first, second)
  game:end_turn()
  return game
end

test("double 3 and double 4 bring an earthquake, which halves defence but fells nothing", function()
  for die = 3, 4 do
    local game = after_roll(die, die)
    game:expect { cells = { B2 = "defence=5 built=9", G7 = "defence=1" } }
    expect.contains(game:panels(1), "Earthquake")
  end
end)

test("any other 8 is still a Defensive Surge", function()
  after_roll(3, 5):expect { game = "storm=8", cells = { B2 = "defence=10" } }
end)

test("12 shares the banks out, where it used to empty them", function()
  after_roll(6, 6):expect { players = { "bank=11", "bank=11" } }
end)
