-- Checks what a package's `starts` folder declares, and answers for it. It runs after the rules have loaded, with the
-- natives of src/starts/.
---@type fun(name: string): any, table<string, any>
local use, native = ...
---@type hm.Strict
local strict = use "strict"
local states = use "test_states"

local MOST_SEATS, MOST_ORDERS_A_STEP = 16, 32
local KINDS = { "human", "random", "easy", "bot", "hard" }

local START = { id = "string", name = "string", text = "string", players = "integer", settings = "table|string",
  map = "string", seats = "table" }
local CHALLENGE = states.merge({ position = "table|string", seed = "integer", goal = "string", done = "function",
  turns = "integer", solution = "table" }, START)
local SHAPES = {
  preset = states.merge({ mods = "table" }, START),
  challenge = CHALLENGE,
  lesson = states.merge({ steps = "table" }, CHALLENGE),
  scenario = states.merge({ briefing = "table|string", epilogue = "string", arrive = "string", seed = "integer",
    goal = "string", done = "function", turns = "integer" }, START),
}
local CAMPAIGN = { name = "string", carry = "table", scenarios = "table" }
local CARRY = { units = "table", player = "table", game = "table" }
local POSITION = { map = "string", cells = "table", sides = "table", corners = "table", units = "table",
  players = "table", game = "table|string", turn = "integer", phase = "string", active = "integer" }
local STEP = { text = "string", hexes = "string", orders = "string", done = "function", nudge = "string" }

local function fail(format, ...) strict.fail(nil, format, ...) end

---@param list any
---@param what string
---@param item_type? string
---@return any[]
local function list_of(list, what, item_type)
  if type(list) ~= "table" or #strict.keys(list) ~= #list then
    fail("%s has to be a list, without gaps or names", what)
  end
  for index, item in ipairs(list) do
    if item_type and type(item) ~= item_type then
      fail("item %d of %s must be a %s, not %s", index, what, item_type, strict.show(item))
    end
  end
  return list
end

