return {
  id = "breakout", name = "Breakout", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Get one runner to the far side.",
}
