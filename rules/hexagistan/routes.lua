-- Routes: where a move's digits lead, what the water allows, and what stands in the way.
local facts = require("terrain").facts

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
function routes.trace(game, from, word)
  local first, second = FIRST[word], SECOND[word]
  local written = game:neighbour(from, first)
  if not second then return written end
  local other = first ~= second and game:neighbour(from, second) or nil
  if written then return game:neighbour(written, second), written, other end
  return other and game:neighbour(other, first), nil, other
end

--- The same, with only the middle hexes that the water rule allows. With no lawful route, there is no goal.
---@param game hm.Game
---@param from hm.Hex
---@param word string
---@return hm.Hex? goal
---@return hm.Hex? first
---@return hm.Hex? second
function routes.lawful(game, from, word)
  local goal, written, other = routes.trace(game, from, word)
  if not goal then return nil end
  local ground = game.cells.terrain
  local start = facts[ground[from]]
  if not start.sea then
    local to_land = not facts[ground[goal]].sea
    if not (to_land or start.harbour) then return nil end
    if not (written or other) then return goal end
    -- From a port, a move may cross water to a shore. Otherwise its middle is land just if its goal is.
    if not (to_land and start.harbour) then
      if written and (not facts[ground[written]].sea) ~= to_land then written = nil end
      if other and (not facts[ground[other]].sea) ~= to_land then other = nil end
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
  if routes.lawful(game, from, word) then return nil end
  local goal, written, other = routes.trace(game, from, word)
  if not goal then return ("cannot move %s from %s: that is off the map"):format(word, game:hex_name(from)) end
  local ground = game.cells.terrain
  local water = facts[ground[goal]].sea and goal or written or other --[[@as hm.Hex]]
  local need = facts[ground[from]].harbour and "that must be its first step" or "it must start its move in a port"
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
  local goal, first, second = routes.lawful(game, from, word)
  if not (goal and first) then return goal end
  local ground = game.cells.terrain
  local middle, way = first, facts[ground[first]]
  if way.blocks or unit_at(game, first) then
    if not second then return first, "blocked" end
    middle, way = second, facts[ground[second]]
    if way.blocks or unit_at(game, second) then return first, "blocked" end
  end
  local from_sea, by_sea = facts[ground[from]].sea, way.sea
  if from_sea and not by_sea then return middle, "landfall" end
  if by_sea and not from_sea and not facts[ground[goal]].sea then return middle, "embarked" end
  return goal
end

return routes
