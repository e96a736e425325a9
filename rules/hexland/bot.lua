-- Advice for computer players. Savings double, so a bot lives on a small share of its money. Whoever has few spots has
-- to spend much on guarding one, so it founds all that it can and sweeps the rivals' away. It strikes when it can pay
-- for all of a rival's spots with something to spare.
local rules = hm.rules
local economy = require "economy"
local previews = require "previews"
local spots = require "spots"

local LAST_ROUNDS = 3 -- in which only the turn limit's count matters
local ALLOWANCE = 5 -- a bot spends one part in so many on new spots, and as much on picking off weak ones
local MOST_SPOTS = { easy = 3, bot = 12, hard = 60 } -- that it founds in a round, or picks off
local GENEROSITY = 1000 -- it adds one part in so many of its money to each small order, to outbid the others

-- What things are worth. Doubling one's money is worth about 0.7.
local SPREAD = 0.35 -- times the logarithm of the number of defence spots
local WALL = 0.5 -- a point of defence, in FAAB
local OUTPOST = 0.35 -- the first outpost; a second is worth a tenth of it
local FUTURE = 4 -- FAAB that income is still to bring
local HALFWAY = 0.7 -- the lead that is halfway to a sure win

---@param game hm.Game
---@param seat hm.Seat
---@return number
local function worth(game, seat)
  local count, total = spots.holdings(game, seat)
  if game.settings.turn_limit - game.turn < LAST_ROUNDS - 1 then return count / 3 + math.log(1 + total) / 90 end
  local outposts = game:count_hexes { owner = seat } - count
  local arms = outposts > 0 and game.turn >= game.settings.first_attack_round and (outposts > 1 and 1.1 or 1) or 0
  return math.log(economy.money(game, seat) + WALL * total + FUTURE) + SPREAD * math.log(1 + count) + OUTPOST * arms
end

-- The score nears 100 as a win gets sure, so a bot that is well ahead does not stake its savings on one strike.
rules.bots { win = 110, effort = { bot = 15 } }
rules.hook("score", function(game, seat)
  local lead, rival_share = 0, -1 / (game.seat_count - 1)
  for other in game:seats() do lead = lead + (other == seat and 1 or rival_share) * worth(game, other) end
  return 100 * lead / (HALFWAY + math.abs(lead))
end)

--- A seat's orders in the making.
---@class hexland.Plan
---@field game hm.Game
---@field seat hm.Seat
---@field budget integer what is left
---@field most_spots integer
---@field whim integer
---@field lavish integer points to add to each small order
---@field outposts hm.Hex[] those that can attack now
---@field orders any[][]

--- The cheapest way to bring down one spot as it stands.
---@class hexland.Strike
---@field from hm.Hex
---@field to hm.Hex
---@field points integer
---@field toll integer the price of the target, or nil if none has to be bought
---@field cost integer

---@param plan hexland.Plan
---@param order string
---@param hex hm.Hex
---@param points integer?
---@return boolean # whether it could be paid for
local function buy(plan, order, hex, points)
  local cost = hm.formulas.price(plan.game, plan.seat, order, hex, points or 1)
  if cost > plan.budget then return false end
  plan.budget = plan.budget - cost
  table.insert(plan.orders, { order, hex, points })
  return true
end

---@param plan hexland.Plan
---@param to hm.Hex
---@return hexland.Strike
local function strike_at(plan, to)
  local game, seat = plan.game, plan.seat
  local from, least = hm.list.min_by(plan.outposts, function(hex) return hm.formulas.falloff(game, hex, to) end)
  local points = game.cells.defence[to] + least
  local lacks_right = game.settings.mark_targets and not game.cells.target[seat][to]
  local toll = lacks_right and hm.formulas.price(game, seat, "target", to, 1) or nil
  local cost = (toll or 0) + hm.formulas.price(game, seat, "attack", to, points)
  return { from = from, to = to, points = points, toll = toll, cost = cost }
end

---@param plan hexland.Plan
---@param strike hexland.Strike
---@param margin integer points beyond the least
local function launch(plan, strike, margin)
  local game = plan.game
  if strike.toll then buy(plan, "target", strike.to) end
  plan.budget = plan.budget - hm.formulas.price(game, plan.seat, "attack", strike.to, strike.points + margin)
  table.insert(plan.orders, { "attack", strike.from, strike.to, strike.points + margin })
end

