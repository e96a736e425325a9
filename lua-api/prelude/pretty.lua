-- Values as text for people to read. It is the same in every process, and bounded whatever the value.
local WIDTH, DEEPEST, LONGEST_TEXT = 100, 5, 200
local MOST_IN_TABLE, MOST_IN_ALL, MOST_COUNTED = 120, 300, 100000
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }

---@class hm.Pretty
local pretty = {}

--- Gives the text for a value that it knows; or nil, and perhaps a table to show in its place. `key` is the nearest one
--- above it that is not a place in a list.
---@alias hm.Special fun(value: any, key: any, depth: integer): string?, table?

---@class hm.Showing
---@field special? hm.Special
---@field left integer how many more items there is room for
---@field open table<table, boolean> the tables that are being shown

---@param text string
---@param unsafe string a pattern for the bytes to escape
---@return string
function pretty.quote(text, unsafe)
  ---@param byte string
  local function escape(byte) return ESCAPES[byte] or ("\\%03d"):format(byte:byte()) end
  return '"' .. text:gsub(unsafe, escape) .. '"'
end

---@param text string
---@param depth integer
---@return string
local function show_text(text, depth)
  if depth == 0 or #text <= LONGEST_TEXT then return pretty.quote(text, '[%c"\\]') end
  local start = text:sub(1, LONGEST_TEXT):gsub("[\192-\255][\128-\191]*$", "")
  return ("%s... %d more bytes"):format(pretty.quote(start, '[%c"\\]'), #text - #start)
end

---@param parts string[]
---@param depth integer
---@return string
local function lay_out(parts, depth)
  local line, indent = table.concat(parts, ", "), ("  "):rep(depth)
  if #parts == 0 then return "{}" end
  if #indent + #line <= WIDTH and not line:find("\n") then return "{ " .. line .. " }" end
  local lines = {}
  for _, part in ipairs(parts) do
    local fits = #lines > 0 and #part < 24 and #lines[#lines] + #part < WIDTH
    lines[#lines + (fits and 0 or 1)] = (fits and lines[#lines] .. " " or indent .. "  ") .. part .. ","
  end
  return "{\n" .. table.concat(lines, "\n") .. "\n" .. indent .. "}"
end

---@type fun(showing: hm.Showing, value: any, key: any, depth: integer): string
local show

---@param showing hm.Showing
---@param value table
---@param outer_key any
---@param depth integer
---@return string
local function show_table(showing, value, outer_key, depth)
  local parts, count = {}, 0
  for key, item in pairs(value) do
    count = count + 1
    if count <= MOST_IN_TABLE and showing.left > 0 then
      showing.left = showing.left - 1
      if key == count then
        parts[count] = show(showing, item, outer_key, depth + 1)
      else
        local is_name = type(key) == "string" and #key <= LONGEST_TEXT and key:match("^[%a_][%w_]*$")
        local label = is_name and key or "[" .. show(showing, key, nil, depth + 1) .. "]"
        parts[count] = label .. " = " .. show(showing, item, key, depth + 1)
      end
    end
    if count == MOST_COUNTED then break end
  end
  if count > #parts then
    parts[#parts + 1] = ("... %s%d more"):format(count == MOST_COUNTED and "at least " or "", count - #parts)
  end
  return lay_out(parts, depth)
end

function show(showing, value, key, depth)
  if type(value) == "string" then return show_text(value, depth) end
  if showing.special then
    local text, stand_in = showing.special(value, key, depth)
    if text then return text end
    value = stand_in or value
  end
  if type(value) == "function" then return "<function>" end
  local metatable = type(value) == "table" and getmetatable(value)
  if type(value) ~= "table" or (type(metatable) == "table" and metatable.__tostring) then return tostring(value) end
  if showing.open[value] then return "<cycle>" end
  if depth >= DEEPEST then return "{ ... }" end
  showing.open[value] = true
  local is_shown, text = pcall(show_table, showing, value, key, depth)
  showing.open[value] = nil
  return is_shown and text or "<table that cannot be listed>"
end

---@param value any
---@param special hm.Special?
---@param key any what the value goes by, for `special`
---@param most_items integer?
---@return string
function pretty.value(value, special, key, most_items)
  return show({ special = special, left = most_items or MOST_IN_ALL, open = {} }, value, key, 0)
end

return pretty
