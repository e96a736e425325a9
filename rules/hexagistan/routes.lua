-- Routes: where a move's digits lead, what the water allows, and what stands in the way.
local is = require("terrain").is
local SEA, HARBOUR, BLOCKS = is.sea, is.harbour, is.blocks

local routes = {}

--- The 24 ways to write a move: single steps, then pairs. Of two for one hex, the lower direction is first.
---@type string[]
routes.WORDS = { "1", "2", "3", "4", "5", "6" }

---@type table<string, integer>, table<string, integer>
local FIRST, SECOND = {}, {}
for first = 1, 6 do
  FIRST[tostring(first)] = first
  for second = 1, 6 do
    local turn, word = (second - first) % 6, first .. second
    if turn <= 1 or turn == 5 then
      routes.WORDS[#routes.WORDS + 1], FIRST[word], SECOND[word] = word, first, second
    end
  end
end

--- Where the digits lead, and the middle hexes: the one written, then a bent move's other. Each is nil off the map.
---@param game hm.Game
---@param from hm.Hex
---@param word string
---@return hm.Hex? goal
---@return hm.Hex? written
---@return hm.Hex? other
local function trace(game, from, word)
  local neighbour, first, second = game.neighbour, FIRST[word], SECOND[word]
  local written = neighbour(game, from, first)
  if not second then return written end
  local other = first ~= second and neighbour(game, from, second) or nil
  if written then return neighbour(game, written, second), written, other end
  return other and neighbour(game, other, first), nil, other
end
routes.trace = trace

--- The same, with only the middle hexes that the water rule allows. With no lawful route, there is no goal.
---@param game hm.Game
---@param from hm.Hex
---@param word string
---@return hm.Hex? goal
---@return hm.Hex? first
---@return hm.Hex? second
local function lawful(game, from, word)
  local goal, written, other = trace(game, from, word)
  if not goal then return nil end
  local ground = game.cells.terrain
  local start = ground[from]
  if not SEA[start] then
    local to_sea = SEA[ground[goal]]
    if to_sea and not HARBOUR[start] then return nil end
    if not (written or other) then return goal end
    -- From a port, a move may cross water to a shore. Otherwise its middle is water just if its goal is.
    if to_sea or not HARBOUR[start] then
      if written and SEA[ground[written]] ~= to_sea then written = nil end
      if other and SEA[ground[other]] ~= to_sea then other = nil end
      if not (written or other) then return nil end
    end
  end
  if written then return goal, written, other end
  return goal, other
end

--- Why a move can never be made, whatever the other units do.
---@param game hm.Game
---@param from hm.Hex
---@param word string
---@return hm.Reason
function routes.objection(game, from, word)
  if lawful(game, from, word) then return nil end
  local goal, written, other = trace(game, from, word)
  if not goal and not game.by_post then return "cannot leave the map" end
  if not goal then return ("cannot move %s from %s: that is off the map"):format(word, game:hex_name(from)) end
  local ground = game.cells.terrain
  local water = SEA[ground[goal]] and goal or written or other --[[@as hm.Hex]]
  local need = HARBOUR[ground[from]] and "that must be its first step" or "it must start its move in a port"
  return ("cannot enter the water at %s: %s"):format(game:hex_name(water), need)
end

---@alias hexagistan.Stop "blocked"|"landfall"|"embarked"

--- Where a move ends as things stand, and why, if that is short of its goal. Nowhere, if it has no lawful route.
---@param game hm.Game
---@param from hm.Hex
---@param word string
---@param unit_at fun(game: hm.Game, hex: hm.Hex): hm.Unit? who stands where
---@return hm.Hex?
---@return hexagistan.Stop?
function routes.follow(game, from, word, unit_at)
  local goal, first, second = lawful(game, from, word)
  if not (goal and first) then return goal end
  local ground = game.cells.terrain
  local middle, way = first, ground[first]
  if BLOCKS[way] or unit_at(game, first) then
    if not second then return first, "blocked" end
    middle, way = second, ground[second]
    if BLOCKS[way] or unit_at(game, second) then return first, "blocked" end
  end
  local from_sea, by_sea = SEA[ground[from]], SEA[way]
  if from_sea and not by_sea then return middle, "landfall" end
  if by_sea and not from_sea and not SEA[ground[goal]] then return middle, "embarked" end
  return goal
end

return routes
