local h = require "tests.helpers"

local GUN = "a1 E2 fire=4 range=3"

local function range(spec)
  spec.scenario = spec.scenario or "ww-platoon"
  return h.field("fire", spec)
end

test("fire has no effect, disrupts or eliminates everything in the hex", function()
  expect(h.roll(range { GUN, "b1 E5" }, 4, "fire E5 a1"):unit "E5", { disrupted = false })
  expect(#h.roll(range { GUN, "b1 E5", "b2 E5" }, 3, "fire E5 a1"):find_units "disrupted=true", 2)
  local game = h.roll(range { GUN, "a2 E3 fire=2 range=2", "b1 E5" }, 1, "fire E5 a1 a2")
  game:expect { players = { "points=4", {} } }
  expect.error(function() game:undo(1) end, "undo")
end)

test("a second disruption eliminates", function()
  expect(h.places(h.roll(range { GUN, "b1 E5 disrupted" }, 3, "fire E5 a1"), "b1"), "gone")
end)

test("fire needs a weapon, range and a line of sight", function()
  local game = range { GUN, "a2 E4", "b1 E6", "b2 E5" }
  game:refuses(1, "fire E6 a1", "out of range")
  game:refuses(1, "fire E5 a2", "nothing to fire")
  game:refuses(1, "fire E3 a1", "no enemy")
  local opaque = { forest = true, town = true, hill = true, mountain = true, swamp = false, water = false }
  for terrain, blocks in pairs(opaque) do
    game = range { GUN, "b1 E5", cells = { E4 = { terrain = terrain }, ["E2 E5"] = "terrain=forest" } }
    expect(select(2, game:legal(1, "fire E5 a1")), not blocks, terrain)
  end
end)

test("cover moves fire to the left", function()
  local game = range { GUN, "b1 E5", cells = { E5 = "terrain=town" } }
  expect(h.roll(game, 3, "fire E5 a1"):unit "E5", { disrupted = false })
end)

test("a unit fires once in a phase, and each shot uses ammunition", function()
  local game = h.roll(range { GUN .. " ammo=1", "a2 E3 fire=1 range=2", "b1 E5" }, 6, "fire E5 a1")
  game:refuses(1, "fire E5 a1")
  h.roll(game, 6, "fire E5 a2")
  game:refuses(1, "fire E5 a2", "already fired")
  expect(h.unit(game, "a2").ammo, 4)
  game:end_turn()
  game:refuses(1, "fire E5 a1", "out of ammunition")
end)

test("a disrupted unit cannot fire, and has half its strength and allowance", function()
  local game = range { "a1 E2 fire=4 range=3 disrupted", "a2 H4 strength=5 disrupted", "b1 E5", "b2 H5 disrupted" }
  game:refuses(1, "fire E5 a1", "disrupted")
  game:end_phase()
  game:refuses(1, "move a1 B2")
  game:order(1, "move a1 C2")
  game:end_phase()
  expect.contains(game:preview(1, "attack H5 a2"), "2.5 against 2")
end)

test("without a rally phase, disruption lasts to the end of the owner's next player turn", function()
  local game = h.roll(range { GUN, "b1 E5", scenario = "ancient" }, 1, "fire E5 a1")
  while game.active == 1 do game:end_phase() end
  expect(h.unit(game, "b1").disrupted, true)
  game:end_turn()
  expect(h.unit(game, "b1").disrupted, false)
end)

test("a unit disrupted in its own player turn stays so through the next", function()
  local game = h.roll(h.field("melee", { "a1 E4", "b1 E5", scenario = "ancient" }), 4, "attack E5 a1")
  game:end_turn()
  expect(h.unit(game, "a1").disrupted, true)
  game:end_turn()
  expect(h.unit(game, "a1").disrupted, false)
end)

test("the other side fires defensively, and may fire again in its own phase", function()
  local game = h.field("move", { GUN, "b1 E5 fire=4 range=3", scenario = "acw-regiment" })
  game:end_phase()
  expect(game, { phase = "defensive_fire", to_act = { 2 } })
  game:refuses(1, "fire E5 a1")
  game:dice(6)
  game:order(2, "fire E2 b1")
  while game.phase ~= "fire" or game.active ~= 2 do game:end_phase() end
  game:order(2, "fire E2 b1")
end)

test("a shot's rows go from the units to the roll", function()
  expect(h.roll(range { GUN, "b1 E5" }, 4, "fire E5 a1"):events("battle")[1].rows,
    { { text = "Fire", value = "4" }, { text = "a1", at = "E2" }, { text = "Column" }, { text = "Roll 4" } })
end)
