-- How events sound, and the banner for the taking of an objective.

local SOUNDS = { eliminated = "loss", captured = "loss", mines = "battle", arrived = "bell", exited = "capture" }

hm.rules.look("event", function(game, event)
  if event.kind ~= "objective" then return { sound = SOUNDS[event.kind] } end
  local is_lost = game.viewer == 3 - event.seat
  return { title = is_lost and "Objective lost" or "Objective taken", sound = is_lost and "loss" or "capture" }
end)
