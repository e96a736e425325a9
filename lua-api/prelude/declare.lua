-- The global `hm`: what packages call to declare their rules, and the shape of each declaration.
---@type fun(name: string): any, hm.Native
local use, native = ...
---@type hm.Strict
local strict = use "strict"
---@type hm.Registries
local registries = use "registry"
---@type hm.PlainLooks
local plain = use "plain_looks"
local helpers = use "helpers"

---@class hm.Declared
---@field stores table<string, hm.Store>
---@field formulas table<string, function> behind `hm.formulas`
---@field when_loaded function[]
local declared = { stores = {}, formulas = {}, when_loaded = {} }

declared.MOMENTS = { "setup", "position", "turn_start", "turn_end", "game_end", "after_order" }

---@param base table
---@param more table
---@return table
local function with(base, more)
  local both = {}
  for key, value in pairs(base) do both[key] = value end
  for key, value in pairs(more) do both[key] = value end
  return both
end

local TEXTS = { label = "string", help = "string" }
local VALUE = with(TEXTS, {
  type = "string", default = "integer|boolean|string", min = "integer", max = "integer", choices = "table",
  was = "string", renamed = "table",
})
local FIELD = with(VALUE, { visible = "string|function" })
local PLACED = { before = "string", after = "string" }
local PHASE = with(PLACED, {
  mode = "string", label = "string", busy = "string", end_label = "string", orders = "integer", skip_idle = "boolean",
  when = "function", seats = "function", enter = "function", check_end = "function", resolve = "function",
  timeout = "function", deadline = "integer|function", prompt = "string|function",
  together = "boolean", subject = "table",
})
local ORDER = with(TEXTS, {
  phase = "string|table", args = "table", key = "integer", cancels = "string", limit = "integer", resigns = "boolean",
  narrated = "boolean", public = "boolean",
  precheck = "function", check = "function", plan = "function", apply = "function", preview = "function",
  confirm = "boolean", click_priority = "integer",
})

local ARG = {
  name = "string", help = "string", optional = "boolean", values = "function", check = "function", exact = "boolean",
  if_none = "string",
}
local REPEATABLE = with(ARG, { repeated = "boolean", shortlist = "function" })
local FILTERS = { owner = "string|integer", where = "table" }
local BOUNDS = { from = "string", min = "integer|string|function", max = "integer|string|function" }
local ON_BOARD = with(with(REPEATABLE, FILTERS), with(BOUNDS, { adjacent = "boolean" }))
local BETWEEN_HEXES = with(with(REPEATABLE, FILTERS), { from = "string", adjacent = "boolean", empty = "boolean" })
local ARG_SHAPES = {
  hex = with(ON_BOARD, { empty = "boolean" }),
  path = with(with(ARG, FILTERS), with(BOUNDS, { empty = "boolean" })),
  side = BETWEEN_HEXES,
  corner = BETWEEN_HEXES,
  unit = ON_BOARD,
  number = with(with(REPEATABLE, BOUNDS), { default = "integer" }),
  choice = with(REPEATABLE, { choices = "table", default = "string", directions = "boolean", pile = "string" }),
  bundle = with(ARG, { choices = "table", pile = "string", min = "integer|function", max = "integer|function" }),
  player = with(REPEATABLE, FILTERS),
}

local function nothing() end

---@return table
local function empty() return {} end

