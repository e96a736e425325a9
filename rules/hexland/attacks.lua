-- Buying targets, and attacking them.
local rules, formulas = hm.rules, hm.formulas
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

local is_falloff_modded = true
rules.when_loaded(function() is_falloff_modded = rules.formula.is_modded "falloff" end)

local HELD = { min = 1 }
local ANY_DISTANCE = 999999999

--- The spots that a seat has, and has not, bought as targets. Its own are among the second.
local TARGETS = spots.filters(function(seat) return { owner = HELD, target = { seat = seat, value = true } } end)
local OTHERS = spots.filters(function(seat) return { owner = HELD, target = { seat = seat, value = false } } end)

rules.order "target" {
  help = "Buy the right to attack another player's spot, for as long as they hold it",
  precheck = function(game)
    if not game.settings.mark_targets then return "this game needs no targets: just attack" end
  end,
  args = {
    economy.site_arg {
      order = "target",
      owner = hm.ENEMY,
      sites = function(game, seat) return game:without(game:hexes(OTHERS[seat]), game:hexes(spots.OWN[seat])) end,
      check_site = function(game, seat, hex)
        return game.cells.target[seat][hex] and game:hex_name(hex) .. " is your target already: attack it"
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
  local least = formulas.falloff(game, from, to) + 1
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
  local falloff = formulas.falloff(game, from, to)
  if points > falloff then return economy.check_cost(game, seat, "attack", to, points) end
  return ("an attack from %s loses %d on its way to %s, so it needs at least %d points"):format(game:hex_name(from),
    falloff, game:hex_name(to), falloff + 1)
end

--- The spots that the seat has the right to attack.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
local function aims_of(game, seat)
  if game.settings.mark_targets then return game:hexes(TARGETS[seat]) end
  return game:without(game:hexes { owner = HELD }, game:hexes(spots.OWN[seat]))
end

--- The spots on which the seat can pay for an attack from this outpost; or else one that shows why there are none.
---@param game hm.Game
---@param seat hm.Seat
---@param from hm.Hex
---@return hm.Hex[]
local function within_reach(game, seat, from)
  local found, budget, aims = {}, economy.budget(game, seat), aims_of(game, seat)
  for to in aims do
    local least = formulas.falloff(game, from, to) + 1
    if not spots.is_sheltered(game, to) and economy.cost(game, seat, "attack", to, least) <= budget then
      found[#found + 1] = to
    end
  end
  if not found[1] and game.settings.mark_targets then found[1] = aims[1] end
  return found
end

--- How far the seat's money can carry an attack: at least a point has to be left as it lands.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
local function longest_attack(game, seat)
  if is_falloff_modded or not economy.is_plain(game, seat, "attack") then return ANY_DISTANCE end
  return math.min(economy.budget(game, seat) - 1, ANY_DISTANCE)
end

--- The outposts that are near enough to a spot that the seat may attack.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex[]|hm.List
local function outposts_in_reach(game, seat)
  local reach = longest_attack(game, seat)
  return reach > 0 and game:near(spots.ready_outposts(game, seat), aims_of(game, seat), reach) or {}
end

rules.order "attack" {
  help = "Strike a target from an outpost. The attack loses 1 point for each hex of distance",
  precheck = function(game, seat)
    local first = game.settings.first_attack_round
    if game.turn < first then return ("nobody can attack before round %d"):format(first) end
    if game.settings.mark_targets and game:count_hexes(TARGETS[seat]) == 0 then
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
      shortlist = outposts_in_reach,
      check = check_launch,
    },
    hm.arg.hex {
      name = "to",
      help = "the spot to strike",
      owner = hm.ENEMY,
      values = within_reach,
      shortlist = function(game, seat, from)
        return game:near(aims_of(game, seat), from, longest_attack(game, seat))
      end,
      check = check_aim,
    },
    hm.arg.number {
      name = "points",
      min = function(game, _, from, to) return formulas.falloff(game, from, to) + 1 end,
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
      local to, strength = order.to, order.points - formulas.falloff(game, order.from, order.to)
      economy.pay(game, order.seat, order.cost)
      if not damage[to] then struck[#struck + 1] = to end
      damage[to] = (damage[to] or 0) + strength
      order.strength = strength
      report.attack(game, order, strength)
    end
  end
  if #struck == 0 then return end
  game:beat()
  for _, hex in ipairs(struck) do
    local left = game.cells.defence[hex] - damage[hex]
    report.damage(game, orders, hex, damage[hex], left)
    if left > 0 then game.cells.defence[hex] = left else spots.open(game, hex) end
  end
  game:beat()
end

return attacks
