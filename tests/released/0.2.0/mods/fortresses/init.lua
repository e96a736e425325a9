-- Fortresses for Surge: a new field and setting, and a wrapper around the battle formula and two looks.
local rules = hm.rules

rules.setting "fortress_room" { default = 14, min = 1, help = "There is one fortress to this many hexes" }
rules.cell_field "fortress" { default = false, visible = "all" }

rules.on("setup", "fortresses", function(game)
  if game:count_hexes { fortress = true } > 0 then return end -- the map has its own
  local sites = game:hexes { owner = hm.NOBODY }
  for _ = 1, math.min(#sites, game:count_hexes() // game.settings.fortress_room) do
    local last, drawn = #sites, game:random(#sites)
    game.cells.fortress[sites[drawn]] = true
    sites[drawn] = sites[last]
    sites[last] = nil
  end
end)

rules.formula.wrap("battle_strength", function(original, game, hex, seat, total, defending)
  local counts = original(game, hex, seat, total, defending)
  return defending and game.cells.fortress[hex] and 2 * counts or counts
end)

rules.look.wrap("cell", function(original, game, hex)
  local look = original(game, hex)
  if game.cells.fortress[hex] then look.icon = "art/fortress.svg" end
  return look
end)

rules.look.wrap("tooltip", function(original, game, hex)
  local lines = original(game, hex)
  if game.cells.fortress[hex] then table.insert(lines, "Fortress: its owner defends at double strength") end
  return lines
end)
