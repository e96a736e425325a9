-- Setting out the map and the counters, checking them, and bringing on reinforcements.
local scenario_of = require "scenario"
local units = require "units"
local rules = hm.rules

local ANY_HEX = { min = 0 }

--- Orders go by name, so a counter without one is called after its kind.
---@param game hm.Game
local function name_the_nameless(game)
  local name, taken, numbers = game.units.name, {}, {}
  local nameless = hm.list.filter(game:units(), function(unit) return name[unit] == "" end)
  if #nameless == 0 then return end
  for unit in game:units() do taken[name[unit]:lower()] = true end
  for _, unit in ipairs(nameless) do
    local stem = game.units.kind[unit]:sub(1, 3):lower()
    repeat numbers[stem] = (numbers[stem] or 0) + 1 until not taken[stem .. numbers[stem]]
    name[unit] = stem .. numbers[stem]
  end
end

---@param game hm.Game
---@param unit hm.Unit
---@param namesakes table<string, boolean>[] by seat
---@return hm.Reason
local function check_counter(game, unit, namesakes)
  local fields = game.units
  local seat, hex, name = fields.owner[unit], fields.at[unit], fields.name[unit]:lower()
  if seat == hm.NOBODY then return "has no side: give it owner=1 or owner=2" end
  if name:find("%s") then return "needs a name of one word, since orders call it by that" end
  if namesakes[seat][name] then return "has the same name as another of its side" end
  namesakes[seat][name] = true
  if hex and game:unit_at(hex, units.ENEMIES[seat]) then return "shares its hex with an enemy" end
end

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Reason
local function check_placing(game, unit)
  local fields = game.units
  local seat, hex = fields.owner[unit], fields.at[unit]
  if not hex then return not fields.entry[unit] and "needs a hex to come on at, such as entry=A1 arrives=2" end
  if fields.arrives[unit] > 0 then
    return "arrives later, so write 'off' for its hex, and entry=" .. game:hex_name(hex)
  end
  local scenario, stack = scenario_of(game), #game:units_at(hex)
  if stack > 1 then
    local limit = math.max(hm.formulas.stacking(game, seat), units.for_side(scenario.stacking, seat))
    if stack > limit then return ("is in a stack of more than %d"):format(limit) end
  end
  local ground = scenario.terrain[game.cells.terrain[hex]]
  if ground.cost ~= "barred" then return end
  for next_door in game:neighbours(hex) do
    if game.sides.road[game:side(hex, next_door)] then return end
  end
  return ("stands on %s, which is barred"):format(ground.id)
end

--- A position may put counters where a map may not, since it can be a puzzle or a test.
---@param game hm.Game
---@param map string? what the map that has set them out is called
local function check_counters(game, map)
  local namesakes = { {}, {} }
  for unit in game:units() do
    local wrong = check_counter(game, unit, namesakes) or map and check_placing(game, unit)
    if wrong then
      local hex, line = game.units.at[unit], map and game:map_line(scenario_of(game).map, unit)
      game:refuse(("%sthe counter '%s' %s %s"):format(map and map .. (line and ":" .. line or "") .. ": " or "",
        game.units.name[unit], hex and "at " .. game:hex_name(hex) or "off the map", wrong))
    end
  end
end

---@param game hm.Game
local function take_up_positions(game)
  local chart, comparison = scenario_of(game).charts.combat, game.settings.combat
  if not chart.columns[comparison] then
    game:refuse(("this scenario's chart '%s' has no columns for combat by %s"):format(chart.id, comparison))
  end
  name_the_nameless(game)
  local fields, unloaded, load = game.units, rules.unit_field.get("ammo").default, scenario_of(game).ammunition
  for _, unit in ipairs(load and game:units { ammo = unloaded } or {}) do fields.ammo[unit] = load end
  for _, unit in ipairs(game:units { owner = { 1, 2 }, at = ANY_HEX }) do
    game.cells.owner[fields.at[unit]] = fields.owner[unit]
  end
end

rules.on("setup", "scenario", function(game)
  game:use_map(scenario_of(game).map)
  take_up_positions(game)
  check_counters(game, game.has_map and "the map" or scenario_of(game).map)
end)

rules.on("position", "position", function(game)
  take_up_positions(game)
  check_counters(game)
end)

--- Its entry hex or, if that is held by the enemy or full, the first beside it that will do.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.Hex?
local function way_in(game, unit)
  local entry = game.units.entry[unit]
  for _, hex in ipairs { entry, table.unpack(game:neighbours(entry)) } do
    local is_open = hex == entry or scenario_of(game).terrain[game.cells.terrain[hex]].cost ~= "barred"
    if is_open and not units.enemy_at(game, game.units.owner[unit], hex) and not units.check_room(game, unit, hex) then
      return hex
    end
  end
end

rules.on("turn_start", "reinforcements", function(game)
  local fields = game.units
  for unit in game:units { entry = ANY_HEX, arrives = { max = game.turn } } do
    local hex = not fields.at[unit] and way_in(game, unit)
    if hex then
      if game.logging then
        local text = ("%s arrives at %s"):format(fields.name[unit], units.place_name(game, hex))
        game:emit { kind = "arrived", seat = fields.owner[unit], at = hex, text = text }
      end
      units.enter(game, unit, hex)
    end
  end
end)
