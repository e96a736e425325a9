--- Blue's go in turn 2, with a barracks for each in a corner.
local function field(units, blue)
  return position {
    map = "12x8", turn = 2, phase = "act", cells = { C3 = "oil", J6 = "oil" },
    players = { blue or "resources=500", "resources=0" },
    units = { "A1 kind=barracks owner=1 home", "L8 kind=barracks owner=2 home", table.unpack(units) },
  }
end

test("each starts with an oil field in reach, and Green with 30 more", function()
  local game = new_game()
  expect(game.units, { { kind = "barracks", owner = 1, at = "C6" }, { kind = "barracks", owner = 2, at = "S6" } })
  game:expect { players = { "resources=240", "resources=270" } }
  expect(game:legal(1, "build well"), { "B3" })
  game:end_phase(1)
  expect(game:legal(2, "build well"), { "T3" })
end)

test("wells stand on oil, and nothing else does", function()
  local game = field {}
  game:refuses(1, "build well B2", "B2 is not an oil field")
  game:refuses(1, "build wall C3", "only a well can stand")
  game:order(1, "build well C3")
end)

test("a troop climbs a tower from the ground, and from there does 3 damage at a range of 3", function()
  local game = field { "E4 kind=tower owner=1", "E3 kind=troop owner=1", "E7 kind=tank owner=2" }
  game:order(1, "move E3 E4", "attack E4 E7")
  expect(game:unit("E7").hp, 4)
end)

test("each wall of its own beside a building takes 1 off a hit, down to 1", function()
  for walls, left in pairs { [0] = 2, 3, 4, 4 } do
    local units = { "F3 kind=tank owner=1 aboard=1", "F5 kind=tower owner=2", "E5 kind=wall owner=1" }
    for index = 1, walls do table.insert(units, ({ "F4", "F6", "G5" })[index] .. " kind=wall owner=2") end
    local game = field(units)
    game:order(1, "attack F3 F5")
    expect(game:unit("F5").hp, left)
  end
end)

test("wells pump as their owner's go begins, and enough barrels win as the turn ends", function()
  local game = field({ "C3 kind=well owner=1", "J6 kind=well owner=2" }, "barrels=54")
  game:end_turn()
  game:expect { players = { "barrels=55", "barrels=1" } }
  game:end_phase(1)
  game:expect { to_act = { 2 } }
  game:end_phase(2)
  expect(game.result, { winners = { 1 } })
end)

test("a bot drives a car up to a distant troop, and lets one out to shoot it", function()
  local game = field({ "B4 kind=car owner=1 aboard=2", "J4 kind=troop owner=2" }, "resources=0")
  game:bot(1)
  expect(game:find_units "owner=2 kind=troop", {})
end)

test("a bot gives a well that is in danger a manned tower and walls", function()
  local units = { "C3 kind=well owner=1", "D4 kind=troop owner=1", "I3 kind=tank owner=2 aboard=1" }
  local game = field(units, "resources=40")
  game:bot(1)
  expect(#game:find_units "kind=wall", 2)
  expect(game:find_units "owner=1 kind=troop", { { at = game:unit("kind=tower").at } })
end)

test("a bot drills, builds tanks, and beats a random player", function()
  local game = new_game()
  game:play_out { "bot", "random" }
  expect(game.result, { winners = { 1 } })
  for _, kind in ipairs { "well", "tank" } do expect.between(#game:find_units { owner = 1, kind = kind }, 1, 99) end
end)
