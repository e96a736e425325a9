--- Takes an offer only if it leaves the seat with more kinds of goods.
---@type fun(game: hm.Game, seat: hm.Seat): string?
local function collector(game, seat)
  if not game.decision then return end
  local offer, gain = game.subject, 0
  for good in hm.registries.goods.ids() do
    local held = game.players.goods[seat]:count(good)
    gain = gain + math.min(1, held + (offer.give[good] or 0) - (offer.want[good] or 0)) - math.min(1, held)
  end
  return gain > 0 and "accept" or "decline"
end

local function coins(count)
  return function(game, seat) return game.players.coins[seat] >= count end
end

---@type hm.Challenge[]
return {
  {
    id = "middleman",
    name = "The middleman",
    text = "Four cards, and two rivals who trade only to gain a kind.",
    position = {
      map = "maps/hollow.map", phase = "trade",
      corners = { ["B2/E"] = "owner=1", ["C1/SE"] = "owner=2", ["D3/SE"] = "owner=3" },
      players = { { goods = "tea:2,salt:2" }, { goods = "tea,honey:3" }, { goods = "tea,salt,wine:2,pepper:2" } },
    },
    seats = { "human", collector, collector },
    goal = "Earn 15 coins. A rival accepts only what leaves it with more kinds",
    done = coins(15),
    turns = 1,
    solution = { "offer salt honey:2; offer honey wine,pepper; road tea C3-D2; sell D2" },
  },
  {
    id = "word-of-mouth",
    name = "Word of mouth",
    text = "Nobody will trade with you, but you are owed three favours.",
    settings = "offers=0",
    position = {
      map = "maps/hollow.map", phase = "trade",
      cells = { D2 = "good=honey" },
      corners = { ["B2/E"] = "owner=1", ["D3/SE"] = "owner=1", ["C1/SE"] = "owner=2", ["A3/SW"] = "owner=3" },
      sides = { ["C2-C3"] = "owner=1", ["C3-D2"] = "owner=1" },
      players = { { goods = "tea:2,salt:5,honey:2,wine:2", favours = "rain,pedlar,rumour" }, {}, {} },
    },
    goal = "Earn 33 coins",
    done = coins(33),
    turns = 1,
    solution = { "play rain D4; play pedlar B4; play rumour D2; sell D2" },
  },
}
