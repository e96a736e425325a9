-- The variables of a function that failed, as the console has them. It gets copies of the script's tables, since a
-- change to one would be in no record.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Show
local show = use "show"

---@class hm.Variable
---@field name string
---@field value any

---@class hm.Frame
---@field where string
---@field name string?
---@field locals hm.Variable[] in the order declared
---@field upvalues hm.Variable[]

---@class hm.FailedCall
local failed_call = {}

--- What the engine has sealed is safe as it is.
---@param value any
---@param copies table<table, table>
---@return any
local function copy(value, copies)
  if type(value) ~= "table" then return value end
  local metatable = getmetatable(value)
  if metatable ~= nil and metatable ~= "list" and type(metatable) ~= "table" then return value end
  if copies[value] then return copies[value] end
  local made = {}
  copies[value] = made
  for key, item in pairs(value) do made[copy(key, copies)] = copy(item, copies) end
  return metatable == "list" and native.list(made) or setmetatable(made, metatable)
end

--- Each name that the function saw, with a function that gives its value. Those include its package's globals.
---@param frame hm.Frame
---@return table<string, fun(): any>
function failed_call.scope(frame)
  local scope, copies = {}, {}
  local function add(name, value) scope[name] = function() return copy(value, copies) end end
  for _, variable in ipairs(frame.upvalues) do
    for name, value in pairs(variable.name == "_ENV" and variable.value or {}) do
      if name ~= "print" and name ~= "require" then add(name, value) end
    end
  end
  for _, list in ipairs({ frame.upvalues, frame.locals }) do
    for _, variable in ipairs(list) do
      if variable.name ~= "_ENV" then add(variable.name, variable.value) end
    end
  end
  return scope
end

---@param game hm.Game
---@param title string
---@param variables hm.Variable[]
---@return string?
local function list_line(game, title, variables)
  local parts = {}
  for _, variable in ipairs(variables) do
    if variable.name ~= "_ENV" and variable.name ~= "_" then
      parts[#parts + 1] = variable.name .. " = " .. show.briefly(game, variable.value, variable.name)
    end
  end
  return #parts > 0 and title .. table.concat(parts, ",  ") or nil
end

---@param game hm.Game
---@param frame hm.Frame
---@return string
function failed_call.list(game, frame)
  local lines = { frame.name and ("In '%s', at %s"):format(frame.name, frame.where) or "At " .. frame.where }
  lines[#lines + 1] = list_line(game, "  locals:    ", frame.locals) or "  no locals"
  lines[#lines + 1] = list_line(game, "  upvalues:  ", frame.upvalues)
  return table.concat(lines, "\n")
end

return failed_call
