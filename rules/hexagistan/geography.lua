-- Generated maps. Each nation's home, the hexes nearest to its capital, gets the same amount of land, towns and ports.
-- Wherever a sea parts two pieces of land, both have a port on it, so every capital can reach every other.
local rules = hm.rules

rules.setting "sea" { default = 30, min = 0, max = 70, help = "How much of a generated map is water, in percent" }

local HEXES_PER_NATION = 55
local LAND_PER_TOWN, LAND_PER_PORT = 9, 16
local FURTHEST_HOME = 10 -- on a larger map, the land between the homes is wild
local SMALLEST_HOME_WITH_SEA = 12
local SMALLEST_LAKE = 4
local RISE = { [0] = 3000, 2000, 350, 100 } -- by distance from a capital, so that none is on a spit
local EDGE_DROP = 250
local WATER, RURAL = { terrain = "water" }, { terrain = "rural" }

---@param number integer
---@return integer
local function square_root(number)
  return math.floor(math.sqrt(number))
end

--- 20 by 11 for four nations, and about that shape and room for any other number.
---@param game hm.Game
---@return hm.Board
rules.formula("board", function(game)
  local area = HEXES_PER_NATION * math.max(game.seat_count, 3) - (game.seat_count == 2 and 25 or 0)
  local rows = square_root(area * 11 // 20)
  return hm.board.rectangle((area + rows // 2) // rows, rows)
end)

---@class hexagistan.World
---@field game hm.Game
---@field capitals hm.List by seat
---@field remoteness table<hm.Hex, integer> steps from the nearest capital
---@field homes hm.Hex[][] by seat
---@field home_land integer how much land each home has
---@field height table<hm.Hex, integer>
---@field region table<hm.Hex, hm.Hex> names the island or sea that a hex is part of
---@field inland table<hm.Hex, integer> steps from the nearest water
---@field crowding table<hm.Hex, integer> how many towns, ports and capitals are next to a hex; nil for none

---@param game hm.Game
---@param capitals hm.List
---@return integer
local function closest_pair(game, capitals)
  local closest = math.maxinteger
  for index = 2, #capitals do
    for other = 1, index - 1 do closest = math.min(closest, game:distance(capitals[index], capitals[other])) end
  end
  return closest
end

--- Off the edge if there is room, and the widest apart of a few tries. A huge board is sampled.
---@param game hm.Game
---@return hm.List
local function choose_capitals(game)
  local inner, best = {}, nil
  for row = 2, game.rows - 1, 1 + game.rows // 100 do
    for col = 2, game.cols - 1, 1 + game.cols // 100 do inner[#inner + 1] = game:hex(col, row) end
  end
  for _ = 1, 3 do
    local capitals = game:spread(game.seat_count, #inner >= SMALLEST_HOME_WITH_SEA * game.seat_count and inner or nil)
    if not best or closest_pair(game, capitals) > closest_pair(game, best) then best = capitals end
  end
  return best
end

--- A hex that is as near to two capitals goes to the smaller home.
---@param world hexagistan.World
local function draw_homes(world)
  local game, capitals, homes = world.game, world.capitals, world.homes
  for seat = 1, #capitals do homes[seat] = {} end
  for hex in game:within(capitals, FURTHEST_HOME) do
    local remoteness, smallest = world.remoteness[hex], nil
    for seat = 1, #capitals do
      local home = game:distance(capitals[seat], hex) == remoteness and homes[seat]
      if home and (not smallest or #home < #smallest) then smallest = home end
    end
    smallest[#smallest + 1] = hex
  end
end

--- Hills at random, higher around the capitals and lower at the edge of the map.
---@param world hexagistan.World
local function raise_ground(world)
  local game = world.game
  local height = game:noise(math.max(4, square_root(game:count_hexes() // game.seat_count) * 2 // 3))
  for hex in game:within(world.capitals, #RISE) do height[hex] = height[hex] + RISE[world.remoteness[hex]] end
  for row = 1, game.rows do
    for col = 1, game.cols, (row == 1 or row == game.rows) and 1 or math.max(1, game.cols - 1) do
      local hex = game:hex(col, row) --[[@as hm.Hex]]
      height[hex] = height[hex] - EDGE_DROP
    end
  end
  world.height = height
end

--- Each home keeps its highest hexes, and the wilds all that is above sea level.
---@param world hexagistan.World
local function flood(world)
  local game, height, remoteness = world.game, world.height, world.remoteness
  local ground, level = game.cells.terrain, game.settings.sea * 10
  for _, home in ipairs(world.homes) do
    hm.list.sort_by(home, function(hex) return -height[hex] end)
    for index = world.home_land + 1, #home do
      if remoteness[home[index]] > 1 then ground[home[index]] = "water" end
    end
  end
  for hex = 0, game.cols * game.rows - 1 do
    if remoteness[hex] > FURTHEST_HOME and height[hex] < level then ground[hex] = "water" end
  end
end

--- One islet for every few nations, each with a moat, where that drowns the least land.
---@param world hexagistan.World
local function raise_islets(world)
  local game, ground, islets = world.game, world.game.cells.terrain, {}
  for index = 1, 1 + game.seat_count // 4 do
    local best, most = nil, -1
    for _, hex in ipairs(world.homes[index]) do
      local is_clear = world.remoteness[hex] >= 3 and #game:neighbours(hex) >= SMALLEST_LAKE
      for _, islet in ipairs(islets) do is_clear = is_clear and game:distance(hex, islet) > 2 end
      local depth = is_clear and 6 - #game:neighbours(hex, RURAL) or -1
      if depth > most then best, most = hex, depth end
    end
    if best then
      for hex in game:neighbours(best) do ground[hex] = "water" end
      ground[best], islets[#islets + 1] = "rural", best
    end
  end
end

--- Fills in the puddles, and then names every island and sea.
---@param world hexagistan.World
local function survey(world)
  local game, region, ground = world.game, world.region, world.game.cells.terrain
  for _, kind in ipairs { "water", "rural" } do
    for _, hex in ipairs(game:hexes { terrain = kind }) do
      if not region[hex] then
        local hexes = game:region(hex, "terrain")
        local is_puddle = kind == "water" and #hexes < SMALLEST_LAKE
        for index = 1, #hexes do
          if is_puddle then ground[hexes[index]] = "rural" else region[hexes[index]] = hex end
        end
      end
    end
  end
end

--- Puts a town, port or capital on a hex; or, given "rural", takes one away.
---@param world hexagistan.World
---@param hex hm.Hex
---@param kind string
local function build(world, hex, kind)
  local crowding = world.crowding
  world.game.cells.terrain[hex] = kind
  for near in world.game:neighbours(hex) do
    local count = (crowding[near] or 0) + (kind == "rural" and -1 or 1)
    crowding[near] = count > 0 and count or nil
  end
end

---@param world hexagistan.World
---@param hex hm.Hex
---@return boolean # it is countryside, with no town, port or capital next to it
local function is_free(world, hex)
  return not world.crowding[hex] and world.game.cells.terrain[hex] == "rural"
end

--- Builds one in every home, on its cheapest site; or none at all, if some home has no site.
---@param world hexagistan.World
---@param kind string
---@param cost fun(hex: hm.Hex, is_coast: boolean): integer? nil where it cannot stand
local function build_in_every_home(world, kind, cost)
  local game, built = world.game, {}
  local ground, crowding, inland, region = game.cells.terrain, world.crowding, world.inland, world.region
  for seat, home in ipairs(world.homes) do
    local least, island = math.huge, region[world.capitals[seat]]
    for index = 1, #home do
      local hex = home[index]
      local price = not crowding[hex] and ground[hex] == "rural" and cost(hex, inland[hex] == 1)
      if price then
        price = (price + (region[hex] == island and 0 or 4)) * 8 + game:random(8)
        if price < least then built[seat], least = hex, price end
      end
    end
    if not built[seat] then
      for _, hex in ipairs(built) do build(world, hex, "rural") end
      return
    end
    build(world, built[seat], kind)
  end
end

--- For each sea, and each island that it washes: the hexes of that shore.
---@param world hexagistan.World
---@return table<hm.Hex, table<hm.Hex, hm.Hex[]>>
local function shores(world)
  local game, region, seas = world.game, world.region, {}
  for hex = 0, game.cols * game.rows - 1 do
    if world.inland[hex] == 1 then
      for water in game:neighbours(hex, WATER) do
        local sea = seas[region[water]] or {}
        local shore = sea[region[hex]] or {}
        seas[region[water]], sea[region[hex]], shore[#shore + 1] = sea, shore, hex
      end
    end
  end
  return seas
end

--- Gives a shore a port, unless it has one.
---@param world hexagistan.World
---@param shore hm.Hex[]
local function open_shore(world, shore)
  local game, free = world.game, {}
  for _, hex in ipairs(shore) do
    if game.cells.terrain[hex] == "port" then return end
    if is_free(world, hex) then free[#free + 1] = hex end
  end
  build(world, game:pick(#free > 0 and free or shore), "port")
end

---@param world hexagistan.World
local function build_ports(world)
  for round = 1, math.max(1, world.home_land // LAND_PER_PORT) do
    build_in_every_home(world, "port", function(hex, is_coast)
      return is_coast and math.abs(world.remoteness[hex] - 1 - round) or nil
    end)
  end
  local has_port = world.game:count_hexes { terrain = "port" } > 0
  for _, sea in pairs(shores(world)) do
    local parts_land = next(sea, (next(sea))) ~= nil
    for _, shore in pairs(sea) do
      if parts_land or not has_port then open_shore(world, shore) end
    end
  end
end

--- Inland where they can be, and further out with each round. The wilds get theirs by chance.
---@param world hexagistan.World
local function build_towns(world)
  local game = world.game
  for round = 1, math.max(1, world.home_land // LAND_PER_TOWN) do
    local best_distance = 1 + square_root(2 * round)
    build_in_every_home(world, "town", function(hex, is_coast)
      return math.abs(world.remoteness[hex] - best_distance) + (is_coast and 3 or 0)
    end)
  end
  local hex = 0
  while hex < game.cols * game.rows do
    if world.remoteness[hex] > FURTHEST_HOME and is_free(world, hex) then
      build(world, hex, world.inland[hex] == 1 and "port" or "town")
    end
    hex = hex + game:random(6 * LAND_PER_TOWN)
  end
end

local geography = {}

---@param game hm.Game
function geography.generate(game)
  game:use_board(hm.formulas.board(game))
  local room = game:count_hexes()
  if room < game.seat_count then
    game:refuse(("the board is too small: %d nations need a capital each, and it has %d hexes"):format(
      game.seat_count, room))
  end
  local capitals = choose_capitals(game)
  ---@type hexagistan.World
  local world = {
    game = game, capitals = capitals, remoteness = game:steps_from(capitals), homes = {}, home_land = room,
    height = {}, region = {}, inland = {}, crowding = {},
  }
  draw_homes(world)
  local share = #game:within(capitals, FURTHEST_HOME) // game.seat_count * (100 - game.settings.sea) // 100
  for _, home in ipairs(world.homes) do world.home_land = math.min(world.home_land, #home, share) end
  if game.settings.sea > 0 and room >= SMALLEST_HOME_WITH_SEA * game.seat_count then
    raise_ground(world)
    flood(world)
    raise_islets(world)
  end
  survey(world)
  for seat, hex in ipairs(capitals) do
    build(world, hex, "capital")
    game.cells.nation[hex] = seat
  end
  world.inland = game:steps_from(game:hexes(WATER))
  build_ports(world)
  build_towns(world)
end

return geography
