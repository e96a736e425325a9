-- Advice for computer players, in place of Powerdisk's, which is made for crowds of troops on open ground.
local rules, formulas = hm.rules, hm.formulas
local army = require "bot.army"
local planning = require "bot.planning"
local works = require "bot.works"

--- What a piece is worth against its price, and how many are any use. Structures count only beside a well.
local WORTH = {
  { id = "well", share = 4 },
  { id = "troop", share = 1.3 },
  { id = "tank", share = 1.6 },
  { id = "car", share = 1.2, most = 2 },
  { id = "barracks", share = 1.2, most = works.BARRACKS },
  { id = "barracks", share = 1.8, most = 1 }, -- besides, for the first
  { id = "factory", share = 1.3, most = 1 },
  { id = "garage", share = 1.2, most = 1 },
  { id = "tower", share = 1.5, for_each_well = 1 },
  { id = "wall", share = 1.4, for_each_well = works.WALLS },
}
local UPGRADE = 1.05 -- of the price of a skill that it wants, or of a Powerdisk for a tank
local POSTED = 15 -- for each troop on a tower or in a vehicle
local STEP = 1 -- for each step between a unit and an oil field that is yet to be won

rules.bots { effort = 2 }

rules.hook.replace("suggest", function(game, seat, _level, whim)
  local plan = planning.begin(game, seat, whim)
  works.drill(plan)
  works.raise_towers(plan)
  army.command(plan)
  works.raise_walls(plan) -- once they are in nobody's way
  works.recruit(plan)
  works.upgrade(plan)
  return plan.orders
end)

---@param game hm.Game
---@param seat hm.Seat
---@return number
local function holdings(game, seat)
  local wells, worth = game:occupied { owner = seat, kind = "well" }, game.players.resources[seat]
  for _, entry in ipairs(WORTH) do
    local filter = { owner = seat, kind = entry.id }
    local count = math.min(game:sum_units("hp", filter) / rules.kind.get(entry.id).hp, entry.most or planning.FAR)
    if entry.for_each_well then
      count = math.min(count, #game:near(game:occupied(filter), wells, 2), entry.for_each_well * #wells)
    end
    worth = worth + count * entry.share * formulas.price(game, entry.id)
  end
  for _, skill in ipairs(works.SKILLS) do
    if game.players[skill][seat] then worth = worth + UPGRADE * formulas.skill_price(game, skill) end
  end
  worth = worth + UPGRADE * game.settings.cost_disk * game:count_units { owner = seat, kind = "tank", disk = true }
  local guards = game:occupied({ kind = "troop" }, game:occupied { owner = seat, kind = "tower" })
  return worth + POSTED * (#guards + game:sum_units("aboard", { owner = seat }))
end

rules.hook.replace("score", function(game, seat)
  local score, steps = holdings(game, seat) - holdings(game, 3 - seat), game:steps_from(planning.prizes(game, seat))
  for hex in game:occupied { owner = seat, building = false } do score = score - STEP * (steps[hex] or 0) end
  return score
end)
