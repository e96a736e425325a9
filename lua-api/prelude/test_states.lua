-- States as tests read them, and the short forms in which tests and starts write their parts.
---@type fun(name: string): any, table<string, function>
local use, native = ...
---@type hm.Strict
local strict = use "strict"

local states = {}

--- What a state leaves out where there is none.
local OPTIONAL = {
  cargo = true, corners = true, decisions = true, holes = true, layout = true, others = true, sides = true,
  stage = true, unseen = true, wrap = true,
}

--- Turns the nulls in what a native has returned into nil. Reading any other missing name is then a mistake.
---@param value any
---@return any
function states.receive(value)
  if type(value) ~= "table" then return value end
  local names = {}
  for key, item in pairs(value) do
    if type(key) == "string" then names[key] = true end
    if type(item) == "userdata" then value[key] = nil else states.receive(item) end
  end
  if not next(names) then return value end
  return setmetatable(value, {
    __index = function(_, key)
      if type(key) ~= "string" or names[key] or OPTIONAL[key] then return nil end
      local turned = key:gsub("^(%w+)%-(%w+)$", "%2-%1")
      if names[turned] then return value[turned] end
      strict.fail(nil, "there is no '%s' here%s", key, native.hint(key, strict.keys(names)))
    end,
  })
end

local WORDS = { ["true"] = true, ["false"] = false }

--- Reads "owner=1 terrain=forest road". With `first`, a first word on its own is the value of that field.
---@param written any
---@param first? string
---@return any
function states.fields(written, first)
  if type(written) ~= "string" then return written end
  local fields = {}
  for word in written:gmatch("%S+") do
    local name, text = word:match("^(.-)=(.*)$")
    if not name and first and not next(fields) then
      fields[word:find("[-/]") and "place" or first] = word:upper()
    elseif not name then
      fields[word] = true
    elseif WORDS[text] ~= nil then
      fields[name] = WORDS[text]
    else
      fields[name] = text:match("^%-?%d+$") and tonumber(text) or text
    end
  end
  return fields
end

---@param into table
---@param from table?
---@return table
function states.merge(into, from)
  for key, value in pairs(from or {}) do into[key] = value end
  return into
end

--- The places in a key such as "A1 B2", or the sides along "A1-A2-A3".
---@param key string
---@return string[]
local function places_in(key)
  local places = {}
  for word in key:upper():gmatch("[^%s,]+") do
    local last
    for hex in word:gmatch("[^-]+") do
      if last then places[#places + 1] = last .. "-" .. hex end
      last = hex
    end
    if last == word then places[#places + 1] = word end
  end
  return places
end

--- Gives each place its own fields. A key that names fewer places overrides one that names more.
---@param written table
---@return table
local function by_place(written)
  local entries, places = {}, {}
  for key, fields in pairs(written) do entries[#entries + 1] = { places_in(tostring(key)), states.fields(fields) } end
  table.sort(entries, function(a, b) return #a[1] > #b[1] end)
  for _, entry in ipairs(entries) do
    for _, place in ipairs(entry[1]) do places[place] = states.merge(places[place] or {}, entry[2]) end
  end
  return places
end

---@param list table
---@param first? string
---@return table
local function each_fields(list, first)
  local expanded = {}
  for index, written in pairs(list) do expanded[index] = states.fields(written, first) end
  return expanded
end

--- A copy of part of a state, with every short form written out.
---@param written table
---@return table
function states.expand(written)
  local state = states.merge({}, written)
  if state.cells then state.cells = by_place(state.cells) end
  if state.sides then state.sides = by_place(state.sides) end
  if state.corners then state.corners = by_place(state.corners) end
  if state.units then state.units = each_fields(state.units, "at") end
  if type(state.players) == "table" then state.players = each_fields(state.players) end
  state.game, state.settings = states.fields(state.game), states.fields(state.settings)
  return state
end

--- Puts what a map has laid out under the position's own places and units.
---@param position table
---@param laid table
function states.lay_under(position, laid)
  local map = states.receive(laid)
  for _, part in ipairs({ "cells", "sides", "corners" }) do
    for place, fields in pairs(position[part] or {}) do states.merge(map[part][place], fields) end
  end
  for _, unit in ipairs(position.units or {}) do table.insert(map.units, unit) end
  position.board, position.cells, position.sides, position.units = map.board, map.cells, map.sides, map.units
  position.corners = map.corners
end

--- A list of seats may leave some out.
---@param players table
---@return integer
function states.fill_seats(players)
  local count = 0
  for seat in pairs(players) do count = math.max(count, seat) end
  for seat = 1, count do players[seat] = players[seat] or {} end
  return count
end

return states
