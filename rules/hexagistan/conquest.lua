-- Going out, by conquest or capitulation; and winning.
local rules = hm.rules
local liberation = require "liberation"
local nations = require "nations"
local pacts = require "pacts"
local report = require "report"

rules.order "capitulate" {
  help = "Give up: your units vanish, and your land is unclaimed",
  resigns = true,
  precheck = function(game, seat)
    if game.players.out[seat] then return "a province has nothing to give up" end
    if game:count_orders("capitulate", seat) > 0 then return "you have ordered that already" end
  end,
}

local conquest = {}

---@param game hm.Game
---@param seat hm.Seat
---@param heir hm.Seat who gets its land
local function put_out(game, seat, heir)
  for unit in game:units { owner = seat } do game:remove_unit(unit) end
  for hex in game:hexes { owner = seat } do game.cells.owner[hex] = heir end
  game.players.out[seat] = true
  nations.rank(game, seat)
  pacts.lapse(game, seat)
end

--- Ends the game if no more than one nation is left.
---@param game hm.Game
function conquest.crown(game)
  game:win_by_survival("the last nation left", "no nation is left")
end

---@param game hm.Game
---@param seat hm.Seat
---@param late boolean? it has missed the deadline
local function give_up(game, seat, late)
  report.capitulated(game, seat, late)
  put_out(game, seat, hm.NOBODY)
  liberation.close_seat(game, seat)
end

rules.hook("resign", give_up)

---@param game hm.Game
---@param seat hm.Seat
---@param late boolean? it has missed the deadline
function conquest.capitulate(game, seat, late)
  if not game.players.out[seat] then give_up(game, seat, late) end
end

---@param game hm.Game
---@param seat hm.Seat
---@param conqueror hm.Seat
local function fall(game, seat, conqueror)
  local capitals = game:hexes { owner = seat, terrain = "capital" }
  report.fell(game, seat, conqueror)
  put_out(game, seat, conqueror)
  conquest.crown(game)
  if game.over then return end
  for hex in capitals do
    local province = game.cells.nation[hex]
    if province ~= seat and province ~= conqueror then liberation.liberate(game, province, hex) end
  end
end

--- A capital has just changed hands. If it was a nation's main one, that nation falls.
---@param game hm.Game
---@param conqueror hm.Seat
---@param hex hm.Hex
---@param loser hm.Seat
function conquest.capital_taken(game, conqueror, hex, loser)
  local nation = game.cells.nation[hex]
  if nation ~= hm.NOBODY and nation ~= conqueror and not game.players.out[nation] then fall(game, nation, conqueror) end
  nations.rank(game, conqueror)
  if loser ~= hm.NOBODY then nations.rank(game, loser) end
end

rules.on("turn_end", "turn_limit", function(game)
  if game.turn < game.settings.turn_limit then return end
  game:win_by_score(function(seat) return game:count_hexes { owner = seat } end, "the most land at the turn limit")
end)

return conquest
