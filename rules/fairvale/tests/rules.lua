--- In the hollow, B2 is tea in spring, C2 honey in autumn, C3 salt in summer, and D2 a town with a spring fair.
local function hollow(hands, more)
  local spec = { map = "maps/hollow.map", phase = "trade", turn = 4, players = {},
    corners = { ["B2/E"] = "owner=1", ["C4/SE"] = "owner=2", ["C1/SE"] = "owner=3" } }
  for seat = 1, 3 do spec.players[seat] = type(hands[seat]) == "table" and hands[seat] or { goods = hands[seat] } end
  for key, value in pairs(more or {}) do spec[key] = value end
  return position(spec)
end

local ROAD_TO_TOWN = { sides = { ["C2-C3"] = "owner=1" } }

local function goods(game, seat)
  local cards = { table.unpack(game.players[seat].goods) }
  table.sort(cards)
  return table.concat(cards, " ")
end

test("the vale has six fields of each good, and two towns for each season", function()
  for _, map in ipairs { "maps/vale.map", "maps/dale.map" } do
    local game, seasons = new_game { map = map }, {}
    for _, town in ipairs(game:hexes "land=town") do
      local season = game:tooltip(1, town):match "fair is in (%a+)"
      seasons[season] = (seasons[season] or 0) + 1
    end
    expect(seasons, { spring = 2, summer = 2, autumn = 2 }, map)
  end
  for seed = 1, 3 do
    for _, good in ipairs { "tea", "salt", "honey", "wine", "pepper" } do
      expect(#new_game { seed = seed }:hexes("land=field good=" .. good), 6, good)
    end
  end
end)

test("posts are founded up the seats and back down, and never side by side", function()
  local game = new_game()
  game:order(1, "found D2/SE")
  game:refuses(2, "found D2/SW", "next to another post")
  for _, go in ipairs { { 2, "B3/SW" }, { 3, "F3/SE" }, { 3, "B5/E" }, { 2, "D5/SW" }, { 1, "F5/SE" } } do
    game:order(go[1], "found " .. go[2])
  end
  expect({ game.phase, game.to_act, game:standing(1, 1) }, { "trade", { 1 }, 16 })
end)

test("a post harvests each of its hexes once a year, and a town gives a favour", function()
  local game = hollow({}, { game = { deck = "pedlar" } })
  game:end_turn()
  expect(goods(game, 1), "salt salt")
  game:end_turn(2)
  expect(goods(game, 1), "honey honey salt salt tea tea")
  game = hollow({}, { turn = 3, corners = { ["C2/SE"] = "owner=1" }, game = { deck = "pedlar" } })
  game:end_turn()
  expect(game.players[1], { goods = {}, favours = { "pedlar" } })
  expect(game:view(2).players[1].favours[1], nil)
end)

test("a good lays up to two lengths of road, round what is taken", function()
  local game = hollow { "tea:3" }
  game:refuses(1, "road tea C3-D3", "out of your reach")
  game:refuses(1, "road salt C3-D2")
  game:order(1, "road tea C3-D2")
  game:expect { sides = { ["C2-C3"] = "owner=1", ["C3-D2"] = "owner=1" } }
  expect(goods(game, 1), "tea tea")
  hollow({ "tea" }, { sides = { ["C2-C3"] = "owner=2" } }):refuses(1, "road tea C3-D2", "out of your reach")
end)

test("a post needs a road and room, and each is dearer than the last", function()
  local game = hollow { "tea:10,salt:2" }
  game:refuses(1, "post tea C3/E", "no free site")
  game:order(1, "road tea C3-D2")
  expect(game:legal(1, "post tea"), { "D2/SW" })
  game:refuses(1, "post salt C3/E", "takes 3 alike")
  game:order(1, "post tea C3/E", "road tea D3-E3", "post tea D3/E", "road salt D4-E4")
  expect(goods(game, 1), "salt tea tea")
  game:refuses(1, "post tea D4/E", "takes 5 alike")
end)

test("a fair pays more for each kind, and takes all that it craves", function()
  for hand, coins in pairs { tea = 1, ["tea:3,salt"] = 3, ["tea,salt,honey,pepper"] = 10, ["wine:3"] = 5,
    ["tea,salt,honey,wine:2,pepper"] = 17 } do
    local game = hollow({ hand }, ROAD_TO_TOWN)
    expect.contains(game:preview(1, "sell D2"), "For " .. coins .. " coin")
    game:order(1, "sell D2")
    expect(game.players[1].coins, coins, hand)
    expect(goods(game, 1), hand == "tea:3,salt" and "tea tea" or "")
  end
end)

test("a fair buys once in a go, in its season, from those who reach it", function()
  hollow({ "tea" }):refuses(1, "sell D2", "no post or road of yours")
  local game = hollow({ "tea:2,salt,honey,pepper" }, ROAD_TO_TOWN)
  expect(game:warnings(1), "You can still sell [D2]")
  game:order(1, "sell D2")
  game:refuses(1, "sell D2", "just sold")
  game:end_turn()
  game:refuses(1, "sell D2", "its fair is in spring")
end)

test("an offer goes to those who can pay, the poorest first, until one accepts", function()
  local game = hollow { "tea:2", { goods = "salt,wine", coins = 9 }, "salt" }
  game:refuses(1, "offer tea honey", "nobody has 1 honey")
  game:refuses(1, "offer tea tea", "both sides")
  game:order(1, "offer tea:2 salt")
  expect(game.to_act, { 3 })
  expect(game:prompt(3), "Heron offers you 2 tea for 1 salt")
  expect.contains(game:preview(3, "accept"), "You get 2 tea")
  game:order(3, "decline")
  game:order(2, "accept")
  expect({ goods(game, 1), goods(game, 2), goods(game, 3), game.to_act }, { "salt", "tea tea wine", "salt", { 1 } })
end)

test("an offer is not made again, and a go has two", function()
  local game = hollow { "tea:3", "salt:2" }
  game:order(1, "offer tea salt")
  game:time_out()
  expect.contains(game:log(), "Nobody takes the offer")
  game:refuses(1, "offer tea salt", "just made")
  game:order(1, "offer tea:2 salt")
  game:order(2, "decline")
  game:refuses(1, "offer tea:3 salt", "no offers left")
  game:order(1, "barter tea wine")
  expect(goods(game, 1), "wine")
end)

test("play goes on if either party to an offer resigns", function()
  for _, leaver in ipairs { 1, 2 } do
    local game = hollow { "tea", "salt", "salt:2" }
    game:order(1, "offer tea salt")
    game:resign(leaver)
    game:play_out()
    expect(game.turn, 9)
  end
end)

test("rain falls for every post, a pedlar sells anywhere, and a rumour sets a craving", function()
  local game = hollow({ { goods = "salt:3", favours = "rain,pedlar,rumour" } },
    { corners = { ["B2/E"] = "owner=1", ["B2/SW"] = "owner=2" } })
  game:refuses(1, "play rain E3", "no post by it")
  game:refuses(1, "play pedlar B2", "on a town")
  game:order(1, "play rain B2", "play rumour B4", "play pedlar B4")
  expect({ goods(game, 1), goods(game, 2), game.players[1].coins }, { "tea", "tea tea", 7 })
  expect(game.game.deck, { "rain", "rumour", "pedlar" })
end)

test("the highest worth wins, and coins break a tie", function()
  local game = hollow({ "tea:4,salt", { goods = "tea", coins = 5 }, { coins = 6 } }, { turn = 9 })
  game:end_turn()
  expect(game.result, { winners = { 2 } })
end)

test("a whole game of chance ends as it always has", function()
  local game = new_game { players = 4, seed = 1 }
  game:play_out()
  expect({ game.turn, game.hash }, { 9, "78151140f7a8c27f" })
end)
