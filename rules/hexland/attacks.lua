-- Buying targets, and attacking them.
local rules = hm.rules
local economy = require "economy"
local previews = require "previews"
local report = require "report"
local spots = require "spots"

local attacks = {}

--- What an attack loses on its way: it lands with its points less this.
---@param game hm.Game
---@param from hm.Hex
---@param to hm.Hex
---@return integer
rules.formula("falloff", function(game, from, to) return game:distance(from, to) end)

--- The other players' spots that the seat has, or has not, bought as targets.
---@param game hm.Game
---@param seat hm.Seat
---@param bought boolean
---@return hm.Hex[]
local function rival_spots(game, seat, bought)
  local found, owner, target = {}, game.cells.owner, game.cells.target[seat]
  for hex in game:hexes { owner = { min = 1 } } do
    if owner[hex] ~= seat and target[hex] == bought then found[#found + 1] = hex end
  end
  return found
end

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function has_target(game, seat)
  local owner, target = game.cells.owner, game.cells.target[seat]
  for hex in game:hexes { owner = { min = 1 } } do
    if target[hex] and owner[hex] ~= seat then return true end
  end
  return false
end

rules.order "target" {
  help = "Buy the right to attack another player's spot, for as long as they hold it",
  precheck = function(game)
    if not game.settings.mark_targets then return "this game needs no targets: just attack" end
  end,
  args = {
    hm.arg.hex {
      owner = hm.ENEMY,
      exact = true,
      values = function(game, seat) return economy.affordable(game, seat, "target", rival_spots(game, seat, false)) end,
      check = function(game, seat, hex)
        if game.cells.target[seat][hex] then return game:hex_name(hex) .. " is your target already: attack it" end
        return economy.check_cost(game, seat, "target", hex, 1)
      end,
    },
  },
  plan = function(game, seat, hex)
    economy.pay(game, seat, economy.bill(game, seat, "target", hex, 1))
    game.cells.target[seat][hex] = true
  end,
  preview = previews.target,
}

---@param game hm.Game
---@param from hm.Hex
---@return hm.Reason
local function check_launch(game, _seat, from)
  if game.cells.spot[from] ~= "attack" then
    return game:hex_name(from) .. " is a defence spot: attacks start from an outpost"
  elseif game.cells.bought[from] >= game.turn then
    return ("the outpost on %s is not ready: it can attack from next round"):format(game:hex_name(from))
  end
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@return hm.Reason
local function check_aim(game, seat, from, to)
  if spots.is_sheltered(game, to) then
    return ("the outpost on %s is new, and cannot be attacked this round"):format(game:hex_name(to))
  elseif game.settings.mark_targets and not game.cells.target[seat][to] then
    return ("%s is not your target yet: order 'target %s' first"):format(game:hex_name(to), game:hex_name(to))
  end
  local least = hm.formulas.falloff(game, from, to) + 1
  local shortfall = economy.check_cost(game, seat, "attack", to, least)
  return shortfall and ("it takes %d points to reach %s: %s"):format(least, game:hex_name(to), shortfall)
end

---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@param to hm.Hex
---@param points integer
---@return hm.Reason
local function check_points(game, seat, from, to, points)
  local falloff = hm.formulas.falloff(game, from, to)
  if points > falloff then return economy.check_cost(game, seat, "attack", to, points) end
  return ("an attack from %s loses %d on its way to %s, so it needs at least %d points"):format(game:hex_name(from),
    falloff, game:hex_name(to), falloff + 1)
end

--- The spots on which the seat can pay for an attack from this outpost; or else one that shows why there are none.
---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@return hm.Hex[]
local function within_reach(game, seat, from)
  local found, budget = {}, economy.budget(game, seat)
  local aims = game.settings.mark_targets and rival_spots(game, seat, true) or game:hexes { owner = { min = 1 } }
  for _, to in ipairs(aims) do
    local least = hm.formulas.falloff(game, from, to) + 1
    if not spots.is_sheltered(game, to) and economy.cost(game, seat, "attack", to, least) <= budget then
      found[#found + 1] = to
    end
  end
  if not found[1] and game.settings.mark_targets then found[1] = aims[1] end
  return found
end

rules.order "attack" {
  help = "Strike a target from an outpost. The attack loses 1 point for each hex of distance",
  precheck = function(game, seat)
    local first = game.settings.first_attack_round
    if game.turn < first then return ("nobody can attack before round %d"):format(first) end
    if game.settings.mark_targets and not has_target(game, seat) then
      return "you have no target yet: first buy a rival's spot with 'target'"
    end
  end,
  args = {
    hm.arg.hex {
      name = "from",
      help = "your outpost",
      owner = hm.OWN,
      exact = true,
      values = spots.ready_outposts,
      check = check_launch,
    },
    hm.arg.hex {
      name = "to",
      help = "the spot to strike",
      owner = hm.ENEMY,
      values = within_reach,
      check = check_aim,
    },
    hm.arg.number {
      name = "points",
      min = function(game, _, from, to) return hm.formulas.falloff(game, from, to) + 1 end,
      max = function(game, seat, _, to) return economy.most_points(game, seat, "attack", to) end,
      check = check_points,
    },
  },
  plan = function(game, seat, _, to, points)
    economy.pay(game, seat, economy.bill(game, seat, "attack", to, points))
  end,
  preview = previews.attack,
}

---@param game hm.Game
---@param orders hexland.Order[]
function attacks.buy_targets(game, orders)
  for _, order in ipairs(orders) do
    if order.name == "target" then
      economy.pay(game, order.seat, order.cost)
      game.cells.target[order.seat][order.hex] = true
    end
  end
  report.targets(game, orders)
end

--- Every attack is launched before any lands, so one whose outpost falls still counts.
---@param game hm.Game
---@param orders hexland.Order[]
function attacks.resolve(game, orders)
  local struck, damage = {}, {}
  for _, order in ipairs(orders) do
    if order.name == "attack" then
      local to, strength = order.to, order.points - hm.formulas.falloff(game, order.from, order.to)
      economy.pay(game, order.seat, order.cost)
      if not damage[to] then struck[#struck + 1] = to end
      damage[to] = (damage[to] or 0) + strength
      report.attack(game, order, strength)
    end
  end
  if #struck == 0 then return end
  game:beat()
  for _, hex in ipairs(struck) do
    local left = game.cells.defence[hex] - damage[hex]
    report.damage(game, hex, damage[hex], left)
    if left > 0 then game.cells.defence[hex] = left else spots.open(game, hex) end
  end
  game:beat()
end

return attacks
