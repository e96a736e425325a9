-- Lets release 0.1.0 run scripts that were written for this one. A server adds this file to each package that it sends,
-- and has the package's other files take their `hm` from here. Under any later release it changes nothing.
-- Everything that the script API has gained since 0.1.0 is in one of the tables below: see docs/compatibility.md.

--- What a client can do without, since it is advice, ornament or the server's business.
local LEFT_OUT = {
  --- Members of `hm.rules`.
  rules = {},
  --- Ids, by registry.
  ids = { hook = { "stalemate", "guess", "resign" }, look = { "event", "warnings", "card" } },
  --- Keys of a declaration, by member of `hm.rules`; and under `arg`, those of any argument.
  keys = { order = { "click_priority", "public" }, arg = { "shortlist" }, bots = { "win" },
    fog = { "spectators" } },
  --- Keys of the tables that looks, charts and previews return, at any depth.
  results = { "band", "sign", "rotate", "mirror" },
  --- Methods of `game`, which then return nothing.
  methods = { "map_line" },
  --- Keys of the options that a method of `game` takes, by method.
  options = { emit = { "rows" }, march = {} },
}

--- Methods of `game`, in plain Lua. Each gets the release's own game, and so may extend a method that it has.
---@type table<string, fun(game: hm.Game, ...: any): ...>
local METHODS = {}

--- Properties of `game`. The release's window shows the codes in which orders are written.
local PROPERTIES = { by_post = true }

function METHODS.near(game, hexes, centre, distance)
  return game:without(hexes, game:without(hexes, game:within(centre, distance)))
end

--- A client has only its own view.
function METHODS.as_seen_by(_, _, run, ...) return run(...) end

function METHODS.count_orders(game, name, seat, first)
  local orders = game:orders(name, seat)
  if first == nil then return #orders end
  local key = hm.rules.order.get(name).args[1].name
  return #hm.list.filter(orders, function(order) return order[key] == first end)
end

local function is_wanted(value, wanted)
  if type(wanted) ~= "table" then return value == wanted end
  if wanted.min or wanted.max then return value >= (wanted.min or value) and value <= (wanted.max or value) end
  return hm.list.filter(wanted, function(item) return item == value end)[1] ~= nil
end

--- With filters on per_seat fields.
function METHODS.hexes(game, filter)
  local plain, per_seat = {}, {}
  for field, wanted in pairs(filter or {}) do
    (type(wanted) == "table" and wanted.seat and per_seat or plain)[field] = wanted
  end
  local hexes = game:hexes(plain)
  for field, wanted in pairs(per_seat) do
    local column = game.cells[field][wanted.seat]
    hexes = hm.list.filter(hexes, function(hex) return is_wanted(column[hex], wanted.value) end)
  end
  return hexes
end

function METHODS.count_hexes(game, filter) return #METHODS.hexes(game, filter) end

function METHODS.sum_hexes(game, field, filter)
  local total, column = 0, game.cells[field]
  for hex in METHODS.hexes(game, filter) do total = total + column[hex] end
  return total
end

--- Keys of an argument. Each function rewrites a copy of the declaration in the release's terms, and the key then goes.
---@type table<string, fun(spec: table, arg_type: string)>
local ARG_KEYS = {}

--- What nothing here stands in for. A package that uses one is refused.
local NEWER_ONLY = {
  "pile", "bundle", "cards", "together", "subject", "end_decision", "a choice without choices",
  "corner_field", "corner", "corners", "place", "place_name", "touches", "longest_run", "axial", "from_axial",
  "hm.arg.side", "corner_tooltip", "side_tooltip", "game:sides()",
  "stacks_units", "wrap", "endless",
}

local function call(run, ...) return run(...) end

if pcall(hm.rules.hook.get, "stalemate") then
  return { hm = hm, run = call, run_if_newer = call, NEWER_ONLY = NEWER_ONLY }
end

local REFUSAL = "this game needs a newer Hexmoot: update yours, or ask the host for your web link and play in a browser"

