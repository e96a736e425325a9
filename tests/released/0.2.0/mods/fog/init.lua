-- Fog of war for Surge. Saying what each seat sees is all it takes: the engine then hides the rest from the window,
-- the log, the bots and the list of legal orders.
local rules = hm.rules

rules.setting "sight" { default = 2, min = 1, help = "How many hexes you see beyond your own land" }

rules.hook("sight", function(game, seat)
  if game.over or game.phase == "start" then return game:hexes() end
  if seat == hm.NOBODY then return {} end
  return game:within(game:hexes { owner = seat }, game.settings.sight)
end)

-- Ages are counted across the whole board, so even one's own would tell how far others have marched.
rules.cell_field.change("since", { visible = "referee" })

rules.style { standing_label = "Strength in sight" }
