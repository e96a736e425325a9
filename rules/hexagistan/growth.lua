-- Growth: at the end of each turn, towns and capitals train manpower, and the countryside adds to it.
local rules, formulas = hm.rules, hm.formulas
local armies = require "armies"
local report = require "report"
local terrain = require "terrain"
local amount, facts, VALUED = terrain.amount, terrain.facts, terrain.VALUED

--- What a nation's land adds to each of the places that train.
---@param game hm.Game
---@param seat hm.Seat
---@param places integer how many of those it has: at least 1
---@return integer
local function share_of(game, seat, places)
  local worth = 0
  for index = 1, #VALUED do
    local ground = VALUED[index]
    worth = worth + amount(game, ground.worth) * game:count_hexes(ground.held_by[seat])
  end
  return worth // places
end
rules.formula("share", share_of)

--- What a town or capital trains.
---@param game hm.Game
---@param hex hm.Hex
---@param share integer
---@return integer
local function training_of(game, hex, share)
  return amount(game, facts[game.cells.terrain[hex]].trains) + share
end
rules.formula("training", training_of)

local growth = {}

--- A nation's towns and capitals in reading order, and the share that each gets.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.List
---@return integer
function growth.places(game, seat)
  local places = game:hexes(terrain.TRAINING[seat])
  return places, #places > 0 and formulas.share(game, seat, #places) or 0
end

--- All that a nation would train in a turn, if none were lost.
---@param game hm.Game
---@param seat hm.Seat
---@return integer
function growth.total(game, seat)
  local total, places, share = 0, growth.places(game, seat)
  for _, hex in ipairs(places) do total = total + formulas.training(game, hex, share) end
  return total
end

--- Recruits join the nation's unit in their hex, as far as it has room, or else make a new one.
---@param game hm.Game
---@param seat hm.Seat
---@param skips_full boolean it need not work out what a full unit loses
local function train(game, seat, skips_full)
  local manpower, unit_at, most = game.units.manpower, game.unit_at, game.settings.max_manpower
  local places, gained, lost, share, next_letter = game:hexes(terrain.TRAINING[seat]), 0, 0, nil, nil
  for index = 1, #places do
    local unit = unit_at(game, places[index])
    if not unit or manpower[unit] < most or not skips_full then
      local hex = places[index]
      share = share or formulas.share(game, seat, #places)
      local recruits = formulas.training(game, hex, share)
      local merged, excess = armies.merged(game, unit and manpower[unit] or 0, recruits)
      if unit and game.units.owner[unit] ~= seat then
        excess = recruits
      elseif unit then
        manpower[unit] = merged
      elseif merged > 0 then
        next_letter = next_letter or armies.free_letters(game, seat)
        game:add_unit { owner = seat, at = hex, letter = next_letter(), manpower = merged }
      end
      gained, lost = gained + recruits - excess, lost + excess
    end
  end
  if share and not skips_full then report.trained(game, seat, #places, share, gained, lost) end
end

-- Losses matter only to the report, unless a mod rolls dice for growth or makes it negative.
rules.on("turn_end", "growth", function(game)
  local skips_full = not game.logging and formulas.share == share_of and formulas.training == training_of
    and not terrain.may_drain
  for seat in game:seats() do train(game, seat, skips_full) end
end)

return growth
