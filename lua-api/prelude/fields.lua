-- Turns declared fields and settings into the numbers that the core keeps. Lists of names follow the enums of rules.h.
---@type fun(name: string): any
local use = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Registries
local registries = use "registry"
---@type hm.Declared
local declared = use "declare"

local STORES = { "cell_field", "side_field", "unit_field", "player_field", "game_field", "setting", "corner_field" }
local TYPES = { "int", "bool", "enum", "name", "seat", "hex", "unit", "pile", "place" }
local VISIBILITIES = { "all", "sight", "owner", "referee" }
local BY_HOOK = 4
local ENGINE_TYPES = {
  cell_field = { owner = "seat" },
  unit_field = { owner = "seat", at = "hex", kind = "enum" },
  player_field = { out = "bool" },
}

--- What the engine adds where sides and corners are places, unless the rules have declared it.
local PLACE_FIELDS = {
  side_field = { id = "owner", type = "seat" },
  corner_field = { id = "owner", type = "seat" },
  unit_field = { id = "place", type = "place" },
}

---@class hm.CompiledField
---@field index integer from 0
---@field name string
---@field store string
---@field type_name string
---@field min integer
---@field max integer
---@field choices string[]?
---@field choice_labels string[]?
---@field choice_summaries string[]?
---@field [string] any

---@class hm.Fields
---@field list hm.CompiledField[]
---@field unit_depth integer? the index of the field that stacks units
---@field has_places boolean sides and corners are places
local fields = { list = {}, has_places = false, LEAST = -2147483647, MOST = 2147483647 }

--- The nearest number that the core can hold.
---@param number integer
---@return integer
function fields.clamp(number)
  return math.max(fields.LEAST, math.min(fields.MOST, number))
end

--- "max_strength" reads "Max strength".
---@param name string
---@return string
function fields.label(name)
  return name:sub(1, 1):upper() .. name:sub(2):gsub("[_%-]", " ")
end

--- The names in a list or a registry, and what each was called before.
---@param choices table?
---@param renamed table<string, string>?
---@param where string
---@return string[] names
---@return string[] former
function fields.choices(choices, renamed, where)
  local store, names, former, seen = registries.store_of(choices), {}, {}, {}
  for index, name in ipairs(store and store.ids or choices or {}) do
    if type(name) ~= "string" or not name:find("^[^%s%c]+$") then
      strict.fail(where, "%s cannot be a choice: each is one word", strict.show(name))
    end
    if seen[name:lower()] then strict.fail(where, "the choice '%s' is there twice", name) end
    local was = store and store.records[name].entry.was
    names[index], former[index], seen[name:lower()] = name, type(was) == "string" and was or "", true
  end
  if #names == 0 then strict.fail(where, "`choices` needs at least one name, in a list or a registry") end
  for old, new in pairs(renamed or {}) do former[strict.index_of(new, names, "choice", where) + 1] = tostring(old) end
  return names, former
end

--- The same for cards, whose names have to leave "wood:2,ore" readable.
---@param choices table?
---@param renamed table<string, string>?
---@param where string
---@return string[] names
---@return string[] former
function fields.cards(choices, renamed, where)
  local names, former = fields.choices(choices, renamed, where)
  for _, name in ipairs(names) do
    if name:find("[:,]") or name:lower() == "nothing" then
      strict.fail(where, "'%s' cannot be a card: a name has no ':' or ',', and is not 'nothing'", name)
    end
  end
  return names, former
end

--- A script's value as the core's number.
---@param field hm.CompiledField
---@param value any
---@param where string
---@return integer
function fields.encode(field, value, where)
  if field.type_name == "enum" then return strict.index_of(value, field.choices, field.name, where) end
  if field.type_name == "bool" and type(value) == "boolean" then return value and 1 or 0 end
  if field.type_name == "bool" then
    strict.fail(where, "%s must be true or false, not %s", field.name, strict.show(value))
  end
  if field.type_name ~= "int" and field.type_name ~= "seat" then
    strict.fail(where, "%s is of type %s, which cannot be given a value while the rules load",
      field.name, field.type_name)
  end
  local whole = type(value) == "number" and math.tointeger(value)
  if not whole or whole < field.min or whole > field.max then
    strict.fail(where, "%s must be a whole number from %d to %d, not %s",
      field.name, field.min, field.max, strict.show(value))
  end
  return whole --[[@as integer]]
end

