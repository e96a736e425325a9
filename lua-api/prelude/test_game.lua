-- The game that a test plays. Its methods are here; any other name is a part of the referee's state.
---@type fun(name: string): any, table<string, function>
local use, native = ...
---@type hm.Strict
local strict = use "strict"
local expecting, states = use "test_expect", use "test_states"

local MOST_GOES = 100000

local methods = {}

--- Takes a step, and returns the reason if it was refused.
---@param game table
---@param step function
---@param ... any
---@return string?
local function try(game, step, ...)
  game.cache.state = nil
  return step(game.number, ...)
end

---@param what string
---@param reason string?
local function insist(what, reason)
  if reason then strict.fail(nil, "%s was refused: %s", what, reason) end
end

---@param what string
---@param reason string?
---@param part string?
local function expect_refusal(what, reason, part)
  if not reason then strict.fail(nil, "expected %s to be refused, but it was allowed", what) end
  if part and not expecting.holds(reason, part) then
    strict.fail(nil, "expected %s to be refused with %s, got %s", what, expecting.show(part), expecting.show(reason))
  end
end

---@param game table
---@return integer[]
local function awaited(game)
  return { select(2, native.progress(game.number)) }
end

function methods:order(seat, ...)
  if not ... then strict.fail(nil, 'give a seat and then its orders: game:order(1, "move C3 C4")') end
  for _, text in ipairs({ ... }) do insist("'" .. text .. "'", try(self, native.order, seat, text)) end
end

function methods:refuses(seat, text, reason)
  expect_refusal("'" .. tostring(text) .. "'", try(self, native.order, seat, text), reason)
end

function methods:end_phase(seat)
  local seats = seat and { seat } or awaited(self)
  if #seats == 0 then strict.fail(nil, "there is no phase to end: the game is over") end
  for _, each in ipairs(seats) do insist(("seat %s's end"):format(each), try(self, native.end_phase, each)) end
end

function methods:refuses_end(seat, reason)
  expect_refusal(("seat %s's end"):format(seat), try(self, native.end_phase, seat), reason)
end

--- Lets `act` answer for the first seat that is awaited, until the game is over or `turn` has passed.
---@param game table
---@param turn number
---@param act fun(seat: integer)
local function play_through(game, turn, act)
  for _ = 1, MOST_GOES do
    local now, seat = native.progress(game.number)
    if not seat or now > turn then return end
    act(seat)
  end
  strict.fail(nil, "the game is still going after %d goes", MOST_GOES)
end

function methods:end_turn(count)
  play_through(self, native.progress(self.number) + (count or 1) - 1, function(seat) self:end_phase(seat) end)
end

function methods:time_out() insist("the time-out", try(self, native.time_out)) end

function methods:resign(seat) insist("the resignation", try(self, native.resign, seat)) end

function methods:undo(seat) insist("the undo", try(self, native.undo, seat)) end

function methods:dice(...) insist("the dice", try(self, native.dice, ...)) end

function methods:bot(seat, level) insist("the bot", try(self, native.bot, seat, level or "bot")) end

function methods:play_out(levels)
  play_through(self, math.huge, function(seat)
    self:bot(seat, type(levels) == "table" and levels[seat] or type(levels) == "string" and levels or "random")
  end)
end

function methods:view(seat)
  if seat then return states.receive(native.state(self.number, seat)) end
  self.cache.state = self.cache.state or states.receive(native.state(self.number))
  return self.cache.state
end

function methods:draft(seat) return states.receive(native.draft(self.number, seat)) end

function methods:expect(wanted, seat)
  expecting.report(expecting.compare(seat and self:draft(seat) or self:view(), states.expand(wanted), "", {}))
end

---@param list table[]
---@param filter any
---@return table[]
local function passing(list, filter)
  local passed = {}
  for _, item in ipairs(list) do
    if expecting.matches(item, filter or {}) then passed[#passed + 1] = item end
  end
  return passed
end

function methods:find_units(filter, seat) return passing(self:view(seat).units, states.fields(filter, "at")) end

function methods:unit(filter, seat) return self:find_units(filter, seat)[1] end

--- Reading order, from hexes' names.
---@param a string
---@param b string
---@return boolean
local function comes_before(a, b)
  local a_row, b_row = tonumber(a:match("%d+")), tonumber(b:match("%d+"))
  if a_row ~= b_row then return a_row < b_row end
  return #a < #b or #a == #b and a < b
end

function methods:hexes(filter, seat)
  local names, wanted = {}, states.fields(filter) or {}
  for name, cell in pairs(self:view(seat).cells) do
    if expecting.matches(cell, wanted) then names[#names + 1] = name end
  end
  table.sort(names, comes_before)
  return names
end

function methods:legal(seat, prefix)
  local lines, complete = native.legal(self.number, seat, prefix)
  local words = {}
  for word in lines:gmatch("[^\n]+") do words[#words + 1] = word end
  return words, complete
end

function methods:events(filter, seat)
  return passing(native.events(self.number, seat), type(filter) == "string" and { kind = filter } or filter)
end

function methods:log(seat)
  local lines = {}
  for _, event in ipairs(self:events(nil, seat)) do
    if event.text ~= "" then lines[#lines + 1] = event.text end
  end
  return table.concat(lines, "\n")
end

local LOOKS = {
  "prompt", "tooltip", "preview", "panels", "warnings", "standing", "cell_look", "unit_look", "side_look",
  "corner_look",
}

for _, name in ipairs(LOOKS) do
  methods[name] = function(self, seat, ...) return states.receive(native[name](self.number, seat, ...)) end
end

local GAME = {
  __index = function(game, name)
    if methods[name] then return methods[name] end
    local state = game:view()
    local known, value = pcall(function() return state[name] end)
    if known then return value end
    local names = strict.keys(states.merge(states.merge({}, methods), state))
    strict.fail(nil, "a test's game has no '%s'%s", tostring(name), native.hint(tostring(name), names))
  end,
  __pairs = function(game) return pairs(game:view()) end,
  __newindex = function() strict.fail(nil, "a test changes a game only by orders: start from a position instead") end,
}

---@param number integer
return function(number) return setmetatable({ number = number, cache = {} }, GAME) end
