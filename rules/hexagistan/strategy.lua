-- What a bot takes things to be worth, in manpower, and how far away they are.
local terrain = require "terrain"

local strategy = {
  INCOME = 5, -- a point of growth a turn
  ADVANCE = 7, -- a step towards a rival's capital, for each that is at full weight
  FULL_WEIGHT = 70,
  USEFUL_UNITS = 2, -- full ones for each move in a turn: more can seldom be brought to bear
}

--- The water rule backwards, to find where units can come from.
---@return hm.Movement
function strategy.homeward()
  local sea = { terrain = terrain.with "sea" }
  local beach = { terrain = terrain.where(function(ground) return not (ground.sea or ground.harbour) end) }
  return { never = { from = sea, to = beach } }
end

--- What owning a hex of that terrain is worth.
---@param game hm.Game
---@param id string
---@return number
function strategy.worth(game, id)
  local ground = terrain.facts[id]
  return strategy.INCOME * (terrain.amount(game, ground.worth) + terrain.amount(game, ground.trains))
end

--- How much a unit of that size counts in an advance, from 0 to 1. Small ones are better off taking land.
---@param manpower integer
---@return number
function strategy.weight(manpower)
  local weight = math.min(manpower / strategy.FULL_WEIGHT, 1)
  return weight * weight
end

--- The manpower beyond which a nation has more than it can move.
---@param game hm.Game
---@return integer
function strategy.enough(game)
  return strategy.USEFUL_UNITS * game.settings.moves * game.settings.max_manpower
end

--- The seat's main capital, and those of the nations that it is at war with.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex?
---@return hm.Hex[]
function strategy.capitals(game, seat)
  local cells, own, rivals = game.cells, nil, {}
  local partner = #game:seats() > 2 and game.players.pact[seat]
  for _, hex in ipairs(game:hexes { nation = { min = 1 } }) do
    local nation = cells.nation[hex]
    if nation == seat then
      own = hex
    elseif nation == cells.owner[hex] and nation ~= partner then
      rivals[#rivals + 1] = hex
    end
  end
  return own, rivals
end

return strategy
