-- The opposition of lessons and challenges: units that stand still until they can shoot at something.

--- An order for every hex from which the unit might hit the target. The first that is legal is the one that it plays.
---@param game hm.Game
---@param unit hm.Unit
---@param target hm.Hex
---@param orders string[]
local function add_shots(game, unit, target, orders)
  local from, range = game.units.at[unit], hm.formulas.range(game, unit)
  local start, aim = game:hex_name(from), game:hex_name(target)
  if game:distance(from, target) <= range then orders[#orders + 1] = ("attack %s %s"):format(start, aim) end
  for hex in game:near(game:within(from, hm.formulas.stat(game, unit, "move")), target, range) do
    local station = game:hex_name(hex)
    orders[#orders + 1] = ("move %s %s; attack %s %s"):format(start, station, station, aim)
  end
end

--- Each shoots at a barracks or a well if it can, or else at a troop. Troops go first, to clear the way for tanks.
---@param game hm.Game
---@param seat hm.Seat
---@return string
return function(game, seat)
  local orders, targets = {}, {}
  for _, kind in ipairs { "barracks", "well", "troop" } do
    targets = hm.list.join(targets, game:occupied { owner = 3 - seat, kind = kind })
  end
  for _, kind in ipairs { "troop", "tank" } do
    for unit in game:units { owner = seat, kind = kind, at = { min = 0 } } do
      for _, target in ipairs(targets) do add_shots(game, unit, target, orders) end
    end
  end
  return table.concat(orders, "; ")
end
