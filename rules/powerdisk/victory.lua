-- Going out, and winning.
local rules, formulas = hm.rules, hm.formulas
local pieces = require "pieces"
local teams = require "teams"

local victory = {}

rules.setting "turn_limit" { default = 200, min = 1, help = "After this turn, the dearest set of buildings wins" }

--- The total price of the side's buildings.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
rules.formula("estate", function(game, seat)
  local total = 0
  for unit in game:units { owner = game:team(seat), building = true } do
    total = total + formulas.price(game, game.units.kind[unit])
  end
  return total
end)

--- Partners go out together.
---@param game hm.Game
---@param seat hm.Seat
---@param how string
function victory.put_out(game, seat, how)
  for _, loser in ipairs(game:team(seat)) do
    for unit in game:units { owner = loser } do
      if game:has_unit(unit) then game:remove_unit(unit) end -- a passenger may have gone with its vehicle
    end
    game.players.out[loser] = true
    game:emit { kind = "out", seat = loser, text = game:seat_name(loser) .. how }
  end
end

--- Puts out every side that has no building, and ends the game if only one is left.
---@param game hm.Game
function victory.settle(game)
  for seat in game:seats() do
    if not game.players.out[seat] and game:count_units(pieces.BUILDINGS(teams.side(game, seat))) == 0 then
      victory.put_out(game, seat, " has no building left, and is out")
    end
  end
  local detail = #game:seats() == 1 and "the last player standing" or "the last team standing"
  game:win_by_survival(detail, "nobody has a building")
end

rules.on("turn_end", "turn_limit", function(game)
  if game.turn < game.settings.turn_limit then return end
  game:win_by_score(function(seat) return formulas.estate(game, seat) end, "the dearest buildings at the turn limit")
end)

return victory
