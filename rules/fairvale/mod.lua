---@type hm.Manifest
return {
  id = "fairvale",
  name = "Fairvale",
  version = "1.0.0",
  api = 1,
  kind = "ruleset",
  summary = "You grow too much of one thing, and the fairs pay for variety. Lay roads, haggle, and sell in season.",
}
