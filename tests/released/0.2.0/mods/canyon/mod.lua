---@type hm.Manifest
return {
  id = "canyon",
  name = "Canyon",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "powerdisk" },
  summary = "A short war for two over oil fields among chasms, with small armies, and strong walls and armour.",
}
