---@type hm.Manifest
return {
  id = "handicap",
  name = "Handicap",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "powerdisk" },
  summary = "Denies one seat a kind of building, so that the lab can measure what that is worth.",
}
