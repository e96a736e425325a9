-- FAAB: prices, paying, banking and doubling.
local rules = hm.rules
local weather = require "weather"

rules.player_field "discounted" { default = false, help = "Whether they have had this round's discount" }

local economy = {}

local MOST_MONEY = 2000000000 -- a field holds no more
local MOST_POINTS = 999999999

--- What an order costs before any storm's discount. More points must never cost less.
---@param game hm.Game
---@param order string "defend", "outpost", "target" or "attack"
---@param points integer 1 for an order that has none
---@return integer
rules.formula("price", function(game, _seat, order, _hex, points)
  if order == "defend" then return game.settings.defence_cost * points end
  return order == "attack" and points or game.settings.attack_cost
end)

--- What a player has in hand for the next round.
---@param game hm.Game
---@return integer
rules.formula("income", function(game, _seat) return game.settings.income end)

--- What a bank becomes when it doubles.
---@param game hm.Game
---@param bank integer
---@return integer
rules.formula("doubled", function(game, bank) return math.min(2 * bank, game.settings.bank_cap) end)

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
function economy.is_locked(game, seat)
  local storm = weather.storm_over(game, seat)
  return storm and storm.locks_bank or false
end

--- All that a player has, locked or not.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
function economy.money(game, seat)
  return game.players.faab[seat] + game.players.bank[seat]
end

--- What a player can spend. In a draft, that is what their orders so far leave.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
function economy.budget(game, seat)
  return economy.is_locked(game, seat) and game.players.faab[seat] or economy.money(game, seat)
end

--- What this order would cost the player now.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@param points integer
---@return integer cost
---@return boolean discounted
function economy.cost(game, seat, order, hex, points)
  local price, storm = hm.formulas.price(game, seat, order, hex, points), weather.storm_over(game, seat)
  if not storm or not storm.discount or game.players.discounted[seat] then return price, false end
  local off = storm.discount(game, seat, order, hex, price)
  return math.max(0, price - (off or 0)), off ~= nil
end

--- The cost of an order that is being given, which uses up any discount.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@param points integer
---@return integer
function economy.bill(game, seat, order, hex, points)
  local cost, discounted = economy.cost(game, seat, order, hex, points)
  if discounted then game.players.discounted[seat] = true end
  return cost
end

--- Takes money from the hand first and then from the bank, as far as it goes.
---@param game hm.Game
---@param seat hm.Seat
---@param amount integer
function economy.pay(game, seat, amount)
  local faab, bank = game.players.faab, game.players.bank
  local short = amount - faab[seat]
  faab[seat] = math.max(0, -short)
  if short > 0 then bank[seat] = math.max(0, bank[seat] - short) end
end

---@param game hm.Game
---@param seat hm.Seat
---@param amount integer
function economy.deposit(game, seat, amount)
  game.players.bank[seat] = math.min(game.players.bank[seat] + amount, MOST_MONEY)
end

--- Why the player cannot pay for the order, if so.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@param points integer
---@return hm.Reason
function economy.check_cost(game, seat, order, hex, points)
  local cost, budget = economy.cost(game, seat, order, hex, points), economy.budget(game, seat)
  if cost <= budget then return nil end
  local lock = economy.is_locked(game, seat) and " while your bank is locked" or ""
  return ("that costs %d FAAB, and you have %d left to spend%s"):format(cost, budget, lock)
end

--- Those of the hexes on which the player can pay for the order, at 1 point.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hexes hm.Hex[]|hm.List
---@return hm.Hex[]|hm.List
function economy.affordable(game, seat, order, hexes)
  local budget, found, storm = economy.budget(game, seat), {}, weather.storm_over(game, seat)
  local may_discount = storm and storm.discount and not game.players.discounted[seat]
  if hexes[1] and not may_discount and not rules.formula.is_modded "price" then -- the cost is the same everywhere
    return hm.formulas.price(game, seat, order, hexes[1], 1) <= budget and hexes or found
  end
  for _, hex in ipairs(hexes) do
    if economy.cost(game, seat, order, hex, 1) <= budget then found[#found + 1] = hex end
  end
  return found
end

--- The most points that the player can pay for in this order.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@return integer
function economy.most_points(game, seat, order, hex)
  local budget = economy.budget(game, seat)
  local enough, too_many = 0, MOST_POINTS + 1
  -- A search by halves suits any price that a mod may set. At 1 FAAB a point, its first two tries settle it.
  local try = math.max(1, math.min(budget, MOST_POINTS))
  while too_many - enough > 1 do
    if economy.cost(game, seat, order, hex, try) <= budget then enough = try else too_many = try end
    try = (enough == budget or enough == budget + 1) and enough + 1 or (enough + too_many) // 2
  end
  return enough
end

rules.on("turn_end", "banking", function(game)
  for seat in game:seats() do
    economy.deposit(game, seat, game.players.faab[seat])
    game.players.faab[seat] = hm.formulas.income(game, seat)
  end
end)

rules.on("turn_start", "doubling", function(game)
  if game.turn == 1 then return end
  for seat in game:seats() do game.players.bank[seat] = hm.formulas.doubled(game, game.players.bank[seat]) end
end)

return economy
