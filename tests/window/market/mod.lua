return {
  id = "market",
  name = "Market",
  version = "1.0.0",
  api = 1,
  kind = "ruleset",
  summary = "Cards, bundles and offers, for the window's tests.",
}
