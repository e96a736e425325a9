-- The sentences of the log, which are also the referee's report. Nothing here changes the game.
local weather = require "weather"

local report = {}

--- "1,000,000".
---@param amount integer
---@return string
function report.number(amount)
  return (tostring(amount):reverse():gsub("%d%d%d", "%0,"):gsub(",$", ""):reverse())
end

local number, series = report.number, hm.text.series

---@param game hm.Game
---@param storm hexland.Storm?
function report.storm(game, storm)
  if not game.logging then return end
  local roll = ("The dice show %d and %d"):format(game.vars.first_die, game.vars.second_die)
  local text = storm and ("%s: %s! %s"):format(roll, storm.name, weather.describe(game, storm))
  game:emit { kind = "storm", amount = game.vars.storm, text = text or roll .. ": the skies stay clear" }
end

---@param game hm.Game
function report.raider(game)
  local raider = game.vars.raider
  if raider == hm.NOBODY then return end
  game:emit { seat = raider, text = game:seat_name(raider) .. " is in last place, and may raid" }
end

---@param game hm.Game
---@param purchase hexland.Purchase
local function tell_refund(game, purchase)
  local name, best = game:hex_name(purchase.hex), purchase.best
  local why = purchase.refund == "outbid"
    and ("is outbid for %s by %s's %s,"):format(name, game:seat_name(best.seat), number(best.cost))
    or "is cut off from " .. name .. ","
  local text = ("%s %s and gets %s FAAB back"):format(game:seat_name(purchase.seat), why, number(purchase.cost))
  game:emit { kind = "refund", seat = purchase.seat, at = purchase.hex, text = text }
end

