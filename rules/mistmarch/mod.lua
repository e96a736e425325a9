---@type hm.Manifest
return {
  id = "mistmarch",
  name = "Mistmarch",
  version = "1.0.0",
  api = 1,
  kind = "ruleset",
  summary = "Lead a small band through the mist. Turn a foe, strike from behind, and bring your veterans home.",
}
