-- Posts and roads, which are paid for by playing goods onto the board.
local rules = hm.rules
local vale = require "vale"

rules.cell_field "reached" { default = false, per_seat = true, help = "A town that a post or a road touches" }
rules.player_field "crops" { type = "pile", choices = hm.registries.goods, label = "", help = "Its posts' fields" }
rules.player_field "fairs" { type = "pile", choices = vale.SEASONS, label = "", help = "Its towns' seasons" }
rules.player_field "posts" {}
rules.player_field "sites" { help = "Corners at which its roads would let it put a post" }

local POSTS, FREE, TOWNS = { owner = { min = 1 } }, { owner = hm.NOBODY }, { land = "town" }

local function crowded(game, _, corner) return game:neighbours(corner, POSTS)[1] and "that is next to another post" end

--- Each place that `game:corners`, `game:sides` or `game:neighbours` finds round any of these, once.
local function around(game, find, places, filter)
  local found, seen = {}, {}
  for _, place in ipairs(places) do
    for near in find(game, place, filter) do found[#found + 1], seen[near] = not seen[near] and near or nil, true end
  end
  return found
end

local function on_roads(game, seat, filter) return around(game, game.corners, game:sides { owner = seat }, filter) end

local function sites(game, seat)
  return hm.list.filter(on_roads(game, seat, FREE), function(corner) return not crowded(game, seat, corner) end)
end

---@type fun(game: hm.Game, seat: hm.Seat, corner: hm.Corner)
local function reach(game, seat, corner)
  for town in game:hexes(corner, TOWNS) do
    if not game.cells.reached[seat][town] then game.players.fairs[seat]:add(vale.season_of(game, town)) end
    game.cells.reached[seat][town] = true
  end
end

---@type fun(game: hm.Game, seat: hm.Seat, corner: hm.Corner)
local function put_post(game, seat, corner)
  game.corners.owner[corner] = seat
  game.players.posts[seat] = #game:corners { owner = seat }
  for field in game:hexes(corner, { land = "field" }) do game.players.crops[seat]:add(game.cells.good[field]) end
  reach(game, seat, corner)
  for other in game:seats() do game.players.sites[other] = #sites(game, other) end
end

rules.on("position", "survey", function(game)
  for seat in game:seats() do
    game.players.crops[seat] = {}
    for corner in game:corners { owner = seat } do put_post(game, seat, corner) end
    for _, corner in ipairs(on_roads(game, seat)) do reach(game, seat, corner) end
  end
end)

--- The side at which a road that ends on this one would begin, if there is one.
local function road_start(game, seat, side)
  local own = { owner = seat }
  for _, start in ipairs { side, table.unpack(game:neighbours(side, FREE)) } do
    if game:neighbours(start, own)[1] or game:corners(start, own)[1] then return start end
  end
end

--- How many goods, all alike, the seat's next post takes.
rules.formula("post_price", function(game, seat) return math.max(3, 2 * game.players.posts[seat] - 1) end)

rules.order "found" { phase = "found", public = true, args = { hm.arg.corner { owner = hm.NOBODY, check = crowded } },
  help = "Put a free post on a corner", apply = put_post }

rules.order "road" {
  phase = "trade", public = true, help = "Play any one good onto a side, for up to two lengths of road that end there",
  args = { hm.arg.choice { name = "good", pile = "goods" }, hm.arg.side { owner = hm.NOBODY,
    check = function(game, seat, _, side) return not road_start(game, seat, side) and "that is out of your reach" end,
    shortlist = function(game, seat)
      local network = hm.list.join(game:corners { owner = seat }, on_roads(game, seat))
      return around(game, game.sides, around(game, game.neighbours, network), FREE)
    end } },
  apply = function(game, seat, good, side)
    game.players.goods[seat]:remove(good)
    game.sides.owner[road_start(game, seat, side)], game.sides.owner[side] = seat, seat
    for corner in game:corners(side) do reach(game, seat, corner) end
    game.players.sites[seat] = #sites(game, seat)
  end,
}

rules.order "post" {
  phase = "trade", public = true, help = "Play goods that are all alike onto a corner that your road reaches",
  precheck = function(game, seat) return game.players.sites[seat] == 0 and "your roads reach no free site" end,
  args = { hm.arg.choice { name = "good", pile = "goods", check = function(game, seat, good)
    local price = hm.formulas.post_price(game, seat)
    return game.players.goods[seat]:count(good) < price and ("your next post takes %d alike"):format(price)
  end }, hm.arg.corner { values = sites } },
  apply = function(game, seat, good, corner)
    game.players.goods[seat]:remove { [good] = hm.formulas.post_price(game, seat) }
    put_post(game, seat, corner)
    game:emit { kind = "build", seat = seat, at = corner }
  end,
}
