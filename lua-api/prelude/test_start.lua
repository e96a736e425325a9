-- The two ways in which a test starts a game.
---@type fun(name: string): any, table<string, function>
local use, native = ...
---@type hm.Strict
local strict = use "strict"
local states, wrap_game = use "test_states", use "test_game"

local OPTIONS = { players = "integer", seed = "integer", settings = "table|string", mods = "table", map = "string" }
local POSITION = states.merge(states.merge({}, OPTIONS), {
  players = "integer|table", board = "table", cells = "table", sides = "table", corners = "table", units = "table",
  game = "table|string",
  turn = "integer", phase = "string", active = "integer", orders = "table", decisions = "table", result = "table",
})

--- The options of native.start.
---@param spec table
---@return table
local function options_of(spec)
  local cols, rows = (spec.map or ""):match("^(%d+)[xX](%d+)$")
  return {
    players = math.type(spec.players) and spec.players or nil,
    seed = spec.seed or 1,
    settings = spec.settings,
    mods = spec.mods,
    map = not cols and spec.map or nil,
    cols = cols and tonumber(cols),
    rows = rows and tonumber(rows),
  }
end

local function new_game(spec)
  strict.check(spec or {}, OPTIONS, "new_game")
  return wrap_game(native.start(options_of(states.expand(spec or {}))))
end

local function position(spec)
  strict.check(spec or {}, POSITION, "position")
  local laid = states.expand(spec or {})
  local options = options_of(laid)
  laid.seed, laid.mods, laid.map, laid.settings = nil, nil, nil, nil
  if options.players then laid.players = nil end
  if laid.players then options.players = states.fill_seats(laid.players) end

  if options.map then
    states.lay_under(laid, native.lay_map(options))
  elseif not laid.board then
    laid.board = options.cols and { cols = options.cols, rows = options.rows }
      or native.state(native.start(options)).board
  end
  options.map, options.position = nil, laid
  return wrap_game(native.start(options))
end

return { new_game = new_game, position = position }
