---@type hm.Manifest
return {
  id = "handicap",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "powerdisk" },
  summary = "Forbids one seat some buildings, to measure what they are worth.",
}
