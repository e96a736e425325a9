-- Registries: ordered entries that any later package can add to, change, replace, wrap or remove. Everything that a
-- ruleset declares lives in one. Wrappers are kept apart until the end, so that they outlive a later replacement.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Strict
local strict = use "strict"

---@class hm.LoadingPackage
---@field id string
---@field is_ruleset boolean
---@field follows table<string, boolean> the packages that it has declared that it loads after

---@class hm.Record
---@field entry table what scripts see; in a registry of functions, the function is its `run`
---@field where string
---@field claims table<any, { package: hm.LoadingPackage, where: string, value: any }> who has changed each key
---@field wrappers { key: string, wrapper: function, package: hm.LoadingPackage, where: string }[]
---@field maker hm.LoadingPackage? nil for the engine
---@field modded boolean?
---@field altered boolean? by a package other than its maker
---@field copies table<table, table>? of the entry and each table in it, from when such a package first got it

---@class hm.RegistryOptions
---@field shape? table<string, string> the keys that an entry may have; without it, any
---@field functions? boolean its entries are functions
---@field defaults? table<string, function> the only ids there can be, and what each does until it is declared
---@field fixed? table<string, boolean> ids that cannot be removed
---@field check? fun(entry: table): hm.Reason against an entry, once every package has loaded

---@class hm.Store
---@field what string
---@field options hm.RegistryOptions
---@field ids string[]
---@field records table<string, hm.Record>
---@field removed table<string, { package: hm.LoadingPackage, where: string }>
---@field by_id table<string, any> empty until the rules have loaded
---@field holders? table<any, string[]> from then on: for each key, the ids of the entries that have it
---@field final any[]? the entries, once they are frozen
local Store = {}

---@class hm.Registries
---@field public package? hm.LoadingPackage the one that is loading
---@field ruleset string
local registries = { NONE = setmetatable({}, { __metatable = "hm.NONE" }), ruleset = "" }

---@type hm.Store[]
local stores = {}
---@type table<table, hm.Store>
local store_of_front = {}

---@type { where: string, what: string, done: boolean? }[]
local begun = {} -- each `method "id"`, which has to be followed by its table

local WHOLE = {} -- the key that a claim on a whole entry goes under

---@return hm.LoadingPackage
function registries.loading()
  return registries.package
    or strict.fail(nil, "rules are declared while they load, not during a game") --[[@as hm.LoadingPackage]]
end

---@param package hm.LoadingPackage
---@param other hm.LoadingPackage
---@return boolean
local function may_override(package, other)
  return other.is_ruleset or other == package or package.follows[other.id] == true
end

---@param thing string
---@param claim { package: hm.LoadingPackage, where: string }
local function refuse_clash(thing, claim)
  strict.fail(nil, "the mods '%s' and '%s' (at %s) both change %s: use only one, or put the other in one's `after`",
    registries.loading().id, claim.package.id, claim.where, thing)
end

---@param id string
---@return string
function Store:name(id)
  return ("%s '%s'"):format(self.what, id)
end

---@param id any
---@param where string? the line that needs it
function Store:check_not_removed(id, where)
  local remover = self.removed[id]
  if remover then
    strict.fail(where, "the %s was removed by '%s' (at %s)", self:name(id), remover.package.id, remover.where)
  end
end

---@param id any
---@return hm.Record
function Store:record(id)
  local record = self.records[id]
  if record then return record end
  self:check_not_removed(id)
  local ids = self.options.defaults and strict.keys(self.options.defaults) or self.ids
  strict.fail(nil, "no %s %s in %s%s", self.what, strict.show(id), registries.ruleset, native.hint(tostring(id), ids))
  return record
end

--- The record that a package is about to alter. One that has a default comes into being now.
---@param id any
---@return hm.Record
function Store:record_to_alter(id)
  if self:default(id) then self:insert(id, { run = self:default(id) }) end
  local record = self:record(id)
  record.modded = record.modded or not registries.loading().is_ruleset
  record.altered = record.altered or registries.loading() ~= record.maker
  return record
end

