-- Values as text: for people to read in the console, and as Lua that makes them again.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Fields
local fields = use "fields"

local WIDTH, MOST_ITEMS, DEEPEST = 100, 120, 5
local FIRST_SIDE = 10000000 -- as in private/places.h
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }
local HEX_KEYS = { at = true, from = true, to = true, hex = true, hexes = true, path = true }

---@class hm.Show
local show = {}

---@param text string
---@param unsafe string a pattern for the bytes to escape
---@return string
local function quote(text, unsafe)
  ---@param byte string
  local function escape(byte) return ESCAPES[byte] or ("\\%03d"):format(byte:byte()) end
  return '"' .. text:gsub(unsafe, escape) .. '"'
end

--- One line of Lua for plain data, or nil for anything else.
---@param value any
---@param depth integer?
---@return string?
function show.literal(value, depth)
  if type(value) == "string" then return quote(value, '[%c"\\\128-\255]') end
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

--- What a column or record holds, as a table. It leaves out the places that hold nothing.
---@param game any
---@param value userdata
---@return table?
local function contents_of(game, value)
  if value == game.vars then return show.fields_of(game, "game_field") end
  if value == game.settings then return show.fields_of(game, "setting") end
  local indexes = { cell_field = game.hexes, unit_field = game.units, player_field = game.all_seats }
  if fields.has_places then indexes.side_field, indexes.corner_field = game.sides, game.corners end
  for _, field in ipairs(fields.list) do
    if indexes[field.store] and column_of(game, field) == value then
      local contents, is_place = {}, field.store ~= "unit_field" and field.store ~= "player_field"
      local name_of = fields.has_places and game.place_name or game.hex_name
      for index in (field.store == "unit_field" and game:units() or indexes[field.store](game)) do
        local held = (value --[[@as table]])[index]
        if not is_place or (held and held ~= 0) then contents[is_place and name_of(game, index) or index] = held end
      end
      return contents
    end
  end
end

---@param parts string[]
---@param indent string
---@return string
local function lay_out(parts, indent)
  local line = table.concat(parts, ", ")
  if #parts == 0 then return "{}" end
  if #indent + #line <= WIDTH and not line:find("\n") then return "{ " .. line .. " }" end
  local lines = {}
  for _, part in ipairs(parts) do
    local fits = #lines > 0 and #part < 24 and #lines[#lines] + #part < WIDTH
    lines[#lines + (fits and 0 or 1)] = (fits and lines[#lines] .. " " or indent .. "  ") .. part .. ","
  end
  return "{\n" .. table.concat(lines, "\n") .. "\n" .. indent .. "}"
end

---@param game hm.Game
---@param value table
---@param as_hexes boolean
---@param indent string
---@return string
local function show_table(game, value, as_hexes, indent)
  local parts, count = {}, 0
  for key, item in pairs(value) do
    count = count + 1
    if count <= MOST_ITEMS then
      local is_listed = key == count
      local text = show.value(game, item, is_listed and as_hexes or show.names_hexes(key), indent .. "  ")
      local is_name = type(key) == "string" and key:match("^[%a_][%w_]*$")
      local label = is_name and key or "[" .. show.value(game, key, false, indent .. "  ") .. "]"
      parts[count] = is_listed and text or label .. " = " .. text
    end
  end
  if count > MOST_ITEMS then parts[#parts + 1] = ("... %d more"):format(count - MOST_ITEMS) end
  return lay_out(parts, indent)
end

---@param game hm.Game
---@param value any
---@param as_hexes boolean a number that can be a hex is shown by its name
---@param indent string
---@return string
function show.value(game, value, as_hexes, indent)
  if type(value) == "string" then return quote(value, '[%c"\\]') end
  if math.type(value) == "integer" and (as_hexes or fields.has_places and value >= FIRST_SIDE) then
    local is_place, name = pcall(fields.has_places and game.place_name or game.hex_name, game, value)
    if is_place then return name end
  end
  if getmetatable(value) == "pile" then value = value:cards() end
  if type(value) == "userdata" then value = indent == "" and contents_of(game, value) or value end
  if type(value) == "userdata" then return "<field>" end
  if type(value) == "function" then return "<function>" end
  if type(value) ~= "table" then return tostring(value) end
  return #indent < 2 * DEEPEST and show_table(game, value, as_hexes, indent) or "{ ... }"
end

return show
