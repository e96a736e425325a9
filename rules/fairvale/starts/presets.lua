---@type hm.Preset[]
return {
  { id = "three", name = "Three houses", text = "The usual game: nine seasons in the vale.", players = 3 },
  { id = "four", name = "Four houses", text = "Less room to build, and more to trade with.", players = 4 },
  { id = "short", name = "Two years", text = "Six seasons, in which a post barely pays.", settings = "turn_limit=6" },
  { id = "dale", name = "The long dale", text = "Four houses and twelve seasons, with the fairs far apart.",
    players = 4, map = "maps/dale.map", settings = "turn_limit=12" },
}
