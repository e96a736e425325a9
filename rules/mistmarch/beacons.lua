-- Lighting the beacons, and winning by them.
local rules = hm.rules

local HEALING = 3

-- Fires show from afar, so everybody knows how many there are.
rules.game_field "beacons" {}
rules.player_field "lit" {}

---@param game hm.Game
local function count(game)
  game.vars.beacons = game:count_hexes { terrain = "beacon" }
  for seat in game:all_seats() do game.players.lit[seat] = game:count_hexes { owner = seat } end
end

rules.on("setup", "count_beacons", count)
rules.on("position", "recount_beacons", count)

rules.on("after_order", "light_beacon", function(game, seat, order)
  local at = order.name == "move" and game.units.at[order.unit]
  if not at or game.cells.terrain[at] ~= "beacon" or game.cells.owner[at] == seat then return end
  game.cells.owner[at] = seat
  count(game)
  game:emit { kind = "capture", seat = seat, at = at }
  local holds_all = game.players.lit[seat] == game.vars.beacons
  game:emit { kind = holds_all and "alarm" or "note", seat = seat,
    text = ("The %s hold %d of %d beacons"):format(game:seat_name(seat), game.players.lit[seat], game.vars.beacons) }
end)

--- As a seat's go begins.
rules.formula("tend_beacons", function(game, seat)
  if game.vars.beacons > 0 and game.players.lit[seat] == game.vars.beacons then game:win(seat, "all beacons burn") end
  for hex in game:hexes { owner = seat } do
    local unit = game:unit_at(hex, { owner = seat })
    if unit then game.units.wounds[unit] = math.max(0, game.units.wounds[unit] - HEALING) end
  end
end)

rules.on("turn_end", "nightfall", function(game)
  if game.turn < game.settings.turn_limit then return end
  game:win_by_score(function(seat) return game.players.lit[seat], game:count_units { owner = seat } end, "night falls")
end)
