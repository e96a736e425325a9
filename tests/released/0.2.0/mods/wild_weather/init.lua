-- Wild Weather for Hexland: one new storm and one replaced, through the storm registry and `pick_storm` alone.
local storms = hm.registries.storms

local EARTHQUAKE = 13 -- no two dice add up to this, so only `pick_storm` can bring it

storms.add "earthquake" {
  roll = EARTHQUAKE,
  dice = "3+3, 4+4",
  name = "Earthquake",
  text = "Every defence spot loses half of its defence, rounded down.",
  icon = "art/earthquake.svg",
  strike = function(game)
    local defence = game.cells.defence
    for hex in game:hexes { spot = "defence" } do defence[hex] = defence[hex] - defence[hex] // 2 end
  end,
}

hm.rules.formula.wrap("pick_storm", function(original, game, first, second)
  if first == second and (first == 3 or first == 4) then return EARTHQUAKE end
  return original(game, first, second)
end)

storms.replace "looters" {
  roll = 12,
  name = "Jubilee",
  text = "The banks are pooled, and shared out equally.",
  icon = "art/jubilee.svg",
  strike = function(game)
    local seats, bank, pool = game:seats(), game.players.bank, 0
    for _, seat in ipairs(seats) do pool = pool + bank[seat] end
    for _, seat in ipairs(seats) do bank[seat] = pool // #seats end
  end,
}
