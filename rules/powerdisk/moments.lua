-- How events sound, and the banner for the fall of a home.

local LOOKS = {
  march = { sound = "move" },
  built = { sound = "build" },
  spawned = { sound = "capture" },
  learned = { sound = "coins" },
  disk = { sound = "coins" },
  demolished = { sound = "loss" },
  razed = { title = "A home falls", icon = "art/barracks.svg", sound = "fall" },
}

hm.rules.look("event", function(_, event) return LOOKS[event.kind] end)
