-- The game's values as text: for people to read, and as Lua that makes them again.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Fields
local fields = use "fields"
---@type hm.Pretty
local pretty = use "pretty"

local DEEPEST, BRIEF_ITEMS = 5, 6
local FIRST_SIDE = 10000000 -- as in private/places.h
local HEX_KEYS = { at = true, from = true, to = true, hex = true, hexes = true, path = true }

---@class hm.Show
local show = {}

--- One line of Lua for plain data, or nil for anything else.
---@param value any
---@param depth integer?
---@return string?
function show.literal(value, depth)
  if type(value) == "string" then return pretty.quote(value, '[%c"\\\128-\255]') end
  if type(value) == "number" or type(value) == "boolean" then return ("%q"):format(value) end
  if type(value) ~= "table" or (depth or 0) > DEEPEST then return nil end
  local parts = {}
  for key, item in pairs(value) do
    local key_text, item_text = show.literal(key, DEEPEST + 1), show.literal(item, (depth or 0) + 1)
    if not key_text or not item_text then return nil end
    parts[#parts + 1] = ("[%s]=%s"):format(key_text, item_text)
  end
  local is_walkable = getmetatable(value) == getmetatable(native.list({}))
  return (is_walkable and "list{" or "{") .. table.concat(parts, ",") .. "}"
end

--- A field's column, as a script reaches it.
---@param game any
---@param field hm.CompiledField
---@return any
local function column_of(game, field) return game[(field.store:gsub("_field", "s"))][field.name] end

--- The fields of one cell, unit or player; or, without an index, the game's or the settings.
---@param game any
---@param store string
---@param index integer?
---@return table
function show.fields_of(game, store, index)
  local found = {}
  for _, field in ipairs(fields.list) do
    if field.store == store and not index then
      found[field.name] = (store == "setting" and game.settings or game.vars)[field.name]
    elseif field.store == store and field.per_seat then
      found[field.name] = {}
      for seat in game:all_seats() do found[field.name][seat] = column_of(game, field)[seat][index] end
    elseif field.store == store then
      found[field.name] = column_of(game, field)[index]
    end
  end
  return found
end

--- Whether a key, field or method of that name is likely to hold hexes, which to Lua are only numbers.
---@param name any
---@return boolean
function show.names_hexes(name)
  for _, field in ipairs(fields.list) do
    if field.name == name then return field.type_name == "hex" end
  end
  return HEX_KEYS[name] or false
end

--- What a column holds, as a table. It leaves out the places that hold nothing.
---@param game any
---@param field hm.CompiledField
---@param column any
---@return table?
local function contents_of(game, field, column)
  local indexes = { cell_field = game.hexes, unit_field = game.units, player_field = game.all_seats }
  if fields.has_places then indexes.side_field, indexes.corner_field = game.sides, game.corners end
  if not indexes[field.store] then return nil end
  local contents, is_place = {}, field.store ~= "unit_field" and field.store ~= "player_field"
  local name_of = fields.has_places and game.place_name or game.hex_name
  for index in (field.store == "unit_field" and game:units() or indexes[field.store](game)) do
    local held = column[index]
    if not is_place or (held and held ~= 0) then contents[is_place and name_of(game, index) or index] = held end
  end
  return contents
end

--- Its field, and how a script writes it.
---@param game any
---@param column userdata
---@return hm.CompiledField?
---@return string?
local function find_column(game, column)
  for _, field in ipairs(fields.list) do
    local own = field.store ~= "setting" and field.store ~= "game_field" and column_of(game, field)
    local name = ("game.%s.%s"):format(field.store:gsub("_field", "s"), field.name)
    if own == column then return field, name end
    for seat, seats_own in pairs(field.per_seat and own or {}) do
      if seats_own == column then return field, ("%s[%d]"):format(name, seat) end
    end
  end
end

--- For one of the engine's own objects. Inside a table, those that are large go by their names.
---@param game any
---@param value any
---@param is_inner boolean
---@return string? text
---@return table? stand_in
local function engine_object(game, value, is_inner)
  if rawequal(value, game) then
    if is_inner then return "<game>" end
    return nil, {
      turn = game.turn, phase = game.phase, active = game.active, viewer = game.viewer, over = game.over,
      vars = game.vars, settings = game.settings,
    }
  end
  if type(value) ~= "userdata" then return nil end
  if getmetatable(value) == "pile" then
    local cards = value:cards()
    cards.unseen = #value > #cards and #value - #cards or nil
    return nil, cards
  end
  if value == game.vars then return nil, show.fields_of(game, "game_field") end
  if value == game.settings then return nil, show.fields_of(game, "setting") end
  local field, name = find_column(game, value)
  local contents = field and not is_inner and contents_of(game, field, value)
  if contents then return nil, contents end
  return ("<%s>"):format(name or "field")
end

--- The name of a side or a corner; or of a hex, if the number is taken for one.
---@param game any
---@param value any
---@param is_hex boolean?
---@return string?
function show.place_name(game, value, is_hex)
  if math.type(value) ~= "integer" or not (is_hex or fields.has_places and value >= FIRST_SIDE) then return nil end
  local is_place, name = pcall(fields.has_places and game.place_name or game.hex_name, game, value)
  return is_place and name or nil
end

--- As the console answers.
---@param game hm.Game
---@param value any
---@param as_hexes boolean a number that can be a hex is shown by its name, and so are those of a list
---@return string
function show.value(game, value, as_hexes)
  local top = {}
  return pretty.value(value, function(item, key, depth)
    if type(item) ~= "number" then return engine_object(game, item, depth > 0) end
    return show.place_name(game, item, key == top and as_hexes or show.names_hexes(key))
  end, top)
end

--- As `print` does, which takes no number for a hex.
---@param game hm.Game? nil while the rules load
---@param value any
---@return string
function show.plainly(game, value)
  return pretty.value(value, game and function(item, _, depth)
    if type(item) == "number" then return show.place_name(game, item) end
    return engine_object(game, item, depth > 0)
  end)
end

--- On one short line, for a list of variables. A number that is likely to be a hex gets its name too.
---@param game hm.Game
---@param value any
---@param name string
---@return string
function show.briefly(game, value, name)
  local text = pretty.value(value, function(item, key)
    local place = show.place_name(game, item, show.names_hexes(key) or tostring(key):find("hex") ~= nil)
    if place then return ("%d (%s)"):format(item, place) end
    local seal = getmetatable(item)
    if type(seal) == "string" and (seal:find("^hm") or seal:find("^game")) then return "<" .. seal .. ">" end
    return engine_object(game, item, true)
  end, name, BRIEF_ITEMS)
  return (text:gsub(",?\n%s*}", " }"):gsub("\n%s*", " "))
end

return show
