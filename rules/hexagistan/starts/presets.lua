---@type hm.Preset[]
return {
  { id = "classic", name = "Classic", text = "Four nations, on a new map every time." },
  {
    id = "duel", name = "Border war", text = "Two nations on dry land, for 30 turns at most.",
    players = 2, settings = { sea = 0, turn_limit = 30 },
  },
  { id = "islands", name = "Islands", text = "So much sea that ports decide it.", settings = { sea = 60 } },
  {
    id = "large", name = "Ten nations", text = "The whole continent, on its drawn map.",
    players = 10, settings = { map = "ten_nations" },
  },
}
