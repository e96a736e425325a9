local helpers = require "tests.helpers"
local war, standing, play = helpers.war, helpers.standing, helpers.play

test("a nation whose main capital is taken is out at once", function()
  local game = war({ "1 A3 J7", "2 A99 B1" }, {
    players = 3, cells = { B1 = "owner=2", E4 = "terrain=capital owner=2" },
  })
  expect(game.players[2].status, "empire")
  game:order(2, "A 6")
  standing(play(game, "A 4"), { B1 = "" })
  game:expect {
    players = { "status=empire out=false", "status=province out=true", "status=kingdom" },
    cells = { ["B1 E4 A1"] = "owner=1", J8 = "owner=1 nation=2" },
    to_act = { 1, 3 },
  }
  expect.contains(game:log(0), "Cobalt skips its 1 move: it has fallen")
end)

test("another capital only changes the status", function()
  local game = play(war({ "1 A3 E3" }, { cells = { E4 = "terrain=capital owner=2" } }), "A 4")
  game:expect { players = { "status=empire", "status=kingdom out=false" } }
end)

test("the last nation wins at once, with no more moves, growth or liberation", function()
  local game = war({ "1 A3 J7", "1 B3 E3" }, {
    players = { {}, {}, "out=true" }, cells = { A8 = "terrain=capital nation=3 owner=2" },
  })
  standing(play(game, "A 4", "B 4"), { J8 = "1 A3", E3 = "1 B3", A1 = "" })
  game:expect { result = { winners = { 1 } }, cells = { A8 = "owner=1" }, players = { "status=empire", {}, {} } }
end)

test("capitulation empties a nation's land before the moves", function()
  local game = war({ "1 A3 E3", "2 A99 E4" }, { players = 3, cells = { ["E4 H4"] = "owner=2" } })
  game:order(2, "A 1", "capitulate")
  standing(play(game, "A 4"), { E4 = "1 A3", J8 = "" })
  game:expect { cells = { ["H4 J8"] = "owner=0" }, players = { {}, "out=true status=province", {} } }
end)

test("resigning is capitulation at once", function()
  local game = war({ "1 A3 E3", "2 A99 E4" }, { players = 3, cells = { ["E4 H4"] = "owner=2" } })
  game:resign(2)
  game:expect { cells = { ["E4 H4 J8"] = "owner=0" }, players = { {}, "out=true status=province closed=true", {} } }
  expect(#game:find_units { owner = 2 }, 0)
end)

test("capitulation can end the game, in a win or a draw", function()
  expect(play(war {}, "surrender").result.winners, { 2 })
  local game = war {}
  game:order(2, "capitulate")
  expect(play(game, "capitulate").result.winners, {})
end)

test("missing the deadline is capitulation", function()
  local game = war({}, { players = 3 })
  game:order(3, "pact 1")
  game:order(1, "pact 3")
  game:end_phase(1)
  game:end_phase(2)
  game:time_out()
  game:expect { turn = 2, players = { "pact=0", {}, "out=true" }, cells = { A8 = "owner=0" } }
  expect.contains(game:log(0), "Saffron has sent no orders")
end)

test("the roster shows each status, and a counter its letter and manpower", function()
  local game = war({ "1 B34 C4" }, {
    players = { {}, {}, "out=true" }, cells = { A8 = "terrain=capital nation=3 owner=2" },
  })
  expect.contains(game:panels(1), "Cherrygrove kingdom\nCobalt empire\nSaffron province")
  expect(game:unit_look(1, "C4").label, "B34")
end)
