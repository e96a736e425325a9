local rules = hm.rules

rules.players { min = 2, max = 2 }
rules.kind "scout" {}
rules.cell_field "water" { default = false }
rules.cell_field "mark" { choices = { "none", "cairn", "beacon" }, default = "none" }
rules.unit_field "tired" { default = false }

-- The lake fills column D but for its last two hexes.
rules.on("setup", function(game)
  game:use_board(hm.board.rectangle(9, 7))
  for row = 1, 5 do game.cells.water[game:hex(4, row)] = true end
  for row = 1, 3 do game:add_unit { kind = "scout", owner = 1, at = game:hex(1, row) } end
  game:add_unit { kind = "scout", owner = 2, at = game:hex(9, 7) }
end)

rules.phase "act" {
  mode = "in_turn",
  end_label = "Rest",
  resolve = function(game, seat)
    for unit in game:units { owner = seat } do game.units.tired[unit] = false end
  end,
}

rules.order "walk" {
  args = {
    hm.arg.unit { owner = hm.OWN, where = { tired = false } },
    hm.arg.hex { adjacent = true, empty = true, where = { water = false } },
  },
  apply = function(game, _, unit, to) game.units.at[unit], game.units.tired[unit] = to, true end,
}

-- Only in the second row does it take a die.
rules.order "forage" {
  args = { hm.arg.unit { owner = hm.OWN, where = { tired = false } } },
  apply = function(game, _, unit)
    game.units.tired[unit] = true
    if game:hex_name(game.units.at[unit]):sub(2) == "2" then game:roll(6) end
  end,
}

rules.order "raise" {
  args = {
    hm.arg.choice { name = "mark", choices = { "cairn", "beacon" } },
    hm.arg.hex { empty = true, where = { water = false, mark = "none" } },
  },
  apply = function(game, _, mark, hex) game.cells.mark[hex] = mark end,
}
