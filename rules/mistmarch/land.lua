-- The ground, the battlefields, and what can be seen of them.
local rules = hm.rules

local terrains = rules.registry "terrains"
terrains.add "moor" { name = "Moor", text = "Open ground", cost = 1, fill = "#b9bd84" }
terrains.add "wood" { name = "Wood", text = "Slow, cover, blocks sight", cost = 2, cover = 1, opaque = true,
  fill = "#7c9c68" }
terrains.add "hill" { name = "Hill", text = "Slow, cover, sees further", cost = 2, cover = 1, sight = 1,
  fill = "#c9b182" }
terrains.add "bog" { name = "Bog", text = "Slow, and blows hurt more", cost = 2, cover = -1, fill = "#8fa594" }
terrains.add "water" { name = "Water", text = "Cannot be crossed", cost = false, fill = "#5f8fae" }
terrains.add "beacon" { name = "Beacon", text = "Stand on it to light it, and to heal", cost = 1, fill = "#d9d2b4" }

rules.cell_field "terrain" { choices = terrains }

local battles = rules.registry "battles"
battles.add "ford" { name = "Heron Ford", summary = "Four a side, across a river.", map = "maps/ford.map", turns = 12 }
battles.add "wood" { name = "Blackthorn Wood", summary = "Five a side, and little to be seen.", map = "maps/wood.map",
  turns = 14 }
battles.add "cairn" { name = "The High Cairn", summary = "Six a side, for the hills.", map = "maps/cairn.map",
  turns = 16 }

rules.setting "battle" { choices = battles, help = "Where the bands meet" }
rules.setting "turn_limit" {
  default = function(game) return battles.get(game.settings.battle).turns end, min = 1, help = "The last turn",
}

rules.on("setup", "battlefield", function(game)
  game:use_map(battles.get(game.settings.battle).map)
  for seat in game:seats() do
    if game:count_units { owner = seat, kind = "captain" } == 0 then game:refuse "each side needs a captain" end
  end
end)

local BEACON_SIGHT = 2
local opaque, prices = {}, {}
rules.when_loaded(function()
  opaque.terrain = terrains.ids_with "opaque"
  for terrain in terrains.entries() do prices[terrain.id] = terrain.cost end
end)

rules.hook("sight", function(game, seat)
  if game.over then return game:hexes() end
  if seat == hm.NOBODY then return {} end
  local seen = game:seen_from(game:hexes { owner = seat }, BEACON_SIGHT, opaque)
  for unit in game:units { owner = seat } do
    local at = game.units.at[unit]
    local range = game.units.sight[unit] + (terrains.by_id[game.cells.terrain[at]].sight or 0)
    seen = hm.list.join(seen, game:seen_from(at, range, opaque))
  end
  return seen
end)
rules.fog { remembers = true, spectators = { "terrain" } }

return { prices = { terrain = prices }, passable = terrains.ids_with "cost" }