---@param game hm.Game
---@param best hexland.Purchase
---@param list hexland.Purchase[]
local function tell_tie(game, best, list)
  local names = {}
  for _, bid in ipairs(list) do
    if bid.best == best and bid.refund == "tied" then names[#names + 1] = game:seat_name(bid.seat) end
  end
  local text = ("%s each bid %s for %s: it stays open, and they are refunded"):format(series(names), number(best.cost),
    game:hex_name(best.hex))
  game:emit { kind = "refund", at = best.hex, text = text }
end

local DEEDS = { "founds ", "raises ", "sets up an outpost on " }

---@param game hm.Game
---@param seat hm.Seat
---@param list hexland.Purchase[]
local function tell_purchases(game, seat, list)
  local places, deeds, spent = { {}, {}, {} }, {}, 0
  for _, purchase in ipairs(list) do
    if purchase.seat == seat and not purchase.refund then
      local name, defence = game:hex_name(purchase.hex), number(game.cells.defence[purchase.hex])
      if purchase.kind == "attack" then
        table.insert(places[3], name)
      elseif purchase.is_new then
        table.insert(places[1], purchase.points == 1 and name or ("%s (%s)"):format(name, defence))
      else
        table.insert(places[2], ("%s to %s"):format(name, defence))
      end
      spent = spent + purchase.cost
    end
  end
  for index, deed in ipairs(DEEDS) do
    if places[index][1] then deeds[#deeds + 1] = deed .. series(places[index]) end
  end
  if #deeds == 0 then return end
  local text = ("%s spends %s FAAB: %s"):format(game:seat_name(seat), number(spent), table.concat(deeds, "; "))
  game:emit { kind = "purchase", seat = seat, text = text }
end

---@param game hm.Game
---@param list hexland.Purchase[]
function report.purchases(game, list)
  if not game.logging then return end
  for seat in game:seats() do tell_purchases(game, seat, list) end
  for _, purchase in ipairs(list) do
    if purchase.refund == "tied" then
      if purchase.best == purchase then tell_tie(game, purchase, list) end
    elseif purchase.refund then
      tell_refund(game, purchase)
    end
  end
end

---@param game hm.Game
---@param hex hm.Hex
---@return string # "Player 2's G7"
local function spot_name(game, hex)
  local kind = game.cells.spot[hex] == "attack" and "outpost on " or ""
  return ("%s's %s%s"):format(game:seat_name(game.cells.owner[hex]), kind, game:hex_name(hex))
end

---@param game hm.Game
---@param orders hexland.Order[]
function report.targets(game, orders)
  if not game.logging then return end
  for seat in game:seats() do
    local by_owner, groups = {}, {}
    for _, order in ipairs(orders) do
      if order.name == "target" and order.seat == seat then
        local owner = game.cells.owner[order.hex]
        by_owner[owner] = by_owner[owner] or {}
        table.insert(by_owner[owner], game:hex_name(order.hex))
      end
    end
    for owner, names in pairs(by_owner) do groups[#groups + 1] = game:seat_name(owner) .. "'s " .. series(names) end
    local text = game:seat_name(seat) .. " takes aim at " .. table.concat(groups, ", and at ")
    if groups[1] then game:emit { kind = "target", seat = seat, text = text } end
  end
end

---@param game hm.Game
---@param order hexland.Order
---@param strength integer
function report.attack(game, order, strength)
  if not game.logging then return end
  local text = ("%s attacks %s from %s with %s, and %s lands"):format(game:seat_name(order.seat),
    spot_name(game, order.to), game:hex_name(order.from), number(order.points), number(strength))
  local rows = {
    { text = "Points bought", value = number(order.points) },
    { text = "Lost on the way", value = "−" .. number(order.points - strength) },
    { text = "Lands with", value = number(strength), bold = true },
  }
  game:emit {
    kind = "shot", seat = order.seat, from = order.from, at = order.to, amount = strength, text = text, rows = rows,
  }
end

local MOST_ATTACKS_LISTED = 12

---@param game hm.Game
---@param orders hexland.Order[]
---@param hex hm.Hex
---@param damage integer
---@param left integer
---@return hm.EventRow[]
local function damage_rows(game, orders, hex, damage, left)
  local rows = { { text = "Defence", value = number(left + damage), seat = game.cells.owner[hex], bold = true } }
  for _, order in ipairs(orders) do
    if order.name == "attack" and order.to == hex and #rows <= MOST_ATTACKS_LISTED then
      local text = ("From %s: %s, less %s on the way"):format(game:hex_name(order.from), number(order.points),
        number(order.points - order.strength))
      rows[#rows + 1] = { text = text, value = "−" .. number(order.strength), seat = order.seat, at = order.from }
      damage = damage - order.strength
    end
  end
  if damage > 0 then rows[#rows + 1] = { text = "Other attacks", value = "−" .. number(damage) } end
  rows[#rows + 1] = { text = left > 0 and "Left" or "It falls", value = number(math.max(left, 0)), bold = true }
  return rows
end

--- " to Player 2 and Player 4".
---@param game hm.Game
---@param orders hexland.Order[]
---@param hex hm.Hex
---@return string
local function to_attackers(game, orders, hex)
  local names, is_named = {}, {}
  for _, order in ipairs(orders) do
    if order.name == "attack" and order.to == hex and not is_named[order.seat] then
      names[#names + 1], is_named[order.seat] = game:seat_name(order.seat), true
    end
  end
  return names[1] and " to " .. series(names) or ""
end

---@param game hm.Game
---@param orders hexland.Order[]
---@param hex hm.Hex
---@param damage integer
---@param left integer
function report.damage(game, orders, hex, damage, left)
  if not game.logging then return end
  local text = left > 0 and ("%s holds, with %s of %s left"):format(spot_name(game, hex), number(left),
    number(left + damage)) or ("%s falls%s: %s damage against %s defence"):format(spot_name(game, hex),
    to_attackers(game, orders, hex), number(damage), number(left + damage))
  local rows = damage_rows(game, orders, hex, damage, left)
  game:emit { kind = "battle", seat = left > 0 and game.cells.owner[hex] or nil, at = hex, text = text, rows = rows }
end

---@param game hm.Game
---@param order hexland.Order
---@param loot integer
function report.raid(game, order, loot)
  local text = ("%s raids %s, and carries off %s FAAB"):format(game:seat_name(order.seat), game:seat_name(order.player),
    number(loot))
  game:emit { kind = "raid", seat = order.seat, amount = loot, text = text }
end

---@param game hm.Game
---@param seat hm.Seat
---@param others integer how many spots and outposts the seat still had
function report.out(game, seat, others)
  if not game.logging then return end
  local text = game:seat_name(seat) .. " has lost every defence spot that they began the round with, and is out"
  if others > 0 then text = text .. ": outposts and new spots do not count" end
  game:emit { kind = "out", seat = seat, text = text }
end

return report
