local helpers = require "tests.helpers"
local field, next_go = helpers.field, helpers.next_go

test("a troop and a tank move 2, and a car 6", function()
  for piece, steps in pairs { ["troop 1"] = 2, ["tank 1 aboard=2"] = 2, ["car 1 aboard=1"] = 6 } do
    local game = field { "M10 " .. piece }
    expect(#game:legal(1, "move M10"), 3 * steps * (steps + 1))
    game:refuses(1, "move M10 M" .. 11 + steps, "cannot reach")
    game:order(1, "move M10 M" .. 10 + steps)
  end
end)

test("movement can be split, and comes back with the next go", function()
  local game = field { "M10 troop 1" }
  game:refuses(1, "move M10 M10", "there already")
  game:order(1, "move M10 M11")
  game:refuses(1, "move M11 M13", "1 step")
  game:order(1, "move M11 M10")
  game:refuses(1, "move M10 M11", "no movement left")
  next_go(game, 1)
  game:order(1, "move M10 M12")
end)

test("units and buildings block, whoever owns them, and the way round costs its steps", function()
  for _, blocker in ipairs { "troop 1", "troop 2", "well 1", "wall 1", "gate 2" } do
    local game = field { "M10 troop 1", "M11 " .. blocker, "C10 car 1 aboard=1", "C11 " .. blocker }
    game:refuses(1, "move M10 M11")
    game:refuses(1, "move M10 M12")
    game:order(1, "move C10 C12")
    game:refuses(1, "move C12 C16", "3 steps")
  end
end)

test("buildings and the enemy's units take no move orders", function()
  local game = field { "M10 troop 2" }
  game:refuses(1, "move A1 A2", "cannot move")
  game:refuses(1, "move M10 M11", "not yours")
  game:refuses(2, "move M10 M11", "not player 2's go")
end)

test("a car needs one troop to move, and a tank two", function()
  local game = field { "M10 car 1", "C10 tank 1 aboard=1" }
  game:refuses(1, "move M10 M11", "needs a troop")
  game:refuses(1, "move C10 C11", "needs 2 troops")
end)

test("a troop boards an own vehicle beside it, and is then not listed", function()
  local game = field { "M10 car 1", "M11 troop 1", "M13 troop 1", "N11 car 2", "L11 tank 1 aboard=2" }
  game:refuses(1, "board M13 M10", "not next to")
  game:refuses(1, "board M11 N11", "no vehicle")
  game:refuses(1, "board L11 M10")
  game:order(1, "board M11 M10")
  expect(game:unit "M10", { kind = "car", aboard = 1 })
  expect(game:find_units "kind=troop", { { at = "M13" } })
end)

test("a car holds 6 and a tank 2", function()
  local game = field { "M10 car 1 aboard=5", "M11 troop 1", "M9 troop 1", "M8 tank 1 aboard=2" }
  game:order(1, "board M11 M10")
  game:refuses(1, "board M9 M10", "full")
  game:refuses(1, "board M9 M8", "full")
  expect.error(function() field { "M10 tank 1 aboard=3" } end, "holds 2 troops")
end)

test("boarding needs a movement point, and a troop that has not attacked", function()
  local game = field { "M10 car 1", "M13 troop 1", "M8 troop 1", "N10 troop 1", "O10 troop 2" }
  game:order(1, "move M13 M11", "move M8 M9", "attack N10 O10")
  game:refuses(1, "board M11 M10", "no movement left")
  game:refuses(1, "board N10 M10", "has attacked")
  game:order(1, "board M9 M10")
end)

test("an unloaded troop can attack, but neither move nor board, until its next go", function()
  local game = field { "M10 car 1 aboard=2", "M12 troop 2" }
  game:refuses(1, "unload M10 M8", "not next to")
  game:order(1, "unload M10 M11", "unload M10 M9")
  game:refuses(1, "unload M10 N10", "empty")
  game:refuses(1, "move M10 N10", "needs a troop")
  game:refuses(1, "move M9 M8", "unloaded")
  game:refuses(1, "board M9 M10", "unloaded")
  game:order(1, "attack M11 M12")
  next_go(game, 1)
  game:order(1, "move M9 M8")
end)

test("a troop is unloaded only where it could step, even after the vehicle's last step", function()
  local game = field { "M4 car 1 aboard=1", "M11 troop 1", "N10 well 1" }
  game:order(1, "move M4 M10")
  game:refuses(1, "unload M10 M11", "in the way")
  game:refuses(1, "unload M10 N10", "in the way")
  game:order(1, "unload M10 L10")
end)

test("the last troop to board leaves first, and keeps its Powerdisk", function()
  local game = field { "M9 troop 1 disk", "M11 troop 1", "M10 car 1 aboard=1" }
  game:order(1, "board M11 M10", "board M9 M10", "unload M10 N10", "unload M10 L10", "unload M10 M9")
  expect({ game:unit("N10").disk, game:unit("L10").disk, game:unit("M9").disk }, { true, false, false })
  expect(game:unit "M10", { aboard = 0, disk = false })
end)

test("a move onto a distant enemy is told to come within range first", function()
  local game = field { "M10 troop 1", "M12 troop 2", "K10 troop 1" }
  game:refuses(1, "move M10 M12", "the Troop at M12 is out of range: first move to within 1 hex of it")
  game:refuses(1, "move M10 K10", "in the way")
end)
