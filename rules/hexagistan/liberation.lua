-- Liberation: when an empire falls, the nations that it had conquered get one turn in which to come back.
local rules = hm.rules
local armies = require "armies"
local nations = require "nations"
local report = require "report"
local facts = require("terrain").facts

rules.player_field "liberated" { default = false, help = "Its seat may order 'join' in the coming turn" }
rules.player_field "homeland" { min = 0, max = 63, help = "The hexes freed with its capital: a bit for each direction" }
rules.player_field "closed" { default = false, help = "It can never be liberated" }
rules.game_field "returned" { min = 0, help = "How many nations have come back" }

rules.order "join" {
  help = "Take over this liberated province",
  precheck = function(game, seat)
    if not game.players.out[seat] then return "only a province that has just been liberated can be joined" end
    if game:count_orders("join", seat) > 0 then return "you have ordered that already" end
    local capital = nations.capital(game, seat)
    local holder = capital and game.cells.owner[capital]
    if not holder then return "this province has no capital to return to" end
    if holder ~= hm.NOBODY then return game:seat_name(holder) .. " has taken your capital since it was liberated" end
  end,
}

local liberation = {}

local LIBERATED = { liberated = true }

--- Those that were liberated last turn.
---@param game hm.Game
---@return hm.List
function liberation.provinces(game)
  return game:all_seats(LIBERATED)
end

--- Frees a province's main capital and the empty countryside around it, if that province can still come back.
---@param game hm.Game
---@param seat hm.Seat
---@param capital hm.Hex
function liberation.liberate(game, seat, capital)
  local players, cells = game.players, game.cells
  if seat == hm.NOBODY or players.closed[seat] or game.vars.returned >= game.settings.respawns then return end
  local homeland = 0
  for direction = 1, 6 do
    local hex = game:neighbour(capital, direction)
    if hex and facts[cells.terrain[hex]].open and not game:unit_at(hex) then
      cells.owner[hex] = hm.NOBODY
      homeland = homeland | 1 << direction - 1
    end
  end
  cells.owner[capital] = hm.NOBODY
  players.liberated[seat], players.homeland[seat] = players.out[seat], homeland
  report.liberated(game, seat, capital)
end

---@param game hm.Game
---@param seat hm.Seat
function liberation.close_seat(game, seat)
  game.players.closed[seat] = true
end

---@param game hm.Game
---@param seat hm.Seat
local function restore(game, seat)
  local owner, capital = game.cells.owner, assert(nations.capital(game, seat))
  for direction = 1, 6 do
    local hex = game.players.homeland[seat] >> direction - 1 & 1 == 1 and game:neighbour(capital, direction)
    if hex and owner[hex] == hm.NOBODY then owner[hex] = seat end
  end
  owner[capital] = seat
  game.players.out[seat] = false
  game.vars.returned = game.vars.returned + 1
  armies.raise_first(game, seat, capital)
  nations.rank(game, seat)
  report.returned(game, seat, capital)
end

--- The provinces that were liberated last turn come back, or lose their seats for good.
---@param game hm.Game
function liberation.settle(game)
  for seat in liberation.provinces(game) do
    if game:count_orders("join", seat) > 0 then
      restore(game, seat)
    else
      liberation.close_seat(game, seat)
      report.closed(game, seat)
    end
    game.players.liberated[seat], game.players.homeland[seat] = false, 0
  end
end

return liberation
