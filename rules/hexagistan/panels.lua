-- What is written beside the map: the prompt, the roster, the viewer's own nation, and what an order would do.
local rules = hm.rules
local armies = require "armies"
local forecast = require "forecast"
local growth = require "growth"
local peril = require "peril"
local routes = require "routes"
local facts = require("terrain").facts

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function prompt(game, seat)
  if game.players.out[seat] then
    if #game:orders("join", seat) > 0 then return "You return this turn, before the moves" end
    return game.players.liberated[seat] and "Liberated! Order Join to return to the game" or "Your nation has fallen"
  end
  if #game:orders("capitulate", seat) > 0 then return "You give up this turn. Undo takes that back" end
  local ordered = #game:orders("move", seat)
  local left = math.min(game.settings.moves, game:count_units { owner = seat }) - ordered
  if left <= 0 then return "Your moves are in: end the turn" end
  local moves = hm.text.count(left, "move") .. " left"
  if peril.to_capital(forecast.of_orders(game, seat), seat) then return "Your capital is in danger! " .. moves end
  return "Click an army, then where it should go: " .. moves
end

rules.phase.change "orders" { prompt = prompt }

local STATUS_HELP = {
  kingdom = "A kingdom holds one capital. Take that, and it is out",
  empire = "An empire holds several capitals. Take its main one, and it is out",
  province = "A province has lost its capital, and is out",
}

---@param game hm.Game
---@return hm.Panel
local function roster(game)
  local rows = {}
  for seat in game:all_seats() do
    local status, governor = game.players.status[seat], game:player_name(seat)
    rows[#rows + 1] = {
      seat = seat,
      text = game:seat_name(seat) .. (governor and " (" .. governor .. ")" or ""),
      value = game.players.liberated[seat] and "liberated" or status,
      help = STATUS_HELP[status],
      bold = status == "empire",
      italic = status == "province",
      current = seat == game.viewer,
    }
  end
  return { title = "Nations", rows = rows }
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Panel
local function own_nation(game, seat)
  local partner, _, share = game.players.pact[seat], growth.places(game, seat)
  local pact = game.players.signed[seat] and "over" or "none yet"
  return {
    title = game:seat_name(seat),
    rows = {
      { text = "Manpower", value = game:sum_units("manpower", { owner = seat }),
        help = "The numbers on all your armies and navies together" },
      { text = "Trains a turn", value = growth.total(game, seat),
        help = ("Each of your towns and capitals trains %d extra, from your land and ports"):format(share) },
      { text = "Pact", value = partner ~= hm.NOBODY and game:seat_name(partner) or pact,
        help = "Two nations that offer one to each other in the same turn become secret partners" },
    },
  }
end

rules.look("panels", function(game)
  local seat = game.own_seat
  return { roster(game), seat and not game.players.out[seat] and own_nation(game, seat) or nil }
end)

local ORDER_ICONS = {
  move = "art/march.svg", pact = "art/pact.svg", capitulate = "art/flag.svg", join = "art/capital.svg",
}

rules.look("option", function(game, order)
  if order.nation then return { value = "land " .. game:count_hexes { owner = order.nation } } end
  return { icon = ORDER_ICONS[order.name] }
end)

local STOPS = {
  blocked = "The way is blocked: it stops at %s",
  landfall = "The coast ends its move at %s",
  embarked = "It puts to sea, and stops at %s",
}

--- What a unit will do about the one that it meets, and whether it then takes the hex.
---@param future hexagistan.Forecast
---@param unit hm.Unit
---@param met hm.Unit
---@param hex hm.Hex
---@return string
---@return boolean
local function meeting(future, unit, met, hex)
  local game = future.game
  local ours, theirs = forecast.manpower(future, unit), forecast.manpower(future, met)
  local other = armies.called(game, met, theirs)
  if game.units.owner[met] ~= game.units.owner[unit] then
    local attack, defence = hm.formulas.battle(game, hex, ours, theirs)
    if attack > 0 then return ("Defeats %s, with %d left"):format(other, attack), true end
    return ("Is destroyed by %s, which keeps %d"):format(other, defence), false
  end
  if facts[game.cells.terrain[hex]].sea then return "Is skipped: navies cannot merge", false end
  local merged, spare = armies.merged(game, theirs, ours)
  local text = game.by_post and "Merges into " .. armies.called(game, met, merged) or "Merges, to make " .. merged
  return spare > 0 and ("%s, and a spare of %d stays"):format(text, spare) or text, true
end

--- As things stand, after the moves that are already ordered.
---@param game hm.Game
---@param seat hm.Seat
---@param unit hm.Unit
---@param word string
---@return string[]
local function preview_move(game, seat, unit, word)
  local future = forecast.of_orders(game, seat)
  if future.held[unit] then return { "Is skipped if the earlier merge into it happens" } end
  local to, stop = routes.follow(game, game.units.at[unit], word, future.unit_at)
  if not to then return {} end
  local ground, owner, met = facts[game.cells.terrain[to]], game.cells.owner[to], future.unit_at(game, to)
  local lines, arrives = { (STOPS[stop] or "To %s"):format(game:hex_name(to)) }, true
  if owner ~= hm.NOBODY and owner == game.players.pact[seat] then
    lines[#lines + 1] = "Breaks your pact with " .. game:seat_name(owner)
  end
  if met then lines[#lines + 1], arrives = meeting(future, unit, met, to) end
  if not arrives or ground.sea then return lines end
  if owner ~= seat and not ground.open then lines[#lines + 1] = "Takes the " .. ground.name:lower() end
  local nation, gained = game.cells.nation[to], forecast.land_gained(future, seat, to)
  if owner ~= seat and owner ~= hm.NOBODY and nation == owner then
    lines[#lines + 1] = game:seat_name(owner) .. " falls, and all its land is yours"
  elseif gained > 0 then
    lines[#lines + 1] = "Gains " .. hm.text.count(gained, "hex", "hexes")
  end
  return lines
end

rules.order.change "move" { preview = preview_move }
