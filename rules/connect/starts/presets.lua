---@type hm.Preset[]
return {
  { id = "classic", name = "Classic", text = "The usual board, 11 hexes a side." },
  { id = "quick", name = "Quick", text = "7 hexes a side, where every stone counts.", settings = { size = 7 } },
  { id = "second", name = "Going second", text = "9 hexes a side, and the bot has the first stone.",
    seats = { "bot", "human" }, settings = { size = 9 } },
  { id = "large", name = "Large", text = "14 hexes a side, for long plans.", settings = { size = 14 } },
}
