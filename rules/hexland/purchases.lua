-- Buying defence and outposts, and who gets a hex that several players want.
local rules = hm.rules
local economy = require "economy"
local previews = require "previews"
local report = require "report"
local spots = require "spots"

local purchases = {}

local OPEN = { owner = hm.NOBODY }

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return boolean
local function borders(game, seat, hex)
  return game:neighbours(hex, spots.OWN[seat])[1] ~= nil
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return hm.Reason
local function check_defend_site(game, seat, hex)
  local owner = game.cells.owner[hex]
  if owner == hm.NOBODY then
    if borders(game, seat, hex) then return nil end
    return game:hex_name(hex) .. " is not next to a spot of yours: spread from one, or buy an outpost"
  elseif owner ~= seat then
    return ("%s is held by %s: defend your own spots, or open hexes next to them"):format(game:hex_name(hex),
      game:seat_name(owner))
  elseif game.cells.spot[hex] == "attack" then
    if not spots.is_planned(game, hex) then return game:hex_name(hex) .. " is an outpost, which cannot be upgraded" end
    return ("you have ordered an outpost on %s, so it cannot be defended as well"):format(game:hex_name(hex))
  elseif game.cells.spot[hex] ~= "defence" then
    return game:hex_name(hex) .. " has no spot to defend"
  end
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return hm.Reason
local function check_outpost_site(game, seat, hex)
  local owner = game.cells.owner[hex]
  if owner == hm.NOBODY then return nil end
  local name = game:hex_name(hex)
  if spots.is_planned(game, hex) then
    return ("you have ordered a spot on %s already: put the outpost on another open hex"):format(name)
  end
  return ("%s is held by %s: an outpost needs an open hex"):format(name,
    owner == seat and "you" or game:seat_name(owner))
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
local function defend_sites(game, seat)
  local sites, held = game:near(game:hexes(OPEN), game:hexes(spots.OWN[seat]), 1), spots.defences(game, seat)
  local count = #sites
  for index = 1, #held do sites[count + index] = held[index] end
  return sites
end

rules.order "defend" {
  help = "Add defence to one of your defence spots, or found a new one next to any spot of yours",
  args = {
    economy.site_arg { order = "defend", sites = defend_sites, check_site = check_defend_site },
    hm.arg.number {
      name = "points",
      min = 1,
      default = 1,
      max = function(game, seat, hex) return economy.most_points(game, seat, "defend", hex) end,
      check = function(game, seat, hex, points) return economy.check_cost(game, seat, "defend", hex, points) end,
    },
  },
  plan = function(game, seat, hex, points)
    local cells = game.cells
    economy.pay(game, seat, economy.bill(game, seat, "defend", hex, points))
    if cells.owner[hex] == seat then
      spots.strengthen(game, hex, points)
    else
      spots.found(game, hex, seat, "defence", points)
    end
    cells.ordered[hex] = math.min(cells.ordered[hex] + points, spots.MOST_DEFENCE)
  end,
  preview = previews.defend,
}

rules.order "outpost" {
  help = "Buy an attack spot on any open hex. From next round you can attack from it",
  args = {
    economy.site_arg {
      order = "outpost",
      sites = function(game) return game:hexes(OPEN) end,
      check_site = check_outpost_site,
    },
  },
  plan = function(game, seat, hex)
    economy.pay(game, seat, economy.bill(game, seat, "outpost", hex, 1))
    spots.found(game, hex, seat, "attack", 1)
    game.cells.ordered[hex] = 1
  end,
  preview = previews.outpost,
}

--- All that one player has ordered on one hex.
---@class hexland.Purchase
---@field seat hm.Seat
---@field hex hm.Hex
---@field kind string of spot
---@field points integer
---@field cost integer
---@field is_new boolean the hex was open
---@field refund? "outbid"|"tied"|"cut off" why it fell through
---@field best hexland.Purchase the first of the highest bids for its hex

---@param game hm.Game
---@param orders hexland.Order[]
---@return hexland.Purchase[]
local function add_up(game, orders)
  local list, known = {}, {}
  for _, order in ipairs(orders) do
    if order.name == "defend" or order.name == "outpost" then
      local key = order.hex * game.seat_count + order.seat
      local purchase = known[key]
      if not purchase then
        purchase = { seat = order.seat, hex = order.hex, kind = order.name == "defend" and "defence" or "attack",
          points = 0, cost = 0, is_new = game.cells.owner[order.hex] == hm.NOBODY }
        known[key], list[#list + 1] = purchase, purchase
      end
      purchase.points = math.min(purchase.points + (order.points or 1), spots.MOST_DEFENCE)
      purchase.cost = purchase.cost + order.cost
    end
  end
  return list
end

--- The most spent takes an open hex. If the most is shared, nobody does.
---@param list hexland.Purchase[]
local function settle_contests(list)
  local highest = {}
  for _, bid in ipairs(list) do
    if not highest[bid.hex] or bid.cost > highest[bid.hex].cost then highest[bid.hex] = bid end
  end
  for _, bid in ipairs(list) do
    local best = highest[bid.hex]
    bid.best = best
    if bid.cost < best.cost then
      bid.refund = "outbid"
    elseif bid ~= best then
      bid.refund, best.refund = "tied", "tied"
    end
  end
end

--- Carries out the purchases that stand. A new defence spot is founded only once it borders a spot of its buyer's, so
--- those that are left over at the end have been cut off.
---@param game hm.Game
---@param list hexland.Purchase[]
local function build(game, list)
  local waiting = {}
  for _, purchase in ipairs(list) do
    if not purchase.is_new then
      spots.strengthen(game, purchase.hex, purchase.points)
    elseif not purchase.refund and purchase.kind == "attack" then
      spots.found(game, purchase.hex, purchase.seat, "attack", 1)
    elseif not purchase.refund then
      waiting[#waiting + 1] = purchase
    end
  end
  repeat
    local tried = waiting
    waiting = {}
    for _, purchase in ipairs(tried) do
      if borders(game, purchase.seat, purchase.hex) then
        spots.found(game, purchase.hex, purchase.seat, "defence", purchase.points)
      else
        waiting[#waiting + 1] = purchase
      end
    end
  until #waiting == #tried or #waiting == 0
  for _, purchase in ipairs(waiting) do purchase.refund = "cut off" end
end

--- Nobody pays for a purchase that falls through.
---@param game hm.Game
---@param orders hexland.Order[]
function purchases.resolve(game, orders)
  local list = add_up(game, orders)
  settle_contests(list)
  build(game, list)
  for _, purchase in ipairs(list) do
    if not purchase.refund then economy.pay(game, purchase.seat, purchase.cost) end
  end
  report.purchases(game, list)
end

return purchases
