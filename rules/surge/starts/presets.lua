---@type hm.Preset[]
return {
  { id = "classic", name = "Classic", text = "Three players pick a hex each, and spread out." },
  {
    id = "duel", name = "Quick duel", text = "Two players on a small board, for 25 turns at most.",
    players = 2, map = "8x6", settings = { auto_start = true, turn_limit = 25 },
  },
  {
    id = "fortresses", name = "Fortresses", text = "Four players, and strongholds that count double.",
    players = 4, mods = { "fortresses" },
  },
  { id = "fog", name = "In the fog", text = "You see only the hexes near your own land.", mods = { "fog" } },
  {
    id = "large", name = "Free-for-all", text = "Six players, and even a victory costs strength.",
    players = 6, settings = { attrition = true },
  },
}
