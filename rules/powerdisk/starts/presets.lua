---@type hm.Preset[]
return {
  {
    id = "canyon", name = "Canyon", text = "Two small armies fight for oil with towers and tanks. About 20 minutes.",
    mods = { "canyon" },
  },
  {
    id = "duel", name = "Close quarters", text = "Two near bases on open sand, for 30 turns at most.",
    players = 2, map = "19x11", settings = { start_distance = 12, well_spacing = 6, turn_limit = 30 },
  },
  { id = "classic", name = "Classic", text = "Four bases and great armies. It takes an evening." },
  { id = "teams", name = "Spades and Clubs", text = "The classic game, two against two.", settings = { teams = true } },
}
