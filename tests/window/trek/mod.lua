return {
  id = "trek",
  name = "Trek",
  version = "1.0.0",
  api = 1,
  kind = "ruleset",
  summary = "Scouts walk round a lake. It knows nothing of batches, and gets them all the same.",
}
