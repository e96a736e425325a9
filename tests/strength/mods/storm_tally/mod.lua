---@type hm.Manifest
return {
  id = "storm_tally",
  version = "1.0.0",
  api = 1,
  kind = "mod",
  rulesets = { "hexland" },
  summary = "For two players: each ending says whether the winner's half was the one that the storms favoured.",
}
