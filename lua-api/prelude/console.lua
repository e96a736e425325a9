-- The console. It keeps nothing between lines: a request's first line is Lua for the console's variables, and so is the
-- answer's. That lets variables outlive a reload, and lets a game file record all that a line depends on.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Show
local show = use "show"

--- The game's methods whose answers are hexes.
local GIVE_HEXES = {
  hex = true, hexes = true, neighbour = true, neighbours = true, within = true, ring = true, line = true,
  region = true, spread = true, side_hexes = true, path = true, reach = true, from_axial = true,
}

--- Fields that can also be called.
local LISTED = { units = true, sides = true, corners = true }

local console = {}

---@param request string
---@return table variables
---@return string code
local function read_request(request)
  local source, code = request:match("^([^\n]*)\n(.*)$")
  local make = assert(native.compile("return {" .. source .. "}", { list = native.list }))
  return make(), code
end

---@param game hm.Game
---@param lines string[]
---@return table<string, any>
local function helpers_for(game, lines)
  local frame = native.failed_call()
  return {
    locals = frame and function() lines[#lines + 1] = use("failed_call").list(game, frame) end,
    game = game,
    cell = function(hex) return show.fields_of(game, "cell_field", hex) end,
    unit = function(unit) return show.fields_of(game, "unit_field", unit) end,
    player = function(seat) return show.fields_of(game, "player_field", seat) end,
    print = function(...)
      local values = table.pack(...)
      for index = 1, values.n do
        if type(values[index]) ~= "string" then values[index] = show.value(game, values[index], false) end
      end
      lines[#lines + 1] = table.concat(values, "  ")
    end,
  }
end

--- The names of the failed call that the console is looking into, if it is.
---@return table<string, fun(): any>
local function failed_scope()
  local frame = native.failed_call()
  return frame and use("failed_call").scope(frame) or {}
end

---@param variables table
---@param helpers table<string, any>
---@return table
local function globals_of(variables, helpers)
  local scope = failed_scope()
  return setmetatable({}, {
    __newindex = function(_, name, value)
      if scope[name] then error(("'%s' is the failed call's, and cannot be changed"):format(name), 0) end
      variables[name] = value
    end,
    __index = function(_, name)
      if scope[name] then return scope[name]() end
      if variables[name] ~= nil then return variables[name] end
      return helpers[name] or (name:match("^%u+%d+$") and helpers.game:hex(name)) or _ENV[name]
    end,
  })
end

--- For each expression of the code. Judged by the name that it ends in, less its arguments or index.
---@param code string
---@return boolean[]
local function give_hexes(code)
  local bare = code:gsub("%b()", ""):gsub("%b{}", ""):gsub("%b[]", ""):gsub('%b""', ""):gsub("%b''", "")
  local answers = {}
  for expression in (bare .. ","):gmatch("(.-),") do
    local name = expression:match("^%s*[%w_.:]-([%w_]+)%s*$") or ""
    answers[#answers + 1] = GIVE_HEXES[name] or name:match("^%u+%d+$") ~= nil or show.names_hexes(name)
  end
  return answers
end

---@param variables table
---@param lines string[]
---@return string
local function write_variables(variables, lines)
  local parts = {}
  for name, value in pairs(variables) do
    local literal = show.literal(value)
    if literal then parts[#parts + 1] = ("[%s]=%s"):format(show.literal(name), literal) end
    if not literal then lines[#lines + 1] = ("'%s' is not kept: only plain data lasts beyond its line"):format(name) end
  end
  return table.concat(parts, ",")
end

---@param game hm.Game
---@param request string
---@return string
function console.run(game, request)
  local variables, code = read_request(request)
  local lines = {}
  local globals = globals_of(variables, helpers_for(game, lines))
  local chunk, problem = native.compile("return " .. code, globals)
  if not chunk then chunk, problem = native.compile(code, globals) end
  if not chunk then error(problem, 0) end

  local results, are_hexes = table.pack(chunk()), give_hexes(code)
  for index = 1, results.n do
    results[index] = show.value(game, results[index], are_hexes[math.min(index, #are_hexes)])
  end
  if results.n > 0 then lines[#lines + 1] = table.concat(results, ", ") end
  local kept = write_variables(variables, lines)
  return kept .. "\n" .. table.concat(lines, "\n")
end

---@param game hm.Game
---@param value any
---@return table
local function members_of(game, value)
  if value == game.vars then return show.fields_of(game, "game_field") end
  if value == game.settings then return show.fields_of(game, "setting") end
  local members = {}
  for key, member in pairs(type(value) == "table" and value or {}) do members[key] = member end
  for _, name in ipairs(value == game and native.PROPERTIES or {}) do members[name] = true end
  return members
end

--- The names that the last word of the code could become.
---@param game hm.Game
---@param request string
---@return string[]
function console.complete(game, request)
  local variables, code = read_request(request)
  local path, start = code:match("[%w_.:]*$"):gsub("^.*%.%.", ""):match("^(.-)([%w_]*)$")
  local members = members_of(game, _ENV)
  for _, more in ipairs({ helpers_for(game, {}), variables }) do
    for name, value in pairs(more) do members[name] = value end
  end
  for name, get in pairs(failed_scope()) do members[name] = name == path:match("[%w_]+") and get() or true end
  for name in path:gmatch("[%w_]+") do members = members_of(game, members[name]) end

  local names = {}
  for name, member in pairs(members) do
    local is_method = type(member) == "function"
    local suits = not (path == "game." and is_method) and not (path == "game:" and not is_method and not LISTED[name])
    if suits and type(name) == "string" and name:sub(1, #start) == start then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

return console
