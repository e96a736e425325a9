-- Moving over known ground, ambushes, and turning.
local rules = hm.rules
local band, land = require "band", require "land"

---@type fun(game: hm.Game, seat: hm.Seat, unit: hm.Unit): hm.Movement
local function movement(game, seat, unit)
  local foes = game:occupied { owner = 3 - seat }
  return {
    budget = band.facts(game, unit).speed, cells = land.prices, stops = game:within(foes, 1),
    barred = hm.list.join(foes, game:hexes { last_seen = { seat = seat, value = 0 } }),
  }
end

---@type fun(game: hm.Game, seat: hm.Seat, unit: hm.Unit, to: hm.Hex): hm.List?
local function route(game, seat, unit, to) return game:path(game.units.at[unit], to, movement(game, seat, unit)) end

rules.order "move" {
  help = "Move over ground that you have seen. Coming next to a foe ends the move",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { moved = false, done = false } },
    hm.arg.hex { name = "to", empty = true, values = function(game, seat, unit)
      return (game:reach(game.units.at[unit], movement(game, seat, unit)))
    end },
  },
  click_priority = 1,
  apply = function(game, seat, unit, to)
    local last = game.units.at[unit]
    for _, hex in ipairs(game:as_seen_by(seat, route, game, seat, unit, to)) do
      if game:unit_at(hex, { owner = 3 - seat }) then break end
      game:emit { kind = "move", seat = seat, from = last, at = hex }
      game.units.facing[unit], last = game:direction(last, hex), hex
      if not game:unit_at(hex) then game.units.at[unit] = hex end
      if game:in_zone(hex, { owner = 3 - seat }) then break end
    end
    game.units.moved[unit] = true
    if game.units.at[unit] == to then return end
    game:reveal()
    game:emit { kind = "ambush", seat = seat, at = game.units.at[unit], audience = seat,
      text = band.name(game, unit) .. " stops short: there is a foe in the mist" }
  end,
}

rules.order "face" {
  help = "Turn towards a free hex, in place of striking",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { done = false } },
    hm.arg.hex { name = "towards", adjacent = true, empty = true, where = { terrain = land.passable } },
  },
  apply = function(game, _, unit, hex)
    game.units.facing[unit], game.units.done[unit] = game:direction(game.units.at[unit], hex), true
  end,
}
