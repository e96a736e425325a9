-- What a bot's units do: climb a tower, fire, or make for the nearest oil field that is yet to be won.
local planning = require "bot.planning"

local formulas = hm.formulas

local army = {}

local FAR = planning.FAR
local CAUTION = 3 -- the steps that a unit gives up to keep out of fire that would kill it
local CROWDING = 2.5 -- in steps, for each unit that has gone the same way
local WAVE = 7 -- so many units throw caution away
local WATCH = 5 -- a troop stays on its tower while an enemy is within so many steps

--- Where the unit can end its move, with its own hex first.
---@param plan canyon.Plan
---@param unit hm.Unit
---@return hm.Hex[]
local function stations(plan, unit)
  local game, at = plan.game, plan.game.units.at[unit]
  local steps = game.units.unloaded[unit] and 0 or formulas.stat(game, unit, "move") - game.units.moved[unit]
  local hexes = { at }
  for hex in game:reach(at, { budget = steps, blocked_by = {} }) do
    if not plan.taken[hex] then hexes[#hexes + 1] = hex end
  end
  return hexes
end

---@param plan canyon.Plan
---@param from hm.Hex
---@param to hm.Hex
local function move(plan, from, to)
  if from ~= to then planning.order(plan, "move", from, to) end
  plan.taken[to] = true
end

--- Makes the best attack from any of the hexes.
---@param plan canyon.Plan
---@param unit hm.Unit
---@param from hm.Hex
---@param hexes hm.Hex[]
---@param range integer
---@return boolean
local function strike(plan, unit, from, hexes, range)
  local game, best, station, target, hit = plan.game, 0, nil, nil, 0
  for _, hex in ipairs(hexes) do
    for other in game:occupied({ owner = 3 - plan.seat }, game:within(hex, range)) do
      local piece, hp = planning.target_at(game, other), plan.hp[other]
      local damage, kind = formulas.damage(game, unit, piece), hm.rules.kind.get(game.units.kind[piece])
      local prize = kind.cost + (kind.oil and 60 or 0) + (game:unit_at(other, { building = false }) and 30 or 0)
      local worth = hp > 0 and prize * math.min(1, damage / hp) - (plan.danger[hex] or 0) or 0
      if worth > best then best, station, target, hit = worth, hex, other, damage end
    end
  end
  if not station or not target then return false end
  move(plan, from, station)
  planning.order(plan, "attack", station, target)
  plan.hp[target] = plan.hp[target] - hit
  return true
end

---@param plan canyon.Plan
---@param unit hm.Unit
---@param steps table<hm.Hex, integer>
---@return hm.Hex
local function advance(plan, unit, steps)
  local game, hexes = plan.game, stations(plan, unit)
  local best = hm.list.min_by(hexes, function(hex)
    local risk = math.min(1, (plan.danger[hex] or 0) / game.units.hp[unit])
    return (steps[hex] or FAR) + (plan.is_bold and 0 or CAUTION * risk) + (game.cells.oil[hex] and FAR or 0)
  end)
  move(plan, hexes[1], best)
  return best
end

--- Where troops would get out of a car at the hex, each beside a piece of its own that one hit destroys.
---@param plan canyon.Plan
---@param station hm.Hex
---@param troops integer
---@return { door: hm.Hex, target: hm.Hex }[]
local function ambushes(plan, station, troops)
  local game, found, claimed = plan.game, {}, {}
  for door in game:neighbours(station) do
    if #found < troops and plan.to_enemy[door] == 1 and not plan.taken[door] and not game:unit_at(door) then
      local target = hm.list.filter(game:neighbours(door), function(hex)
        return plan.hp[hex] == 1 and not claimed[hex]
      end)[1]
      if target then found[#found + 1], claimed[target] = { door = door, target = target }, true end
    end
  end
  return found
end

--- Drives to where most of its troops can leap out and kill.
---@param plan canyon.Plan
---@param car hm.Unit
---@return boolean
local function raid(plan, car)
  local units, station, best = plan.game.units, nil, {}
  for _, hex in ipairs(stations(plan, car)) do
    local found = (plan.to_enemy[hex] or FAR) <= 2 and ambushes(plan, hex, units.aboard[car]) or {}
    if #found > #best then station, best = hex, found end
  end
  if not station then return false end
  move(plan, units.at[car], station)
  for _, ambush in ipairs(best) do
    planning.order(plan, "unload", station, ambush.door)
    planning.order(plan, "attack", ambush.door, ambush.target)
    plan.taken[ambush.door], plan.hp[ambush.target] = true, 0
  end
  return true
end

--- Raids, or else drives on, and lets the troops out near an oil field.
---@param plan canyon.Plan
---@param car hm.Unit
---@param steps table<hm.Hex, integer>
local function drive(plan, car, steps)
  if raid(plan, car) then return end
  local at = advance(plan, car, steps)
  if (steps[at] or FAR) > 3 then return end
  for _ = 1, plan.game.units.aboard[car] do
    local door = planning.take_foremost(plan, plan.game:neighbours(at))
    if door then planning.order(plan, "unload", at, door) end
  end
end

--- Keeps a troop on its tower, or sends it up an empty one.
---@param plan canyon.Plan
---@param troop hm.Unit
---@return boolean
local function guard(plan, troop)
  local game, at = plan.game, plan.game.units.at[troop]
  if game:unit_at(at, { kind = "tower" }) then
    return strike(plan, troop, at, { at }, formulas.range(game, troop)) or (plan.to_enemy[at] or FAR) <= WATCH
  end
  for index, tower in ipairs(plan.towers) do
    if planning.can_climb(plan, at, tower) and (plan.to_enemy[tower] or FAR) <= WATCH then
      move(plan, at, table.remove(plan.towers, index))
      strike(plan, troop, tower, { tower }, formulas.range(game, troop) + hm.rules.kind.get("tower").lookout)
      return true
    end
  end
  return false
end

--- For the north and for the south, the steps to the nearest prize there.
---@param plan canyon.Plan
---@return { steps: table<hm.Hex, integer>, crowding: number }[]
local function find_lanes(plan)
  local game, halves, lanes = plan.game, { {}, {} }, {}
  for hex in planning.prizes(game, plan.seat) do
    table.insert(halves[2 * select(2, game:coords(hex)) <= game.rows and 1 or 2], hex)
  end
  for index, prizes in ipairs(halves) do
    local _, steps = game:reach(prizes, { blocked_by = { owner = plan.seat, building = true } })
    lanes[index] = { steps = steps, crowding = index == 1 and plan.whim % 5 - 2 or 0 }
  end
  return lanes
end

--- Orders for every unit that can still act, the nearest to the enemy first.
---@param plan canyon.Plan
function army.command(plan)
  local game, units, ready = plan.game, plan.game.units, {}
  for unit in game:units { owner = plan.seat, building = false, done = false } do
    if units.at[unit] and units.aboard[unit] >= (hm.rules.kind.get(units.kind[unit]).crew or 0) then
      ready[#ready + 1] = unit
    end
  end
  plan.is_bold = #ready >= WAVE
  hm.list.sort_by(ready, function(unit) return plan.to_enemy[units.at[unit]] or FAR end)
  local lanes = find_lanes(plan)
  for _, unit in ipairs(ready) do
    local lane = hm.list.min_by(lanes, function(each) return (each.steps[units.at[unit]] or FAR) + each.crowding end)
    local steps = lane.steps
    lane.crowding = lane.crowding + CROWDING
    if formulas.stat(game, unit, "damage") == 0 then
      drive(plan, unit, steps)
    elseif not (units.kind[unit] == "troop" and guard(plan, unit))
      and not strike(plan, unit, units.at[unit], stations(plan, unit), formulas.stat(game, unit, "range")) then
      advance(plan, unit, steps)
    end
  end
end

return army
