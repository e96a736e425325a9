-- How it all appears.
local rules = hm.rules
local band = require "band"
local terrains = hm.registries.terrains

local WAYS = { "north", "north-east", "south-east", "south", "south-west", "north-west" }

rules.style { grid = "#1d241c22", seat_colours = { "#2f6fc4", "#c4402f" }, standing_label = "Beacons" }

rules.look("seat_name", function(_, seat) return seat == 1 and "Wardens" or "Reivers" end)
rules.look("standing", function(game, seat) return game.players.lit[seat] end)

---@type fun(id: string, variety: integer): hm.CellLook
local function ground(id, variety)
  return { fill = terrains.by_id[id].fill, art = { "art/" .. id .. ".svg", mirror = variety % 3 == 0 }, tint = 0,
    water = id == "water" }
end

rules.look("cell", function(game, hex)
  local look, owner = ground(game.cells.terrain[hex], hex), game.cells.owner[hex]
  if game.cells.terrain[hex] == "beacon" then
    look.icon, look.rim = owner == hm.NOBODY and "art/brazier.svg" or { "art/flame.svg", "art/brazier.svg" }, owner
  end
  return look
end)

rules.look("unit", function(game, unit)
  local kind, rank = band.facts(game, unit)
  return {
    shape = "figure", health = { band.health(game, unit) }, markers = { rank.icon },
    icon = { { "art/shield.svg", rotate = 60 * (game.units.facing[unit] - 1) }, "art/" .. kind.id .. ".svg" },
    spent = game.units.done[unit] and game.units.owner[unit] == game.active,
  }
end)

-- Where the foe under the pointer is open to a blow.
rules.look("marks", function(game, _, _, unit)
  if not unit or game.units.owner[unit] == game.viewer then return end
  local marks = {}
  for turn = 2, 4 do
    local hex = game:neighbour(game.units.at[unit], (game.units.facing[unit] + turn - 1) % 6 + 1)
    if hex then marks[#marks + 1] = { at = hex, fill = "#ffd75a50", label = turn == 3 and "+3" or "+2" } end
  end
  return marks
end)

rules.look("tooltip", function(game, hex)
  local terrain, unit = terrains.by_id[game.cells.terrain[hex]], game:unit_at(hex)
  if not unit then return ("%s: %s"):format(terrain.name, terrain.text:lower()) end
  local kind, rank = band.facts(game, unit)
  return {
    ("%s, %s"):format(band.name(game, unit), (rank.label and rank.label .. " " .. kind.label or kind.label):lower()),
    ("Health %d of %d, facing "):format(band.health(game, unit)) .. WAYS[game.units.facing[unit]],
    ("Blow %d, reply %d, deeds %d"):format(kind.blow + rank.blow, kind.reply, game.units.deeds[unit]),
    terrain.name,
  }
end)

rules.look("panels", function(game)
  local rows = {}
  for unit in game:units { owner = game.own_seat or game.active } do
    local kind, rank = band.facts(game, unit)
    rows[#rows + 1] = { text = ("%s, %s"):format(band.name(game, unit), kind.label:lower()), icon = rank.icon,
      value = ("%d / %d"):format(band.health(game, unit)),
      help = ("%s, with %d deeds"):format(rank.label or kind.label, game.units.deeds[unit]) }
  end
  return {
    { title = hm.registries.battles.get(game.settings.battle).name, rows = {
      { text = "Your beacons", value = ("%d of %d"):format(game.players.lit[game.own_seat or 1], game.vars.beacons) },
      { text = "Night falls after turn", value = game.settings.turn_limit },
    } },
    { title = "Your band", rows = rows },
  }
end)

rules.look("legend", function()
  local rows = {}
  for terrain in terrains.entries() do
    local cell = ground(terrain.id, 1)
    cell.icon = terrain.id == "beacon" and "art/brazier.svg" or nil
    rows[#rows + 1] = { text = ("%s: %s"):format(terrain.name, terrain.text:lower()), cell = cell }
  end
  return rows
end)

rules.look("warnings", function(game, seat)
  local ready = {}
  for unit in game:units { owner = seat, done = false } do
    local at = game.units.at[unit]
    if game:occupied({ owner = 3 - seat }, game:within(at, game.units.range[unit]))[1] then ready[#ready + 1] = at end
  end
  if ready[1] then return { { text = "You can still strike", at = ready } } end
  local has_acted = game:count_units { owner = seat, moved = true } + game:count_units { owner = seat, done = true } > 0
  if not has_acted then return { { text = "None of your band has had an order" } } end
end)

rules.look("event", function(game, event)
  if event.kind == "alarm" then return { title = "Every beacon burns", icon = "art/flame.svg", sound = "bell" } end
  if event.kind == "ambush" then return { title = "Ambush", sound = "storm" } end
  if event.kind == "promotion" and event.seat == game.viewer then
    return { title = "Promotion", icon = "art/veteran.svg", sound = "coins" }
  end
end)
