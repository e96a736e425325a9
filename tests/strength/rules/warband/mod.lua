return {
  id = "warband", name = "Warband", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Six against six, with dice: kill the chief.",
}
