-- Blue's play in the lesson and the challenges: win at once, or else make Red's way as long and narrow as can be.
local RED, BLUE = 1, 2
local FAR = 1000

--- The fewest stones that a seat needs to reach each hex from one of its edges, if the other had `taken`.
---@param game hm.Game
---@param seat hm.Seat
---@param edge integer the row for Red, and the column for Blue
---@param taken? hm.Hex
---@return table<hm.Hex, integer>
local function stones_to(game, seat, edge, taken)
  local owner, needed, queue = game.cells.owner, {}, {}
  local function reach(hex, stones)
    if owner[hex] ~= seat then stones = stones + 1 end
    if hex == taken or owner[hex] == RED + BLUE - seat or stones >= (needed[hex] or FAR) then return end
    needed[hex] = stones
    queue[#queue + 1] = hex
  end
  for place = 1, game.cols do reach(seat == RED and game:hex(place, edge) or game:hex(edge, place), 0) end
  for _, hex in ipairs(queue) do
    for beside in game:neighbours(hex) do reach(beside, needed[hex]) end
  end
  return needed
end

--- How many more stones join the seat's edges, and the empty hexes that are on a way so short.
---@param game hm.Game
---@param seat hm.Seat
---@param taken? hm.Hex
---@return integer
---@return hm.Hex[]
local function shortest_ways(game, seat, taken)
  local from_first, from_last = stones_to(game, seat, 1, taken), stones_to(game, seat, game.cols, taken)
  local fewest, hexes = FAR, {}
  for hex in game:hexes { owner = hm.NOBODY } do
    local stones = (from_first[hex] or FAR) + (from_last[hex] or FAR) - 1
    if stones < fewest then fewest, hexes = stones, {} end
    if stones == fewest then hexes[#hexes + 1] = hex end
  end
  return fewest, hexes
end

---@param game hm.Game
---@return string
return function(game)
  local own_stones, own_hexes = shortest_ways(game, BLUE)
  local best, best_score = own_hexes[1], -FAR
  for _, hex in ipairs(own_stones > 1 and select(2, shortest_ways(game, RED)) or {}) do
    local stones, hexes = shortest_ways(game, RED, hex)
    local score = stones * 100 - #hexes
    if score > best_score then best, best_score = hex, score end
  end
  return "place " .. game:hex_name(best)
end
