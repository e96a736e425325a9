return {
  id = "turncoats", name = "Turncoats", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Flank your rival's stones to turn them, and have the most at the end.",
}
