return {
  id = "ordinary_connect", name = "Ordinary Connect", version = "1.0.0", api = 1,
  kind = "mod", rulesets = { "connect" },
}