--- What players read of a setting's choices: the `name` and `summary` of those that are a registry's entries.
---@param field hm.CompiledField
---@param choices table?
local function describe_choices(field, choices)
  local store, labels, summaries = registries.store_of(choices), {}, {}
  for index, id in ipairs(field.choices) do
    local entry = store and store.records[id].entry or {}
    labels[index] = type(entry.name) == "string" and entry.name ~= "" and entry.name or id
    summaries[index] = type(entry.summary) == "string" and entry.summary or ""
  end
  field.choice_labels, field.choice_summaries = labels, summaries
end

---@param field hm.CompiledField
---@param spec table
---@param where string
local function compile_type(field, spec, where)
  field.type = strict.index_of(field.type_name, TYPES, "type", where)
  local needed = (ENGINE_TYPES[field.store] or {})[field.name]
  local added = fields.has_places and PLACE_FIELDS[field.store]
  if added and added.id == field.name then needed = added.type end
  if needed and (needed ~= field.type_name or spec.per_seat or spec.default) then
    strict.fail(where, "the engine needs '%s' to stay a plain %s, with its own default", field.name, needed)
  end
  if field.store == "setting" and field.type > 2 then
    strict.fail(where, "a setting is a whole number, true or false, or one of its `choices`")
  end
  if field.type_name == "place" then
    if not fields.has_places then strict.fail(where, "'%s' holds a place, so declare a corner field", field.name) end
    field.type_name, field.type, field.any_place = "hex", strict.index_of("hex", TYPES, "type"), true
  end
  field.min, field.max = fields.clamp(spec.min or fields.LEAST), fields.clamp(spec.max or fields.MOST)
  if field.type_name == "seat" then field.min, field.max = 0, 16 end
  if field.min > field.max then strict.fail(where, "'%s' has a min above its max", field.name) end
  if field.type_name == "enum" then
    field.choices, field.former_choices = fields.choices(spec.choices, spec.renamed, where)
    if field.store == "setting" then describe_choices(field, spec.choices) end
  elseif field.type_name == "pile" then
    if field.store ~= "game_field" and field.store ~= "player_field" then
      strict.fail(where, "'%s' is a pile, so it has to be a game field or a player field", field.name)
    end
    if spec.default ~= nil or spec.min or spec.max then
      strict.fail(where, "a pile has no default, min or max: fill '%s' in a \"setup\" handler", field.name)
    end
    if spec.choices then field.choices, field.former_choices = fields.cards(spec.choices, spec.renamed, where) end
  end
end

---@param field hm.CompiledField
---@param default any
---@param where string
local function compile_default(field, default, where)
  field.initial = field.type_name == "hex" and -1 or 0
  if field.type_name == "int" then field.initial = math.max(field.min, math.min(field.max, 0)) end
  if type(default) == "function" then
    field.initial_hook = default
  elseif field.type_name == "name" and default ~= nil and default ~= "" then
    strict.fail(where, "'%s' has a text for its default: list its `choices`, or let it start empty", field.name)
  elseif field.type_name == "seat" and default ~= nil and default ~= 0 then
    strict.fail(where, "'%s' holds a seat, and so starts as nobody", field.name)
  elseif default ~= nil and field.type_name ~= "name" then
    field.initial = fields.encode(field, default, where)
  end
end

--- A kind's entry gives the default for each unit field that it names.
---@param field hm.CompiledField
local function compile_kind_defaults(field)
  local values, any = {}, false
  for index, kind in ipairs(declared.stores.kind:each()) do
    local value = kind.entry[field.name]
    if value == nil or field.type_name == "name" or ENGINE_TYPES.unit_field[field.name] then
      values[index] = field.initial
    else
      values[index], any = fields.encode(field, value, kind.where), true
    end
  end
  field.kind_values = any and values or nil
end

---@param field hm.CompiledField
---@param visible string|function|nil
---@param where string
local function compile_visibility(field, visible, where)
  local is_on_board = field.store == "cell_field" or field.store == "side_field" or field.store == "corner_field"
    or (field.store == "unit_field" and field.name == "at")
  if type(visible) == "function" then
    if field.per_seat then strict.fail(where, "a per_seat field's `visible` cannot be a function") end
    field.visibility, field.visible_to = BY_HOOK, visible
  else
    field.visibility = strict.index_of(visible or (is_on_board and "sight" or "all"), VISIBILITIES, "visibility", where)
  end
end

