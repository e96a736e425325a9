-- Reads lua-api/stubs: as much of LuaLS's notation as the stubs use. Runs in stock Lua.

--- A field, parameter or result.
---@class ApiValue
---@field name string
---@field type string
---@field optional boolean
---@field text string

--- A class, an alias or a function; or a heading among them.
---@class ApiEntry
---@field kind "class"|"alias"|"function"|"heading"
---@field name string
---@field text string
---@field type? string what an alias stands for
---@field parent? string
---@field owner? string the class that a function belongs to
---@field member? string its name there
---@field fields ApiValue[] a class's fields, or a function's parameters
---@field results ApiValue[]
---@field overloads string[]

---@class ApiFile
---@field name string
---@field text string
---@field entries ApiEntry[]

local stubs = {}

--- In the order of the reference.
stubs.FILES = { "hm", "rules", "args", "game", "piles", "paths", "march", "helpers", "looks", "starts", "test" }

--- A type ends at the first space that is outside brackets, and does not follow a function's ":" or a ",".
---@param text string
---@return string type
---@return string rest
local function split_type(text)
  local depth = 0
  for at, char in text:gmatch("()(.)") do
    if char:find("[({[<]") then depth = depth + 1 end
    if char:find("[)}%]>]") then depth = depth - 1 end
    if char == " " and depth == 0 and not text:sub(at - 1, at - 1):find("[:,]") then
      return text:sub(1, at - 1), text:sub(at + 1)
    end
  end
  return text, ""
end

---@param text string "name? type what it is"
---@return ApiValue
local function read_value(text)
  local name, mark, rest = text:match("^([^%s?]+)(%??) (.*)$")
  local type, about = split_type(rest)
  return { name = name, type = type, optional = mark == "?", text = about }
end

---@param text string "type name what it is"
---@return ApiValue
local function read_result(text)
  local type, rest = split_type(text)
  local name, about = rest:match("^(%S*) ?(.*)$")
  return { name = name, type = type, optional = false, text = about }
end

---@type table<string, fun(entry: ApiEntry, text: string): ApiValue?>
local TAGS = {
  class = function(entry, text)
    entry.kind, entry.name, entry.parent = "class", text:match("^[%w_.]+"), text:match("^[%w_.]+: ([%w_.]+)")
  end,
  alias = function(entry, text) entry.kind, entry.name, entry.type = "alias", text:match("^(%S+) (.*)$") end,
  overload = function(entry, text) table.insert(entry.overloads, text) end,
  field = function(entry, text)
    table.insert(entry.fields, read_value((text:gsub("^public ", "")))) -- a field of that name needs its scope
    return entry.fields[#entry.fields]
  end,
  ["return"] = function(entry, text)
    table.insert(entry.results, read_result(text))
    return entry.results[#entry.results]
  end,
}
TAGS.param = TAGS.field

---@return ApiEntry
local function new_entry()
  return { kind = "heading", name = "", text = "", fields = {}, results = {}, overloads = {} }
end

---@param entry ApiEntry
---@param name string
---@param parameters string
---@param classes table<string, string> by the name of the variable that stands for each
local function name_function(entry, name, parameters, classes)
  local variable, member = name:match("^([%w_]+)[.:]([%w_]+)$")
  entry.kind, entry.name, entry.owner, entry.member = "function", name, classes[variable], member or name
  local documented = {}
  for index, parameter in ipairs(entry.fields) do documented[index] = parameter.name end
  assert(table.concat(documented, ", ") == parameters, name .. " needs a @param for each parameter, in order")
end

---@param path string
---@param file ApiFile
local function read_file(path, file)
  local entry, classes = new_entry(), {}
  local value ---@type ApiValue?
  local function close()
    if entry.name ~= "" then table.insert(file.entries, entry) end
    entry, value = new_entry(), nil
  end
  for line in io.lines(path) do
    local tag, rest = line:match("^%-%-%-@(%a+) ?(.*)$")
    local prose, remark = line:match("^%-%-%- ?(.*)$"), line:match("^%-%- (.*)$")
    local name, parameters = line:match("^function ([%w_.:]+)%((.*)%) end$")
    if tag then
      value = TAGS[tag] and TAGS[tag](entry, rest)
      if tag == "alias" then close() end
    elseif prose and prose:match("^| ") then -- a further word of the alias above
      local alias = file.entries[#file.entries]
      alias.type = alias.type .. "|" .. prose:sub(3)
    elseif prose and value then
      value.text = value.text .. " " .. prose:match("^%s*(.*)$")
    elseif prose then
      entry.text = entry.text .. (entry.text == "" and "" or "\n") .. prose
    elseif remark and #file.entries == 0 then
      file.text = file.text .. remark .. "\n"
    elseif remark then
      entry.name = remark
    else
      if name then name_function(entry, name, parameters, classes) end
      classes[line:match("([%w_]+) = {}$") or ""] = entry.name
      close()
    end
  end
  close()
end

---@param root string the project's folder
---@return ApiFile[]
function stubs.read(root)
  local files = {}
  for index, name in ipairs(stubs.FILES) do
    files[index] = { name = name, text = "", entries = {} }
    read_file(("%s/lua-api/stubs/%s.lua"):format(root, name), files[index])
  end
  return files
end

return stubs
