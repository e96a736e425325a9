-- `adjacent` where sides and corners are places. The core measures distance only between hexes, so here it becomes the
-- argument's `check` and `values`.
local LISTS = { hex = "hexes", side = "sides", corner = "corners" }

---@param game hm.Game
---@param type_name string
---@param value integer
---@return hm.Place?
local function place_of(game, type_name, value)
  if type_name ~= "unit" then return value end
  local carrier = game:carrier(value)
  if carrier then return place_of(game, "unit", carrier) end
  return game.units.at[value] or game.units.place[value]
end

--- Makes a compiled argument, which comes after those that are `earlier`, touch the one at `from`.
---@param arg table
---@param earlier table[]
---@param from integer
return function(arg, earlier, from)
  local own_type, source_type, position = arg.type_name, earlier[from].type_name, #earlier + 1
  local check, repeated = arg.check, arg.repeated

  function arg.check(game, seat, ...)
    local value = select(position, ...)
    local origin = place_of(game, source_type, (select(from, ...)))
    local place = place_of(game, own_type, repeated and value[#value] or value)
    if not origin or not place then return "that unit is not on the board" end
    if not game:touches(origin, place) then
      return ("%s is not next to %s"):format(game:place_name(place), game:place_name(origin))
    end
    return check and check(game, seat, ...)
  end

  arg.exact = false
  if arg.values or own_type == "unit" then return end
  function arg.values(game, _, ...)
    local origin = place_of(game, source_type, (select(from, ...)))
    return origin and game[LISTS[own_type]](game, origin) or {}
  end
end
