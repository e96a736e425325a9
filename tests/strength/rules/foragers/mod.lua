return {
  id = "foragers", name = "Foragers", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Bring home the most honey.",
}