--- Each order of the text, with its spaces tidied.
---@param text string
---@param may_end? boolean
---@return string[]
local function orders_in(text, may_end)
  local orders = {}
  for line in text:gmatch("[^;\r\n]+") do
    local order = line:gsub("%s+", " "):match("^ ?(.-) ?$")
    if order:lower() == "end" then
      if not may_end then fail("a seat's script has no 'end': its phases are ended for it") end
      orders[#orders + 1] = "end"
    elseif order ~= "" then
      strict.index_of(order:match("%S+"):lower(), native.ORDERS, "order")
      orders[#orders + 1] = order
    end
  end
  return orders
end

---@param turns table
---@param what string
---@param may_end? boolean
---@return string[][]
local function orders_by_turn(turns, what, may_end)
  local read = {}
  for turn, text in ipairs(list_of(turns, what, "string")) do read[turn] = orders_in(text, may_end) end
  return read
end

---@param text string?
---@return string[]
local function hexes_in(text)
  local hexes = {}
  for hex in (text or ""):gmatch("[^%s,]+") do hexes[#hexes + 1] = hex end
  return hexes
end

---@param spec table
---@param number integer
---@return table
local function read_step(spec, number)
  local what = "step " .. number
  strict.check(spec, STEP, what)
  if not spec.text then fail("%s needs a 'text'", what) end
  local step = { text = spec.text, nudge = spec.nudge, done = spec.done, hexes = hexes_in(spec.hexes) }
  step.orders = orders_in(spec.orders or "", true)
  if spec.done and #step.orders == 0 then fail("%s has a 'done', so it needs 'orders' that bring that about", what) end
  if #step.orders > MOST_ORDERS_A_STEP then fail("%s is past the limit of %d orders", what, MOST_ORDERS_A_STEP) end
  step.lights_orders = not spec.hexes and not spec.done
  return step
end

---@param start table
---@param seats table
local function read_seats(start, seats)
  if #list_of(seats, "'seats'") > MOST_SEATS then fail("'seats' is past the limit of %d seats", MOST_SEATS) end
  for seat, player in ipairs(seats) do
    if type(player) == "string" or start.sort == "preset" then
      start.kinds[seat] = strict.index_of(player, KINDS, "kind of player")
    else
      start.kinds[seat] = -1
      start.scripts[seat] = type(player) == "function" and player or orders_by_turn(player, "seat " .. seat)
    end
  end
end

---@param start table
---@return integer
local function only_human(start)
  if #start.kinds == 0 then return 1 end
  local humans = {}
  for seat, kind in ipairs(start.kinds) do
    if kind == 0 then humans[#humans + 1] = seat end
  end
  if #humans ~= 1 then fail("'seats' needs exactly one \"human\", not %d", #humans) end
  return humans[1]
end

---@param start table
---@param spec table
local function read_goal(start, spec)
  if spec.map and spec.position then fail("give 'map' or 'position', not both (a position has its own 'map')") end
  if type(spec.position) == "table" then strict.check(spec.position, POSITION, "its position") end
  if spec.done and not spec.goal then fail("it has a 'done', so it needs a 'goal' that says the same in words") end
  if (spec.turns or 1) < 1 or (spec.turns or 1) > 1e6 then fail("'turns' is from 1 to 1000000, not %d", spec.turns) end
  if (spec.seed or 0) < 0 then fail("'seed' cannot be below 0") end
  if start.sort == "challenge" and not spec.solution then fail("it needs a 'solution': each turn's orders,") end
  if start.sort == "lesson" and not (spec.steps or {})[1] then fail("it needs a list of 'steps'") end
  start.seat, start.goal, start.done, start.turns = only_human(start), spec.goal or "Win", spec.done, spec.turns
  start.solution = orders_by_turn(spec.solution or {}, "'solution'", true)
  for number, step in ipairs(list_of(spec.steps or {}, "'steps'", "table")) do
    start.steps[number] = read_step(step, number)
  end
end

--- A briefing is steps that are only read.
---@param start table
---@param spec table
local function read_scenario(start, spec)
  start.epilogue, start.arrive = spec.epilogue or "", hexes_in(spec.arrive)
  local pages = type(spec.briefing) == "string" and { spec.briefing } or spec.briefing or {}
  for number, page in ipairs(list_of(pages, "'briefing'")) do
    local step = type(page) == "table" and page or { text = page }
    strict.check(step, { text = "string", hexes = "string" }, ("part %d of its briefing"):format(number))
    start.steps[number] = read_step(step, number)
  end
end

---@param sort string
---@param spec table
---@return table
local function read_start(sort, spec)
  strict.check(spec, SHAPES[sort], "it")
  if not (spec.id or ""):find("^[a-z0-9][a-z0-9_%-]*$") or #spec.id > 64 then
    fail("it needs an 'id' of up to 64 lower-case letters, digits, '_' and '-'")
  end
  if not spec.name then fail("it needs a 'name'") end
  local start = { sort = sort, spec = spec, id = spec.id, name = spec.name, text = spec.text or "", goal = "",
    mods = list_of(spec.mods or {}, "'mods'", "string"), kinds = {}, scripts = {}, steps = {}, solution = {} }
  read_seats(start, spec.seats or {})
  if spec.players and (spec.players < math.max(1, #start.kinds) or spec.players > MOST_SEATS) then
    fail("'players' is from %d to %d here, not %d", math.max(1, #start.kinds), MOST_SEATS, spec.players)
  end
  if sort ~= "preset" then read_goal(start, spec) end
  if sort == "scenario" then read_scenario(start, spec) end
  return start
end

--- A table has no line of its own, so this looks for its id.
---@param source string
---@param id any
---@param key? string in place of "id"
---@return integer
local function line_of(source, id, key)
  local at = type(id) == "string"
    and source:find("%f[%w_]" .. (key or "id") .. "%s*=%s*[\"']" .. id:gsub("%p", "%%%0") .. "[\"']")
  return 1 + select(2, source:sub(1, at or 0):gsub("\n", ""))
end

local starts = { all = {} }
local taken = {}

---@alias hm.StartsFile { package: string, name: string, source: string }

---@param sort string
---@param file hm.StartsFile
---@param number integer
---@param spec table
---@return table
local function add_start(sort, file, number, spec)
  local where = ("%s:%d"):format(file.name, line_of(file.source, spec.id))
  local title = ("the %s %s"):format(sort, type(spec.id) == "string" and strict.show(spec.id) or "number " .. number)
  local is_sound, start = pcall(read_start, sort, spec)
  if not is_sound then strict.fail(where, "%s: %s", title, start) end
  local key = file.package .. "/" .. start.id
  if taken[key] then strict.fail(where, "%s has the same id as a %s", title, taken[key]) end
  taken[key], start.where, start.package = sort, where, file.package
  starts.all[#starts.all + 1] = start
  return start
end

---@param campaign table
local function check_campaign(campaign)
  strict.check(campaign, CAMPAIGN, "it")
  if not campaign.name then fail("it needs a 'name'") end
  if not list_of(campaign.scenarios or {}, "'scenarios'", "table")[1] then fail("it needs a list of 'scenarios'") end
  strict.check(campaign.carry or {}, CARRY, "'carry'")
  for part, names in pairs(campaign.carry or {}) do list_of(names, ("'carry.%s'"):format(part), "string") end
end

---@param file hm.StartsFile
---@param campaign table
local function add_campaign(file, campaign)
  local is_sound, problem = pcall(check_campaign, campaign)
  if not is_sound then
    strict.fail(("%s:%d"):format(file.name, line_of(file.source, campaign.name, "name")), "a campaign: %s", problem)
  end
  for number, spec in ipairs(campaign.scenarios) do
    local start = add_start("scenario", file, number, spec)
    start.campaign, start.number, start.of = campaign.name, number, #campaign.scenarios
    start.carry = campaign.carry or {}
  end
end

--- Takes what a file has returned.
---@param sort string
---@param package string
---@param name string "package/starts/file.lua"
---@param source string
---@param list any
function starts.add(sort, package, name, source, list)
  local is_list, problem = pcall(list_of, list, "what it returns", "table")
  local first_key = sort == "scenario" and "scenarios" or "id"
  if not is_list then strict.fail(name .. ":1", "%s: return { { %s = ..., name = ... }, ... }", problem, first_key) end
  local file = { package = package, name = name, source = source }
  for number, spec in ipairs(list) do
    if sort == "scenario" then add_campaign(file, spec) else add_start(sort, file, number, spec) end
  end
end

---@param spec table
---@param options table
---@return table
local function position_of(spec, options)
  local position = states.expand(type(spec.position) == "string" and { map = spec.position } or spec.position)
  local map = position.map
  position.map = nil
  options.players = math.max(position.players and states.fill_seats(position.players) or 0, options.players)
  if map then states.lay_under(position, native.lay_map(map, options.players)) end
  return position
end

--- The game options, for the C side.
---@param number integer
---@return table
function starts.options(number)
  local start = starts.all[number]
  local spec = start.spec
  local cols, rows = (spec.map or ""):match("^(%d+)[xX](%d+)$")
  local options = {
    players = spec.players or #start.kinds > 1 and #start.kinds or (start.sort == "lesson" or start.sort == "challenge")
      and native.FEWEST or nil,
    seed = spec.seed or start.sort ~= "scenario" and 1 or nil,
    settings = states.fields(spec.settings),
    map = not cols and spec.map or nil,
    size = cols and rows and spec.map,
  }
  options.position = spec.position and position_of(spec, options)
  return options
end

--- Whether a step's condition holds; or with 0, the goal's.
---@param game hm.Game
---@param number integer
---@param step integer
---@return boolean
function starts.is_done(game, number, step)
  local start = starts.all[number]
  return (step > 0 and start.steps[step] or start).done(game, start.seat) and true or false
end

--- What a scripted seat tries, a line each.
---@param game hm.Game
---@param number integer
---@param seat hm.Seat
---@param turn integer from 1
---@return string
function starts.script(game, number, seat, turn)
  local start = starts.all[number]
  local script = start.scripts[seat] or {}
  if type(script) == "table" then return table.concat(script[turn] or {}, "\n") end
  local text = script(game, seat) or ""
  if type(text) ~= "string" then
    strict.fail(start.where, "seat %d's function has to return orders as text, not %s", seat, strict.show(text))
  end
  local is_sound, orders = pcall(orders_in, text)
  if not is_sound then strict.fail(start.where, "seat %d's function: %s", seat, orders) end
  return table.concat(orders, "\n")
end

return starts
