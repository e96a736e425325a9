local helpers = require "tests.helpers"
local field = helpers.field

test("a bot drills, recruits, and razes a random player's base well before the turn limit", function()
  for seat, levels in ipairs { { "bot", "random" }, { "random", "bot" } } do
    local game = new_game { players = 2 }
    game:play_out(levels)
    expect(game.result, { winners = { seat } })
    expect.between(game.turn, 5, 100)
    expect.between(#game:find_units { owner = seat, kind = "well" }, 2, 99)
    expect.between(#game:find_units { owner = seat, kind = "barracks" }, 2, 99)
  end
end)

test("a bot spawns, moves and attacks in one go to take the last building", function()
  local game = field { "AD16 barracks 1" }
  game:bot(1)
  expect(game.result, { winners = { 1 } })
end)

test("a bot resigns when it can never build or attack again", function()
  local game = field({ "M10 well 1", "M12 factory 1", "M13 tank 1" }, { homeless = 1 })
  game:bot(1)
  expect(game.result, { winners = { 2 } })
end)

test("a bot plays on while it has a troop, even aboard, or a way to make one", function()
  for _, hope in ipairs { "M12 troop 1", "M12 car 1 aboard=1", "M12 barracks 1" } do
    local game = field({ "M10 well 1", hope }, { homeless = 1, purse = 0 })
    game:bot(1)
    expect({ game.result, game.active }, { hm.NONE, 2 })
  end
end)

test("a partner's bot spends its own purse, and leaves the go open", function()
  local game = new_game { settings = "teams" }
  game:bot(2)
  expect({ game.to_act, #game:find_units "owner=2 kind=well" > 0, helpers.purse(game, 1) }, { { 1 }, true, 500 })
end)

test("a bot drives a full car up to a distant well, and lets out a troop to destroy it", function()
  local game = field({ "M10 car 1 aboard=4", "U10 well 2" }, { purse = 0 })
  game:bot(1)
  expect(game:find_units "kind=well", {})
end)

test("a bot walls off a well from a raider that it cannot shoot", function()
  local game = field({ "E3 well 1", "E6 troop 2" }, { purse = 10 })
  game:bot(1)
  expect(game:find_units "kind=wall", { { at = "E4" } })
  game:bot(2)
  expect(#game:find_units "owner=1 kind=well", 1)
end)

test("a bot crews its tank", function()
  local game = field({ "M10 tank 1", "M12 troop 1", "M8 troop 1" }, { purse = 0 })
  game:bot(1)
  expect(game:find_units "kind=tank", { { aboard = 2 } })
end)

test("a bot marches on the smaller of two rivals, though the other is nearer", function()
  local pieces = { "N18 troop 1", "A14 well 3", "C18 factory 3", "E19 factory 3", "G19 factory 3" }
  local game = field(pieces, { players = 3, purse = 0 })
  game:bot(1)
  expect.between(game:find_units("kind=troop")[1].at:byte(), ("O"):byte(), ("P"):byte())

  game = field({ "N18 troop 1" }, { players = 3, purse = 0 })
  game:bot(1)
  expect.between(game:find_units("kind=troop")[1].at:byte(), ("L"):byte(), ("M"):byte())
end)
