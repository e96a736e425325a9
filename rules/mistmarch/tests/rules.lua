local function field(units, more)
  local spec = { map = "9x5", units = units }
  for key, value in pairs(more or {}) do spec[key] = value end
  return position(spec)
end

test("a blow deals more from the flank and the back, where it draws no reply", function()
  local wanted = { { 3, 3 }, { 3, 3 }, { 5, 0 }, { 6, 0 }, { 5, 0 }, { 3, 3 } }
  for facing, wounds in ipairs(wanted) do
    local game = field { "C2 owner=1 kind=rider", "C3 owner=2 kind=spear facing=" .. facing }
    game:order(1, "strike C2 C3")
    expect(game:unit "C3", { wounds = wounds[1], facing = 1 })
    expect(game:unit "C2", { wounds = wounds[2], facing = 4, deeds = 1 })
    game:refuses(1, "move C2 C1")
  end
end)

test("a bow strikes from two hexes without a reply, and the ground counts", function()
  for terrain, wounds in pairs { wood = 2, hill = 2, moor = 3, bog = 4 } do
    local game = field({ "C1 owner=1 kind=bow", "D1 owner=1 kind=spear", "C3 owner=2 kind=spear" },
      { cells = { C3 = { terrain = terrain } } })
    game:refuses(1, "strike D1 C3")
    game:order(1, "strike C1 C3")
    expect({ game:unit("C3").wounds, game:unit("C1").wounds }, { wounds, 0 })
  end
end)

test("a kill makes a veteran, who hits harder", function()
  local game = field { "C2 owner=1 kind=spear deeds=1", "C3 owner=2 kind=bow facing=4",
    "C1 owner=2 kind=captain facing=4" }
  game:order(1, "strike C2 C3")
  expect(game:unit "C3", nil)
  expect(game:unit("C2").deeds, 4)
  game:end_turn()
  game:order(1, "strike C2 C1")
  expect(game:unit("C1").wounds, 4)
end)

test("a captain's fall ends the game, even to a reply", function()
  local game = field { "C2 owner=1 kind=captain wounds=10", "C3 owner=2 kind=spear" }
  game:order(1, "strike C2 C3")
  expect(game.result, { winners = { 2 } })
end)

test("a fighter turns towards a free hex, and has then acted", function()
  local game = field({ "C3 owner=1 kind=spear", "C2 owner=1 kind=bow" }, { cells = { ["B2 B3"] = "terrain=water" } })
  expect(game:legal(1, "face C3"), { "D2", "D3", "C4" })
  game:order(1, "face C3 C4")
  expect(game:unit "C3", { facing = 4, done = true })
end)

test("a move keeps to ground that has been seen", function()
  local game = field({ "A1 owner=1 kind=rider" }, { map = "1x7" })
  expect(game:legal(1, "move A1"), { "A2", "A3", "A4", "A5" })
end)

test("a hidden foe stops a move, which then cannot be undone", function()
  local game = field({ "A1 owner=1 kind=rider", "A5 owner=2 kind=spear" },
    { map = "1x7", cells = { A2 = "terrain=wood", ["A3 A4 A5"] = { last_seen = { 1 } } } })
  game:order(1, "move A1 A5")
  expect(game:unit "A4", { kind = "rider", moved = true })
  expect.error(function() game:undo(1) end, "final")
end)

test("every beacon has to be held until the next go, and one heals", function()
  local game = field({ "A1 owner=1 kind=spear wounds=5", "I5 owner=2 kind=spear" },
    { cells = { B1 = "terrain=beacon" } })
  game:order(1, "move A1 B1")
  expect(game.players[1].lit, 1)
  game:end_phase(1)
  expect(game.result, nil)
  game:end_phase(2)
  expect(game.result, { winners = { 1 } })
  expect(game:unit("B1").wounds, 2)
end)

test("at nightfall beacons count first, and then fighters", function()
  local units = { "A1 owner=1 kind=spear", "A2 owner=1 kind=spear", "I5 owner=2 kind=spear" }
  for owner, winner in pairs { [0] = 1, [2] = 2 } do
    local game = field(units,
      { turn = 12, cells = { E1 = "terrain=beacon", E5 = { terrain = "beacon", owner = owner } } })
    game:end_turn()
    expect(game.result, { winners = { winner } })
  end
end)

test("ending a go without any order is warned of", function()
  local game = new_game()
  expect.contains(game:warnings(1), "None of your band")
  game:order(1, "move B4 C4")
  expect(game:warnings(1), "")
end)

test("spectators see the ground, and nobody on it", function()
  local game = new_game()
  expect(game:view(0).cells.G7.terrain, "beacon")
  expect(game:view(0).units, {})
  expect(game:view(1).cells.G7.terrain, nil)
end)
