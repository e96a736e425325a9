-- Advice for computer players. It plans each phase whole, from the charts' own chances, so it plays any scenario. In a
-- phase that a mod has added, the engine searches by `score` instead.
local assaults = require "bot.assaults"
local fighting = require "bot.fighting"
local goals = require "bot.goals"
local places = require "bot.places"
local plans = require "bot.plans"
local sapping = require "bot.sapping"
local stakes = require "bot.stakes"
local rules = hm.rules

-- Fitted to the final leads in games between bots: a loss tells for the rest of the game, and ground seldom does.
local STRENGTH_WORTH = 0.35 -- of a point that is still on the map, against a victory point, for each turn that is left
local TENURE = 0.35 -- of an objective's points, while it can still change hands

--- What a level takes into account.
---@class wargame.Skill
---@field attackers integer the most units that it brings together for an attack
---@field caution number how much it minds being attacked or shot at
---@field forgets? number the chance that it leaves a unit where it stands
---@field surrounds? boolean it looks for attacks that leave no retreat
---@field thorough? boolean it tries an attack from every side, and counts what the attackers risk afterwards
---@field patient? boolean it ties down no unit to guard an objective until the end is near

---@type table<string, wargame.Skill>
local SKILLS = {
  easy = { attackers = 2, caution = 0, forgets = 0.15 },
  bot = { attackers = 6, caution = 1, surrounds = true },
  hard = { attackers = 6, caution = 1, surrounds = true, thorough = true, patient = true },
}

---@param game hm.Game
---@param seat hm.Seat
---@param skill wargame.Skill
---@param whim integer
---@return string[]
local function march(game, seat, skill, whim)
  local plan = plans.begin(game, seat, skill, whim)
  goals.occupy_objectives(plan)
  goals.assign(plan)
  if plan.attacks_next then assaults.mount(plan) end
  places.deploy(plan)
  return plan.orders
end

---@type table<string, fun(game: hm.Game, seat: hm.Seat, skill: wargame.Skill, whim: integer): string[]>
local ADVISERS = {
  move = march, armor_move = march, vehicle_move = march, infantry_move = march, react = march,
  combat = fighting.attack, melee = fighting.attack, fire = fighting.fire, defensive_fire = fighting.fire,
  minefield = sapping.work,
}

rules.bots { effort = { hard = 150 } } -- with so many dice, it takes many playings to tell two plans apart

rules.hook("suggest", function(game, seat, level, whim)
  local adviser = ADVISERS[game.phase]
  if not adviser then return {} end
  local orders = adviser(game, seat, SKILLS[level] or SKILLS.bot, whim or 0)
  orders[#orders + 1] = "end"
  return orders
end)

rules.hook("score", function(game, seat)
  local turns = stakes.turns_left(game) + 1
  local function standing(side)
    return game.players.points[side] + TENURE * hm.formulas.objective_points(game, side)
      + STRENGTH_WORTH * turns * game:sum_units("strength", { owner = side })
  end
  return standing(seat) - standing(3 - seat)
end)