--- Strikes at every defence spot of one rival, if what is left over would beat a fair part of their reinforcements, or
--- if it can pay at all and feels reckless.
---@param plan hexland.Plan
---@param rival hm.Seat
---@param is_reckless boolean?
---@return boolean
local function assault(plan, rival, is_reckless)
  local strikes, spare, reserve = {}, plan.budget, economy.budget(plan.game, rival)
  for hex in spots.defences(plan.game, rival) do
    strikes[#strikes + 1] = strike_at(plan, hex)
    spare = spare - strikes[#strikes].cost
  end
  local margin = spare // math.max(1, #strikes)
  if margin < (is_reckless and 0 or reserve // 3) then return false end
  for _, strike in ipairs(strikes) do launch(plan, strike, math.min(margin, reserve + 1)) end
  return true
end

--- Picks off the cheapest of the rivals' spots.
---@param plan hexland.Plan
---@param allowance integer
local function skirmish(plan, allowance)
  local game, strikes = plan.game, {}
  for hex in game:hexes { owner = { min = 1 }, defence = { max = allowance } } do
    if game.cells.owner[hex] ~= plan.seat and not spots.is_sheltered(game, hex) then
      strikes[#strikes + 1] = strike_at(plan, hex)
    end
  end
  hm.list.sort_by(strikes, function(strike) return strike.cost end)
  for index = 1, math.min(#strikes, plan.most_spots) do
    allowance = allowance - strikes[index].cost
    if allowance < 0 or strikes[index].cost + plan.lavish > plan.budget then return end
    launch(plan, strikes[index], plan.lavish)
  end
end

--- A rival who wants all the seat's spots has to share out their money, so one spot needs only to outlast its share.
---@param plan hexland.Plan
local function guard(plan)
  local game, seat = plan.game, plan.seat
  local held, count, total = spots.defences(game, seat), spots.holdings(game, seat)
  local spare = previews.threat(game, seat) - total - count
  if spare < 0 or count == 0 then return end
  local keep = held[plan.whim // 3 % count + 1]
  local points = math.min(spare // count + 1, plan.budget // math.max(1, game.settings.defence_cost))
  if points > 0 then buy(plan, "defend", keep, points) end
end

---@param game hm.Game
---@param seat hm.Seat
---@param distance integer from its defence spots
---@return hm.Hex[]
local function open_hexes_near(game, seat, distance)
  local near = game:within(spots.defences(game, seat), distance)
  return hm.list.filter(near, function(hex) return game.cells.owner[hex] == hm.NOBODY end)
end

--- Keeps an outpost near the weakest rival: a fresh one, which cannot be attacked, whenever that is cheap.
---@param plan hexland.Plan
---@param prey hm.Seat
---@param allowance integer
local function arm(plan, prey, allowance)
  local game = plan.game
  local owned = game:count_hexes { owner = plan.seat, spot = "attack" }
  if game.turn + 1 < game.settings.first_attack_round then return end
  if owned > 1 or owned == 1 and allowance < 4 * game.settings.attack_cost then return end
  local sites = open_hexes_near(game, prey, 2)
  if not sites[1] then sites = game:hexes { owner = hm.NOBODY } end
  if sites[1] then buy(plan, "outpost", sites[plan.whim % #sites + 1]) end
end

--- Founds new spots, each beside one of the seat's that is there or has been ordered.
---@param plan hexland.Plan
---@param count integer
local function spread(plan, count)
  local game, chain, is_ordered = plan.game, {}, {}
  for hex in game:hexes(spots.OWN[plan.seat]) do chain[#chain + 1] = hex end
  for _, order in ipairs(plan.orders) do
    if order[1] == "outpost" then is_ordered[order[2]] = true end
  end
  for _, from in ipairs(chain) do
    for hex in game:neighbours(from) do
      if game.cells.owner[hex] == hm.NOBODY and not is_ordered[hex] then
        if count == 0 or not buy(plan, "defend", hex, 1 + plan.lavish) then return end
        chain[#chain + 1], is_ordered[hex], count = hex, true, count - 1
      end
    end
  end
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat[] # poorest first
local function rivals_of(game, seat)
  return hm.list.sort_by(game:enemies(seat), function(rival) return economy.money(game, rival) end)
end

rules.hook("suggest", function(game, seat, level, whim)
  local rivals, may_attack = rivals_of(game, seat), game.turn >= game.settings.first_attack_round
  local outposts = may_attack and spots.ready_outposts(game, seat) or {}
  if #rivals == 0 then return {} end
  local budget = economy.budget(game, seat)
  ---@type hexland.Plan
  local plan = {
    game = game, seat = seat, budget = budget, lavish = budget // GENEROSITY, outposts = outposts, orders = {},
    most_spots = MOST_SPOTS[level] or MOST_SPOTS.bot, whim = whim or 0,
  }
  local is_late = game.settings.turn_limit - game.turn < LAST_ROUNDS
  local allowance = budget // (is_late and 2 or ALLOWANCE)

  if game.vars.raider == seat then plan.orders[1] = { "raid", rivals[#rivals] } end
  if outposts[1] and plan.whim % 3 == 0 and level ~= "easy" and assault(plan, rivals[1], true) then
    return plan.orders
  end
  guard(plan)
  arm(plan, rivals[1], allowance)
  if outposts[1] and not assault(plan, rivals[1]) then skirmish(plan, allowance) end
  spread(plan, math.min(math.max(allowance, 2), plan.most_spots))
  return plan.orders
end)
