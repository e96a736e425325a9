-- Once every package has loaded: checks the declarations as a whole, and lays them out for the core to read.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Registries
local registries = use "registry"
---@type hm.Declared
local declared = use "declare"
---@type hm.Fields
local fields = use "fields"
---@type hm.PlainLooks
local plain = use "plain_looks"

local MODES = { "sealed", "in_turn", "auto", "decision" }
local MOST_SEATS = 16
local stores = declared.stores

--- The records in the order declared, but for those that ask to be `before` or `after` another.
---@param store hm.Store
---@return hm.Record[]
local function in_place(store)
  local ids = table.move(store.ids, 1, #store.ids, 1, {})
  for _, record in ipairs(store:each()) do
    local other = record.entry.before or record.entry.after
    if other then
      table.remove(ids, strict.index_of(record.entry.id, ids, store.what) + 1)
      local place = strict.index_of(other, ids, store.what, record.where)
      table.insert(ids, place + (record.entry.before and 1 or 2), record.entry.id)
    end
  end
  local records = {}
  for index, id in ipairs(ids) do records[index] = store.records[id] end
  return records
end

---@param record hm.Record
---@return table
local function compile_phase(record)
  local spec, prompt, hours = record.entry, record.entry.prompt, record.entry.deadline
  if not spec.mode then
    strict.fail(record.where, "the phase '%s' needs a mode: %s", spec.id, table.concat(MODES, ", "))
  end
  if (spec.together or spec.subject) and spec.mode ~= "decision" then
    strict.fail(record.where, "only a decision has `together` or `subject`, and '%s' is not one", spec.id)
  end
  return {
    together = spec.together, subject = spec.subject and fields.choices(spec.subject, nil, record.where),
    name = spec.id, label = spec.label or fields.label(spec.id), busy = spec.busy or "",
    end_label = spec.end_label or (spec.mode == "decision" and "Pass" or "End Turn"),
    mode_name = spec.mode, mode = strict.index_of(spec.mode, MODES, "mode", record.where), order_kinds = 0,
    order_limit = math.max(0, fields.clamp(spec.orders or 0)), skip_idle = spec.skip_idle,
    when = spec.when, seats = spec.seats, enter = spec.enter, check_end = spec.check_end, resolve = spec.resolve,
    timeout = spec.timeout, prompt = type(prompt) == "string" and function() return prompt end or prompt,
    deadline = type(hours) == "number" and function() return hours end or hours,
  }
end

--- The phases that take an order: those that it names, or else all in which seats give orders.
---@param order table
---@param phases table[]
---@return table[]
local function phases_of(order, phases)
  local names, taking = {}, {}
  for index, phase in ipairs(phases) do
    names[index] = phase.name
    local is_usual = phase.mode_name == "sealed" or (phase.mode_name == "in_turn" and order.cancels < 0)
    if not order.phase and is_usual then taking[#taking + 1] = phase end
  end
  for _, name in ipairs(type(order.phase) == "string" and { order.phase } or order.phase or {}) do
    if not stores.phase.removed[name] then
      taking[#taking + 1] = phases[strict.index_of(name, names, "phase", order.where) + 1]
    end
  end
  return taking
end

---@param orders table[]
---@return table[]
local function compile_phases(orders)
  local phases, playable = {}, false
  for index, record in ipairs(in_place(stores.phase)) do
    phases[index] = compile_phase(record)
    playable = playable or record.entry.mode ~= "decision"
  end
  if not playable then
    strict.fail(nil, '%s/init.lua: the rules need a phase, such as hm.rules.phase "play" { mode = "in_turn" }',
      registries.ruleset)
  end
  for index, order in ipairs(orders) do
    for _, phase in ipairs(phases_of(order, phases)) do
      if order.cancels >= 0 and phase.mode_name ~= "sealed" then
        strict.fail(order.where, "'%s' cancels a waiting order, but the phase '%s' is not sealed",
          order.name, phase.name)
      end
      phase.order_kinds = phase.order_kinds | 1 << (index - 1)
    end
  end
  return phases
end

--- One function that runs them all, or nil if there are none.
---@param functions function[]
---@return function?
local function chain(functions)
  if #functions <= 1 then return functions[1] end
  return function(...)
    for index = 1, #functions do functions[index](...) end
  end
end

---@return table<string, function>
local function compile_handlers()
  local lists, handlers = {}, {}
  for index in ipairs(declared.MOMENTS) do lists[index] = {} end
  for _, record in ipairs(in_place(stores.handler)) do
    if not record.entry.run then
      strict.fail(record.where, "the handler '%s' needs a function to `run`", record.entry.id)
    end
    local moment = strict.index_of(record.entry.on, declared.MOMENTS, "moment", record.where)
    table.insert(lists[moment + 1], record.entry.run)
  end
  for index, moment in ipairs(declared.MOMENTS) do handlers[moment] = chain(lists[index]) end
  return handlers
end

--- The moment after an order is part of its effect, so rules without a handler for it pay nothing.
---@param order table
---@param handle function
local function follow_with(order, handle)
  local apply = order.apply
  order.apply = function(game, seat, ...)
    if apply then apply(game, seat, ...) end
    if game.over then return end
    local given = { name = order.name, seat = seat }
    for index, arg in ipairs(order.args) do given[arg.name] = given[arg.name] or (select(index, ...)) end
    handle(game, seat, given)
  end
end

---@param store hm.Store
---@param into table<string, function>?
---@return table<string, function>
local function functions_in(store, into)
  local functions = into or {}
  for _, id in ipairs(store.ids) do functions[id] = store:get(id) end
  return functions
end

---@param given integer|table
---@param where string
---@return table<string, integer> # by level
local function compile_effort(given, where)
  local levels, effort = { "easy", "bot", "hard" }, { easy = 100, bot = 100, hard = 100 }
  for level, percent in pairs(type(given) == "table" and given or { easy = given, bot = given, hard = given }) do
    strict.index_of(level, levels, "level", where)
    if math.type(percent) ~= "integer" or percent < 1 or percent > 1000 then
      strict.fail(where, "`effort` is a percentage, from 1 to 1000")
    end
    effort[level] = percent --[[@as integer]]
  end
  return effort
end

---@return table<string, integer> effort
---@return integer? win
local function compile_bots()
  local record = stores.bots.records.bots
  local effort, win = compile_effort(record.entry.effort or 100, record.where), record.entry.win
  if win and (win < 1 or win > 1000000000) then
    strict.fail(record.where, "`win` is the score of a won game, from 1 to 1000000000")
  end
  return effort, win
end

---@return table
local function compile_players()
  local record = stores.players.records.players
  local min = record.entry.min or math.min(2, record.entry.max or 2)
  local max = record.entry.max or math.max(min, record.entry.default or min)
  local default = record.entry.default or min
  if min < 1 or min > default or default > max or max > MOST_SEATS then
    strict.fail(record.where, "players need 1 <= min <= default <= max <= %d, the limit of seats", MOST_SEATS)
  end
  local effort, win = compile_bots()
  return {
    min = min, max = max, default = default,
    easy_effort = effort.easy, bot_effort = effort.bot, hard_effort = effort.hard, bot_win = win,
  }
end

---@return table[]
local function compile_charts()
  local charts = {}
  for index, record in ipairs(stores.chart:each()) do
    local spec = record.entry
    local rows = spec.rows or strict.fail(record.where, "the chart '%s' needs `rows`", spec.id)
    charts[index] = {
      name = spec.id, label = spec.label or fields.label(spec.id), help = spec.help or "", opens = spec.opens,
      rows = type(rows) == "function" and rows or function() return rows end,
    }
  end
  return charts
end

---@param record hm.Record
---@return integer[]
local function compile_edges(record)
  local seats = { 0, 0, 0, 0 }
  for edge, seat in pairs(record.entry.edges or {}) do
    if math.type(seat) ~= "integer" or seat < 1 or seat > MOST_SEATS then
      strict.fail(record.where, "an edge wears a seat's colour, as in { top = 1 }, not %s", strict.show(seat))
    end
    seats[strict.index_of(edge, { "top", "bottom", "left", "right" }, "edge", record.where) + 1] = seat
  end
  return seats
end

---@return table
local function compile_looks()
  local record, looks = stores.style.records.style, plain.prepare(fields.list, stores.kind:each()) --[[@as table]]
  functions_in(stores.look, looks)
  looks.card = plain.card_by_names(looks.card or plain.card)
  ---@param text any
  ---@return integer
  local function colour(text)
    local read = native.colour(text)
    if not read then strict.fail(record.where, '%s is not a colour such as "#3fa55b"', strict.show(text)) end
    return read --[[@as integer]]
  end
  looks.seat_colours = {}
  for seat, text in ipairs(record.entry.seat_colours or {}) do looks.seat_colours[seat] = colour(text) end
  looks.own_colour = record.entry.own_colour and colour(record.entry.own_colour)
  looks.grid = record.entry.grid and colour(record.entry.grid)
  looks.borders, looks.edges, looks.charts = record.entry.borders, compile_edges(record), compile_charts()
  looks.turn_label = record.entry.turn_label ~= "" and record.entry.turn_label or "Turn"
  looks.standing_label = record.entry.standing_label or (looks.standing and "Score" or "Holdings")
  return looks
end

--- The console is compiled only if somebody uses it.
---@return table<string, function>
local function compile_hooks()
  local hooks = functions_in(stores.hook)
  hooks.migrate = hooks.migrate and use("migrate")(hooks.migrate)
  hooks.console = function(game, request) return use("console").run(game, request) end
  hooks.complete = function(game, request) return use("console").complete(game, request) end
  return hooks
end

---@return string?
local function unit_naming()
  for _, field in ipairs(fields.list) do
    if field.names_units then return field.name end
  end
end

---@return table
return function()
  registries.freeze()
  functions_in(stores.formula, declared.formulas)
  for _, run in ipairs(declared.when_loaded) do run() end
  fields.compile()
  local fog = stores.fog.records.fog.entry.remembers and use("fog")() or {}
  local orders, handlers = use("orders")(), compile_handlers()
  for _, order in ipairs(handlers.after_order and orders or {}) do
    if order.cancels < 0 then follow_with(order, handlers.after_order) end
  end
  return {
    players = compile_players(), fields = fields.list, orders = orders, phases = compile_phases(orders),
    handlers = handlers, fog = fog, hooks = compile_hooks(), looks = compile_looks(),
    unit_naming = unit_naming(), unit_depth = fields.unit_depth,
  }
end
