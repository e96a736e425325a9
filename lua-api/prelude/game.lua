-- The `game` that every callback gets. It holds nothing: each read and write goes to the state that the core is
-- running the callback on. The methods here are the ones that need nothing but other methods.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Fields
local fields = use "fields"

local methods = native.methods

---@generic T
---@param game hm.Game
---@param list T[]
---@return T?
function methods.pick(game, list)
  return #list > 0 and list[game:random(#list)] or nil
end

---@generic T: table
---@param game hm.Game
---@param list T
---@return T
function methods.shuffle(game, list)
  for last = #list, 2, -1 do
    local other = game:random(last)
    list[last], list[other] = list[other], list[last]
  end
  return list
end

---@generic T: { weight: integer }
---@param game hm.Game
---@param list T[]
---@return T?
function methods.pick_weighted(game, list)
  local total = 0
  for _, entry in ipairs(list) do total = total + (entry.weight or 1) end
  local left = total > 0 and game:random(total) or 1
  for _, entry in ipairs(list) do
    left = left - (entry.weight or 1)
    if left <= 0 then return entry end
  end
end

--- Above 0 if `a` is ahead: the first number decides, and later ones break ties.
---@param a number[]
---@param b number[]
---@return number
local function lead(a, b)
  for index, value in ipairs(a) do
    if value ~= b[index] then return value - b[index] end
  end
  return 0
end

---@param game hm.Game
---@param score fun(seat: hm.Seat): number, ...
---@param detail string?
function methods.win_by_score(game, score, detail)
  local leaders, best = {}, nil
  for seat in game:seats() do
    local own = { score(seat) }
    local ahead = best and lead(own, best) or 1
    if ahead > 0 then leaders, best = {}, own end
    if ahead >= 0 then leaders[#leaders + 1] = seat end
  end
  for _, seat in ipairs(leaders) do
    if not game:allied(seat, leaders[1]) then return game:draw(detail) end
  end
  game:win(leaders, detail)
end

---@param game hm.Game
---@param detail string?
---@param draw_detail string?
function methods.win_by_survival(game, detail, draw_detail)
  local left = game:seats()
  if #left == 0 then return game:draw(draw_detail) end
  for index = 2, #left do
    if not game:allied(left[index], left[1]) then return end
  end
  game:win(left, detail)
end

---@param store string
---@return table<string, hm.CompiledField>
local function fields_in(store)
  local found = {}
  for _, field in ipairs(fields.list) do
    if field.store == store then found[field.name] = field end
  end
  return found
end

---@param field hm.CompiledField
---@return any
local function column_of(field)
  if not field.per_seat then return native.column(field.index, 0) end
  local by_seat = {}
  for seat = 1, 16 do by_seat[seat] = native.column(field.index, seat) end
  return strict.seal(by_seat, "game.cells." .. field.name .. ", which goes [seat][hex],")
end

--- Where scripts find each store's fields, what those go by, and what lists that.
local HOMES = {
  { store = "setting", name = "game.settings", key = "" },
  { store = "game_field", name = "game.vars", key = "" },
  { store = "player_field", name = "game.players", key = "[seat]", list = "game:seats()" },
  { store = "cell_field", name = "game.cells", key = "[hex]", list = "game:hexes()" },
  { store = "unit_field", name = "game.units", key = "[unit]", list = "game:units()" },
  { store = "side_field", name = "game.sides", key = "[side]", list = "game:side(a, b)" },
  { store = "corner_field", name = "game.corners", key = "[corner]", list = "game:corners()" },
}

--- For `game.gold`, where `gold` is a field or a setting.
---@param key any
---@return string?
local function point_to_field(key)
  for _, home in ipairs(HOMES) do
    if fields_in(home.store)[key] then return (" (did you mean %s.%s%s?)"):format(home.name, key, home.key) end
  end
end

--- For those who take `game.units` for a list of objects.
---@param store string
---@return string?
local function how_to_use(store)
  for _, home in ipairs(HOMES) do
    if home.store == store then
      return (": it holds fields, as in %s.FIELD%s, and %s gives the numbers"):format(home.name, home.key, home.list)
    end
  end
end

---@param store string
---@param name string
---@param unchecked boolean
---@param call function?
---@return any
local function columns(store, name, unchecked, call)
  local contents = {}
  for field_name, field in pairs(fields_in(store)) do contents[field_name] = column_of(field) end
  return strict.seal(contents, name, {
    call = call, unchecked = unchecked,
    length = function() strict.fail(nil, "%s has no length%s", name, how_to_use(store)) end,
    advise = function(key) return type(key) == "number" and how_to_use(store) or nil end,
  })
end

---@param unchecked boolean
---@return hm.Game
return function(unchecked)
  methods.cells = columns("cell_field", "game.cells", unchecked)
  local list_units = methods.units
  methods.units = columns("unit_field", "game.units", unchecked, function(_, game, filter)
    return list_units(game, filter)
  end)
  for name, store in pairs { sides = "side_field", corners = "corner_field" } do
    local list = methods[name]
    methods[name] = columns(store, "game." .. name, unchecked, function(_, ...) return list(...) end)
  end
  methods.players = columns("player_field", "game.players", unchecked)
  methods.vars = native.record("game")
  methods.settings = native.record("setting")
  return strict.seal(methods, "game", {
    missing = native.properties, also = native.PROPERTIES, advise = point_to_field, unchecked = unchecked,
  })
end
