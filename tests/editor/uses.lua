-- A mod for the orchard. A comment names the one thing that the language server has to say of its line.
local rules = hm.rules

rules.player_field "gold" { default = 0 }

rules.on("turn_end", function(game)
  for unit in game:units { owner = 1 } do
    game.units.hp[unit] = game.units.hp[unit] - 1
    game.units.hpp[unit] = 1 -- undefined-field
    game.units.hp[unit] = "many" -- assign-type-mismatch
    print(game:distance(game.units.at[unit], 0))
    print(game:hex_name(game.units.kind[unit])) -- param-type-mismatch
    game.units.at[unit] = nil
  end
  for hex in game:hexes() do
    game.cells.crop[hex] = "pear"
    game.cells.claim[1][hex] = game.settings.rows
    print(game.cells.corp[hex]) -- undefined-field
    print(game.settings.row) -- undefined-field
    for side in game:sides(hex) do print(game.sides.fence[side]) end
    for side in game:sides(hex) do print(game.sides.fense[side]) end -- undefined-field
    for corner in game:corners(hex) do print(game.corners.hive[corner]) end
    for corner in game:corners(hex) do print(game.corners.hives[corner]) end -- undefined-field
  end
  for _, name in ipairs({ "gold" }) do game.players[name][1] = game.players.gold[2] end
  print(game.players.glod[1]) -- undefined-field
  game.vars.deck:deal(game.players.hand[1], #game.vars.deck)
  game.vars.deck = { "ladder", "basket" }
  game.players.hand[1] = {}
  game.vars.deck:shufle() -- undefined-field
  print(game.settings.private, game.settings["hard-mode"])
  print(game.vars.dekc) -- undefined-field
end)
