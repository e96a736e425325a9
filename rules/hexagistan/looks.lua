-- How the map looks: ground, counters, tooltips, marks and the legend.
local rules = hm.rules
local armies = require "armies"
local forecast = require "forecast"
local growth = require "growth"
local nations = require "nations"
local peril = require "peril"
local terrain = require "terrain"
local facts = terrain.facts

rules.style {
  seat_colours = {
    "#d8403a", "#3f66e0", "#eeb211", "#e254b8", "#77818f", "#1f9150", "#f07a1e", "#7b46c4", "#22bfc4", "#7d4f2b",
  },
  standing_label = "Land",
  grid = "#1c243030",
  borders = true,
}

local PACT, THREAT = "#ffffff70", "#d21f1f"

rules.look("seat_name", function(game, seat)
  local name = game.players.name[seat]
  return name ~= "" and name or nations.usual_name(seat)
end)

rules.look("standing", function(game, seat)
  return game:count_hexes { owner = seat }
end)

-- Scattered for the eye alone: they change no rule.
local SEA_ART = { "art/waves.svg", "art/waves.svg" }
local LAND_ART = { "art/grass.svg", "art/downs.svg", "art/grass.svg" }

rules.look("cell", function(game, hex)
  local ground, scatter = facts[game.cells.terrain[hex]], (hex * hex // 3 + hex * 5) % 7 + 1
  return {
    fill = ground.fill,
    water = ground.sea,
    art = ground.sea and SEA_ART[scatter] or ground.open and LAND_ART[scatter] or nil,
    icon = ground.icon,
    name = game.cells.name[hex],
    tint = 0.55,
  }
end)

rules.look("unit", function(game, unit)
  local is_ordered = false
  for order in game:orders("move", game.units.owner[unit]) do is_ordered = is_ordered or order.unit == unit end
  return {
    shape = facts[game.cells.terrain[game.units.at[unit]]].sea and "ship" or "counter",
    label = game.by_post and armies.label(game, unit) or game.units.manpower[unit],
    spent = is_ordered,
  }
end)

---@param game hm.Game
---@param hex hm.Hex
---@return string
local function place_name(game, hex)
  local ground, owner, nation = facts[game.cells.terrain[hex]], game.cells.owner[hex], game.cells.nation[hex]
  if ground.sea then return ground.name .. ": entered only from a port" end
  local name = ground.name
  if nation ~= hm.NOBODY then name = "The main capital of " .. game:seat_name(nation) end
  if owner == hm.NOBODY then return name .. ", unclaimed" end
  return owner == nation and name or ("%s, held by %s"):format(name, game:seat_name(owner))
end

rules.look("tooltip", function(game, hex)
  local ground, owner, unit = facts[game.cells.terrain[hex]], game.cells.owner[hex], game:unit_at(hex)
  local lines = { place_name(game, hex) }
  if ground.trains and owner ~= hm.NOBODY then
    local _, share = growth.places(game, owner)
    lines[#lines + 1] = ("Trains %d a turn"):format(hm.formulas.training(game, hex, share))
  elseif ground.trains then
    lines[#lines + 1] = ("Trains %d a turn, and its owner's share"):format(terrain.amount(game, ground.trains))
  elseif ground.harbour then
    lines[#lines + 1] = ("Counts as %d hexes. Units put to sea from here"):format(terrain.amount(game, ground.worth))
  end
  if unit then
    lines[#lines + 1] = ("%s%s of %s, with %d manpower"):format(ground.sea and "Navy" or "Army",
      game.by_post and " " .. game.units.letter[unit] or "", game:seat_name(game.units.owner[unit]),
      game.units.manpower[unit])
  end
  return lines
end)

-- The viewer sees its partner's land hatched, and a ring on its capital and on the enemies that could take it.
rules.look("marks", function(game)
  local seat, marks = game.own_seat, {}
  if not seat or game.over or game.players.out[seat] then return marks end
  local partner, danger = game.players.pact[seat], peril.to_capital(forecast.of_orders(game, seat), seat)
  if partner ~= hm.NOBODY then marks[1] = { at = game:hexes { owner = partner }, hatch = PACT } end
  if danger then marks[#marks + 1] = { at = danger.at, outline = THREAT } end
  return marks
end)

rules.look("legend", function(game)
  local rows = {}
  for ground in hm.registries.terrains.entries() do
    rows[#rows + 1] = { text = ground.name, cell = { fill = ground.fill, water = ground.sea, icon = ground.icon } }
  end
  local label = game.by_post and "B34" or 34
  local army = game.by_post and "Army B, 34 strong" or "Army, 34 strong"
  rows[#rows + 1] = { text = army, unit = { seat = 1, label = label } }
  rows[#rows + 1] = { text = "Navy", unit = { seat = 1, label = label, shape = "ship" } }
  if not game.by_post then return rows end
  rows[#rows + 1] = "Directions: 1 north, 2 north-east, 3 south-east, 4 south, 5 south-west, 6 north-west"
  return rows
end)
