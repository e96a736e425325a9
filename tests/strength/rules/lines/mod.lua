return {
  id = "lines", name = "Lines", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Place stones, and make five in a line.",
}
