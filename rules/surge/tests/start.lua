test("2 to 8 can play", function()
  expect(#new_game { players = 8 }.players, 8)
  expect.error(function() new_game { players = 1 } end, "2 to 8")
  expect.error(function() new_game { players = 9 } end, "2 to 8")
end)

test("seats choose an empty hex in order, and get strength 1 there", function()
  local game = new_game { players = 2 }
  game:refuses(2, "start A1")
  game:order(1, "start C3")
  game:end_phase(1)
  game:refuses(2, "start C3", "taken")
  game:order(2, "start F5")
  game:end_phase(2)
  game:expect {
    turn = 1, phase = "move", to_act = { 1, 2 },
    cells = { C3 = "owner=1 strength=1", F5 = "owner=2 strength=1" },
  }
end)

test("choosing again replaces the starting hex", function()
  local game = new_game()
  game:order(1, "start C3", "start D4")
  game:expect { cells = { C3 = "owner=0 strength=0", D4 = "owner=1 strength=1" } }
end)

test("the log tells only of the starting hex that was kept, and only once", function()
  local game = new_game { players = 2 }
  game:order(1, "start C3", "start D4")
  game:end_phase(1)
  game:order(2, "start F5")
  game:end_phase(2)
  game:end_turn()
  local told = {}
  for hex in game:log(0):gmatch "starts at (%w+)" do told[#told + 1] = hex end
  expect(told, { "D4", "F5" })
end)

test("the phase cannot end without a starting hex", function()
  new_game():refuses_end(1, "choose a starting hex")
end)

test("auto_start gives everybody a hex", function()
  local game = new_game { players = 4, settings = "auto_start" }
  expect(game.phase, "move")
  for seat = 1, 4 do expect(#game:hexes { owner = seat, strength = 1 }, 1) end
end)

test("a board without room for everybody is refused", function()
  expect.error(function() new_game { players = 3, map = "2x1" } end, "too small")
end)

test("the message bar says what to do next", function()
  local game = new_game { players = 2 }
  expect(game:prompt(1), "Choose Starting Hex")
  game:order(1, "start A1")
  expect(game:prompt(1), "Hit Next Turn to begin playing")
  game:end_phase()
  game:order(2, "start F5")
  game:end_phase()
  expect(game:prompt(1), "Make moves then hit next turn")
  game:end_turn()
  expect(game:prompt(1), "Moves complete, make new moves and hit next turn.")
end)
