-- What a stone would do, and the oversights that decide a game.
local rules = hm.rules
local NEVER = math.huge

--- The fewest stones that would join each hex to the seat's first or last edge, were `lost` the other player's.
---@param game hm.Game
---@param seat hm.Seat
---@param edge integer a row for Red, and a column for Blue
---@param lost hm.Hex?
---@return table<hm.Hex, integer>
local function stones_from(game, seat, edge, lost)
  local stones, queue = {}, {}
  local function enter(hex, so_far)
    local owner = game.cells.owner[hex]
    local total = so_far + (owner == seat and 0 or owner == hm.NOBODY and hex ~= lost and 1 or NEVER)
    if total < (stones[hex] or NEVER) then stones[hex], queue[#queue + 1] = total, hex end
  end
  for hex in game:hexes() do
    if select(3 - seat, game:coords(hex)) == edge then enter(hex, 0) end
  end
  for _, hex in ipairs(queue) do
    for near in game:neighbours(hex) do enter(near, stones[hex]) end
  end
  return stones
end

--- The fewest stones with which the seat could win, and the empty hexes on any such way.
---@param game hm.Game
---@param seat hm.Seat
---@param lost hm.Hex?
---@return number
---@return hm.Hex[]
local function shortest(game, seat, lost)
  local first = stones_from(game, seat, 1, lost)
  local last = stones_from(game, seat, seat == 1 and game.rows or game.cols, lost)
  local fewest, way = NEVER, {}
  for hex in game:hexes { owner = hm.NOBODY } do
    local stones = (first[hex] or NEVER) + (last[hex] or NEVER) - 1
    if stones < fewest then fewest, way = stones, {} end
    if stones == fewest then way[#way + 1] = hex end
  end
  return fewest, way
end

rules.order.change "place" {
  preview = function(game, seat, hex)
    local rows, own, way = {}, shortest(game, seat)
    if own < NEVER and #game:without(way, { hex }) < #way then
      rows[1] = own == 1 and "Joins your edges" or "Leaves you " .. hm.text.count(own - 1, "stone") .. " from winning"
    end
    local before, after = shortest(game, 3 - seat), shortest(game, 3 - seat, hex)
    if own > 1 and after > before and after < NEVER then
      rows[#rows + 1] = ("%s then needs %d stones, not %d"):format(game:seat_name(3 - seat), after, before)
    end
    return rows
  end,
}

rules.look("warnings", function(game, seat, order)
  local own, wins = shortest(game, seat)
  local theirs, threats = shortest(game, 3 - seat)
  if own == 1 then
    if order and #game:without(wins, { order.hex }) < #wins then return {} end
    return { { text = "You can win at " .. game:hex_name(wins[1]), at = wins } }
  end
  -- Against two threats nothing helps.
  if theirs > 1 or #threats > 1 or order and order.hex == threats[1] then return {} end
  return { { text = game:seat_name(3 - seat) .. " can win at " .. game:hex_name(threats[1]), at = threats } }
end)
