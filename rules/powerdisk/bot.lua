-- Advice for computer players. `suggest` plans a whole go by rules of thumb, and the general search then tries a few
-- changes to it against `score`.
local rules = hm.rules
local defences = require "bot.defences"
local spending = require "bot.spending"
local survey = require "bot.survey"
local tactics = require "bot.tactics"

rules.bots { effort = 4 } -- a go can have a hundred orders, so trying one out is slow

rules.hook("suggest", function(game, seat, level)
  local plan = survey.take(game, seat)
  if survey.is_hopeless(plan) then return { "resign" } end
  spending.invest(plan, level) -- before the troops march, while they are still the anchors that the plan has seen
  tactics.command(plan)
  defences.raise(plan)
  spending.recruit(plan)
  return plan.orders
end)

rules.hook("score", require "bot.score")
