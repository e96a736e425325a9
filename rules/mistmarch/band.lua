-- The fighters, their ranks, and the start of a go.
local rules = hm.rules

rules.unit_field "name" { type = "name" }
rules.unit_field "facing" { default = 1, min = 1, max = 6, help = "From 1 for north, clockwise" }
rules.unit_field "wounds" { min = 0 }
rules.unit_field "deeds" { min = 0, help = "1 for each blow that it has struck, and 2 more for a kill" }
rules.unit_field "sight" { default = 3 }
rules.unit_field "range" { default = 1 }
rules.unit_field "moved" { default = false }
rules.unit_field "done" { default = false }

rules.kind "captain" { label = "Captain", health = 12, blow = 4, reply = 2, speed = 3 }
rules.kind "spear" { label = "Spear", health = 9, blow = 3, reply = 3, speed = 3 }
rules.kind "bow" { label = "Bow", health = 6, blow = 3, reply = 0, speed = 3, range = 2 }
rules.kind "rider" { label = "Rider", health = 7, blow = 3, reply = 1, speed = 5, sight = 4 }

local RANKS = {
  { deeds = 0, blow = 0, health = 0 },
  { deeds = 4, blow = 1, health = 2, label = "Veteran", icon = "art/veteran.svg" },
  { deeds = 12, blow = 2, health = 4, label = "Hero", icon = "art/hero.svg" },
}

local band = {}

---@type fun(game: hm.Game, unit: hm.Unit): table, table
function band.facts(game, unit)
  local deeds, rank = game.units.deeds[unit], #RANKS
  while deeds < RANKS[rank].deeds do rank = rank - 1 end
  return rules.kind.by_id[game.units.kind[unit]], RANKS[rank]
end

---@type fun(game: hm.Game, unit: hm.Unit): integer, integer
function band.health(game, unit)
  local kind, rank = band.facts(game, unit)
  return kind.health + rank.health - game.units.wounds[unit], kind.health + rank.health
end

---@type fun(game: hm.Game, unit: hm.Unit): string
function band.name(game, unit)
  local name = game.units.name[unit]
  return name ~= "" and name or band.facts(game, unit).label
end

---@type fun(game: hm.Game, unit: hm.Unit, deeds: integer)
function band.honour(game, unit, deeds)
  local _, was = band.facts(game, unit)
  game.units.deeds[unit] = game.units.deeds[unit] + deeds
  local _, rank = band.facts(game, unit)
  if rank == was then return end
  game:emit { kind = "promotion", seat = game.units.owner[unit], at = game.units.at[unit],
    text = ("%s is now a %s"):format(band.name(game, unit), rank.label:lower()) }
end

rules.phase "act" {
  mode = "in_turn",
  prompt = "Click a fighter, then a hex to move to or a foe to strike",
  enter = function(game, seat)
    hm.formulas.tend_beacons(game, seat)
    for unit in game:units { owner = seat } do game.units.moved[unit], game.units.done[unit] = false, false end
  end,
}

return band
