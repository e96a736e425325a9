local helpers = require "tests.helpers"
local field, next_go = helpers.field, helpers.next_go

test("a troop does 1 damage at range 1, with no return fire", function()
  local game = field { "M10 troop 1", "M11 tank 2 aboard=2", "M8 troop 2" }
  game:refuses(1, "attack M10 M8", "range of 1")
  game:order(1, "attack M10 M11")
  expect({ game:unit("M11").hp, game:unit("M10").hp }, { 2, 1 })
end)

test("a crewed tank does 2 damage at range 2, over anything", function()
  local game = field { "M10 tank 1 aboard=2", "M11 wall 2", "M12 tank 2", "M7 troop 2", "M13 tank 1 aboard=1" }
  game:refuses(1, "attack M10 M7", "range of 2")
  game:refuses(1, "attack M13 M12", "needs 2 troops")
  game:order(1, "attack M10 M12")
  expect({ game:unit("M12").hp, game:unit("M11").hp }, { 1, 2 })
end)

test("only armed units attack, and only the enemy", function()
  local game = field { "M10 troop 1", "M9 troop 1", "M11 troop 2", "M12 car 1 aboard=6", "N11 tower 1" }
  game:refuses(1, "attack M10 M9", "your side")
  game:refuses(1, "attack M10 L10", "nothing to attack")
  game:refuses(1, "attack M12 M11", "unarmed")
  game:refuses(1, "attack N11 M11", "unarmed")
  expect(game:legal(1, "attack M10"), { "M11" })
end)

test("after attacking, a unit does nothing more in that go", function()
  local game = field { "M10 tank 1 aboard=2", "M11 troop 2", "M12 troop 2" }
  game:order(1, "attack M10 M11")
  for _, order in ipairs { "attack M10 M12", "move M10 M9", "unload M10 M9" } do
    game:refuses(1, order, "has attacked")
  end
  next_go(game, 1)
  game:order(1, "attack M10 M12")
end)

test("troops die with their vehicle, and a tank's damage never mends", function()
  local game = field { "M10 troop 1", "M11 car 2 aboard=3", "C10 tank 1 hp=1" }
  game:order(1, "attack M10 M11")
  expect(#game:find_units "owner=2", 1)
  game:end_turn(4)
  expect(game:unit("C10").hp, 1)
end)

test("a player without buildings is out, with all their units, and is passed over", function()
  local game = field({ "AD19 troop 1", "M10 car 2 aboard=2", "M12 troop 2" }, { players = 3 })
  game:order(1, "attack AD19 AD20")
  expect({ game.players[2].out, game:find_units "owner=2", game.result }, { true, {}, hm.NONE })
  game:end_phase(1)
  expect(game.to_act, { 3 })
end)

test("any building keeps a player in, and the last player left wins", function()
  local game = field { "AD19 troop 1", "M10 wall 2", "M12 tank 1 aboard=2" }
  game:order(1, "attack AD19 AD20")
  expect(game.players[2].out, false)
  game:order(1, "attack M12 M10")
  expect(game.result, { winners = { 1 } })
end)

test("a player can resign", function()
  local game = field({ "M10 troop 1" }, { players = 3 })
  game:order(1, "resign")
  expect({ game.players[1].out, game:find_units "owner=1", game.to_act }, { true, {}, { 2 } })
  game:order(2, "resign")
  expect(game.result, { winners = { 3 } })
end)

test("after the last turn the dearest buildings win, and equal ones draw", function()
  local game = field({ "M10 tower 1", "M12 tank 1", "C10 wall 2", "C11 gate 2", "C12 gate 2" }, { turn = 200 })
  game:end_phase(1)
  expect(game.result, hm.NONE)
  game:end_phase(2)
  expect(game.result, { winners = { 2 } })
  game = field({ "M10 troop 1" }, { settings = "turn_limit=2" })
  game:end_turn()
  expect(game.result, { winners = {} })
end)

test("a battle's rows take the damage from the hit points", function()
  local game = field { "M10 troop 1", "M11 tank 2 aboard=2" }
  game:order(1, "attack M10 M11")
  expect(game:events("battle")[1].rows, { { value = "3", player = 2 }, { value = "−1", player = 1 }, { value = "2" } })
end)
