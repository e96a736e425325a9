-- Tables that cannot be changed, and that answer a misspelt name with a suggestion; and checks on declarations.
---@type fun(name: string): any, hm.Native
local _, native = ...

---@class hm.Strict
local strict = {}

--- Raises an error at `where`, or else at the package's line that is running.
---@param where string?
---@param format string
---@param ... any
function strict.fail(where, format, ...)
  error(((where and where ~= "") and where .. ": " or "") .. format:format(...), 0)
end

---@param map table
---@return string[]
function strict.keys(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = tostring(key) end
  return keys
end

--- With so much room that keys seldom collide.
---@param map table
---@return table
local function roomy_copy(map)
  local copy = native.roomy(8 * #strict.keys(map))
  for key, value in pairs(map) do copy[key] = value end
  return copy
end

---@class hm.SealOptions
---@field call? function
---@field length? function
---@field missing? function
---@field also? string[] further names to suggest
---@field advise? fun(key: any): string? what to say of an unknown key, in place of a suggestion
---@field unchecked? boolean the front has a copy of the contents, which is quicker to read and can be overwritten

--- A read-only front for `contents`.
---@param contents table
---@param name string how a script would write it, such as "game.cells"
---@param options? hm.SealOptions
---@return any
function strict.seal(contents, name, options)
  options = options or {}
  local function unknown(_, key)
    local names = strict.keys(contents)
    for _, other in ipairs(options.also or {}) do names[#names + 1] = other end
    local advice = options.advise and options.advise(key)
    strict.fail(nil, "%s has no '%s'%s", name, tostring(key), advice or native.hint(tostring(key), names))
  end
  local missing = options.missing and options.missing(unknown) or unknown
  setmetatable(contents, { __index = missing })
  return setmetatable(options.unchecked and roomy_copy(contents) or {}, {
    __index = options.unchecked and missing or contents,
    __newindex = function(_, key) strict.fail(nil, "%s.%s cannot be assigned to", name, tostring(key)) end,
    __pairs = function() return pairs(contents) end,
    __call = options.call,
    __len = options.length,
    __metatable = name,
  })
end

--- Makes a table read-only in place, so that references to it are too.
---@param entry table
---@param name string
function strict.freeze(entry, name)
  local contents = {}
  for key, value in pairs(entry) do contents[key] = value end
  for key in pairs(contents) do entry[key] = nil end
  setmetatable(entry, {
    __index = contents,
    __newindex = function() strict.fail(nil, "%s cannot change once the rules have loaded: use a field", name) end,
    __pairs = function() return pairs(contents) end,
    __len = function() return #contents end,
    __metatable = name,
  })
end

---@param value any
---@return string
local function type_of(value)
  return math.type(value) == "integer" and "integer" or type(value)
end

---@param value any
---@return string
function strict.show(value)
  if type(value) == "string" then return "'" .. value .. "'" end
  if type(value) == "table" or type(value) == "function" then return "a " .. type(value) end
  return tostring(value)
end

--- Checks each key of `spec` against `shape`, which gives its types, such as "string|table".
---@param spec table
---@param shape table<string, string>
---@param what string
---@param skip any a value that suits every key
function strict.check(spec, shape, what, skip)
  for key, value in pairs(spec) do
    local wanted = shape[key]
    if not wanted then
      strict.fail(nil, "%s takes no '%s'%s", what, tostring(key), native.hint(tostring(key), strict.keys(shape)))
    end
    if value ~= skip and not wanted:find(type_of(value), 1, true) then
      strict.fail(nil, "'%s' of %s must be of type %s, not %s",
        key, what, (wanted:gsub("|", " or ")), strict.show(value))
    end
  end
end

--- The place of `value` in `names`, from 0.
---@param value any
---@param names string[]
---@param what string
---@param where string?
---@return integer
function strict.index_of(value, names, what, where)
  for index, name in ipairs(names) do
    if name == value then return index - 1 end
  end
  strict.fail(where, "there is no %s %s%s", what, strict.show(value), native.hint(tostring(value), names))
  return -1
end

return strict
