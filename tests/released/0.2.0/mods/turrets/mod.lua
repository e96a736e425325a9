---@type hm.Manifest
return {
  id = "turrets",
  name = "Gun Turrets",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "powerdisk" },
  summary = "Adds the Gun Turret, a building that shoots.",
}
