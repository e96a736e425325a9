---@type hm.Lesson[]
return {
  {
    id = "first-fair",
    name = "The first fair",
    text = "Lay a road, strike a bargain, and sell a full set, in two seasons.",
    position = {
      map = "maps/hollow.map", phase = "trade",
      corners = { ["B2/E"] = "owner=1", ["B2/SW"] = "owner=1", ["C4/SE"] = "owner=2", ["C1/SE"] = "owner=3" },
      players = { { goods = "tea:6,salt:2,honey", favours = "rain" }, { goods = "pepper:3,honey:2" },
        { goods = "honey:2" } },
    },
    seats = { "human", { "accept; offer honey salt", "accept" }, { "decline", "decline" } },
    goal = "Have 25 coins: lay a road to the summer fair, and sell there",
    done = function(game, seat) return game.players.coins[seat] >= 25 end,
    turns = 2,
    steps = {
      { text = "The two blue posts are yours. In each season, a post harvests one of its three hexes. It is spring, so "
        .. "both have just picked tea.", hexes = "B2" },
      { text = "The town with flags has its fair now, but you need a road to it. Any card pays for two lengths: "
        .. "click Tea, and then the side that is ringed.", orders = "road tea C3-D2",
        nudge = "Click Tea, and then the side between C3 and D2" },
      { text = "Fairs pay for variety, and you have no pepper. Click Tea, then Offer, then the pepper under Get, and "
        .. "confirm.", orders = "offer tea pepper", nudge = "Offer 1 tea for 1 pepper" },
      { text = "Fox accepts. Three cards alike build a post, two sides from any other. Drag Tea to the ringed "
        .. "corner.", orders = "post tea C3/E", nudge = "Click Tea, and then the corner at the end of your road" },
      { text = "A post by a town earns favours, such as your Rain. Play it on the vineyard, to harvest that at once.",
        orders = "play rain D3", nudge = "Click Rain, and then D3" },
      { text = "Five kinds fetch 15 coins. The town also craves wine, and pays 2 for each further one. Click it, and "
        .. "confirm.", orders = "sell D2", nudge = "Click the town on D2" },
      { text = "Press End Turn.", orders = "end" },
      { text = "Fox wants your salt. You will harvest more in summer, so accept.", orders = "accept" },
    },
    solution = { "road salt A4-B3; sell B4" },
  },
}
