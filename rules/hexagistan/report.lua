-- Every sentence of the turn's report. Each is told just before what it tells of, while the units are still there.
local armies = require "armies"
local routes = require "routes"
local facts = require("terrain").facts

local report = {}

---@param game hm.Game
---@param unit hm.Unit
---@return string # "Pewter B34", or "Pewter's army of 34"
local function named(game, unit)
  local nation, label = game:seat_name(game.units.owner[unit]), armies.label(game, unit)
  return game.by_post and nation .. " " .. label or nation .. "'s " .. label:gsub("^the ", "")
end

-- Moves

---@param game hm.Game
---@param turn hexagistan.Turn
---@param seats hm.Seat[]
function report.begin_moves(game, turn, seats)
  local names = hm.list.map(seats, function(seat) return game:seat_name(seat) end)
  game:emit { kind = "move_order", text = "Move order: " .. table.concat(names, ", ") }
  turn.labels = {}
  for order in game:orders("move") do
    if game:has_unit(order.unit) then turn.labels[order.unit] = named(game, order.unit) end
  end
end

local STOPS = {
  blocked = ", since its way to %s is blocked",
  landfall = ", where the coast ends its move to %s",
  embarked = ", since it cannot also land at %s in the same move",
}

---@param game hm.Game
---@param order hm.WaitingOrder
---@param to hm.Hex
---@param stop hexagistan.Stop?
function report.moved(game, order, to, stop)
  local unit, ground = order.unit, game.cells.terrain
  local from = game.units.at[unit]
  local verb = facts[ground[to]].sea and "sails" or facts[ground[from]].sea and "comes ashore" or "marches"
  local text = ("%s %s from %s to %s"):format(named(game, unit), verb, game:hex_name(from), game:hex_name(to))
  local goal = routes.trace(game, from, order.directions)
  if stop and goal then text = text .. STOPS[stop]:format(game:hex_name(goal)) end
  game:emit { kind = "move", text = text, seat = order.seat, from = from, at = to, amount = game.units.manpower[unit] }
end

---@alias hexagistan.Excuse "destroyed"|"merged"|"no_spare"|"fleet"|"no_route"
local EXCUSES = {
  destroyed = "it has been destroyed",
  merged = "another unit has merged into it",
  no_spare = "its first move left no spare",
  fleet = "one of its own navies is in the way, and navies cannot merge",
  no_route = "there is no such route any more",
}

---@param game hm.Game
---@param turn hexagistan.Turn
---@param order hm.WaitingOrder
---@param excuse hexagistan.Excuse
function report.skipped(game, turn, order, excuse)
  local code = game.by_post and " " .. order.directions or ""
  local text = ("%s skips its move%s: %s"):format(turn.labels[order.unit], code, EXCUSES[excuse])
  game:emit { kind = "skipped", text = text, seat = order.seat }
end

---@param game hm.Game
---@param seat hm.Seat
---@param moves integer
function report.too_late(game, seat, moves)
  if moves == 0 then return end
  local text = ("%s skips its %s: it has fallen"):format(game:seat_name(seat), hm.text.count(moves, "move"))
  game:emit { kind = "skipped", text = text, seat = seat }
end

---@param game hm.Game
---@param seat hm.Seat
function report.idle(game, seat)
  game:emit { text = game:seat_name(seat) .. " makes no moves", seat = seat }
end

-- Arriving

---@param game hm.Game
---@param attacker hm.Unit
---@param defender hm.Unit
---@param attack integer what is left of each
---@param defence integer
function report.fought(game, attacker, defender, attack, defence)
  local winner, loser, verb, left = attacker, defender, "defeats", attack
  if attack <= 0 then winner, loser, verb, left = defender, attacker, "holds off", defence end
  local units = game.units
  local hex, owner, manpower = units.at[defender], units.owner, units.manpower
  local rows = {
    { text = game:seat_name(owner[attacker]) .. " attacks with", value = manpower[attacker], seat = owner[attacker],
      at = units.at[attacker] },
    { text = game:seat_name(owner[defender]) .. " defends with", value = manpower[defender], seat = owner[defender] },
    { text = game:seat_name(owner[winner]) .. " has left", value = left, bold = true },
  }
  if manpower[attacker] == manpower[defender] and winner == defender then rows[4] = "A tie goes to the defender." end
  game:emit {
    kind = "battle", seat = owner[winner], at = hex, amount = left, rows = rows,
    text = ("%s %s %s at %s, and has %d left"):format(named(game, winner), verb, named(game, loser), game:hex_name(hex),
      left),
  }
end

