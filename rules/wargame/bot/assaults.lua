-- How a bot masses units round the enemies that it means to attack.
local combat = require "combat"
local places = require "bot.places"
local plans = require "bot.plans"
local stakes = require "bot.stakes"
local terrain = require "terrain"

local assaults = {}

local EFFORT = 0.016 -- of an attacker's worth, for keeping it from other work
local FLIGHT = 0.6 -- the same, for one that was leaving the map
local AFTERMATH = 0.18 -- how much of the danger of an attacker's hex a thorough bot counts

--- Sets of the six directions from a target, a bit each. A unit in one bars retreats there and to either side.
local ALL_ROUND = 63
local BARRED_BY = { 35, 7, 14, 28, 56, 49 }
local COUNT = { [0] = 0 }
for set = 1, ALL_ROUND do COUNT[set] = COUNT[set >> 1] + (set & 1) end

--- A piece, and a hex from which it could attack.
---@class wargame.Post
---@field piece wargame.Piece
---@field hex hm.Hex
---@field direction integer
---@field across boolean it would attack over a river
---@field price number

---@class wargame.Assault
---@field posts wargame.Post[]
---@field value number

---@param plan wargame.Plan
---@param piece wargame.Piece
---@param hex hm.Hex
---@return number
local function price_of(plan, piece, hex)
  if hex == piece.at and piece.placed then return 0 end
  local price = piece.worth * (piece.goal and piece.goal.is_exit and FLIGHT or EFFORT)
  if plan.game.cells.mines[hex] or piece.kind.leader then return price + places.danger(plan, piece, hex) end
  return plan.skill.thorough and price + AFTERMATH * places.danger(plan, piece, hex) or price
end

---@param plan wargame.Plan
---@param target wargame.Target
---@return wargame.Post[]
---@return integer barred the directions in which the ground allows no retreat
local function posts_round(plan, target)
  local game, posts, barred = plan.game, {}, 0
  for direction = 1, 6 do
    local hex = game:neighbour(target.hex, direction)
    if not hex or plan.scenario.terrain[game.cells.terrain[hex]].cost == "barred" then
      barred = barred | 1 << direction - 1
    end
    for _, piece in ipairs(plan.pieces) do
      if hex and not piece.attacks and plans.can_stand(plan, piece, hex) then
        local across, price = combat.crosses_river(game, hex, target.hex), price_of(plan, piece, hex)
        posts[#posts + 1] = { piece = piece, hex = hex, direction = direction, across = across, price = price }
      end
    end
  end
  return posts, barred
end

--- The post that adds most to an assault in the making.
---@param plan wargame.Plan
---@param posts wargame.Post[]
---@param draft table
---@param direction integer? the only one to consider
---@return wargame.Post?
local function next_post(plan, posts, draft, direction)
  local best, most = nil, -math.huge
  for _, post in ipairs(posts) do
    local piece, hex = post.piece, post.hex
    local has_room = hex == piece.at or (plan.count[hex] or 0) + (draft.added[hex] or 0) < plan.stacking
    if has_room and not draft.used[piece] and post.direction == (direction or post.direction) then
      local value = piece.strength - 2 * post.price + (draft.across and not post.across and 3 or 0)
      if plan.skill.surrounds then value = value + COUNT[BARRED_BY[post.direction] & ~draft.barred] end
      if value > most then best, most = post, value end
    end
  end
  return best
end

--- Adds attackers one by one, and keeps as many as did best.
---@param plan wargame.Plan
---@param target wargame.Target
---@param posts wargame.Post[]
---@param barred integer
---@param first integer? the direction of the first attacker
---@return wargame.Assault
local function build(plan, target, posts, barred, first)
  local ground = plan.scenario.terrain[plan.game.cells.terrain[target.hex]]
  local draft = { used = {}, added = {}, barred = barred, across = true }
  local chosen, attack, worth, least, price, most, count = {}, 0, 0, math.huge, 0, 0, 0
  for index = 1, plan.skill.attackers do
    local post = next_post(plan, posts, draft, index == 1 and first or nil)
    if not post then break end
    local piece = post.piece
    chosen[index], draft.used[piece] = post, true
    if post.hex ~= piece.at then draft.added[post.hex] = (draft.added[post.hex] or 0) + 1 end
    draft.barred, draft.across = draft.barred | BARRED_BY[post.direction], draft.across and post.across
    attack, price = attack + piece.strength, price + post.price
    worth, least = worth + piece.worth, math.min(least, piece.worth)

    local river = draft.across and plan.scenario.river or nil
    local fates = plans.fates(plan, attack, terrain.defence(target.strength, ground, river))
    if fates then
      local is_trapped = plan.skill.surrounds and draft.barred == ALL_ROUND
      local value = stakes.harm(fates, target, is_trapped) - stakes.risk(fates, target, worth, least) - price
      if value > most then most, count = value, index end
    end
  end
  return { posts = hm.list.first(chosen, count), value = most }
end

---@param plan wargame.Plan
---@param target wargame.Target
---@return wargame.Assault
local function best_assault(plan, target)
  local posts, barred = posts_round(plan, target)
  local best = build(plan, target, posts, barred)
  for direction = 1, plan.skill.thorough and posts[2] and 6 or 0 do
    local assault = build(plan, target, posts, barred, direction)
    if assault.value > best.value then best = assault end
  end
  return best
end

--- Commits units to the best assault, then to the best of what is left, while any is worth making.
---@param plan wargame.Plan
function assaults.mount(plan)
  local open = plan.targets
  while open[1] do
    local best, chosen, hopeful = nil, 0, {}
    for _, target in ipairs(open) do
      local assault = best_assault(plan, target)
      if assault.value > 0 then hopeful[#hopeful + 1] = target end
      if assault.value > (best and best.value or 0) then best, chosen = assault, #hopeful end
    end
    if not best then return end
    for _, post in ipairs(best.posts) do
      plans.place(plan, post.piece, post.hex)
      post.piece.attacks = true
    end
    table.remove(hopeful, chosen)
    open = hopeful
  end
end

return assaults
