---@type hm.Preset[]
return {
  {
    id = "fair", name = "Fair storms", text = "Four players, 20 rounds, and three storms that favour neither half.",
    mods = { "fair_storms" }, settings = { storm_every = 6, turn_limit = 20 },
  },
  {
    id = "duel", name = "Quick duel", text = "North against south, for 12 rounds, with fair storms.",
    players = 2, mods = { "fair_storms" }, settings = { storm_every = 5, turn_limit = 12 },
  },
  { id = "classic", name = "Classic", text = "Four players and 60 rounds. The storms favour the north." },
  {
    id = "wild", name = "Wild weather", text = "A storm every other round, with earthquakes among them.",
    mods = { "fair_storms", "wild_weather" }, settings = { storm_every = 2, turn_limit = 20 },
  },
  { id = "large", name = "League", text = "Eight players, under the classic rules.", players = 8 },
}
