-- Declares the fields in which fog remembers: see core/include/private/fog.h.
---@type fun(name: string): any
local use = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Declared
local declared = use "declare"
---@type hm.Fields
local fields = use "fields"

local ALL, SIGHT, OWNER, REFEREE = 0, 1, 2, 3
local INT, UNIT = 0, 6
--- How many indexes a field has for each hex.
local PARTS = { cell_field = 1, side_field = fields.has_places and 6 or 3, corner_field = 6 }

--- Adds a per-seat cell field with the values that `like` has.
---@param name string
---@param like table
---@param visibility integer
---@return hm.CompiledField
local function add(name, like, visibility)
  local field = {
    index = #fields.list, name = name, store = "fog", scope = 0, per_seat = true, visibility = visibility,
    label = fields.label(name), help = "", type = like.type, type_name = like.type_name, initial = like.initial or 0,
    min = like.min or 0, max = like.max or fields.MOST, choices = like.choices, former_choices = like.former_choices,
    any_place = like.any_place,
  }
  fields.list[#fields.list + 1] = field
  return field
end

--- What seeing a hex tells a seat, and losing sight of it takes away.
---@param field hm.CompiledField
---@param with_units boolean
---@return boolean
local function is_remembered(field, with_units)
  if field.per_seat or field.type == UNIT then return false end
  if field.store == "unit_field" then return with_units and (field.visibility == ALL or field.visibility == SIGHT) end
  return PARTS[field.store] ~= nil and field.visibility == SIGHT
end

---@param fog table
---@param field hm.CompiledField
---@param is_public boolean
local function add_copies(fog, field, is_public)
  local parts = PARTS[field.store] or 1
  for part = 0, parts - 1 do
    local prefix = ("seen.%s%s."):format(field.store:match("%a+"), parts > 1 and part or "")
    local copy = add(prefix .. field.name, field, OWNER)
    copy.was = field.was and prefix .. field.was
    fog.copies[#fog.copies + 1] = { field = field.index, copy = copy.index, part = part, public = is_public }
    if field.store == "unit_field" and field.name == "at" then fog.place = copy.index end
  end
end

--- The set of fields that `spectators` names.
---@param names string[]
---@param own hm.CompiledField[]
---@param where string
---@return table<hm.CompiledField, boolean>
local function find_public(names, own, where)
  local public = {}
  for _, name in ipairs(names) do
    local is_found = false
    for _, field in ipairs(own) do
      if field.name == name and is_remembered(field, false) then public[field], is_found = true, true end
    end
    if not is_found then
      strict.fail(where, "`spectators` has '%s', which is no field of hexes, sides or corners that the fog hides", name)
    end
  end
  return public
end

---@return table
return function()
  local record = declared.stores.fog.records.fog
  if not declared.stores.hook.records.sight then
    strict.fail(record.where, 'fog that remembers needs rules.hook("sight", function(game, seat) end)')
  end
  local own, with_units = table.move(fields.list, 1, #fields.list, 1, {}), false
  for _, field in ipairs(own) do
    if field.store == "cell_field" and field.name == "last_seen" then
      strict.fail(record.where, "fog that remembers declares the cell field 'last_seen' itself: rename yours")
    end
    with_units = with_units or field.store == "unit_field" and field.name == "at" and field.visibility == SIGHT
  end
  local last_seen = add("last_seen", { type = INT, type_name = "int" }, OWNER)
  last_seen.store, last_seen.help = "cell_field", "The turn in which each seat last saw the hex, or 0"
  local fog = {
    remembers = true, shrouds = record.entry.shroud ~= false, last_seen = last_seen.index, copies = {},
    which = with_units and add("seen.unit", { type = UNIT, type_name = "unit" }, REFEREE).index or -1,
  }
  local public = find_public(record.entry.spectators or {}, own, record.where)
  fog.has_public_fields = next(public) ~= nil
  for _, field in ipairs(own) do
    if is_remembered(field, with_units) then add_copies(fog, field, public[field] or false) end
  end
  return fog
end
