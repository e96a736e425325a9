-- The move order: which are accepted, and carrying them out.
local rules = hm.rules
local armies = require "armies"
local arriving = require "arriving"
local forecast = require "forecast"
local report = require "report"
local routes = require "routes"
local SEA = require("terrain").is.sea

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Reason
local function no_moves_left(game, seat)
  if game.players.out[seat] then return "a province has no units: order 'join' to bring it back" end
  local most = game.settings.moves
  if game:count_orders("move", seat) < most then return nil end
  return ("only %s a turn: take one back first"):format(hm.text.count(most, "move"))
end

---@param game hm.Game
---@param seat hm.Seat
---@param unit hm.Unit
---@return hm.Reason
local function has_moved(game, seat, unit)
  local earlier = game:count_orders("move", seat, unit)
  if earlier == 0 or earlier == 1 and forecast.has_spare(game, seat, unit) then return nil end
  local label = armies.label(game, unit)
  if earlier > 1 then return label .. " has two moves already, and a spare gets no more" end
  return ("%s has its move already: only what is left from a merge past %d moves again"):format(
    label, game.settings.max_manpower)
end

---@param game hm.Game
---@param unit hm.Unit
---@param word string
---@return hm.Reason
local function has_no_route(game, _seat, unit, word)
  local objection = routes.objection(game, game.units.at[unit], word)
  return objection and armies.label(game, unit) .. " " .. objection
end

rules.order "move" {
  help = "Move a unit one or two hexes",
  precheck = no_moves_left,
  args = {
    hm.arg.unit { name = "unit", owner = hm.OWN, check = has_moved },
    hm.arg.choice { name = "directions", choices = routes.WORDS, directions = true, check = has_no_route },
  },
}

local moving = {}

---@param game hm.Game
---@param turn hexagistan.Turn
---@param unit hm.Unit
---@return hexagistan.Excuse?
local function excuse(game, turn, unit)
  if turn.ordered[unit] and not turn.spare[unit] then return "no_spare" end
  if not game:has_unit(unit) then return "destroyed" end
  if turn.held[unit] then return "merged" end
end

---@param game hm.Game
---@param turn hexagistan.Turn
---@param order hm.WaitingOrder
local function move(game, turn, order)
  local unit = order.unit
  local reason = excuse(game, turn, unit)
  turn.ordered[unit] = true
  if reason then return report.skipped(game, turn, order, reason) end

  local unit_at = game.unit_at
  local to, stop = routes.follow(game, game.units.at[unit], order.directions, unit_at)
  if not to then return report.skipped(game, turn, order, "no_route") end
  local met = unit_at(game, to)
  if met and game.units.owner[met] == order.seat and SEA[game.cells.terrain[to]] then
    return report.skipped(game, turn, order, "fleet")
  end
  if turn.is_told then report.moved(game, order, to, stop) end
  arriving.arrive(game, turn, unit, to, met)
end

--- Carries out one nation's moves, in the order written.
---@param game hm.Game
---@param turn hexagistan.Turn
---@param seat hm.Seat
function moving.carry_out(game, turn, seat)
  if not turn.is_told and game:count_orders("move", seat) == 0 then return end
  local orders = game:orders("move", seat)
  if game.players.out[seat] then return report.too_late(game, seat, #orders) end
  for index = 1, #orders do
    move(game, turn, orders[index])
    if game.over then break end
  end
  if not turn.is_told then return end
  if #orders == 0 then report.idle(game, seat) else game:beat() end
end

return moving
