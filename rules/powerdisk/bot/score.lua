-- What a position is worth to a bot, in resources: what its side has, less what its enemies have, and less
-- again for pieces that are in danger or out of place.
local pieces = require "pieces"
local spending = require "bot.spending"
local survey = require "bot.survey"
local teams = require "teams"

--- What a piece is worth, against its price. The bot has no use for the rest, which count for little.
local USEFULNESS = { troop = 1.6, tank = 1.4, barracks = 1.3, well = 2.5, factory = 1.2, garage = 1.1, car = 1.1 }
local LITTLE, SPARE = 0.5, 0.9
local DISK = 1.1
local PASSENGER, GUNNER = 5, 20 -- for each troop in a vehicle, and besides if that is armed
local STEP = 0.3 -- for each step between a unit and the prey's nearest building
local PROSPECT = 2 -- for each step between the troops and a site for a well
local THREAT = 3 -- for each enemy that can attack in its next go
local EXPOSED = 0.3 -- of a building's price, if one can attack that

---@param game hm.Game
---@param seat hm.Seat
---@return number
local function holdings(game, seat)
  local worth, income = game.players.resources[seat], hm.formulas.income(game, seat)
  for kind in hm.rules.kind.entries() do
    local count = game:sum_units("hp", { owner = seat, kind = kind.id }) / kind.hp
    local useful = math.min(count, spending.works_wanted(kind.id, income) or count)
    local prices = useful * (USEFULNESS[kind.id] or LITTLE) + (count - useful) * SPARE
    worth = worth + prices * hm.formulas.price(game, kind.id)
  end
  worth = worth + PASSENGER * game:sum_units("aboard", { owner = seat })
    + GUNNER * game:sum_units("aboard", { owner = seat, kind = pieces.with "damage" })
  for _, wish in ipairs(spending.SKILLS) do
    if game.players[wish.id][seat] then
      local is_used = game:count_units { owner = seat, kind = wish.kind } >= wish.least
      worth = worth + hm.formulas.skill_price(game, wish.id) * (is_used and 1.2 or SPARE)
    end
  end
  local disks = game:count_units { owner = seat, disk = true, kind = pieces.with "damage" }
  return worth + disks * game.settings.cost_disk * (game.players.scope[seat] and DISK or SPARE)
end

--- What the seat stands to lose in its enemies' next goes.
---@param game hm.Game
---@param seat hm.Seat
---@return number
local function danger(game, seat)
  local armed, reach = { owner = teams.foes(game, seat), kind = pieces.with "damage" }, survey.STRIKING_DISTANCE
  local loss = THREAT * #game:occupied(armed, game:within(game:occupied { owner = seat }, reach))
  local raiders = game:occupied(armed)
  local stations = hm.list.join(raiders, (game:reach(raiders, survey.RAID)))
  for hex in game:near(game:occupied { owner = seat, building = true }, stations, 1) do
    loss = loss + EXPOSED * hm.formulas.price(game, game.units.kind[pieces.building_at(game, hex)])
  end
  return loss
end

--- How far the seat's units are from where they are needed.
---@param game hm.Game
---@param seat hm.Seat
---@return number
local function lag(game, seat)
  local to_prey, apart, total = game:steps_from(survey.prey(game, seat)), game.settings.start_distance, 0
  for hex in game:occupied { owner = seat, building = false } do
    total = total + STEP * ((to_prey[hex] or 0) - apart)
  end
  local to_oil, nearest = game:steps_from(survey.oil_fields(game, seat)), survey.LONGEST_PROSPECT
  for hex in game:occupied { owner = seat, kind = pieces.with "on_foot" } do
    nearest = math.min(nearest, to_oil[hex] or nearest)
  end
  return total + PROSPECT * math.max(2, nearest)
end

---@param game hm.Game
---@param seat hm.Seat
---@return number
return function(game, seat)
  local score = -danger(game, seat) - lag(game, seat)
  for other in game:seats() do
    local is_ally = game:allied(seat, other)
    score = score + (is_ally and 1 or -1) * holdings(game, other)
  end
  return score
end
