-- What a nation's moves would do if no other nation stirred. It decides whether a unit will have a spare to move, and
-- feeds previews and the bot. The game itself is left as it is.
local armies = require "armies"
local land = require "land"
local routes = require "routes"
local facts = require("terrain").facts

---@class hexagistan.Forecast
---@field game hm.Game
---@field unit_at fun(game: hm.Game, hex: hm.Hex): hm.Unit?
---@field standing table<hm.Hex, hm.Unit|false> where that has changed
---@field manpower table<hm.Unit, integer> likewise
---@field held table<hm.Unit, boolean> merged into, and so unable to move
---@field spare table<hm.Unit, boolean> left over from a merge
---@field gained table<hm.Hex, boolean> land that the nation has taken

local forecast = {}

--- With no moves yet.
---@param game hm.Game
---@return hexagistan.Forecast
function forecast.new(game)
  local standing = {}
  local function unit_at(_, hex)
    if standing[hex] == nil then return game:unit_at(hex) end
    return standing[hex] or nil
  end
  return { game = game, unit_at = unit_at, standing = standing, manpower = {}, held = {}, spare = {}, gained = {} }
end

---@param future hexagistan.Forecast
---@param unit hm.Unit
---@return integer
function forecast.manpower(future, unit)
  return future.manpower[unit] or future.game.units.manpower[unit]
end

--- How many hexes a nation would gain by arriving on land.
---@param future hexagistan.Forecast
---@param seat hm.Seat
---@param hex hm.Hex
---@param takes boolean? adds them to the forecast
---@return integer
function forecast.land_gained(future, seat, hex, takes)
  local game, gained, count = future.game, future.gained, 0
  for direction = 0, 6 do
    local near = direction == 0 and hex or game:neighbour(hex, direction)
    if near and not gained[near] and game.cells.owner[near] ~= seat
      and (near == hex or land.is_open_to(game, seat, near, future.unit_at)) then
      count, gained[near] = count + 1, takes
    end
  end
  return count
end

--- Moves a unit, and leaves the land as it is.
---@param future hexagistan.Forecast
---@param unit hm.Unit
---@param word string
---@return hm.Hex? # where it takes land
local function march(future, unit, word)
  local game, manpower = future.game, future.manpower
  local from = game.units.at[unit]
  local to = not future.held[unit] and routes.follow(game, from, word, future.unit_at)
  if not to then return end
  local seat, met, at_sea = game.units.owner[unit], future.unit_at(game, to), facts[game.cells.terrain[to]].sea
  if not met then
    future.standing[from], future.standing[to] = false, unit
  elseif game.units.owner[met] ~= seat then
    manpower[unit], manpower[met] =
      hm.formulas.battle(game, to, forecast.manpower(future, unit), forecast.manpower(future, met))
    future.standing[from], future.standing[to] = false, manpower[unit] > 0 and unit or met
  elseif not at_sea then
    manpower[met], manpower[unit] = armies.merged(game, forecast.manpower(future, met), forecast.manpower(future, unit))
    future.held[met], future.spare[unit] = true, manpower[unit] > 0
    future.standing[from] = future.spare[unit] and unit
  end
  return not at_sea and game.units.owner[future.unit_at(game, to)] == seat and to or nil
end

--- Adds a move.
---@param future hexagistan.Forecast
---@param unit hm.Unit
---@param word string
function forecast.add(future, unit, word)
  local to = march(future, unit, word)
  if to then forecast.land_gained(future, future.game.units.owner[unit], to, true) end
end

--- Removes the units of each rival whose main capital the moves have taken.
---@param future hexagistan.Forecast
---@param seat hm.Seat
local function disband_the_fallen(future, seat)
  local game = future.game
  for capital in game:hexes { terrain = "capital", nation = { min = 1 } } do
    local nation = game.cells.nation[capital]
    if future.gained[capital] and nation ~= seat then
      for unit in game:units { owner = nation } do
        local hex = game.units.at[unit]
        if future.unit_at(game, hex) == unit then future.standing[hex] = false end
      end
    end
  end
end

--- With the moves that a nation has ordered so far.
---@param game hm.Game
---@param seat hm.Seat
---@return hexagistan.Forecast
function forecast.of_orders(game, seat)
  local future = forecast.new(game)
  for order in game:orders("move", seat) do
    forecast.add(future, order.unit, order.directions)
    disband_the_fallen(future, seat)
  end
  return future
end

--- Whether those moves leave a unit with a spare.
---@param game hm.Game
---@param seat hm.Seat
---@param unit hm.Unit
---@return boolean
function forecast.has_spare(game, seat, unit)
  local future = forecast.new(game)
  for order in game:orders("move", seat) do march(future, order.unit, order.directions) end
  return future.spare[unit]
end

return forecast