local function nothing() return nothing end

local function has(list, wanted)
  for _, item in ipairs(list or {}) do
    if item == wanted then return true end
  end
  return false
end

--- Calls a function that works on the server, so that a failure can only be for want of something newer.
local function run_or_refuse(run, ...)
  local ok, result = pcall(run, ...)
  if ok then return result end
  result = tostring(result)
  error(result:find(REFUSAL, 1, true) and result or ("%s (%s)"):format(REFUSAL, result), 0)
end

local adapt_spec

--- The release has no moment after an order. A handler for it keeps its id, and is called by each order's effect.
local after_order = {}

local function followed(id, spec)
  local apply = spec.apply
  spec.apply = function(game, seat, ...)
    apply(game, seat, ...)
    local order = { name = id, seat = seat }
    for index, arg in ipairs(hm.rules.order.get(id).args or {}) do order[arg.name] = select(index, ...) end
    for _, run in ipairs(game.over and {} or after_order) do run(game, seat, order) end
  end
  return spec
end

local function member_of(game, key) return game[key] end

local function adapt_method(game, name, method)
  local left_out = LEFT_OUT.options[name]
  if not left_out then return function(_, ...) return method(game, ...) end end
  return function(_, ...)
    local args = table.pack(...)
    for index = 1, args.n do
      if type(args[index]) == "table" and not args[index][1] then args[index] = adapt_spec(args[index], left_out) end
    end
    return method(game, table.unpack(args, 1, args.n))
  end
end

local function adapt_units(game)
  local list = METHODS.units or game.units
  return setmetatable({}, { __index = game.units, __call = function(_, _, ...) return list(game, ...) end })
end

local GAME = {
  __index = function(adapted, key)
    local game = adapted[1]
    if PROPERTIES[key] ~= nil then return PROPERTIES[key] end
    if has(LEFT_OUT.methods, key) then return function() end end
    local value = key == "units" and adapt_units(game) or METHODS[key] or run_or_refuse(member_of, game, key)
    if type(value) == "function" then value = adapt_method(game, key, value) end
    if type(value) == "function" or key == "units" then adapted[key] = value end
    return value
  end,
}

--- The game is adapted anew for each callback, since one that was kept would count as hidden state.
local function adapt_game(value)
  return getmetatable(value) == "game" and setmetatable({ value }, GAME) or value
end

local function unturned(picture) return type(picture) == "table" and picture[1] or picture end

local function prune(value)
  if type(value) ~= "table" or getmetatable(value) or not LEFT_OUT.results[1] then return value end
  local kept = {}
  for key, item in pairs(value) do
    if not has(LEFT_OUT.results, key) then kept[key] = prune(item) end
  end
  kept.art, kept.icon = unturned(kept.art), type(kept.icon) == "table" and hm.list.map(kept.icon, unturned) or kept.icon
  if kept.shape == "hex" then kept.shape = "token" end
  if kept.road ~= nil or kept.line ~= nil or kept.river ~= nil then kept.seat = nil end
  return kept
end

local function adapt_function(run, is_shown)
  if is_shown then return function(game, ...) return prune((run(adapt_game(game), ...))) end end
  return function(game, ...) return run(adapt_game(game), ...) end
end

local function adapt_wrapper(wrapper, is_shown)
  local run = adapt_function(function(game, original, ...) return wrapper(original, game, ...) end, is_shown)
  return function(original, game, ...) return run(game, original, ...) end
end

local SHOWN_KEYS = { rows = true, preview = true }

--- The release's own registries, by what stands for each here.
local originals = {}

function adapt_spec(spec, left_out)
  local adapted = {}
  for key, value in pairs(spec) do
    if type(value) == "function" then
      value = adapt_function(value, SHOWN_KEYS[key])
    elseif SHOWN_KEYS[key] and value ~= hm.NONE then
      value = prune(value)
    end
    if not has(left_out, key) then adapted[key] = originals[value] or value end
  end
  return adapted
