---@type hm.Manifest
return {
  id = "fortresses",
  name = "Fortresses",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "surge" },
  summary = "Fortresses dot the board, and whoever holds one defends it at double strength.",
}