---@param game hm.Game
---@param mover hm.Unit
---@param standing hm.Unit
---@param merged integer
---@param spare integer
function report.merged(game, mover, standing, merged, spare)
  local units = game.units
  local text = ("%s merges into %s, making %s"):format(
    named(game, mover), armies.label(game, standing), game.by_post and armies.called(game, standing, merged) or merged)
  if spare > 0 then
    text = ("%s; %s stays at %s"):format(text, armies.called(game, mover, spare), game:hex_name(units.at[mover]))
  end
  game:emit { kind = "merge", text = text, seat = units.owner[mover], at = units.at[standing], amount = merged }
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@param loser hm.Seat
function report.took(game, seat, hex, loser)
  local place = facts[game.cells.terrain[hex]].name:lower()
  if game.cells.name[hex] ~= "" then place = place .. " " .. game.cells.name[hex] end
  local text = ("%s takes the %s at %s"):format(game:seat_name(seat), place, game:hex_name(hex))
  if loser ~= hm.NOBODY and loser ~= game.cells.nation[hex] then text = text .. " from " .. game:seat_name(loser) end
  game:emit { kind = "capture", text = text, seat = seat, at = hex }
end

-- Pacts

---@param game hm.Game
---@param seat hm.Seat
---@param other hm.Seat
function report.signed(game, seat, other)
  local text = ("%s and %s sign a secret pact"):format(game:seat_name(seat), game:seat_name(other))
  game:emit { kind = "pact", text = text, audience = { seat, other } }
end

---@param game hm.Game
---@param seat hm.Seat
---@param other hm.Seat
function report.unanswered(game, seat, other)
  local text = game:seat_name(other) .. " has not returned your offer of a pact"
  game:emit { kind = "pact", text = text, audience = seat }
end

---@param game hm.Game
---@param seat hm.Seat
---@param partner hm.Seat
---@param hex hm.Hex
function report.broken(game, seat, partner, hex)
  local text = ("%s breaks its pact with %s at %s"):format(
    game:seat_name(seat), game:seat_name(partner), game:hex_name(hex))
  game:emit { kind = "betrayal", text = text, seat = seat, at = hex }
end

---@param game hm.Game
---@param seat hm.Seat
---@param partner hm.Seat
function report.lapsed(game, seat, partner)
  local text = ("The pact between %s and %s is over"):format(game:seat_name(seat), game:seat_name(partner))
  game:emit { kind = "pact", text = text, audience = { seat, partner } }
end

-- Going out, and coming back

---@param game hm.Game
---@param seat hm.Seat
---@param conqueror hm.Seat
function report.fell(game, seat, conqueror)
  local text = ("%s falls: its units disband, and its land goes to %s"):format(
    game:seat_name(seat), game:seat_name(conqueror))
  game:emit { kind = "out", text = text, seat = seat }
end

---@param game hm.Game
---@param seat hm.Seat
---@param late boolean?
function report.capitulated(game, seat, late)
  local text = ("%s %scapitulates: its units vanish, and its land is unclaimed"):format(
    game:seat_name(seat), late and "has sent no orders, and so " or "")
  game:emit { kind = "out", text = text, seat = seat }
end

---@param game hm.Game
---@param seat hm.Seat
---@param capital hm.Hex
function report.liberated(game, seat, capital)
  local text = ("%s is liberated: next turn, a new governor may join as player %d"):format(game:seat_name(seat), seat)
  game:emit { kind = "liberation", text = text, seat = seat, at = capital }
end

---@param game hm.Game
---@param seat hm.Seat
---@param capital hm.Hex
function report.returned(game, seat, capital)
  game:emit { kind = "return", text = game:seat_name(seat) .. " returns as a kingdom", seat = seat, at = capital }
end

---@param game hm.Game
---@param seat hm.Seat
function report.closed(game, seat)
  local text = ("Nobody has joined %s, and its seat is closed for good"):format(game:seat_name(seat))
  game:emit { text = text, seat = seat }
end

-- Growth

---@param game hm.Game
---@param seat hm.Seat
---@param places integer
---@param share integer
---@param gained integer
---@param lost integer
function report.trained(game, seat, places, share, gained, lost)
  local text = ("%s trains %d in %s, with a share of %d"):format(
    game:seat_name(seat), gained, hm.text.count(places, "place"), share)
  if lost > 0 then text = ("%s; %d more are lost for want of room"):format(text, lost) end
  game:emit { kind = "growth", text = text, seat = seat, amount = gained }
end

-- Bots play thousands of turns that nobody reads about.
for name, tell in pairs(report) do
  report[name] = function(game, ...)
    if game.logging then tell(game, ...) end
  end
end

return report
