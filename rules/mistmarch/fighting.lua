-- Blows. There are no dice: all depends on the side from which one lands.
local rules = hm.rules
local band = require "band"
local terrains = hm.registries.terrains

local FRONT, FLANK = { name = "front", bonus = 0 }, { name = "flank", bonus = 2 }
--- By sixths of a turn, clockwise from straight ahead.
local ARCS = { [0] = FRONT, FRONT, FLANK, { name = "back", bonus = 3 }, FLANK, FRONT }

---@type fun(game: hm.Game, unit: hm.Unit, other: hm.Unit): integer
local function way_to(game, unit, other)
  local at, there = game.units.at[unit], game.units.at[other]
  return game:direction(at, there) or game:direction(at, game:line(at, there)[2]) or game.units.facing[unit]
end

--- The wounds that a blow deals, those of the reply, and where it lands.
rules.formula("blow", function(game, unit, target)
  local kind, rank = band.facts(game, unit)
  local arc = ARCS[(way_to(game, target, unit) - game.units.facing[target]) % 6]
  local cover = terrains.by_id[game.cells.terrain[game.units.at[target]]].cover or 0
  local wounds = math.max(1, kind.blow + rank.blow + arc.bonus - cover)
  local replies = arc == FRONT and wounds < band.health(game, target)
    and game:distance(game.units.at[unit], game.units.at[target]) == 1
  return wounds, replies and band.facts(game, target).reply or 0, arc.name
end)

---@type fun(game: hm.Game, unit: hm.Unit, victim: hm.Unit, wounds: integer, how: string)
local function wound(game, unit, victim, wounds, how)
  local seat, at = game.units.owner[unit], game.units.at[victim]
  game.units.wounds[victim] = game.units.wounds[victim] + wounds
  game:emit { kind = "battle", seat = seat, at = at, amount = wounds,
    text = game.logging and ("%s %s, for %d"):format(band.name(game, unit), how, wounds) or nil }
  if band.health(game, victim) > 0 then return end
  game:emit { kind = "loss", seat = game.units.owner[victim], at = at, text = band.name(game, victim) .. " falls" }
  if game.units.kind[victim] == "captain" then game:win(seat, band.name(game, victim) .. " has fallen") end
  game:remove_unit(victim)
  band.honour(game, unit, 2)
end

rules.order "strike" {
  help = "Strike a foe within range, who then turns to face you",
  args = {
    hm.arg.unit { owner = hm.OWN, where = { done = false } },
    hm.arg.unit { name = "target", owner = hm.ENEMY, max = "range", if_none = "No foe is within range" },
  },
  click_priority = 1,
  narrated = true,
  preview = function(game, _, unit, target)
    local wounds, reply, arc = hm.formulas.blow(game, unit, target)
    return {
      { text = ("To the %s"):format(arc), value = wounds >= band.health(game, target) and "Kills" or wounds },
      { text = "In reply", value = reply >= band.health(game, unit) and "You fall" or reply },
    }
  end,
  apply = function(game, _, unit, target)
    local wounds, reply, arc = hm.formulas.blow(game, unit, target)
    game.units.done[unit] = true
    game.units.facing[unit], game.units.facing[target] = way_to(game, unit, target), way_to(game, target, unit)
    wound(game, unit, target, wounds, ("strikes %s's %s"):format(band.name(game, target), arc))
    if reply > 0 then wound(game, target, unit, reply, "strikes back") end
    if game:has_unit(unit) then band.honour(game, unit, 1) end
  end,
}