---@param field hm.CompiledField
---@param spec table
---@param where string
local function compile_depth(field, spec, where)
  if field.type_name ~= "int" or spec.default or spec.min or spec.max or spec.visible then
    strict.fail(where, "the engine keeps '%s', which stacks units: give it no type, default, min, max or visible",
      field.name)
  end
  if fields.unit_depth then
    strict.fail(where, "units are stacked by '%s' already", fields.list[fields.unit_depth + 1].name)
  end
  fields.unit_depth, field.min, field.kind_values = field.index, 0, nil
end

---@param store string
---@param record hm.Record
---@return hm.CompiledField
local function compile_field(store, record)
  local spec, where = record.entry, record.where
  local field = {
    index = #fields.list, name = spec.id, store = store, scope = strict.index_of(store, STORES, "scope"),
    label = spec.label or fields.label(spec.id), help = spec.help or "", was = spec.was, per_seat = spec.per_seat,
    type_name = declared.type_of(spec), names_units = spec.names_units, min = 0, max = 0,
  }
  compile_type(field, spec, where)
  compile_default(field, spec.default, where)
  if spec.online ~= nil then field.online = fields.encode(field, spec.online, where) end
  compile_visibility(field, spec.visible, where)
  if store == "unit_field" then compile_kind_defaults(field) end
  if spec.stacks_units then compile_depth(field, spec, where) end
  if spec.names_units and field.type_name ~= "name" then
    strict.fail(where, "only a field of type name can name units")
  end
  return field
end

--- A game has units once it declares a kind or a unit field of its own.
---@param store string
---@param id string
---@return boolean
local function is_used(store, id)
  if store ~= "unit_field" or #declared.stores.kind.ids > 0 then return true end
  return id ~= "kind" and #declared.stores.unit_field.ids > 3
end

--- Whether `word` is `meant` with a letter left out, added or changed, or two swapped; the first letter is right.
---@param word string
---@param meant string
---@return boolean
local function is_slip_for(word, meant)
  local at = 1
  while at <= #word and word:byte(at) == meant:byte(at) do at = at + 1 end
  local rest, wanted = word:sub(at), meant:sub(at)
  return at > 1 and rest ~= wanted and (rest == wanted:sub(2) or rest:sub(2) == wanted or rest:sub(2) == wanted:sub(2)
    or rest:sub(1, 2):reverse() .. rest:sub(3) == wanted)
end

--- A kind may have any facts, so a misspelt field's default would go unnoticed. Mods are warned as they declare one.
---@param kind hm.Record
---@param uses table<any, integer> how many kinds have each key
local function warn_of_slips(kind, uses)
  local unit_fields = declared.stores.unit_field
  for key in pairs(kind.entry) do
    local is_odd = type(key) == "string" and #key > 3 and uses[key] == 1 and not unit_fields.records[key]
    for _, name in ipairs(is_odd and not kind.modded and unit_fields.ids or {}) do
      if kind.entry[name] == nil and is_slip_for(key, name) then
        print(("warning: %s: there is no unit field '%s' (did you mean '%s'?)"):format(kind.where, key, name))
      end
    end
  end
end

local function check_kinds()
  local kinds, uses = declared.stores.kind:each(), {}
  for _, kind in ipairs(kinds) do
    for key in pairs(kind.entry) do uses[key] = (uses[key] or 0) + 1 end
  end
  for _, kind in ipairs(kinds) do warn_of_slips(kind, uses) end
end

--- They are, once a game has a corner field or look, or an order that takes a side or a corner.
---@return boolean
local function needs_places()
  for _, order in ipairs(declared.stores.order:each()) do
    for _, spec in ipairs(order.entry.args or {}) do
      local made = declared.args[spec]
      if made and (made.type == "side" or made.type == "corner") then return true end
    end
  end
  return #declared.stores.corner_field.ids > 0 or declared.stores.look.records.corner ~= nil
end

function fields.compile()
  check_kinds()
  fields.has_places = needs_places()
  for _, store in ipairs(STORES) do
    local records, added = declared.stores[store]:each(), fields.has_places and PLACE_FIELDS[store]
    if added and not declared.stores[store].records[added.id] then
      table.insert(records, store == "unit_field" and #records + 1 or 1, { entry = added })
    end
    for _, record in ipairs(records) do
      if is_used(store, record.entry.id) then fields.list[#fields.list + 1] = compile_field(store, record) end
    end
  end
end

---@param store string
---@param name any
---@param where string
---@return hm.CompiledField
function fields.find(store, name, where)
  local found, names = {}, {}
  for _, field in ipairs(fields.list) do
    if field.store == store then found[#found + 1], names[#names + 1] = field, field.name end
  end
  return found[strict.index_of(name, names, declared.stores[store].what, where) + 1]
end

return fields
