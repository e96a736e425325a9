local rules = hm.rules

rules.game_field "north_favoured" { help = "Its storms less the south's, each times the rounds that were left" }

local function tally(game)
  for storm in hm.registries.storms.entries() do
    if storm.roll == game.vars.storm then
      local side = hm.formulas.favoured_side(game, storm)
      local sign, rounds_left = ({ north = 1, south = -1 })[side] or 0, game.settings.turn_limit + 1 - game.turn
      game.vars.north_favoured = game.vars.north_favoured + sign * rounds_left
    end
  end
end

--- By defence spots, then total defence, as Hexland ranks them.
local function leader(game)
  local first, second = { owner = 1, spot = "defence" }, { owner = 2, spot = "defence" }
  local lead = game:count_hexes(first) - game:count_hexes(second)
  if lead == 0 then lead = game:sum_hexes("defence", first) - game:sum_hexes("defence", second) end
  return lead > 0 and 1 or lead < 0 and 2 or nil
end

rules.handler "storm_tally" {
  on = "turn_end",
  before = "victory",
  run = function(game)
    tally(game)
    local winner = (#game:seats() < 2 or game.turn >= game.settings.turn_limit) and leader(game)
    if not winner then return end
    local favour = game.vars.north_favoured * (game.players.side[winner] == "north" and 1 or -1)
    game:win(winner, favour > 0 and "the favoured half won" or favour < 0 and "the favoured half lost" or "even storms")
  end,
}
