-- How Surge looks and reads.
local rules = hm.rules

rules.style { own_colour = "#3fa55b", standing_label = "Strength" }

rules.look("cell", function(game, hex)
  local strength = game.cells.strength[hex]
  return { label = strength > 0 and strength or nil }
end)

rules.look("standing", function(game, seat)
  return game:sum_hexes("strength", { owner = seat })
end)

rules.look("event", function(_, event)
  if event.kind == "start" then return { sound = "capture" } end
end)

rules.look("tooltip", function(game, hex)
  if not game:in_sight(hex) then return { "Out of sight" } end
  local owner, strength = game.cells.owner[hex], game.cells.strength[hex]
  if owner == hm.NOBODY then return { "Unclaimed" } end
  local reach = ("Strength %d: can march %s"):format(strength, hm.text.count(strength, "hex", "hexes"))
  return {
    owner == game.viewer and "Yours" or "Held by " .. game:seat_name(owner),
    strength > 0 and reach or "No strength: any march takes it",
  }
end)
