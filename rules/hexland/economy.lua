-- FAAB: prices, paying, banking and doubling.
local rules, formulas = hm.rules, hm.formulas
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

local is_price_modded = true

--- The `helps` of the storms that no mod has touched.
---@type table<hexland.Storm, table<string, string>>
local helps = {}

rules.when_loaded(function()
  is_price_modded = rules.formula.is_modded "price"
  for storm in weather.storms.entries() do
    if not weather.storms.is_modded(storm.id) then helps[storm] = storm.helps end
  end
end)

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
function economy.is_locked(game, seat)
  return weather.storm_over(game, seat, "locks_bank") ~= nil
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
  local players = game.players
  if game.vars.storm ~= 0 and weather.storm_over(game, seat, "locks_bank") then return players.faab[seat] end
  return players.faab[seat] + players.bank[seat]
end

--- The storm whose discount the player has yet to use, if it may be for this order.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@return hexland.Storm?
local function helping_storm(game, seat, order)
  local storm = weather.storm_over(game, seat, "discount")
  if storm and not game.players.discounted[seat] and (not helps[storm] or helps[storm][order]) then return storm end
end

--- Whether the order costs just what `price` above says: the same on every hex, and in step with the points.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@return boolean
function economy.is_plain(game, seat, order)
  return not is_price_modded and (game.vars.storm == 0 or not helping_storm(game, seat, order))
end

--- What this order would cost the player now.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex? nil only where it makes no difference
---@param points integer
---@return integer cost
---@return boolean discounted
function economy.cost(game, seat, order, hex, points)
  local price = formulas.price(game, seat, order, hex, points)
  local storm = game.vars.storm ~= 0 and helping_storm(game, seat, order)
  if not storm then return price, false end
  local off = storm.discount(game, seat, order, hex --[[@as hm.Hex]], price)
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
  local left = faab[seat] - amount
  faab[seat] = left > 0 and left or 0
  if left < 0 then bank[seat] = math.max(0, bank[seat] + left) end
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

--- Whether the player can pay for the order at 1 point; or nil if that may depend on the hex.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@return boolean?
local function can_pay_anywhere(game, seat, order)
  local storm = game.vars.storm ~= 0 and helping_storm(game, seat, order)
  if is_price_modded or storm and not (helps[storm] and helps[storm][order] == "anywhere") then return nil end
  return economy.cost(game, seat, order, nil, 1) <= economy.budget(game, seat)
end

--- Those of the hexes on which the player can pay for the order, at 1 point.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hexes hm.Hex[]|hm.List
---@return hm.Hex[]|hm.List
local function affordable(game, seat, order, hexes)
  local can_pay, budget = can_pay_anywhere(game, seat, order), economy.budget(game, seat)
  if can_pay ~= nil then return can_pay and hexes or {} end
  return hm.list.filter(hexes, function(hex) return economy.cost(game, seat, order, hex, 1) <= budget end)
end

--- An argument for the hex of an order that costs money. `sites` lists those that `check_site` accepts.
---@param spec { order: string, owner: hm.Owner?, sites: function, check_site: function }
---@return hm.Arg
function economy.site_arg(spec)
  local order, sites, check_site = spec.order, spec.sites, spec.check_site
  return hm.arg.hex {
    owner = spec.owner,
    exact = true,
    values = function(game, seat) return affordable(game, seat, order, sites(game, seat)) end,
    shortlist = function(game, seat)
      return can_pay_anywhere(game, seat, order) == false and {} or sites(game, seat)
    end,
    check = function(game, seat, hex)
      return check_site(game, seat, hex) or economy.check_cost(game, seat, order, hex, 1)
    end,
  }
end

--- The most points that the player can pay for in this order.
---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@return integer
function economy.most_points(game, seat, order, hex)
  local budget = economy.budget(game, seat)
  if economy.is_plain(game, seat, order) then
    local each = formulas.price(game, seat, order, hex, 1)
    return each > 0 and math.min(budget // each, MOST_POINTS) or MOST_POINTS
  end
  local enough, too_many = 0, MOST_POINTS + 1
  -- A search by halves suits any price that a mod may set. At 1 FAAB a point, two tries settle it.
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
    game.players.faab[seat] = formulas.income(game, seat)
  end
end)

rules.on("turn_start", "doubling", function(game)
  if game.turn == 1 then return end
  for seat in game:seats() do game.players.bank[seat] = formulas.doubled(game, game.players.bank[seat]) end
end)

return economy
