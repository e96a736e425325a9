local GOODS = { "tea", "salt", "honey", "pepper", "wine" }

--- The second summer in a vale that the seed has sown. Each house has three posts, and reaches a fair that is on.
local function midgame(seed, first, second)
  local sown, cells = new_game { seed = seed }, {}
  for _, hex in ipairs(sown:hexes()) do cells[hex] = { good = sown.cells[hex].good } end
  cells.C3.good, cells.E6.good = GOODS[seed], GOODS[seed]
  local corners, sides = {}, {}
  for seat, posts in ipairs { "D2/SW F2/SW B4/SW", "F5/SW F3/SE D5/SW", "B2/SE B5/E D4/E" } do
    for post in posts:gmatch "%S+" do corners[post] = "owner=" .. seat end
  end
  for seat, roads in ipairs { "D2-D3 D3-E3", "F4-F5 F4-G5", "B5-B6 B6-C6" } do
    for road in roads:gmatch "%S+" do sides[road] = "owner=" .. seat end
  end
  return position { seed = seed, map = "maps/vale.map", phase = "trade", turn = 5, cells = cells, corners = corners,
    sides = sides, game = { deck = "rain:12,pedlar:8,rumour:8" },
    players = { { goods = first, coins = 20 }, { goods = second, coins = 20 }, { coins = 25 } } }
end

--- In how many of five vales a trial succeeds. Its texts have A to E for the goods, which change places each time.
local function successes(trial)
  local count = 0
  for seed = 1, 5 do
    local function named(text)
      return (text:gsub("%u", function(letter) return GOODS[(letter:byte() + seed) % 5 + 1] end))
    end
    count = count + (trial(seed, named) and 1 or 0)
  end
  return count
end

local function acceptances(offer, hand)
  return successes(function(seed, named)
    local game = midgame(seed, named "A:3,B", named(hand))
    game:order(1, named(offer))
    game:bot(2)
    return #game:events "deal" == 1
  end)
end

test("a bot takes a plainly good offer", function()
  expect(acceptances("offer A:3 C", "A,C:3"), 5, "three for a spare one")
  expect(acceptances("offer A C", "B,C:3,D,E"), 5, "its fifth kind for a spare one")
end)

test("a bot refuses a plainly bad offer", function()
  expect(acceptances("offer A C,D", "A:2,C,D"), 0, "two kinds for one more of what it has")
  expect(acceptances("offer A C", "A:3,B,C,D,E"), 0, "a full set broken for nothing")
end)

test("a bot offers what it has spare for the kind that it lacks", function()
  expect.between(successes(function(seed, named)
    local game = midgame(seed, named "A:4,B,C,D", named "E:4")
    game:bot(1)
    return game.to_act[1] == 2 and game:prompt(2):find(named "1 A for %d E")
  end), 4, 5)
end)

test("a bot that is always turned down asks at most twice, and never the same", function()
  successes(function(seed, named)
    local game, asked = midgame(seed, named "A:4,B", named "C:3,D:3,E:3"), {}
    for _ = 1, 3 do
      game:bot(1)
      if game.active ~= 1 then return end
      expect.lacks(asked, game:prompt(2))
      asked[#asked + 1] = game:prompt(2)
      game:order(2, "decline")
    end
    error "it is still asking"
  end)
end)

test("a bot makes no offer that would only cost the other house", function()
  expect(successes(function(seed, named)
    local game = midgame(seed, named "A:2", named "A:3,B,C,D,E")
    game:bot(1)
    return game.active == 1
  end), 0)
end)
