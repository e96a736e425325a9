-- Where a unit can go, and at what cost: the scenario's terrain effects, as the engine's searches take them.
local scenario_of = require "scenario"
local terrain = require "terrain"
local units = require "units"

local routing = {}

--- The ground, the enemy and the mines, as they are for one side.
---@param game hm.Game
---@param seat hm.Seat
---@param kind string
---@param budget integer?
---@return hm.Movement
function routing.movement(game, seat, kind, budget)
  local scenario = scenario_of(game)
  local tariff, enemies = scenario.tariffs[kind], units.ENEMIES[seat]
  return {
    budget = budget, cells = tariff.cells, sides = tariff.sides, roads = tariff.roads,
    blocked_by = enemies, zones_of = enemies,
    stops = scenario.has.minefield and game:hexes { mines = true } or nil,
  }
end

---@param game hm.Game
---@param unit hm.Unit
---@return hm.Movement
local function movement_of(game, unit)
  local budget = math.max(0, units.movement_left(game, unit))
  return routing.movement(game, game.units.owner[unit], game.units.kind[unit], budget)
end

--- The hexes that a unit can still reach in this phase, full or not, and the cost of each.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.List
---@return table<hm.Hex, integer>
function routing.reach(game, unit)
  return game:reach(game.units.at[unit], movement_of(game, unit))
end

--- The hexes alone, which is quicker.
---@param game hm.Game
---@param unit hm.Unit
---@return hm.List
function routing.hexes_in_reach(game, unit)
  return (game:reach(game.units.at[unit], movement_of(game, unit)))
end

---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return hm.List? route nil if it is out of reach
---@return integer? cost
function routing.cheapest(game, unit, hex)
  return game:path(game.units.at[unit], hex, movement_of(game, unit))
end

