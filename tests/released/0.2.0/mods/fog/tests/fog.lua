local function far_apart(settings)
  return position {
    players = 2,
    phase = "move",
    settings = settings,
    map = [[
      legend:
        1 owner=1 strength=1
        2 owner=2 strength=1
      grid:
        1 . . . 2 . . 2
    ]],
  }
end

test("a player sees two hexes beyond their land", function()
  local view = far_apart():view(1)
  expect(view.cells.C1.owner, hm.NOBODY)
  expect(view.cells.D1.owner, nil)
  expect(view.cells.E1.strength, nil)
end)

test("the setting changes how far", function()
  far_apart("sight=4"):expect({ cells = { E1 = "owner=2", F1 = { owner = hm.NONE } } }, 1)
end)

test("marches out of sight are not heard", function()
  local game = far_apart()
  game:order(2, "move H1 G1")
  game:end_turn()
  expect(#game:events("move", 2), 1)
  expect(game:events("move", 1), {})
end)

test("spectators see nothing until the game is over", function()
  local game = far_apart("turn_limit=1")
  expect(game:view(0).cells.A1.owner, nil)
  game:end_turn()
  expect(game:view(0).cells.A1.owner, 1)
end)

test("starting hexes are chosen in the open", function()
  local game = new_game { players = 2 }
  game:order(1, "start A1")
  game:end_phase()
  expect(game:view(2).cells.A1.owner, 1)
end)

test("looks give nothing away", function()
  local game = far_apart()
  expect.contains(game:tooltip(1, "E1"), "Out of sight")
  expect(game:standing(1, 2), 0)
end)
