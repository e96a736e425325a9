-- For the balance lab: one seat plays without a kind of building. rules/powerdisk/README.md has a study with it.
local rules = hm.rules

local DENIED = {
  nothing = {},
  walls = { wall = true, gate = true },
  towers = { tower = true },
  tanks = { factory = true },
  cars = { garage = true },
  vehicles = { factory = true, garage = true },
}

rules.setting "without" {
  choices = { "nothing", "walls", "towers", "tanks", "cars", "vehicles" }, help = "What that seat cannot have",
}
rules.setting "handicapped" { default = 1, min = 1, max = 4, help = "The seat that goes without" }

rules.formula.wrap("bans", function(original, game, seat, id)
  local bans = original(game, seat, id)
  if seat == game.settings.handicapped and DENIED[game.settings.without][id] then
    bans[#bans + 1] = { around = game:hexes(), radius = 0, reason = "%s will not do: you play without those" }
  end
  return bans
end)
