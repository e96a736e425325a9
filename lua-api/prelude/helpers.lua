-- `hm.list` and `hm.text`: what rules do with lists and words, whatever the game.

---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Strict
local strict = use "strict"

local list, text = {}, {}

---@param usage string such as "list.map(list, function(item) end)"
---@param value any
---@param wanted string
local function need(usage, value, wanted)
  if type(value) == wanted then return end
  strict.fail(nil, "write hm.%s: it needs a %s, not %s", usage, wanted, strict.show(value))
end

---@param name string
---@param items any
---@param callback any
local function need_list_and_function(name, items, callback)
  if type(items) == "table" and type(callback) == "function" then return end
  local usage = ("list.%s(list, function(item) end)"):format(name)
  need(usage, items, "table")
  need(usage, callback, "function")
end

--- Some of a list's items can be walked directly if all of them could: they still differ from each other.
---@param items table
---@param some table
---@return table
local function like(items, some)
  return getmetatable(items) == "list" and native.list(some) or some
end

---@param items any[]
---@param test fun(item: any): any
---@return any[]
function list.filter(items, test)
  need_list_and_function("filter", items, test)
  local kept = {}
  for index = 1, #items do
    local item = items[index]
    if test(item) then kept[#kept + 1] = item end
  end
  return like(items, kept)
end

---@param items any[]
---@param change fun(item: any): any
---@return any[]
function list.map(items, change)
  need_list_and_function("map", items, change)
  local changed = {}
  for index = 1, #items do changed[#changed + 1] = change(items[index]) or nil end
  return changed
end

---@param items any[]
---@param count integer
---@return any[]
function list.first(items, count)
  need("list.first(list, count)", items, "table")
  need("list.first(list, count)", count, "number")
  return like(items, table.move(items, 1, math.min(count, #items), 1, {}))
end

---@param ... any[]
---@return any[]
function list.join(...)
  local all = {}
  for index = 1, select("#", ...) do
    local items = select(index, ...)
    need("list.join(list, list...)", items, "table")
    table.move(items, 1, #items, #all + 1, all)
  end
  return all
end

---@param items any[]
---@param key fun(item: any): any
---@return any[]
function list.sort_by(items, key)
  need_list_and_function("sort_by", items, key)
  local keys, unsorted = {}, {}
  for index = 1, #items do
    keys[index], unsorted[index] = key(items[index]), items[index]
    if not keys[index] then strict.fail(nil, "hm.list.sort_by got no key for item %d", index) end
  end
  native.sort_by_keys(items, keys, unsorted)
  return items
end

---@param items any[]
---@param key fun(item: any): any
---@return any, any
function list.min_by(items, key)
  need_list_and_function("min_by", items, key)
  local best, least
  for index = 1, #items do
    local value = key(items[index])
    if value and (not least or value < least) then best, least = items[index], value end
  end
  return best, least
end

---@param items any[]
---@param key fun(item: any): any
---@return any, any
function list.max_by(items, key)
  need_list_and_function("max_by", items, key)
  local best, most
  for index = 1, #items do
    local value = key(items[index])
    if value and (not most or value > most) then best, most = items[index], value end
  end
  return best, most
end

---@param count number
---@param one string
---@param several string?
---@return string
function text.count(count, one, several)
  need('text.count(3, "hex", "hexes")', count, "number")
  need('text.count(3, "hex", "hexes")', one, "string")
  return ("%s %s"):format(math.tointeger(count) or count, count == 1 and one or several or one .. "s")
end

---@param words (string|number)[]
---@param conjunction string?
---@return string
function text.series(words, conjunction)
  need('text.series { "a", "b" }', words, "table")
  if #words < 2 then return table.concat(words) end
  return ("%s %s %s"):format(table.concat(words, ", ", 1, #words - 1), conjunction or "and", words[#words])
end

---@param cards table<string, integer>
---@return string
function text.cards(cards)
  need("text.cards { wood = 2 }", cards, "table")
  local parts = {}
  for card, count in pairs(cards) do
    if math.type(count) ~= "integer" then strict.fail(nil, "write hm.text.cards { wood = 2 }") end
    if count > 0 then parts[#parts + 1] = ("%d %s"):format(count, card) end
  end
  return #parts > 0 and text.series(parts) or "nothing"
end

return { list = strict.seal(list, "hm.list"), text = strict.seal(text, "hm.text") }
