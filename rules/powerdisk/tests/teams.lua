local helpers = require "tests.helpers"
local team_field, next_go, purse = helpers.team_field, helpers.next_go, helpers.purse

test("teams need four players", function()
  expect.error(function() new_game { players = 3, settings = "teams" } end, "four players")
  expect.error(function() helpers.field({}, { settings = "teams" }) end, "four players")
end)

test("partners share a go, and the first of them ends it", function()
  local game = new_game { settings = "teams" }
  expect(game.to_act, { 1, 2 })
  game:refuses_end(2, "player 1")
  game:end_phase(1)
  game:expect { turn = 1, to_act = { 3, 4 }, players = { "resources=500", "resources=500", "resources=500", {} } }
  game:end_phase(3)
  game:expect { turn = 2, to_act = { 1, 2 }, players = { "resources=550", "resources=550", "resources=500", {} } }
end)

test("a position may name either partner as active", function()
  local game = team_field({}, { active = 4 })
  expect(game, { active = 3, to_act = { 3, 4 } })
  game:end_phase(3)
  expect(game, { turn = 3, to_act = { 1, 2 } })
end)

test("either partner orders the side's pieces, and neither attacks them", function()
  local game = team_field { "M10 troop 1", "M11 troop 2", "M14 troop 3", "C10 wall 2" }
  game:refuses(1, "attack M10 M11", "your side")
  game:refuses(3, "move M14 M15")
  game:order(1, "move M11 M13", "attack M13 M14", "demolish C10")
  game:order(2, "move M10 M12")
  game:refuses(1, "move M12 M11", "no movement left")
  next_go(game, 1)
  game:order(2, "move M13 M14")
end)

test("partners share gates, walkways and vehicles, and a passenger keeps its owner", function()
  local game = team_field { "M10 gate 2", "M11 wall 1", "M9 troop 1", "C9 troop 1", "C10 car 2" }
  game:order(1, "move M9 M11", "board C9 C10", "move C10 C14")
  game:order(2, "unload C14 C15")
  expect(game:unit "C15", { owner = 1 })
end)

test("partners share anchors, and their buildings block the route but are no enemy's", function()
  local game = team_field { "M10 troop 1", "M11 wall 1" }
  game:order(2, "build wall C3", "build wall M5")
  game:refuses(2, "build wall M15", "going round")
end)

test("whoever gives the order pays, and owns what it makes", function()
  local game = team_field()
  game:order(2, "spawn A1 A2", "build wall C3")
  game:order(1, "disk A2")
  expect({ game:unit("A2").owner, game:unit("C3").owner, purse(game, 1), purse(game, 2) }, { 2, 2, 950, 980 })
end)

test("skills and well spacing are each partner's own", function()
  local game = team_field { "C3 well 1", "M10 troop 1 disk", "P10 troop 2 disk" }
  game:refuses(1, "build well C5")
  game:order(2, "build well C5", "learn sprint")
  game:refuses(1, "learn scope", "first")
  game:refuses(2, "move M10 M13")
  game:order(1, "move P10 P13")
end)

test("partners go out only together, and win together", function()
  local game = team_field { "A19 troop 1", "AD2 troop 2", "M10 troop 3" }
  game:order(1, "attack A19 A20")
  expect({ game.players[3].out, #game:find_units "owner=3" }, { false, 1 })
  game:end_phase(1)
  expect(game.to_act, { 3, 4 })
  game:end_phase(3)
  game:order(1, "attack AD2 AD1")
  game:expect { result = { winners = { 1, 2 } }, players = { "out=false", "out=false", "out", "out" } }
end)

test("the last building is the side's last, and one partner resigns for both", function()
  local game = team_field()
  game:order(1, "demolish A1")
  game:refuses(1, "demolish AD20", "last building")
  game:order(2, "resign")
  expect(game.result, { winners = { 3, 4 } })
end)

test("a partner can resign out of turn, for both, and their pieces go", function()
  local game = team_field()
  game:resign(4)
  expect(game.result, { winners = { 1, 2 } })
  expect(#game:find_units { owner = 3 } + #game:find_units { owner = 4 }, 0)
end)

test("the turn limit adds up a team's buildings", function()
  local game = team_field({ "M10 well 1", "C10 barracks 3", "W10 barracks 4" }, { turn = 200 })
  next_go(game, 3)
  game:end_phase(3)
  expect(game.result, { winners = { 3, 4 } })
end)

test("a second partner's structures mend, and its rubble clears, by the team's goes", function()
  local game = team_field { "M11 wall 4", "M10 troop 1", "F11 wall 4 hp=1", "F10 troop 2" }
  game:order(1, "attack M10 M11", "attack F10 F11")
  for _, hp in ipairs { 1, 1, 2 } do
    next_go(game, 3)
    expect({ game:unit("M11").hp, game.cells.F11.rubble > 0 }, { hp, true })
  end
  game:end_phase(3)
  game:order(1, "build wall F11")
end)
