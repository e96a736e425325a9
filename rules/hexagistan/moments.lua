-- How events sound, and which of them have a banner.

local BANNERS = {
  betrayal = { title = "Betrayal", icon = "art/pact.svg", sound = "loss" },
  liberation = { title = "Liberation", icon = "art/flag.svg", sound = "bell" },
}

hm.rules.look("event", function(game, event)
  if event.kind ~= "capture" then return BANNERS[event.kind] end
  if game.cells.terrain[event.at] == "capital" then
    return { title = "A capital falls", icon = "art/capital.svg", sound = "fall" }
  end
  return { sound = event.seat == game.viewer and "capture" or "none" }
end)
