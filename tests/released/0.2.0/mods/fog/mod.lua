---@type hm.Manifest
return {
  id = "fog",
  name = "Fog of War",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "surge" },
  summary = "You see only the hexes near your own land.",
}
