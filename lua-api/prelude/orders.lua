-- Turns declared orders into the data that the core judges them by. Lists of names follow the enums of rules.h.
---@type fun(name: string): any
local use = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Declared
local declared = use "declare"
---@type hm.Fields
local fields = use "fields"

local ARG_TYPES = { "hex", "path", "unit", "number", "choice", "player", "bundle", "side", "corner" }
local OWNERS = { "any", "own", "team", "enemy", "nobody", "other" }
local STORE_OF = {
  hex = "cell_field", path = "cell_field", unit = "unit_field", player = "player_field", side = "side_field",
  corner = "corner_field",
}
local BETWEEN_HEXES = { side = true, corner = true }
local MOST_ARGS, MOST_KINDS, MOST_BUNDLE_CHOICES, LARGEST_NUMBER = 8, 64, 64, 999999999

--- A field of what an argument of that type stands for.
---@param arg_type string
---@param name any
---@param where string
---@return hm.CompiledField
local function find_field(arg_type, name, where)
  declared.stores[STORE_OF[arg_type]]:check_not_removed(name, where)
  return fields.find(STORE_OF[arg_type], name, where)
end

---@param field hm.CompiledField
---@param wanted any a value, a list of values, or { min, max }
---@param where string
---@return table
local function compile_condition(field, wanted, where)
  if field.per_seat then strict.fail(where, "`where` cannot test the per_seat field '%s': use `check`", field.name) end
  if type(wanted) == "table" and wanted[1] == nil then
    for key in pairs(wanted) do strict.index_of(key, { "min", "max" }, "bound", where) end
    if field.type_name ~= "int" or not (wanted.min or wanted.max) then
      strict.fail(where, "test '%s' with a value, a list of values or, for a number, { min =, max = }", field.name)
    end
    local min, max = wanted.min or field.min, wanted.max or field.max
    return { field = field.index, min = fields.encode(field, min, where), max = fields.encode(field, max, where) }
  end
  local allowed = {}
  for index, value in ipairs(type(wanted) == "table" and wanted or { wanted }) do
    allowed[index] = fields.encode(field, value, where)
  end
  return { field = field.index, allowed = allowed }
end

