-- Going out, and winning.
local rules = hm.rules
local report = require "report"
local spots = require "spots"

local victory = {}

--- Puts out each player who has lost all the defence spots that they began the round with.
---@param game hm.Game
---@param held hm.List every defence spot as the round began
function victory.eliminate(game, held)
  for seat in game:seats() do
    local own = game:hexes(spots.OWN[seat])
    if #game:without(own, held) == #own then
      for hex in own do spots.open(game, hex) end
      game.players.out[seat] = true
      report.out(game, seat, #own)
    end
  end
end

rules.hook("resign", function(game, seat)
  for hex in game:hexes(spots.OWN[seat]) do spots.open(game, hex) end
end)

rules.on("turn_end", "victory", function(game)
  game:win_by_survival("the last player standing", "the last players went out together")
  if game.over or game.turn < game.settings.turn_limit then return end
  game:win_by_score(function(seat) return spots.holdings(game, seat) end,
    "by defence spots, then total defence, at the turn limit")
end)

return victory
