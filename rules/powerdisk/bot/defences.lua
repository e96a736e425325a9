-- Where a bot's walls pay: in the way of a raider that could otherwise shoot a building in its next go.
local building = require "building"
local pieces = require "pieces"
local survey = require "bot.survey"
local teams = require "teams"

local defences = {}

local SHARE = 0.3 -- of a building's price: the most that is spent on walls for it in a go

--- The empty hexes beside the building from which an enemy's troop could shoot it in its next go.
---@param plan powerdisk.Plan
---@param hex hm.Hex
---@param raiders hm.Hex[]|hm.List
---@return hm.Hex[]|hm.List
local function breaches(plan, hex, raiders)
  local game = plan.game
  local near = game:near(raiders, hex, survey.STRIKING_DISTANCE)
  local alive = hm.list.filter(near, function(at) return plan.hp[at] > 0 end)
  if not alive[1] or game:near(alive, hex, 1)[1] then return {} end
  local reached = game:reach(alive, survey.RAID)
  return hm.list.filter(game:near(reached, hex, 1), function(at) return not plan.taken[at] end)
end

--- Walls off each building whose every breach can be closed cheaply. Call it once the shots have been planned.
---@param plan powerdisk.Plan
function defences.raise(plan)
  if not hm.rules.kind.has "wall" then return end
  local game, price, sites = plan.game, hm.formulas.price(plan.game, "wall"), nil
  local raiders = game:occupied { owner = teams.foes(game, plan.seat), kind = pieces.with "on_foot" }
  for _, unit in ipairs(plan.buildings) do
    local hex, budget = game.units.at[unit], SHARE * hm.formulas.price(game, game.units.kind[unit])
    local gaps = (plan.exposure[hex] or survey.FAR) <= survey.STRIKING_DISTANCE and breaches(plan, hex, raiders) or {}
    if gaps[1] and #gaps * price <= math.min(budget, plan.purse) then
      sites = sites or building.sites(game, plan.seat, "wall")
      if #game:near(sites, gaps, 0) == #gaps then
        for _, gap in ipairs(gaps) do
          survey.order(plan, "build wall", gap)
          plan.taken[gap], plan.purse = true, plan.purse - price
        end
      end
    end
  end
end

return defences
