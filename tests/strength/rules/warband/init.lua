-- In a go each fighter may move once and then attack once. An attack rolls a die for each of its `dice`, and each 4 or
-- more wounds: 5 or more in a wood. Killing the chief wins. After the last turn the most health wins, unless there is
-- fog, in which a band has to find its rival to win at all.
local rules = hm.rules

local COLS, ROWS, SIGHT = 11, 7, 3
local BAND = { "bow", "spear", "rider", "chief", "spear", "bow" } -- from north to south
local GROUND = { wood = 2 }

rules.players { min = 2, max = 2 }
rules.setting "fog" { default = false, help = "Fighters see only three hexes" }
rules.setting "turn_limit" { default = function(game) return game.settings.fog and 30 or 15 end, min = 1 }
rules.cell_field "wood" { default = false, visible = "all" }
rules.unit_field "health" {}
rules.unit_field "moved" { default = false }
rules.unit_field "fought" { default = false }
rules.kind "chief" { health = 5, speed = 2, range = 1, dice = 3 }
rules.kind "spear" { health = 4, speed = 2, range = 1, dice = 3 }
rules.kind "rider" { health = 3, speed = 4, range = 1, dice = 3 }
rules.kind "bow" { health = 2, speed = 2, range = 3, dice = 2 }

local function facts(game, unit) return rules.kind.get(game.units.kind[unit]) end

rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(COLS, ROWS))
  for hex in game:hexes() do game.cells.wood[hex] = game:roll() == 1 end
  for row, kind in ipairs(BAND) do
    game:add_unit { kind = kind, owner = 1, at = game:hex(1, row) }
    game:add_unit { kind = kind, owner = 2, at = game:hex(COLS, ROWS + 1 - row) }
  end
end)

rules.hook("sight", function(game, seat)
  if not game.settings.fog then return game:hexes() end
  return seat == 0 and {} or game:within(game:occupied { owner = seat }, SIGHT)
end)

rules.phase "act" {
  mode = "in_turn",
  enter = function(game, seat)
    for unit in game:units { owner = seat } do game.units.moved[unit], game.units.fought[unit] = false, false end
  end,
}

local function reach(game, seat, unit)
  local movement = { budget = facts(game, unit).speed, cells = GROUND, blocked_by = { owner = 3 - seat } }
  return (game:reach(game.units.at[unit], movement))
end

rules.order "move" {
  help = "Move a fighter",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { moved = false } },
    hm.arg.hex { name = "to", empty = true, values = reach },
  },
  apply = function(game, _, unit, to)
    if not game:unit_at(to) then game.units.at[unit] = to end -- the fog may have hidden somebody there
    game.units.moved[unit] = true
  end,
}

rules.order "attack" {
  help = "Attack an enemy in range",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { fought = false } },
    hm.arg.unit { name = "target", owner = hm.ENEMY, max = function(game, _, unit) return facts(game, unit).range end },
  },
  apply = function(game, seat, unit, target)
    local health, needed = game.units.health, game.cells.wood[game.units.at[target]] and 5 or 4
    game.units.moved[unit], game.units.fought[unit] = true, true
    for _ = 1, facts(game, unit).dice do
      if game:roll() >= needed then health[target] = health[target] - 1 end
    end
    if health[target] > 0 then return end
    if game.units.kind[target] == "chief" then game:win(seat, "killed the chief") end
    game:remove_unit(target)
  end,
}

rules.on("turn_end", function(game)
  if game.turn < game.settings.turn_limit then return end
  if game.settings.fog then return game:draw("the chiefs live") end
  game:win_by_score(function(seat) return game:sum_units("health", { owner = seat }), seat end, "the most health")
end)