end

local function adapt_registry(name, registry)
  local ids, keys, is_look = LEFT_OUT.ids[name], LEFT_OUT.keys[name], name == "look"
  local adapted = {}
  for _, verb in ipairs { "add", "change", "replace" } do
    adapted[verb] = function(id, spec)
      if has(ids, id) then return nothing end
      if spec == nil then return function(later) adapted[verb](id, later) end end
      spec = type(spec) == "function" and adapt_function(spec, is_look) or adapt_spec(spec, keys)
      if name == "handler" and spec.on == "after_order" then
        table.insert(after_order, spec.run)
        spec.on, spec.run = "position", nothing
      end
      registry[verb](id, name == "order" and type(spec.apply) == "function" and followed(id, spec) or spec)
    end
  end
  function adapted.wrap(id, key, wrapper)
    if has(ids, id) or has(keys, key) then return end
    if not wrapper then return registry.wrap(id, adapt_wrapper(key, is_look)) end
    registry.wrap(id, key, adapt_wrapper(wrapper, SHOWN_KEYS[key]))
  end
  function adapted.remove(id) return has(ids, id) or registry.remove(id) end
  function adapted.get(id) return has(ids, id) and nothing or registry.get(id) end
  function adapted.is_modded(id) return not has(ids, id) and registry.is_modded(id) end
  originals[adapted] = registry
  return setmetatable(adapted, { __index = registry, __call = function(_, ...) return adapted.add(...) end })
end

local rules = {}
for name, member in pairs(hm.rules) do
  if type(member) == "table" and name ~= "kind" then member = adapt_registry(name, member) end
  rules[name] = member
end
for _, name in ipairs { "players", "style" } do
  rules[name] = function(spec) hm.rules[name](adapt_spec(spec, LEFT_OUT.keys[name])) end
end
function rules.bots(spec)
  spec = adapt_spec(spec, LEFT_OUT.keys.bots)
  if type(spec.effort) == "table" then spec.effort = spec.effort.bot end -- a client's only bot gives hints
  hm.rules.bots(spec)
end
for _, name in ipairs(LEFT_OUT.rules) do
  rules[name] = setmetatable({}, { __index = nothing, __call = nothing })
end

function rules.on(moment, id, run)
  if moment == "after_order" then
    table.insert(after_order, adapt_function(run or id))
    return run and hm.rules.on("position", id, nothing)
  end
  if run then return hm.rules.on(moment, id, adapt_function(run)) end
  hm.rules.on(moment, adapt_function(id))
end

--- The server's views have what is remembered of the ground. The release draws no shroud and no remembered units.
function rules.fog(fog)
  if not fog.remembers or hm.rules.cell_field.has "last_seen" then return end
  hm.rules.cell_field.add("last_seen", { per_seat = true, visible = "owner" })
  local function look_round(game)
    for seat in game:seats() do
      for _, hex in ipairs(hm.rules.hook.get("sight")(game, seat)) do game.cells.last_seen[seat][hex] = game.turn end
    end
  end
  hm.rules.on("position", look_round)
  hm.rules.on("turn_start", look_round)
  table.insert(after_order, look_round)
end

local arg = {}
for arg_type, make in pairs(hm.arg) do
  arg[arg_type] = function(spec)
    local copy = {}
    for key, value in pairs(spec or {}) do copy[key] = value end
    for key, rewrite in pairs(ARG_KEYS) do
      if copy[key] ~= nil then rewrite(copy, arg_type) end
      copy[key] = nil
    end
    return make(adapt_spec(copy, LEFT_OUT.keys.arg))
  end
end

return {
  hm = setmetatable({ rules = setmetatable(rules, { __index = hm.rules }), arg = arg }, { __index = hm }),
  run = run_or_refuse,
  --- In place of `run`, for a game whose board wraps. No client runs the set-up that chooses it.
  run_if_newer = function() error(REFUSAL, 0) end,
}