--- What a wrapper of `score` gets where the rules have none: the seat's lead in hexes and units.
---@param game hm.Game
---@param seat hm.Seat
---@return number
local function plain_score(game, seat)
  local lead, rivals, has_units = 0, math.max(1, #game:enemies(seat)), declared.stores.kind.ids[1]
  for other in game:seats() do
    local held = game:count_hexes { owner = other } + (has_units and 2 * game:count_units { owner = other } or 0)
    lead = lead + (game:allied(seat, other) and held or -held / rivals)
  end
  return lead
end

---@type table<string, [string, hm.RegistryOptions]>
local BUILT_IN = {
  setting = { "setting", { shape = with(VALUE, {
    default = "integer|boolean|string|function", online = "integer|boolean|string",
  }) } },
  cell_field = { "cell field", { shape = with(FIELD, { per_seat = "boolean" }), fixed = { owner = true } } },
  side_field = { "side field", { shape = FIELD } },
  corner_field = { "corner field", { shape = FIELD } },
  unit_field = { "unit field", { shape = with(FIELD, { names_units = "boolean", stacks_units = "boolean" }),
    fixed = { owner = true, at = true, kind = true } } },
  player_field = { "player field", { shape = FIELD, fixed = { out = true } } },
  game_field = { "game field", { shape = FIELD } },
  kind = { "kind", {} },
  phase = { "phase", { shape = PHASE } },
  order = { "order", { shape = ORDER } },
  handler = { "handler", { shape = with(PLACED, { on = "string", run = "function" }) } },
  formula = { "formula", { functions = true } },
  hook = { "hook", { functions = true, defaults = {
    sight = function(game) return game:hexes() end,
    sequence = nothing, parse = nothing, score = plain_score, suggest = empty, migrate = nothing, stalemate = nothing,
    guess = nothing, resign = nothing,
  } } },
  chart = { "chart", { shape = with(TEXTS, { rows = "table|function", opens = "boolean" }) } },
  look = { "look", { functions = true, defaults = {
    cell = plain.cell, unit = plain.unit, side = empty, marks = empty, option = empty, panels = empty, legend = empty,
    tooltip = nothing, standing = nothing, seat_name = nothing, warnings = empty, event = nothing, card = plain.card,
    corner = empty, corner_tooltip = nothing, side_tooltip = nothing,
  } } },
}

local rules = {}
for name, registry in pairs(BUILT_IN) do
  rules[name], declared.stores[name] = registries.new(registry[1], registry[2])
end

local stores = declared.stores
stores.cell_field:insert("owner", { type = "seat" })
stores.player_field:insert("out", { default = false })
stores.unit_field:insert("owner", { type = "seat" })
stores.unit_field:insert("at", { type = "hex" })
stores.unit_field:insert("kind", { choices = rules.kind })

--- A declaration that there is only one of, and that each call changes.
---@param id string
---@param shape table<string, string>
---@return fun(spec: table)
local function single(id, shape)
  local _, store = registries.new("declaration", { shape = shape })
  store:insert(id, {})
  stores[id] = store
  return function(spec) store:change(id, spec) end
end

rules.players = single("players", { min = "integer", max = "integer", default = "integer" })
rules.bots = single("bots", { effort = "integer|table", win = "integer" })
rules.fog = single("fog", { remembers = "boolean", shroud = "boolean", spectators = "table" })
rules.style = single("style", {
  seat_colours = "table", own_colour = "string", standing_label = "string", grid = "string", borders = "boolean",
  edges = "table", turn_label = "string",
})

--- A field's or setting's type: the one given, or else the one that its choices or default imply.
---@param spec table
---@return string
function declared.type_of(spec)
  if spec.type then return spec.type end
  if spec.choices then return "enum" end
  if spec.names_units or type(spec.default) == "string" then return "name" end
  return type(spec.default) == "boolean" and "bool" or "int"
end

---@param name string
---@param value any
function rules.set(name, value)
  local setting = stores.setting:get(name)
  setting.type = declared.type_of(setting)
  if value == nil then strict.fail(nil, "write rules.set(%s, value)", strict.show(name)) end
  stores.setting:change(name, { default = value })
end

---@param moment string
---@param id string|function
---@param run function?
function rules.on(moment, id, run)
  strict.index_of(moment, declared.MOMENTS, "moment")
  if run == nil and type(id) ~= "string" then
    local number = #stores.handler.ids + 1
    while stores.handler.records["unnamed-" .. number] do number = number + 1 end
    id, run = "unnamed-" .. number, id --[[@as function]]
  end
  if run == nil then strict.fail(nil, "write rules.on(%s, function(game) end)", strict.show(moment)) end
  stores.handler:add(id --[[@as string]], { on = moment, run = run })
end

---@param run function
function rules.when_loaded(run)
  registries.loading()
  if type(run) ~= "function" then strict.fail(nil, "write rules.when_loaded(function() end)") end
  table.insert(declared.when_loaded, run)
end

local published, published_at = {}, {}

---@param name string
---@param spec hm.RegistrySpec?
---@return any
function rules.registry(name, spec)
  registries.loading()
  if spec ~= nil and type(spec) ~= "table" then strict.fail(nil, "write rules.registry(name, { check = ... })") end
  strict.check(spec or {}, { check = "function" }, "a registry")
  if type(name) ~= "string" then strict.fail(nil, "a registry needs a name, not %s", strict.show(name)) end
  if native.holds(published, name) then
    strict.fail(nil, "the registry '%s' is already made at %s: use hm.registries.%s", name, published_at[name], name)
  end
  published_at[name] = native.where()
  published[name] = registries.new(name .. " entry", { check = spec and spec.check })
  return published[name]
end

--- By what `hm.arg` has made. `first` is a copy of that as it was made.
---@type table<table, { type: string, where: string, first: table }>
declared.args = {}

local arg = {}
for name, shape in pairs(ARG_SHAPES) do
  arg[name] = function(spec)
    if spec ~= nil and type(spec) ~= "table" then strict.fail(nil, "write hm.arg.%s { name = ... }", name) end
    strict.check(spec or {}, shape, "hm.arg." .. name)
    local made = with({ name = name }, spec or {})
    if registries.package then
      declared.args[made] = { type = name, where = native.where(), first = with(made, {}) }
    end
    return made
  end
end

local board = {
  rectangle = function(cols, rows, layout) return { cols = cols, rows = rows, layout = layout } end,
  rhombus = function(cols, rows) return { cols = cols, rows = rows or cols, layout = "rhombus" } end,
  hexagon = function(side) return { cols = 2 * side - 1, rows = 2 * side - 1, round = true } end,
  endless = function(span, layout)
    if math.type(span) ~= "integer" or span < 1 then
      strict.fail(nil, "write hm.board.endless(span), where pieces are never more than `span` hexes apart")
    end
    return { cols = 2 * span + 2, rows = 2 * span + 2, layout = layout, wrap = "endless" }
  end,
}

-- While packages load, a formula is whatever it is so far. Afterwards they are all in the table.
local function formula_so_far()
  return function(_, name) return stores.formula:get(name) end
end

declared.hm = strict.seal({
  NOBODY = 0, OWN = "own", TEAM = "team", ENEMY = "enemy", OTHER = "other",
  TOP = 1, BOTTOM = 2, LEFT = 4, RIGHT = 8,
  NONE = registries.NONE,
  rules = strict.seal(rules, "hm.rules"),
  arg = strict.seal(arg, "hm.arg"),
  board = strict.seal(board, "hm.board"),
  list = helpers.list,
  text = helpers.text,
  formulas = strict.seal(declared.formulas, "hm.formulas", { missing = formula_so_far }),
  registries = strict.seal(published, "hm.registries"),
}, "hm")

return declared
