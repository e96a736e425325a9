-- What a player is told while ordering: the prompt, and what an order would do. Each reads the player's draft.
local economy = require "economy"
local spots = require "spots"
local number = (require "report").number

local previews = {}

---@param game hm.Game
---@param seat hm.Seat
---@param order string
---@param hex hm.Hex
---@param points integer
---@return string
local function price_tag(game, seat, order, hex, points)
  local cost, discounted = economy.cost(game, seat, order, hex, points)
  return ("Costs %s%s, leaving %s FAAB"):format(number(cost), discounted and " with the storm's help" or "",
    number(economy.budget(game, seat) - cost))
end

--- The strength that the seat's waiting attacks will land on a hex.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return integer
function previews.aimed_at(game, seat, hex)
  local strength = 0
  for order in game:orders("attack", seat) do
    if order.to == hex then strength = strength + order.points - hm.formulas.falloff(game, order.from, hex) end
  end
  return strength
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@param points integer
---@return string[]
function previews.defend(game, seat, hex, points)
  local defence = game.cells.defence[hex]
  local effect = defence > 0 and ("Defence %s → %s"):format(number(defence), number(defence + points))
  return { effect or ("A new spot of defence " .. number(points)), price_tag(game, seat, "defend", hex, points) }
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return string[]
function previews.outpost(game, seat, hex)
  local round = math.max(game.turn + 1, game.settings.first_attack_round)
  return { ("Can attack from round %d"):format(round), price_tag(game, seat, "outpost", hex, 1) }
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return string[]
function previews.target(game, seat, hex)
  return { "Lets you attack it from now on", price_tag(game, seat, "target", hex, 1) }
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@param points integer
---@return string[]
function previews.attack(game, seat, from, to, points)
  local falloff = hm.formulas.falloff(game, from, to)
  local strength = points - falloff
  local left = game.cells.defence[to] - previews.aimed_at(game, seat, to) - strength
  local outcome = left > 0 and ("It would hold, with %s left"):format(number(left))
    or game.cells.spot[to] == "attack" and "It falls"
    or ("It falls, unless its owner adds %s or more"):format(number(1 - left))
  return {
    ("Lands with strength %s (%d lost to distance)"):format(number(strength), falloff),
    outcome,
    price_tag(game, seat, "attack", to, points),
  }
end

---@param game hm.Game
---@param victim hm.Seat
---@return string
function previews.raid(game, _seat, victim)
  local loot = hm.formulas.loot(game, game.players.faab[victim]) + hm.formulas.loot(game, game.players.bank[victim])
  return ("Takes up to %s FAAB: less, if they spend"):format(number(loot))
end

--- The most that any rival with an outpost could spend on attacks in this round.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
function previews.threat(game, seat)
  local most = 0
  if game.turn < game.settings.first_attack_round then return most end
  for hex in game:hexes { spot = "attack" } do
    local owner = game.cells.owner[hex]
    if owner ~= seat and owner ~= hm.NOBODY then most = math.max(most, economy.budget(game, owner)) end
  end
  return most
end

--- The least that a rival would pay to bring a spot down in this round.
---@param game hm.Game
---@param rival hm.Seat
---@param outposts hm.List
---@param hex hm.Hex
---@return number
local function price_of_felling(game, rival, outposts, hex)
  local least = math.huge
  for from in outposts do
    local points = game.cells.defence[hex] + hm.formulas.falloff(game, from, hex)
    least = math.min(least, (economy.cost(game, rival, "attack", hex, points)))
  end
  local is_aimed_at = not game.settings.mark_targets or game.cells.target[rival][hex]
  return least + (is_aimed_at and 0 or economy.cost(game, rival, "target", hex, 1))
end

--- A rival who alone could pay to put the seat out in this round, and the spots on which the seat's life depends.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat?
---@return hm.Hex[]
function previews.peril(game, seat)
  local held = hm.list.filter(spots.defences(game, seat), function(hex) return not spots.is_planned(game, hex) end)
  if game.turn < game.settings.first_attack_round then return nil, held end
  for rival in game:enemies(seat) do
    local outposts, price = spots.ready_outposts(game, rival), 0
    for _, hex in ipairs(held) do price = price + price_of_felling(game, rival, outposts, hex) end
    if outposts[1] and price <= economy.budget(game, rival) then return rival, held end
  end
  return nil, held
end

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function advice(game, seat)
  if game.vars.raider == seat and not game:orders("raid", seat)[1] then return "You may raid a rival, for free." end
  local is_in_danger = previews.peril(game, seat)
  if economy.budget(game, seat) == 0 then
    return is_in_danger and "A rival can afford to wipe you out. End the round." or "End the round."
  end
  if is_in_danger then return "A rival can afford to wipe you out: reinforce a spot that you hold." end
  if game.turn + 1 == game.settings.first_attack_round then
    return "Attacks begin next round, from outposts bought by now."
  end
  if game.turn >= game.settings.first_attack_round and not game:orders(nil, seat)[1] then
    if not spots.ready_outposts(game, seat)[1] then return "To attack next round, click an open hex for an outpost." end
    return game.settings.mark_targets and "To attack, target a rival's spot, then click your outpost."
      or "To attack, click your outpost."
  end
  return "Click a hex to build on it, or end the round: what you keep doubles."
end

---@param game hm.Game
---@param seat hm.Seat
---@return string
function previews.prompt(game, seat)
  return ("%s FAAB left. %s"):format(number(economy.budget(game, seat)), advice(game, seat))
end

return previews
