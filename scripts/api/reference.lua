-- Lays the stubs out as docs/api.md. Runs in stock Lua.

local PREFACE = [[
# The script API

<!-- Made from lua-api/stubs by scripts/api-docs. Edit the stubs, not this page. -->

Everything that a ruleset, a mod or a test can use. [The tutorial](tutorial.md) and [the cookbook](cookbook.md) show it
at work, [Modding](modding.md) covers packages and tools, and [The sandbox](sandbox.md) Lua itself. `hexmoot init` gives
your editor this same text. A `?` marks what may be left out.

The same conventions hold throughout:

- **Names** are in `snake_case` and British spelling (`colour`, `neighbours`, `centre`). A plural gives a list, and a
  singular one thing. A seat is a number; `players` holds the seats' fields. Tests use the names of [the pipe](pipe.md).
- **Arguments** come in one order. A callback gets the game, then any seat, then the rest. A method takes what it is
  about first, and what may be left out last. `from` comes before `to`.
- **Nothing** is nil for a hex, a unit or an answer, `hm.NOBODY` (0) for an owner, `""` in a name field, and an empty
  list for several. A question gets true or false. A misspelt name or a value that cannot be is an error, never nil.
- **Checks** (`check`, `precheck`, `check_end`) return the reason against, as text; nil or false means yes.
- **Lists** from the engine are yours to change, and a loop walks them with one variable: `for hex in game:hexes() do`.
  Your own lists need `ipairs`. Seats, directions, columns, rows and turns count from 1.
- **Effects** are `apply`, `enter`, `resolve`, `timeout` and handlers. Only they may roll dice, emit events or end
  things, and such methods say "Effects only". A method that says nothing can be called wherever there is a `game`.
]]

local TITLES = {
  hm = "The engine", rules = "Declaring rules", args = "Arguments of orders", game = "The game",
  paths = "Movement and sight", march = "Marches", helpers = "Lists and text", looks = "Looks", test = "Tests",
  piles = "Piles", starts = "Presets, lessons and challenges",
}

--- How scripts reach the classes whose functions the stubs put on a local.
local PREFIXES = {
  ["hm.Rules"] = "hm.", ["hm.Args"] = "hm.", ["hm.Boards"] = "hm.", ["hm.Lists"] = "hm.", ["hm.Texts"] = "hm.",
}

---@param heading string
---@return string
local function link(heading)
  return ("[%s](#%s)"):format(heading, (heading:lower():gsub(" ", "-"):gsub("[^%w_-]", "")))
end

---@param text string
---@return string
local function in_cell(text) return (text:gsub("|", "\\|")) end

---@param value ApiValue
---@return string
local function name_of(value) return value.name .. (value.optional and "?" or "") end

---@param entry ApiEntry
---@return string
local function signature(entry)
  local parameters, results = {}, {}
  for index, value in ipairs(entry.fields) do parameters[index] = name_of(value) .. ": " .. value.type end
  for index, value in ipairs(entry.results) do results[index] = value.type end
  return ("%s%s(%s)%s"):format(PREFIXES[entry.owner] or "", entry.name, table.concat(parameters, ", "),
    #results > 0 and ": " .. table.concat(results, ", ") or "")
end

---@param entry ApiEntry
---@return string
local function notes(entry)
  local lines = {}
  for _, value in ipairs(entry.fields) do
    if value.text ~= "" then lines[#lines + 1] = ("- `%s`: %s"):format(value.name, value.text) end
  end
  for _, value in ipairs(entry.results) do
    if value.name ~= "" then
      lines[#lines + 1] = ("- Returns `%s`%s"):format(value.name, value.text ~= "" and ": " .. value.text or "")
    end
  end
  return table.concat(lines, "\n")
end

---@param entry ApiEntry
---@param types table<string, boolean> those that have a heading
---@return string
local function field_table(entry, types)
  local lines = { "| Field | Type | |", "|---|---|---|" }
  for _, field in ipairs(entry.fields) do
    local type = types[field.type] and link(field.type) or "`" .. in_cell(field.type) .. "`"
    lines[#lines + 1] = ("| `%s` | %s | %s |"):format(name_of(field), type, in_cell(field.text))
  end
  return #entry.fields > 0 and table.concat(lines, "\n") or ""
end

--- An entry's paragraphs, some of which may be empty.
---@param entry ApiEntry
---@param types table<string, boolean>
---@return string[]
local function paragraphs(entry, types)
  if entry.kind == "heading" then return { "### " .. entry.name } end
  if entry.kind == "function" then return { ("**`%s`**\\\n%s"):format(signature(entry), entry.text), notes(entry) } end
  if entry.kind == "alias" then return { "### " .. entry.name, "`" .. entry.type .. "`", entry.text } end
  if entry.text == "" and not entry.parent and #entry.fields == 0 then return {} end -- a class that is taken up again
  return {
    "### " .. entry.name,
    entry.text,
    entry.parent and ("It has all that %s has."):format(link(entry.parent)) or "",
    #entry.overloads > 0 and ("Called as `%s`."):format(table.concat(entry.overloads, "` or `")) or "",
    field_table(entry, types),
  }
end

---@param files ApiFile[]
---@return string
return function(files)
  local parts, contents, types = {}, {}, {}
  for index, file in ipairs(files) do
    contents[index] = link(TITLES[file.name])
    for _, entry in ipairs(file.entries) do types[entry.name] = entry.kind ~= "function" end
  end
  ---@param text string
  local function add(text)
    if text ~= "" then parts[#parts + 1] = (text:gsub("\\?\n$", "")) end
  end
  add(PREFACE)
  add(table.concat(contents, " · "))
  for _, file in ipairs(files) do
    add("## " .. TITLES[file.name])
    add(file.text)
    for _, entry in ipairs(file.entries) do
      for _, paragraph in ipairs(paragraphs(entry, types)) do add(paragraph) end
    end
  end
  return table.concat(parts, "\n\n") .. "\n"
end
