local rules = hm.rules

local FORBIDDEN = {
  nothing = {},
  walls = { wall = true, gate = true },
  towers = { tower = true },
  vehicles = { garage = true, factory = true },
}

rules.setting "forbid" { choices = { "nothing", "walls", "towers", "vehicles" }, help = "What one seat may not build" }
rules.setting "forbid_seat" { default = 1, min = 1, max = 4, help = "That seat" }

rules.formula.wrap("bans", function(original, game, seat, id)
  local bans = original(game, seat, id)
  if seat == game.settings.forbid_seat and FORBIDDEN[game.settings.forbid][id] then
    bans[#bans + 1] = { around = game:hexes(), radius = 0, reason = "you may not build that, at %s or anywhere" }
  end
  return bans
end)
