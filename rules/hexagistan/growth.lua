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
rules.formula("share", function(game, seat, places)
  local worth = 0
  for index = 1, #VALUED do
    local ground = VALUED[index]
    worth = worth + amount(game, ground.worth) * game:count_hexes(ground.held_by[seat])
  end
  return worth // places
end)

--- What a town or capital trains.
---@param game hm.Game
---@param hex hm.Hex
---@param share integer
---@return integer
rules.formula("training", function(game, hex, share)
  return amount(game, facts[game.cells.terrain[hex]].trains) + share
end)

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
local function train(game, seat)
  local manpower, training, most = game.units.manpower, formulas.training, game.settings.max_manpower
  local places, share = growth.places(game, seat)
  local trained, gained, next_letter = 0, 0, nil
  for index = 1, #places do
    local hex = places[index]
    local recruits, unit = training(game, hex, share), game:unit_at(hex)
    local standing = unit and manpower[unit] or 0
    local room = standing < most and most - standing or 0
    local joining = recruits < room and recruits or room
    if joining ~= 0 and not (unit and game.units.owner[unit] ~= seat) then
      if unit then
        manpower[unit] = standing + joining
      elseif joining > 0 then
        next_letter = next_letter or armies.free_letters(game, seat)
        game:add_unit { owner = seat, at = hex, letter = next_letter(), manpower = joining }
      end
      gained = gained + joining
    end
    trained = trained + recruits
  end
  if game.logging then report.trained(game, seat, #places, share, gained, trained - gained) end
end

rules.on("turn_end", "growth", function(game)
  local seats = game:seats()
  for index = 1, #seats do train(game, seats[index]) end
end)

return growth
