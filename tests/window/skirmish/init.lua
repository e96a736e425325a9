-- Seat 1 has a troop and a tank on B2, and a troop on C3. Seat 2 has a tank on C2.
local rules = hm.rules

rules.cell_field "forest" { default = false }
rules.side_field "road" { default = false }
rules.side_field "river" { default = false }
rules.unit_field "name" { type = "name", names_units = true }
rules.unit_field "power" { default = 2 }
rules.player_field "gold" { default = 10, min = 0 }
rules.kind "troop" {}
rules.kind "tank" { power = 5 }

rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(9, 6))
  local function add(name, kind, owner, at)
    game:add_unit { name = name, kind = kind, owner = owner, at = game:hex(at) }
  end
  add("ann", "troop", 1, "B2")
  add("bob", "tank", 1, "B2")
  add("cy", "troop", 1, "C3")
  add("dee", "tank", 2, "C2")
  game.cells.owner[game:hex "A1"] = 1
  for _, name in ipairs { "E2", "E3", "F2", "H5" } do game.cells.forest[game:hex(name)] = true end
  game.sides.road[game:side(game:hex "C4", game:hex "D4")] = true
  game.sides.road[game:side(game:hex "D4", game:hex "E5")] = true
  for _, name in ipairs { "D4", "D3", "E3" } do game.sides.river[game:side(game:hex "E4", game:hex(name))] = true end
end)

rules.phase "act" { mode = "in_turn" }

rules.order "move" {
  args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { name = "to", max = 2, empty = true } },
  apply = function(game, _, unit, to) game.units.at[unit] = to end,
}

rules.order "attack" {
  args = {
    hm.arg.hex { check = function(game, seat, hex)
      local unit = game:unit_at(hex)
      if not unit or game.units.owner[unit] == seat then return "there is no enemy at " .. game:hex_name(hex) end
    end },
    hm.arg.unit { owner = hm.OWN, adjacent = true, repeated = true },
  },
  preview = function(_, _, _, units) return ("%d against 1"):format(#units) end,
  apply = function(game, seat, hex)
    game:emit { kind = "battle", seat = seat, at = hex, text = "A battle at " .. game:hex_name(hex) }
    game:remove_unit(game:unit_at(hex))
  end,
}

rules.order "disband" {
  args = { hm.arg.unit { owner = hm.OWN } },
  apply = function(game, _, unit) game:remove_unit(unit) end,
}

rules.order "recruit" {
  args = { hm.arg.choice { name = "kind", choices = rules.kind }, hm.arg.hex { owner = hm.OWN, empty = true } },
  apply = function(game, seat, kind, hex)
    game:add_unit { name = "new" .. hex, kind = kind, owner = seat, at = hex }
  end,
}

rules.order "fortify" {
  args = { hm.arg.hex { owner = hm.OWN }, hm.arg.number { name = "gold", min = 1, max = 10, default = 3 } },
  preview = function(_, _, _, gold) return ("Costs %d gold"):format(gold) end,
}

rules.order "pay" {
  args = {
    hm.arg.player { owner = hm.ENEMY },
    hm.arg.number { name = "gold", min = 2, max = 10, values = function() return { 2, 3, 8 } end },
  },
}

rules.order "rest" {}
rules.order "burn" { confirm = true }

rules.order "bribe" {
  args = { hm.arg.player { owner = hm.ENEMY }, hm.arg.number { name = "gold", min = 4, max = 4 } },
}

rules.order "tip" {
  args = { hm.arg.player { owner = hm.ENEMY }, hm.arg.number { name = "gold", min = 4, max = 4, optional = true } },
}

rules.order "resign" { resigns = true, apply = function(game, seat) game:win(3 - seat) end }

rules.hook("sight", function(game, seat)
  local eyes = {}
  for unit in game:units { owner = seat } do eyes[#eyes + 1] = game.units.at[unit] end
  return game:within(eyes, 4)
end)

rules.look("cell", function(game, hex)
  return game.cells.forest[hex] and { fill = "#7fa66a", icon = "forest.svg" } or { fill = "#d9d2a9" }
end)

rules.look("side", function(game, side)
  return { river = game.sides.river[side], road = game.sides.road[side] }
end)

rules.look("unit", function(game, unit)
  return { badge = game.units.power[unit], icon = game.units.kind[unit] == "tank" and "tank.svg" or nil }
end)

rules.look("panels", function(game)
  local rows = {}
  for seat in game:seats() do
    rows[seat] = { text = game:seat_name(seat), value = game.players.gold[seat], seat = seat,
      current = seat == game.active }
  end
  return { { title = "Gold", rows = rows } }
end)
