-- Holds the stubs against what the engine knows. Runs in stock Lua, and gets the project's folder.
local root = ...
package.path = root .. "/scripts/api/?.lua"
local stubs = require "stubs"
local files = stubs.read(root)

local entries = {}
for _, file in ipairs(files) do table.move(file.entries, 1, #file.entries, #entries + 1, entries) end

local function add_quoted(names, text)
  for word in text:gmatch('"([%w_]+)"') do names[word] = true end
end

--- A class's members; or the words of an alias, or those that a class is called with.
local function add_declared(names, type)
  for _, entry in ipairs(entries) do
    if entry.owner == type then names[entry.member] = true end
    if entry.name == type then
      add_quoted(names, entry.type or table.concat(entry.overloads))
      if next(names) and #entry.overloads > 0 then break end
      for _, field in ipairs(entry.fields) do
        if not field.name:match("^%[%d+%]$") then names[field.name] = true end -- a place in a list has no name
      end
      if entry.parent then add_declared(names, entry.parent) end
    end
  end
  return names
end

local function note_missing(notes, names, among, note)
  for name in pairs(names) do
    if not among[name] then notes[#notes + 1] = ("'%s' %s"):format(name, note) end
  end
end

local compare = {}

--- What differs between the stubs of a type and the engine's names for it, which come with spaces between.
function compare.differences(type, names)
  local declared, bound, notes = add_declared({}, type), {}, {}
  for name in names:gmatch("%S+") do bound[name] = true end
  note_missing(notes, bound, declared, "has no stub")
  note_missing(notes, declared, bound, "is only in the stubs")
  return table.concat(notes, "; ")
end

--- The classes with members that are neither in the list nor the parent of one that is.
function compare.classes_besides(list)
  local covered, left = {}, {}
  for name in list:gmatch("%S+") do covered[name] = true end
  for index = #entries, 1, -1 do
    local entry = entries[index]
    if entry.parent and covered[entry.name] then covered[entry.parent] = true end
    local class = entry.kind == "class" and #entry.fields > 0 and entry.name or entry.owner
    if class and not covered[class] then left[#left + 1], covered[class] = class, true end
  end
  return table.concat(left, " ")
end

function compare.files() return table.concat(stubs.FILES, ".lua ") .. ".lua" end

function compare.reference() return require "reference"(files) end

return compare
