---@type hm.Manifest
return {
  id = "fair_storms",
  name = "Fair Storms",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "hexland" },
  summary = "A third die turns half of all storms about, so that neither north nor south is favoured.",
}
