-- What lies beside the map: the turn and phase tracks, the die and the score; and the charts that open.
local charts = require "charts"
local looks = require "looks"
local phases = require "phases"
local scenario_of = require "scenario"
local units = require "units"
local rules = hm.rules

local LONGEST_TRACK = 12

---@param id string
---@return string
local function phase_label(id)
  return rules.phase.get(id).label or looks.title { id = id }
end

---@param game hm.Game
---@return hm.Panel
local function turn_panel(game)
  local limit, turns = math.max(game.settings.turn_limit, game.turn), {}
  local first = math.max(1, math.min(game.turn - 2, limit - LONGEST_TRACK + 1))
  for turn = first, math.min(limit, first + LONGEST_TRACK - 1) do turns[#turns + 1] = turn end
  local rows = { { track = turns, step = game.turn - first + 1 } }
  if game.active and not game.over then
    local seat = phases.player(game.phase, game.active)
    for _, id in ipairs(scenario_of(game).sequence) do
      rows[#rows + 1] = { text = phase_label(id), seat = phases.player(id, seat), current = id == game.phase }
    end
  end
  return { title = ("Turn %d of %d"):format(game.turn, limit), rows = rows }
end

---@param game hm.Game
---@param chart wargame.Chart
---@return wargame.Column[]?
local function headings(game, chart)
  return chart.columns[game.settings.combat] or chart.columns.fire
end

---@param game hm.Game
---@return hm.Panel?
local function die_panel(game)
  local vars = game.vars
  if not hm.registries.charts.has(vars.last_chart) then return end
  local chart = charts.get(vars.last_chart)
  local result = chart.rows[vars.last_roll] and chart.rows[vars.last_roll][vars.last_column]
  if not result then return end
  local columns = headings(game, chart)
  local heading = columns and columns[vars.last_column]
  local text = heading and ("%s (column %s)"):format(result.name, heading.text) or result.name
  local row = chart.dice == 1 and { dice = { vars.last_roll }, text = text } or { text = text, value = vars.last_roll }
  return { title = chart.name, rows = { row } }
end

---@param game hm.Game
---@return string
local function verdict(game)
  local lead = hm.formulas.total(game, 1) - hm.formulas.total(game, 2)
  local level = hm.formulas.victory_level(game, math.abs(lead))
  if not level then return lead == 0 and "The sides are level" or "Neither side leads by enough to win" end
  return ("%s ahead by %d (%s)"):format(game:seat_name(lead > 0 and 1 or 2), math.abs(lead), level)
end

---@param game hm.Game
---@return hm.Panel
local function score_panel(game)
  local formulas, players = hm.formulas, game.players
  local rows = {
    { "", { text = game:seat_name(1), seat = 1 }, { text = game:seat_name(2), seat = 2 } },
    { "Objectives", formulas.objective_points(game, 1), formulas.objective_points(game, 2) },
  }
  for _, source in ipairs { "eliminations", "captures", "exits" } do
    local points = players[source]
    if points[1] ~= 0 or points[2] ~= 0 then rows[#rows + 1] = { looks.title { id = source }, points[1], points[2] } end
  end
  rows[#rows + 1] = {
    { text = "Total", bold = true },
    { text = tostring(formulas.total(game, 1)), bold = true },
    { text = tostring(formulas.total(game, 2)), bold = true },
  }
  return { title = "Scoring", rows = { { table = rows }, { text = verdict(game), italic = true } } }
end

rules.look("panels", function(game)
  local panels = { turn_panel(game) }
  panels[#panels + 1] = die_panel(game)
  panels[#panels + 1] = score_panel(game)
  return panels
end)

-- Charts

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function scoring(game, seat)
  local victory, parts = scenario_of(game).victory, {}
  local has_exit = game:count_hexes { exit = seat } > 0
  for _, source in ipairs { "objectives", "eliminations", "captures", has_exit and "exits" or nil } do
    local weight = units.for_side(victory[source], seat)
    if weight ~= 0 then parts[#parts + 1] = weight == 1 and source or ("%s ×%d"):format(source, weight) end
  end
  return ("Scores for %s. Stacks up to %d."):format(hm.text.series(parts), hm.formulas.stacking(game, seat))
end

---@param game hm.Game
---@param seat hm.Seat
---@param rows hm.Row[]
local function brief_side(game, seat, rows)
  local side, fields = scenario_of(game).sides[seat], game.units
  local name = side.name .. (seat == scenario_of(game).first and " (first)" or "")
  rows[#rows + 1] = { text = name, seat = seat, bold = true }
  rows[#rows + 1] = side.task
  rows[#rows + 1] = { text = scoring(game, seat), italic = true }
  local due = {}
  for unit in game:units { owner = seat } do
    if not fields.at[unit] and fields.entry[unit] then
      due[#due + 1] = ("%s (%d-%d) at %s on turn %d"):format(fields.name[unit], fields.strength[unit],
        fields.allowance[unit], game:hex_name(fields.entry[unit]), fields.arrives[unit])
    end
  end
  rows[#rows + 1] = due[1] and { text = ("Still to come: %s."):format(table.concat(due, "; ")), italic = true }
end

rules.chart "briefing" {
  opens = true,
  help = "The situation, and what each side has to do",
  rows = function(game)
    local scenario = scenario_of(game)
    local rows = { { title = scenario.name } } ---@type hm.Row[]
    local scale = ("%s%d turns."):format(scenario.scale and scenario.scale .. " " or "", game.settings.turn_limit)
    rows[#rows + 1] = { text = scale, italic = true }
    rows[#rows + 1] = scenario.briefing
    for seat = 1, 2 do brief_side(game, seat, rows) end
    return rows
  end,
}

rules.chart "sequence" {
  help = "The sequence of play",
  rows = function(game)
    local rows = { { title = "Sequence of play" }, "Each side in turn runs through these phases." }
    for number, id in ipairs(scenario_of(game).sequence) do
      rows[#rows + 1] = { text = ("%d. %s"):format(number, phase_label(id)), bold = true, current = id == game.phase }
      rows[#rows + 1] = phases.summary(id)
    end
    return rows
  end,
}

---@param ground wargame.Terrain
---@return string
local function cost_text(ground)
  local parts = { ground.cost == "barred" and "barred" or ("%.3g"):format(ground.cost) }
  for kind, cost in pairs(ground.cost_for or {}) do parts[#parts + 1] = ("%s %s"):format(kind, cost) end
  return table.concat(parts, ", ")
end

--- The terrains that are on the map.
---@param game hm.Game
---@return wargame.Terrain[]
local function terrains_in_use(game)
  return hm.list.map(hm.registries.terrains.ids(), function(id)
    return game:count_hexes { terrain = id } > 0 and scenario_of(game).terrain[id]
  end)
end

rules.chart "terrain" {
  help = "Terrain effects on movement (TEM) and on combat (TEC)",
  rows = function(game)
    local scenario = scenario_of(game)
    local has_fire = scenario.has_fire
    local rows = { { "Terrain", "Cost (TEM)", "Defence (TEC)", has_fire and "Against fire" or nil } }
    for _, ground in ipairs(terrains_in_use(game)) do
      local shelter = { looks.defence { shift = ground.cover } }
      shelter[#shelter + 1] = ground.blocks_sight and "blocks sight" or nil
      rows[#rows + 1] = {
        { text = looks.title(ground), cell = looks.ground(ground) }, cost_text(ground), looks.defence(ground) or "",
        has_fire and table.concat(shelter, ", ") or nil,
      }
    end
    rows[#rows + 1] = { { text = "Along a road", side = { road = true } }, ("%.3g"):format(scenario.road.cost), "" }
    rows[#rows + 1] = {
      { text = "Across a river", side = { river = true } }, ("+%.3g"):format(scenario.river.cost),
      looks.defence(scenario.river) or "",
    }
    return {
      { title = "Terrain effects" }, { table = rows },
      "A river helps a defender only if every attacker is across it, off the bridges. The better of river and terrain "
        .. "counts, not both.",
    }
  end,
}

--- A chart as it is printed, with the latest roll on it picked out, and a key to its results.
---@param game hm.Game
---@param chart wargame.Chart
---@param columns wargame.Column[]?
---@return hm.Row[]
local function printed(game, chart, columns)
  local grid, key = { { chart.dice == 1 and "Die" or "Dice" } }, {}
  for index, column in ipairs(columns or { { text = "Result" } }) do grid[1][index + 1] = column.text end
  for roll = chart.dice, chart.dice * chart.sides do
    local row = { roll } ---@type (integer|hm.Item)[]
    for index, result in ipairs(chart.rows[roll]) do
      row[index + 1], key[result.id] = { text = result.id == "NE" and "–" or result.id, fill = result.colour }, true
    end
    grid[#grid + 1] = row
  end
  local rows = { { title = chart.name }, { table = grid } }
  if game.vars.last_chart == chart.id then
    rows[2].row, rows[2].column = game.vars.last_roll - chart.dice + 2, game.vars.last_column + 1
  end
  for result in hm.registries.results.entries() do
    if key[result.id] and result.id ~= "NE" then rows[#rows + 1] = result.id .. ": " .. result.name end
  end
  return rows
end

rules.chart "combat" {
  label = "CRT",
  help = "The combat results table",
  rows = function(game)
    local chart = scenario_of(game).charts.combat
    return printed(game, chart, chart.columns[game.settings.combat])
  end,
}

rules.chart "fire" {
  help = "The fire table",
  rows = function(game)
    local scenario = scenario_of(game)
    if not scenario.has_fire then return end
    return printed(game, scenario.charts.fire, scenario.charts.fire.columns.fire)
  end,
}

rules.chart "mines" {
  help = "What a minefield does",
  rows = function(game)
    local scenario = scenario_of(game)
    return scenario.has.minefield and printed(game, scenario.charts.mines) or nil
  end,
}

local SIGNS = {
  { text = "Objective", where = { objective = { min = 1 } }, label = "★" },
  { text = "Exit", where = { exit = { 1, 2 } }, icon = "art/exit-east.svg" },
  { text = "Supply", where = { supply = { 1, 2 } }, icon = "art/supply.svg" },
  { text = "Minefield", where = { mines = true }, icon = "art/mines.svg" },
}

rules.look("legend", function(game)
  local rows = {}
  for _, ground in ipairs(terrains_in_use(game)) do
    rows[#rows + 1] = { text = looks.title(ground), value = looks.defence(ground), cell = looks.ground(ground) }
  end
  local seen = {}
  for unit in game:units() do
    local kind = units.kind(game, unit)
    if not seen[kind.id] then rows[#rows + 1] = { text = looks.title(kind), unit = { seat = 1, icon = kind.art } } end
    seen[kind.id] = true
  end
  rows[#rows + 1] = { text = "Strength-allowance", unit = { seat = 1, label = "4-6" } }
  if scenario_of(game).has_fire then rows[#rows + 1] = "In the corner: fire/range" end
  for _, sign in ipairs(SIGNS) do
    if game:count_hexes(sign.where) > 0 then
      rows[#rows + 1] = { text = sign.text, cell = { fill = looks.PAPER, icon = sign.icon, label = sign.label } }
    end
  end
  return rows
end)