--- Notes that the loading package sets `key`, unless an unrelated mod has set it to something else.
---@param id string
---@param key any
---@param value any
function Store:claim(id, key, value)
  local package, claims = registries.loading(), self.records[id].claims
  for claimed, claim in pairs(claims) do
    local overlaps = claimed == key or claimed == "*" or key == WHOLE
    if overlaps and claim.value ~= value and not may_override(package, claim.package) then
      refuse_clash(key == WHOLE and "the " .. self:name(id) or ("'%s' of the %s"):format(key, self:name(id)), claim)
    end
  end
  claims[key == WHOLE and "*" or key] = { package = package, where = native.where(), value = value }
end

--- Where entries may have any keys, a mod's new key that is much like a known one is more likely a slip than meant.
---@param spec table
function Store:warn_of_slips(spec)
  if self.options.shape or self.options.functions or registries.loading().is_ruleset then return end
  local known = {}
  for _, record in ipairs(self:each()) do
    for key in pairs(record.entry) do known[key] = true end
  end
  for key in pairs(spec) do
    local hint = type(key) == "string" and #key > 3 and known[key] == nil and native.hint(key, strict.keys(known))
    local meant = hint and hint:match("did you mean '(.*)'")
    if meant and meant:byte() == key:byte() and spec[meant] == nil then
      print(("warning: %s: no other %s has a '%s'%s"):format(native.where(), self.what, key, hint))
    end
  end
end

---@param id string
---@param spec any
---@return table
function Store:checked(id, spec)
  local wanted = self.options.functions and "function" or "table"
  if type(spec) ~= wanted then
    strict.fail(nil, "the %s needs a %s, not %s", self:name(id), wanted, strict.show(spec))
  end
  if self.options.functions then return { run = spec } end
  if self.options.shape then strict.check(spec, self.options.shape, "the " .. self:name(id), registries.NONE) end
  self:warn_of_slips(spec)
  return spec
end

---@param entry table
---@param spec table
local function merge(entry, spec)
  for key, value in pairs(spec) do
    if value == registries.NONE then entry[key] = nil else entry[key] = value end
  end
end

