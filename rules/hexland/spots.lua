-- Spots, and the two halves of the board.
local rules = hm.rules

rules.cell_field "target" { default = false, per_seat = true, help = "Whether the seat has the right to attack it" }
rules.cell_field "ordered" { min = 0, help = "Only in a player's draft: the defence that they have ordered here" }

local MOST_SEATS = 16

local spots = { MOST_DEFENCE = 999999999 }

--- A filter for each seat, made just once.
---@param make fun(seat: hm.Seat): hm.Filter
---@return hm.Filter[]
function spots.filters(make)
  local filters = {}
  for seat = 1, MOST_SEATS do filters[seat] = make(seat) end
  return filters
end

spots.OWN = spots.filters(function(seat) return { owner = seat } end)
local DEFENCES = spots.filters(function(seat) return { owner = seat, spot = "defence" } end)

--- "north" or "south". A middle row is in the south.
---@param game hm.Game
---@param hex hm.Hex
---@return string
rules.formula("half_of", function(game, hex)
  local _, row = game:coords(hex)
  return row <= game.rows // 2 and "north" or "south"
end)

---@param game hm.Game
---@param hex hm.Hex
---@param points integer
function spots.strengthen(game, hex, points)
  local cells = game.cells
  local defence = math.min(cells.defence[hex] + points, spots.MOST_DEFENCE)
  cells.defence[hex] = defence
  if defence > cells.built[hex] then cells.built[hex] = defence end
end

--- Turns an open hex into a spot.
---@param game hm.Game
---@param hex hm.Hex
---@param seat hm.Seat
---@param kind string "defence" or "attack"
---@param defence integer
function spots.found(game, hex, seat, kind, defence)
  local cells = game.cells
  cells.owner[hex], cells.spot[hex], cells.defence[hex], cells.built[hex] = seat, kind, defence, defence
  if kind == "attack" then cells.bought[hex] = game.turn end
end

--- Makes a spot an open hex again, which ends every right to attack it.
---@param game hm.Game
---@param hex hm.Hex
function spots.open(game, hex)
  local cells = game.cells
  cells.owner[hex], cells.spot[hex] = hm.NOBODY, "none"
  cells.defence[hex], cells.built[hex], cells.bought[hex] = 0, 0, 0
  for seat = 1, game.seat_count do cells.target[seat][hex] = false end
end

--- Whether the spot is only an order so far, in a player's draft.
---@param game hm.Game
---@param hex hm.Hex
---@return boolean
function spots.is_planned(game, hex)
  local ordered = game.cells.ordered[hex]
  return ordered > 0 and ordered == game.cells.defence[hex]
end

--- Whether it is an attack spot too new to be attacked.
---@param game hm.Game
---@param hex hm.Hex
---@return boolean
function spots.is_sheltered(game, hex)
  local bought = game.cells.bought[hex]
  return bought > 0 and game.turn <= bought + 1 and game.cells.spot[hex] == "attack"
end

--- A player's defence spots.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
function spots.defences(game, seat)
  return game:hexes(DEFENCES[seat])
end

--- A player's attack spots that were bought before this round.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
function spots.ready_outposts(game, seat)
  return game:hexes { owner = seat, spot = "attack", bought = { max = game.turn - 1 } }
end

---@param game hm.Game
---@param seat hm.Seat
---@return integer count of defence spots
---@return integer total of their defence
function spots.holdings(game, seat)
  return game:count_hexes(DEFENCES[seat]), game:sum_hexes("defence", DEFENCES[seat])
end

return spots
