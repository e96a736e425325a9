-- How events sound, and the banner that a storm brings.
local weather = require "weather"

local SOUNDS = { shot = "move", purchase = "build", refund = "coins", raid = "coins" }

hm.rules.look("event", function(game, event)
  if event.kind ~= "storm" then return { sound = SOUNDS[event.kind] } end
  local storm = weather.storm_of(event.amount)
  if not storm then return { sound = "none" } end
  return { title = storm.name, text = weather.describe(game, storm), icon = storm.icon }
end)
