-- What a bot knows as it plans. It keeps no accounts: orders come by priority, and those it cannot pay for are skipped.
local formulas = hm.formulas

local planning = { FAR = 99 }

---@class canyon.Plan
---@field game hm.Game
---@field seat hm.Seat
---@field whim integer by which it varies its play
---@field orders string[]
---@field to_enemy table<hm.Hex, integer> steps to the nearest enemy piece
---@field danger table<hm.Hex, integer> how much damage the enemy's units could do there in their next go
---@field hp table<hm.Hex, integer> what each enemy piece will have left
---@field taken table<hm.Hex, boolean> hexes that the orders will fill
---@field is_bold? boolean its units walk into fire
---@field towers hm.Hex[] the seat's that have no troop, and those that it is about to build

---@param game hm.Game
---@param hex hm.Hex
---@return hm.Unit # what a shot at the hex would hit
function planning.target_at(game, hex)
  return game:unit_at(hex, { building = true }) or game:unit_at(hex) --[[@as hm.Unit]]
end

---@param plan canyon.Plan
---@param kind string|string[]
---@return hm.List
function planning.own(plan, kind)
  return plan.game:occupied { owner = plan.seat, kind = kind }
end

--- The oil fields where the seat has no well or, if it has them all, the enemy's buildings.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
function planning.prizes(game, seat)
  local fields = game:without(game:hexes { oil = true }, game:occupied { owner = seat, kind = "well" })
  return fields[1] and fields or game:occupied { owner = 3 - seat, building = true }
end

---@param plan canyon.Plan
local function map_danger(plan)
  local game = plan.game
  for unit in game:units { owner = 3 - plan.seat, kind = hm.rules.kind.ids_with "damage" } do
    local at = game.units.at[unit]
    if at then
      local steps = game:unit_at(at, { building = true }) and 0 or formulas.stat(game, unit, "move")
      local damage = formulas.stat(game, unit, "damage")
      for hex in game:within(at, steps + formulas.range(game, unit)) do
        plan.danger[hex] = (plan.danger[hex] or 0) + damage
      end
    end
  end
end

---@param game hm.Game
---@param seat hm.Seat
---@param whim integer
---@return canyon.Plan
function planning.begin(game, seat, whim)
  local enemies = game:occupied { owner = 3 - seat }
  local plan = {
    game = game, seat = seat, orders = {}, to_enemy = game:steps_from(enemies), danger = {}, hp = {}, taken = {},
    towers = {}, whim = whim,
  }
  for hex in enemies do plan.hp[hex] = game.units.hp[planning.target_at(game, hex)] end
  for hex in planning.own(plan, "tower") do
    if not game:unit_at(hex, { building = false }) then table.insert(plan.towers, hex) end
  end
  map_danger(plan)
  return plan
end

--- Whether a troop's two steps take it onto a tower.
---@param plan canyon.Plan
---@param troop hm.Hex
---@param tower hm.Hex
---@return boolean
function planning.can_climb(plan, troop, tower)
  local game = plan.game
  if game:distance(troop, tower) == 1 then return true end
  return game:without(game:near(game:neighbours(troop), tower, 1), game:occupied())[1] ~= nil
end

--- Adds an order, of some words and then some hexes.
---@param plan canyon.Plan
---@param words string
---@param ... hm.Hex
function planning.order(plan, words, ...)
  for _, hex in ipairs { ... } do words = words .. " " .. plan.game:hex_name(hex) end
  table.insert(plan.orders, words)
end

--- Takes the free hex, off the oil, that is nearest to the enemy.
---@param plan canyon.Plan
---@param hexes hm.List
---@return hm.Hex?
function planning.take_foremost(plan, hexes)
  local game = plan.game
  local hex = hm.list.min_by(hexes, function(each)
    local is_free = not (plan.taken[each] or game.cells.oil[each] or game:unit_at(each))
    return is_free and (plan.to_enemy[each] or planning.FAR)
  end)
  if hex then plan.taken[hex] = true end
  return hex
end

return planning