---@param id string
---@param spec table
---@return hm.Record
function Store:insert(id, spec)
  local record = { entry = {}, where = native.where(), claims = {}, wrappers = {}, maker = registries.package }
  merge(record.entry, spec)
  record.entry.id = id
  self.records[id], self.removed[id] = record, nil
  self.ids[#self.ids + 1] = id
  return record
end

---@param id any
function Store:check_new_id(id)
  if type(id) ~= "string" or not id:find("^[%w_][%w_%-]*$") or #id > 60 then
    strict.fail(nil, "%s cannot name a %s: use up to 60 letters, digits, '_' and '-'", strict.show(id), self.what)
  end
  if self.options.defaults and not self.options.defaults[id] then self:record(id) end
  local lower = id:lower()
  for _, other in ipairs(self.ids) do
    if #other == #id and other:lower() == lower then
      local where, maker = self.records[other].where, self.records[other].maker
      if maker and not may_override(registries.loading(), maker) then
        strict.fail(nil, "the mods '%s' and '%s' (at %s) both add the %s: use only one, or put the other in one's "
          .. "`after` and `replace` it there", registries.loading().id, maker.id, where, self:name(other))
      end
      strict.fail(nil, "the %s is already declared%s: use `change`, `replace` or `wrap`", self:name(other),
        where ~= "" and " at " .. where or " by the engine")
    end
  end
end

---@param id string
---@param spec any
function Store:add(id, spec)
  local package, existing = registries.loading(), self.records[id]
  if existing and self.options.defaults and existing.entry.run == self.options.defaults[id] then
    return self:replace(id, spec)
  end
  self:check_new_id(id)
  self:insert(id, self:checked(id, spec)).modded = not package.is_ruleset
  if self.options.defaults then self:claim(id, WHOLE, spec) end
end

---@param id string
---@param spec any
function Store:change(id, spec)
  local record = self:record_to_alter(id)
  spec = self:checked(id, spec)
  for key, value in pairs(spec) do self:claim(id, key, value) end
  merge(record.entry, spec)
  record.entry.id, record.where = id, native.where()
end

---@param id string
---@param spec any
function Store:replace(id, spec)
  local record, fresh = self:record_to_alter(id), {}
  merge(fresh, self:checked(id, spec))
  self:claim(id, WHOLE, spec)
  for _, key in ipairs(strict.keys(record.entry)) do record.entry[tonumber(key) or key] = nil end
  merge(record.entry, fresh)
  record.entry.id, record.where = id, native.where()
end

---@param id string
function Store:remove(id)
  if self.removed[id] then return end
  local record = self:record_to_alter(id)
  if self.options.fixed and self.options.fixed[id] then strict.fail(nil, "the engine needs the %s", self:name(id)) end
  self:claim(id, WHOLE, registries.NONE)
  for _, wrap in ipairs(record.wrappers) do
    if not may_override(registries.loading(), wrap.package) then refuse_clash("the " .. self:name(id), wrap) end
  end
  table.remove(self.ids, strict.index_of(id, self.ids, self.what) + 1)
  self.records[id], self.removed[id] = nil, { package = registries.loading(), where = native.where() }
end

---@param id string
---@param key any
---@param wrapper any
function Store:wrap(id, key, wrapper)
  local record, shape = self:record_to_alter(id), self.options.shape
  if self.options.functions then key, wrapper = "run", key end
  if type(key) ~= "string" or type(wrapper) ~= "function" then
    strict.fail(nil, "write wrap(id, %sfunction(original, ...) end)", self.options.functions and "" or "key, ")
  end
  if shape then strict.check({ [key] = wrapper }, shape, "the " .. self:name(id)) end
  self:warn_of_slips({ [key] = wrapper })
  table.insert(record.wrappers,
    { key = key, wrapper = wrapper, package = registries.loading(), where = native.where() })
end

--- What a hook or look does, while no package has declared it.
---@param id any
---@return function?
function Store:default(id)
  return not self.records[id] and not self.removed[id] and (self.options.defaults or {})[id] or nil
end

--- Copies a table, and each that it holds: those that are plain, and whose keys have an order.
---@param original table
---@return table<table, table> copies by original
local function copy_all(original)
  local copies, waiting = {}, { original }
  while waiting[1] do
    local next_one = table.remove(waiting)
    if not copies[next_one] and getmetatable(next_one) == nil and pcall(pairs, next_one) then
      copies[next_one] = {}
      for key, value in pairs(next_one) do
        copies[next_one][key] = value
        if type(value) == "table" then waiting[#waiting + 1] = value end
      end
    end
  end
  return copies
end

---@param copies table<table, table>
---@return boolean
local function any_differs(copies)
  for original, copy in pairs(copies) do
    for key, value in pairs(original) do
      if copy[key] ~= value then return true end
    end
    for key in pairs(copy) do
      if original[key] == nil then return true end
    end
  end
  return false
end

--- A mod that gets an entry may assign to it, which counts as altering it.
---@param id string
---@return any
function Store:get(id)
  if self:default(id) then return self:default(id) end
  local record, package = self:record(id), registries.package
  if self.options.functions then return record.entry.run end
  if package and not package.is_ruleset and package ~= record.maker then
    record.copies = record.copies or copy_all(record.entry)
  end
  return record.entry
end

--- A new list each time, since scripts may sort it.
---@return any[]
function Store:entries()
  local entries, final, ids = {}, self.final, self.ids
  for index = 1, #ids do entries[index] = final and final[index] or self:get(ids[index]) end
  return entries
end

---@return hm.Record[]
function Store:each()
  local records = {}
  for index, id in ipairs(self.ids) do records[index] = self.records[id] end
  return records
end

---@return table<any, string[]>
function Store:find_holders()
  local holders = {}
  for _, id in ipairs(self.ids) do
    for key, value in pairs(self.records[id].entry) do
      holders[key] = holders[key] or {}
      if value then table.insert(holders[key], id) end
    end
  end
  return holders
end

--- Once the entries are final, so that reading them in play is quick and changes nothing.
function Store:index()
  for _, id in ipairs(self.ids) do self.by_id[id] = self:get(id) end
  self.final, self.holders = self:entries(), self:find_holders()
end

---@param entry table
---@param key string
---@param wrapper function
local function apply_wrapper(entry, key, wrapper)
  local original = entry[key]
  if type(original) ~= "function" then
    local constant = original
    original = function() return constant end
  end
  entry[key] = function(...) return wrapper(original, ...) end
  native.blame(entry[key], wrapper)
end

--- `method(id, spec)`, which can also be written `method "id" { ... }`.
---@param store hm.Store
---@param method fun(store: hm.Store, id: string, spec: any)
---@return function
local function curried(store, method)
  return function(id, spec)
    if type(id) == "table" then
      strict.fail(nil, "a %s needs an id first, and a dot rather than a colon", store.what)
    end
    if spec ~= nil then return method(store, id, spec) end
    registries.loading()
    local declaration = { where = native.where(), what = store:name(id) }
    begun[#begun + 1] = declaration
    return function(later)
      declaration.done = true
      method(store, id, later)
    end
  end
end

---@param store hm.Store
---@return table
local function functions_of(store)
  return {
    add = curried(store, Store.add),
    change = curried(store, Store.change),
    replace = curried(store, Store.replace),
    remove = function(id) store:remove(id) end,
    wrap = function(id, key, wrapper) store:wrap(id, key, wrapper) end,
    get = function(id) return store:get(id) end,
    has = function(id) return store.records[id] ~= nil end,
    is_modded = function(id) return not store:default(id) and store:record(id).modded == true end,
    ids = function() return native.list(table.move(store.ids, 1, #store.ids, 1, {})) end,
    entries = function() return native.list(store:entries()) end,
    ids_with = function(key)
      local ids = (store.holders or store:find_holders())[key]
      return native.list(ids and { table.unpack(ids) } or {})
    end,
    by_id = strict.seal(store.by_id, "by_id", {
      missing = function() return function(_, id) return store:get(id) end end,
    }),
  }
end

--- A new registry: the front that scripts use, and the store behind it.
---@param what string
---@param options hm.RegistryOptions
---@return any front
---@return hm.Store store
function registries.new(what, options)
  local store = { what = what, options = options, ids = {}, records = {}, removed = {}, by_id = {} }
  setmetatable(store, { __index = Store })
  local functions = functions_of(store)
  local front = strict.seal(functions, "the registry of " .. what, {
    call = function(_, id, spec) return functions.add(id, spec) end,
  })
  stores[#stores + 1], store_of_front[front] = store, store
  return front, store
end

--- The store behind a registry's front, or nil for any other value.
---@param front any
---@return hm.Store?
function registries.store_of(front)
  return store_of_front[front]
end

---@param store hm.Store
local function check_entries(store)
  for _, record in ipairs(store:each()) do
    local reason = store.options.check(record.entry)
    if reason then strict.fail(record.where, "the %s: %s", store:name(record.entry.id), tostring(reason)) end
  end
end

--- A phase or handler that was placed by one that a mod has removed stays where it was declared.
---@param store hm.Store
---@param entry table
local function drop_lost_places(store, entry)
  if not (store.options.shape or {}).before then return end
  if store.removed[entry.before] then entry.before = nil end
  if store.removed[entry.after] then entry.after = nil end
end

---@param store hm.Store
local function note_assignments(store)
  for _, record in ipairs(store:each()) do
    if record.copies and any_differs(record.copies) then record.modded, record.altered = true, true end
    record.copies = nil
  end
end

--- Applies the wrappers, in load order, makes every entry read-only, and runs the registries' own checks.
function registries.freeze()
  registries.package = nil
  for _, declaration in ipairs(begun) do
    if not declaration.done then
      strict.fail(declaration.where, "the %s is named, but nothing follows: even an empty entry needs its {}",
        declaration.what)
    end
  end
  for _, store in ipairs(stores) do note_assignments(store) end
  for _, store in ipairs(stores) do
    for _, record in ipairs(store:each()) do
      for _, wrap in ipairs(record.wrappers) do apply_wrapper(record.entry, wrap.key, wrap.wrapper) end
      drop_lost_places(store, record.entry)
      strict.freeze(record.entry, "the " .. store:name(record.entry.id))
    end
    store:index()
  end
  for _, store in ipairs(stores) do
    if store.options.check then check_entries(store) end
  end
end

return registries
