-- Fair Storms for Hexland. The usual storms favour the north, which has the two that strike hardest on the likeliest
-- rolls. No two-dice table can share those out evenly (8 comes up in five ways), so a third die picks the half.
local rules = hm.rules

local OTHER_HALF = { north = "south", south = "north" }

rules.game_field "storm_turned" { default = false, help = "This round's storm favours the other half than usual" }

rules.formula.wrap("pick_storm", function(original, game, first, second)
  local die = game:roll()
  local turned = die > 3
  game.vars.storm_turned = turned
  if game.logging then
    game:emit { text = ("The third die shows %d: the wind %s"):format(die, turned and "turns about" or "holds") }
  end
  return original(game, first, second)
end)

rules.formula.wrap("favoured_side", function(original, game, storm)
  local side = original(game, storm)
  return game.vars.storm_turned and storm.roll == game.vars.storm and OTHER_HALF[side] or side
end)
