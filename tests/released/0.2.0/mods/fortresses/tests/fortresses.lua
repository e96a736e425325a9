--- Seat 1 marches on A2, which seat 2 holds with 2. Returns who has it then.
local function assault(strength, fortress)
  local game = position {
    map = "4x4",
    players = 2,
    phase = "move",
    cells = { A1 = { owner = 1, strength = strength }, A2 = { owner = 2, strength = 2, fortress = fortress } },
  }
  game:order(1, "move A1 A2")
  game:end_turn()
  return game.cells.A2.owner
end

test("a fortress defends at double strength", function()
  expect({ assault(3, true), assault(4, true), assault(5, true) }, { 2, hm.NOBODY, 1 })
end)

test("other hexes defend as ever", function()
  expect(assault(3, false), 1)
end)

test("there is one fortress to so many hexes", function()
  expect(#new_game { map = "7x6" }:hexes "fortress", 3)
  expect(#new_game { map = "7x6", settings = "fortress_room=6" }:hexes "fortress", 7)
end)

test("a map's own fortresses are the only ones", function()
  local game = new_game { players = 2, settings = "fortress_room=1", map = "legend:\n f fortress\ngrid:\n . f ." }
  expect(game:hexes "fortress", { "B1" })
end)

test("fortresses show, even through fog", function()
  local game = position { mods = { "fog" }, map = "8x1", phase = "move", cells = { A1 = "owner=1", H1 = "fortress" } }
  expect(game:cell_look(1, "H1"), { icon = "art/fortress.svg", unseen = true })
  expect.contains(game:tooltip(1, "H1"), "double strength")
end)
