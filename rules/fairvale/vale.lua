-- The goods, and the land that grows them.
local rules = hm.rules

local SEASONS = { "spring", "summer", "autumn" }

local goods = rules.registry "goods"
goods.add "tea" { name = "Tea", field = "Tea garden", fill = "#93c47d" }
goods.add "salt" { name = "Salt", field = "Salt pans", fill = "#a9d6e2" }
goods.add "honey" { name = "Honey", field = "Hives", fill = "#f4d169" }
goods.add "wine" { name = "Wine", field = "Vineyard", fill = "#c3a3d6" }
goods.add "pepper" { name = "Pepper", field = "Pepper rows", fill = "#f2a588" }

rules.cell_field "land" { choices = { "field", "town", "lake" } }
rules.cell_field "good" { choices = goods, help = "What a field grows, or a town craves" }
rules.player_field "goods" { type = "pile", choices = goods }

--- Neighbours never share a season, so three hexes that meet at a corner have one each.
---@type fun(game: hm.Game, hex: hm.Hex): string
local function season_of(game, hex)
  local q, r = game:axial(hex)
  return SEASONS[(q - r) % 3 + 1]
end

-- Each good spreads from a home of its own, so that nobody starts with them all.
rules.on("setup", "vale", function(game)
  game:use_map "maps/vale.map"
  local bare, crops = game:shuffle(game:hexes { land = "field" }), game:shuffle(goods.ids())
  if #bare < #crops then game:refuse "the board needs a field for each good" end
  local homes = game:spread(#crops, bare)
  for number = 0, #bare - 1 do
    local index = number % #crops + 1
    local field = hm.list.min_by(bare, function(hex) return game:distance(homes[index], hex) end)
    game.cells.good[field], bare = crops[index], game:without(bare, { field })
  end
  for town in game:hexes { land = "town" } do game.cells.good[town] = game:pick(crops) end
end)

return { SEASONS = SEASONS, season_of = season_of,
  in_season = function(game, hex) return season_of(game, hex) == game.vars.season end }