--- A side's `supply` hexes or, if the map marks none, all round its edge.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex[]|hm.List
local function supply_sources(game, seat)
  local marked = game:hexes { supply = seat }
  return marked[1] and marked or hm.list.filter(game:hexes(), function(hex) return #game:neighbours(hex) < 6 end)
end

--- The hexes from which a side has a path to one of its supply sources, free of enemies and their zones of control.
---@param game hm.Game
---@param seat hm.Seat
---@return table<hm.Hex, integer>
function routing.supplied(game, seat)
  local open, besieged = {}, {}
  for _, hex in ipairs(supply_sources(game, seat)) do
    if not units.enemy_at(game, seat, hex) then
      table.insert(units.in_enemy_zone(game, seat, hex) and besieged or open, hex)
    end
  end
  local _, supplied = game:reach(open, routing.movement(game, seat, ""))
  for _, hex in ipairs(besieged) do supplied[hex] = 0 end
  return supplied
end

---@param game hm.Game
---@param unit hm.Unit
---@return wargame.Tariff
local function tariff_of(game, unit)
  return scenario_of(game).tariffs[game.units.kind[unit]]
end

--- What it costs to cross a side into a hex; false if the ground bars that.
---@param game hm.Game
---@param tariff wargame.Tariff
---@param side hm.Side?
---@param to hm.Hex
---@return integer|false
local function price_of(game, tariff, side, to)
  local sides = game.sides
  if sides.road[side] then return tariff.roads.road end
  local price = tariff.cells.terrain[game.cells.terrain[to]]
  return price and price + (sides.river[side] and tariff.sides.river or 0)
end

---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return string
local function is_barred(game, unit, hex)
  return ("%s cannot enter the %s at %s except by a road")
    :format(game.units.name[unit], game.cells.terrain[hex], game:hex_name(hex))
end

--- Why a unit can never take that step, whatever its allowance.
---@param game hm.Game
---@param unit hm.Unit
---@param from hm.Hex
---@param to hm.Hex next to `from`
---@return hm.Reason
function routing.check_entry(game, unit, from, to)
  if units.enemy_at(game, game.units.owner[unit], to) then return "the enemy holds " .. game:hex_name(to) end
  return not price_of(game, tariff_of(game, unit), game:side(from, to), to) and is_barred(game, unit, to)
end

--- What ends a move that enters the hex, if anything does.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return string?
function routing.obstacle(game, seat, hex)
  if units.in_enemy_zone(game, seat, hex) then return "an enemy zone of control" end
  return game.cells.mines[hex] and scenario_of(game).has.minefield and "a minefield" or nil
end

local FRACTIONS = { [0] = "", ".08", ".16", ".25", ".33", ".41", ".5", ".58", ".66", ".75", ".83", ".91" }

--- Twelfths as movement points, such as "2.5".
---@param twelfths integer
---@return string
function routing.points(twelfths)
  if twelfths < 0 then return "-" .. routing.points(-twelfths) end
  return twelfths // terrain.POINT .. FRACTIONS[twelfths % terrain.POINT]
end

---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@param cost integer
---@param left integer
---@return string
local function is_too_far(game, unit, hex, cost, left)
  return ("%s needs %s movement points to reach %s, and has %s"):format(game.units.name[unit], routing.points(cost),
    game:hex_name(hex), routing.points(left))
end

--- Follows a route that is spelled out, hex by hex.
---@param game hm.Game
---@param unit hm.Unit
---@param route hm.Hex[]
---@param lawful integer how many of its steps are known to be, and need only be priced
---@return integer? cost
---@return hm.Reason
function routing.follow(game, unit, route, lawful)
  local seat, from, cost = game.units.owner[unit], game.units.at[unit], 0
  local tariff = tariff_of(game, unit)
  for step = 1, lawful do
    local to = route[step]
    local side = game:side(from, to)
    from, cost = to, cost + (side and price_of(game, tariff, side, to) or 0)
  end
  if lawful == #route then return cost end

  local left, was_in_zone = units.movement_left(game, unit), units.in_enemy_zone(game, seat, from)
  for step = lawful + 1, #route do
    local to = route[step]
    local side = game:side(from, to)
    if not side then
      return nil, ("%s is not next to %s: name one hex, or every hex of the route")
        :format(game:hex_name(to), game:hex_name(from))
    end
    local obstacle = step > 1 and (was_in_zone or game.cells.mines[from]) and routing.obstacle(game, seat, from)
    if obstacle then
      return nil, ("%s must stop at %s, in %s"):format(game.units.name[unit], game:hex_name(from), obstacle)
    end
    local price = not units.enemy_at(game, seat, to) and price_of(game, tariff, side, to)
    if not price then return nil, routing.check_entry(game, unit, from, to) end
    local is_in_zone = (was_in_zone or step < #route) and units.in_enemy_zone(game, seat, to)
    if was_in_zone and is_in_zone then
      return nil, game.units.name[unit] .. " cannot step from one enemy zone of control straight into another"
    end
    from, cost, was_in_zone = to, cost + price, is_in_zone
    if cost > left then return nil, is_too_far(game, unit, to, cost, left) end
  end
  return cost
end

--- Why a hex is out of a unit's reach.
---@param game hm.Game
---@param unit hm.Unit
---@param hex hm.Hex
---@return string
function routing.explain(game, unit, hex)
  local seat, from = game.units.owner[unit], game.units.at[unit]
  local tariff = tariff_of(game, unit)
  if game:direction(from, hex) then return select(2, routing.follow(game, unit, { hex }, 0)) --[[@as string]] end
  if units.enemy_at(game, seat, hex) then return "the enemy holds " .. game:hex_name(hex) end
  local _, cost = game:path(from, hex, tariff)
  if not cost then
    return not tariff.cells.terrain[game.cells.terrain[hex]] and is_barred(game, unit, hex)
      or ("%s has no way to %s"):format(game.units.name[unit], game:hex_name(hex))
  end
  local left = units.movement_left(game, unit)
  if cost > left then return is_too_far(game, unit, hex, cost, left) end
  return ("%s cannot reach %s: an enemy zone of control%s would stop it on the way")
    :format(game.units.name[unit], game:hex_name(hex), scenario_of(game).has.minefield and " or a minefield" or "")
end

return routing
