---@type hm.Manifest
return {
  id = "wild_weather",
  name = "Wild Weather",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "hexland" },
  summary = "Earthquakes shake the strongest spots, and the looters share out what they take.",
}