--- The index of the earlier place or unit that the argument counts from: the one named, or else the nearest.
---@param spec table
---@param earlier table[]
---@param where string
---@return integer
local function find_source(spec, earlier, where)
  local names, indexes = {}, {}
  for index, arg in ipairs(earlier) do
    if arg.type_name == "hex" or arg.type_name == "unit" or BETWEEN_HEXES[arg.type_name] then
      names[#names + 1], indexes[#indexes + 1] = arg.name, index - 1
    end
  end
  if #names == 0 then strict.fail(where, "'%s' needs an earlier hex or unit argument to count from", spec.name) end
  return indexes[spec.from and strict.index_of(spec.from, names, "earlier hex or unit argument", where) + 1 or #indexes]
end

---@param bound integer|string|function
---@param source table?
---@param where string
---@return table
local function compile_bound(bound, source, where)
  if type(bound) == "function" then return { field = -1, hook = bound } end
  if type(bound) == "number" then return { field = -1, constant = fields.clamp(bound) } end
  local field = find_field(assert(source).type_name, bound, where)
  if field.type_name ~= "int" or field.per_seat then strict.fail(where, "'%s' is not a plain number field", bound) end
  return { field = field.index }
end

---@param arg table
---@param spec table
---@param earlier table[]
---@param where string
local function compile_bounds(arg, spec, earlier, where)
  local is_number = arg.type_name == "number"
  local counts_from = spec.from or arg.type_name == "path" or type(spec.min) == "string" or type(spec.max) == "string"
    or (not is_number and arg.type_name ~= "bundle" and (spec.adjacent or spec.min or spec.max))
  arg.from = counts_from and find_source(spec, earlier, where) or -1
  local source = not is_number and earlier[arg.from + 1]
  if source and fields.has_places and (source.type_name ~= "hex" or arg.type_name ~= "hex") then
    if spec.adjacent then
      use "touching"(arg, earlier, arg.from + 1)
      arg.from = -1
    elseif BETWEEN_HEXES[arg.type_name] or BETWEEN_HEXES[source.type_name] then
      strict.fail(where, "'%s' can only be `adjacent` to '%s': distances are between hexes", arg.name, source.name)
    end
  end
  arg.min = compile_bound(spec.min or (is_number and 0 or 1), earlier[arg.from + 1], where)
  arg.max = compile_bound(spec.adjacent and 1 or spec.max or LARGEST_NUMBER, earlier[arg.from + 1], where)
end

---@param arg table
---@param previous table?
local function check_directions(arg, previous)
  if arg.repeated or not previous or (previous.type_name ~= "hex" and previous.type_name ~= "unit") then
    strict.fail(arg.where, "directions are one word, straight after the hex or unit that they start from")
  end
  for _, word in ipairs(arg.choices) do
    if not word:find("^[1-6]+$") then strict.fail(arg.where, "directions are digits from 1 to 6, not '%s'", word) end
  end
end

--- A player's pile, or else the game's.
---@param name string
---@param where string
---@return hm.CompiledField
local function find_pile(name, where)
  local piles, names = {}, {}
  for _, field in ipairs(fields.list) do
    if field.type_name == "pile" and field.choices then piles[#piles + 1], names[#names + 1] = field, field.name end
  end
  return piles[strict.index_of(name, names, "pile of named cards", where) + 1]
end

---@param arg table
---@param spec table
local function compile_choices(arg, spec)
  local pile = spec.pile and find_pile(spec.pile, arg.where)
  local list = arg.type_name == "bundle" and fields.cards or fields.choices
  arg.choices = list(spec.choices or pile and pile.choices, nil, arg.where)
  if pile then
    if spec.default then strict.fail(arg.where, "'%s' comes from a pile, so it can have no `default`", arg.name) end
    arg.pile, arg.pile_cards = pile.index, {}
    for index, name in ipairs(arg.choices) do
      arg.pile_cards[index] = strict.index_of(name, pile.choices, "card", arg.where)
    end
  end
  if arg.type_name ~= "bundle" then return end
  if not pile and not spec.max then strict.fail(arg.where, "the bundle '%s' needs a `pile` or a `max`", arg.name) end
  if #arg.choices > MOST_BUNDLE_CHOICES then
    strict.fail(arg.where, "a bundle is limited to %d choices", MOST_BUNDLE_CHOICES)
  end
end

---@param spec table
---@param earlier table[]
---@param order_where string
---@return table
local function compile_arg(spec, earlier, order_where)
  local made = type(spec) == "table" and declared.args[spec]
  if not made then strict.fail(order_where, "each of `args` has to come from hm.arg, such as hm.arg.hex {}") end
  ---@cast made -false
  local where = made.where
  local arg = {
    name = spec.name, help = spec.help or "", if_none = spec.if_none or "",
    type_name = made.type, type = strict.index_of(made.type, ARG_TYPES, "type"),
    optional = spec.optional or spec.default ~= nil, repeated = spec.repeated, empty = spec.empty,
    directions = spec.directions,
    exact = spec.exact and spec.values == made.first.values and spec.check == made.first.check, -- void if swapped
    owner = strict.index_of(spec.owner == 0 and "nobody" or spec.owner or "any", OWNERS, "owner", where),
    values = spec.values, check = spec.check, conditions = {}, where = where, default = spec.default,
  }
  if arg.exact and not (spec.values and spec.check) then
    strict.fail(where, "`exact` says that `values` and `check` agree, so '%s' needs both", spec.name)
  end
  if spec.shortlist and spec.repeated then
    strict.fail(where, "'%s' is repeated, so it can have no `shortlist`: narrow its `values`", spec.name)
  end
  if made.type == "unit" then fields.find("unit_field", "at", where) end
  if made.type == "choice" or made.type == "bundle" then compile_choices(arg, spec) end
  if arg.directions then check_directions(arg, earlier[#earlier]) end
  if arg.choices and spec.default then arg.default = strict.index_of(spec.default, arg.choices, "choice", where) end
  for name, wanted in pairs(spec.where or {}) do
    table.insert(arg.conditions, compile_condition(find_field(made.type, name, where), wanted, where))
  end
  compile_bounds(arg, spec, earlier, where)
  return arg
end

---@param arg table
---@return boolean
local function takes_many(arg)
  return arg.repeated or arg.type_name == "path"
end

---@param arg table
---@param earlier table[]
local function check_place(arg, earlier)
  local previous = earlier[#earlier]
  if arg.name == "seat" or arg.name == "name" then
    strict.fail(arg.where, "an argument cannot be called '%s': game:orders() uses that", arg.name)
  end
  for _, other in ipairs(earlier) do
    if other.name == arg.name then
      strict.fail(arg.where, "two arguments are called '%s': give each a `name`", arg.name)
    end
  end
  if #earlier == MOST_ARGS then strict.fail(arg.where, "an order is limited to %d arguments", MOST_ARGS) end
  if previous and takes_many(previous) then
    strict.fail(arg.where, "nothing can follow a path or a repeated argument")
  end
  if previous and previous.optional and not arg.optional then
    strict.fail(arg.where, "only optional arguments can follow an optional one")
  end
end

--- A shortlist rests on all that the order allows, so it holds only while the order is as its author wrote it.
---@param record hm.Record
---@return boolean
local function is_as_written(record)
  for _, spec in ipairs(record.entry.args or {}) do
    local first = declared.args[spec].first
    for key in pairs(spec) do
      if first[key] == nil then return false end
    end
    for key, value in pairs(first) do
      if spec[key] ~= value then return false end
    end
  end
  return not record.altered
end

---@param record hm.Record
---@return table
local function compile_order(record)
  local spec, args = record.entry, {}
  for index, arg_spec in ipairs(spec.args or {}) do
    local arg = compile_arg(arg_spec, args, record.where)
    check_place(arg, args)
    args[index] = arg
  end
  for index, arg in ipairs(is_as_written(record) and args or {}) do arg.shortlist = spec.args[index].shortlist end
  local last_of_key = args[spec.key or 0]
  if spec.key and spec.key ~= 0 and (not last_of_key or last_of_key.optional or takes_many(last_of_key)) then
    strict.fail(record.where, "`key` counts the first arguments of '%s', and each has to be exactly one word", spec.id)
  end
  return {
    name = spec.id, label = spec.label or fields.label(spec.id), help = spec.help or "", args = args,
    key = spec.key or -1, cancels = -1, limit = math.max(0, fields.clamp(spec.limit or 0)), resigns = spec.resigns,
    click_priority = fields.clamp(spec.click_priority or 0),
    narrated = spec.narrated, public = spec.public,
    precheck = spec.precheck, check = spec.check, plan = spec.plan, apply = spec.apply, preview = spec.preview,
    phase = spec.phase, where = record.where, confirms = spec.confirm == true, is_eager = spec.confirm == false,
  }
end

--- An order that cancels another takes that one's key for its arguments, and is given in the same phases.
---@param order table
---@param spec table
---@param list table[]
local function link_cancel(order, spec, list)
  declared.stores.order:check_not_removed(spec.cancels, order.where)
  order.cancels = strict.index_of(spec.cancels, declared.stores.order.ids, "order", order.where)
  local target = list[order.cancels + 1]
  if target.key < 0 then
    strict.fail(order.where, "'%s' needs a `key` for '%s' to cancel it by", target.name, order.name)
  end
  if spec.args or spec.key or spec.plan or spec.apply then
    strict.fail(order.where, "'%s' cancels another order, and so has no args, key, plan or apply", order.name)
  end
  order.phase = order.phase or target.phase
  for index = 1, target.key do
    local arg, open = target.args[index], { field = -1, constant = fields.MOST }
    order.args[index] = {
      name = arg.name, help = arg.help, if_none = "", type = arg.type, choices = arg.choices, conditions = {},
      from = -1,
      owner = arg.type_name == "unit" and arg.owner or 0,
      min = arg.min.constant and arg.min or { field = -1 }, max = open,
    }
  end
end

---@return table[]
return function()
  local list, records = {}, declared.stores.order:each()
  if #records > MOST_KINDS then
    strict.fail(records[#records].where, "a game is limited to %d kinds of order", MOST_KINDS)
  end
  for index, record in ipairs(records) do list[index] = compile_order(record) end
  for index, record in ipairs(records) do
    if record.entry.cancels then link_cancel(list[index], record.entry, list) end
  end
  return list
end
