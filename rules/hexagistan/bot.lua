-- The bot's first plan for a turn: storm a capital if it can, and otherwise make the moves that gain most. It judges
-- changes to that by weights.json, unless it is desperate.
local forecast = require "forecast"
local routes = require "routes"
local strategy = require "strategy"
local terrain = require "terrain"

local MOST_UNITS = 14 -- that are considered
local OTHER_IDEAS = 14
local APPROACH = 5 -- a step towards the nearest town or port that is there to be taken
local BETRAYAL = 150
local LONG_WAR = 50 -- turns, after which a nation that is behind stakes everything on an attack
local ALL_OUT = 5 -- times the usual worth of advancing

--- What a seat's moves are planned from.
---@class hexagistan.Campaign
---@field game hm.Game
---@field seat hm.Seat
---@field future hexagistan.Forecast with the moves that have been chosen
---@field to_capital table<hm.Hex, integer> steps to the nearest rival's
---@field to_prize table<hm.Hex, integer> steps to the nearest town, port or capital that is not the seat's
---@field home hm.Hex?
---@field is_threatened boolean
---@field is_desperate boolean
---@field has_surplus boolean more manpower than it can move
---@field spared hm.Seat|false its partner, while there are others to fight

---@alias hexagistan.Idea { unit: hm.Unit, word: string, to: hm.Hex, gain: number }

--- What meeting another unit gains, and whether the mover then takes the hex.
---@param campaign hexagistan.Campaign
---@param size integer
---@param met hm.Unit
---@param to hm.Hex
---@return number
---@return boolean
local function meeting_gain(campaign, size, met, to)
  local game = campaign.game
  local other, home = forecast.manpower(campaign.future, met), campaign.home
  if game.units.owner[met] ~= campaign.seat then
    local defence = campaign.is_threatened and home and game:distance(to, home) <= 3 and 2 * math.min(size, other) or 0
    return defence + (size > other and 5 or -5), size > other
  end
  if terrain.facts[game.cells.terrain[to]].sea then return -math.huge, false end
  local joining = math.min(size, game.settings.max_manpower - other)
  if to == home and campaign.is_threatened then return 3 * joining, true end
  return joining < size and -30 or math.min(joining, other) / 4, true
end

---@param campaign hexagistan.Campaign
---@param unit hm.Unit
---@param to hm.Hex
---@return number
local function gain_of(campaign, unit, to)
  local game, seat, to_capital, to_prize = campaign.game, campaign.seat, campaign.to_capital, campaign.to_prize
  local from, size, owner = game.units.at[unit], forecast.manpower(campaign.future, unit), game.cells.owner[to]
  local gain, arrives, met = 0, true, campaign.future.unit_at(game, to)
  if met then gain, arrives = meeting_gain(campaign, size, met, to) end
  if from == campaign.home and campaign.is_threatened then gain = gain - 3 * size end
  if owner == campaign.spared then gain = gain - BETRAYAL end
  if not arrives then return gain end

  local weight, id = strategy.weight(size), game.cells.terrain[to]
  local advance = campaign.is_desperate and ALL_OUT * strategy.ADVANCE or strategy.ADVANCE
  gain = gain + advance * weight * ((to_capital[from] or 0) - (to_capital[to] or 0))
  gain = gain + APPROACH * (1 - weight / 2) * ((to_prize[from] or 0) - (to_prize[to] or 0))
  -- A full unit wastes what its town trains.
  if terrain.facts[game.cells.terrain[from]].trains and not campaign.has_surplus then gain = gain + 12 * weight end
  if terrain.facts[id].sea then return gain + 4 end
  if owner ~= seat and not terrain.facts[id].open and not campaign.future.gained[to] then
    gain = gain + strategy.worth(game, id) * (owner == hm.NOBODY and 1 or 2)
  end
  return gain + strategy.INCOME * forecast.land_gained(campaign.future, seat, to)
end

--- Every move of these units that gains something, the best first.
---@param campaign hexagistan.Campaign
---@param units hm.Unit[]
---@return hexagistan.Idea[]
local function ideas_for(campaign, units)
  local game, ideas = campaign.game, {}
  for _, unit in ipairs(units) do
    local from, seen = game.units.at[unit], {}
    for _, word in ipairs(routes.WORDS) do
      local to = routes.follow(game, from, word, campaign.future.unit_at)
      if to and not seen[to] then
        local gain = gain_of(campaign, unit, to)
        seen[to] = true
        if gain > 0 then ideas[#ideas + 1] = { unit = unit, word = word, to = to, gain = gain } end
      end
    end
  end
  return hm.list.sort_by(ideas, function(idea) return -idea.gain end)
end

--- The moves that together overwhelm a capital, if there are such.
---@param campaign hexagistan.Campaign
---@param capital hm.Hex
---@return hexagistan.Idea[]
local function assault(campaign, capital)
  local game, manpower = campaign.game, campaign.game.units.manpower
  local attacks, garrison = {}, game:unit_at(capital)
  for hex in game:within(capital, 2) do
    local unit = game:unit_at(hex, { owner = campaign.seat })
    for _, word in ipairs(unit and routes.WORDS or {}) do
      if routes.follow(game, hex, word, game.unit_at) == capital then
        attacks[#attacks + 1] = { unit = unit, word = word, to = capital, gain = manpower[unit] }
        break
      end
    end
  end
  hm.list.sort_by(attacks, function(attack) return -attack.gain end)
  local left = garrison and manpower[garrison] or 0
  for count = 1, math.min(#attacks, game.settings.moves) do
    if attacks[count].gain > left then return hm.list.first(attacks, count) end
    left = math.max(left - attacks[count].gain, 1)
  end
  return {}
end

--- The units that matter most: large, and near something to take or to defend.
---@param campaign hexagistan.Campaign
---@return hm.Unit[]
local function muster(campaign)
  local game, urgency = campaign.game, {}
  local units = game:units { owner = campaign.seat }
  for _, unit in ipairs(units) do
    local hex = game.units.at[unit]
    local is_needed = campaign.is_threatened and game:distance(hex, assert(campaign.home)) <= 3
    local steps = campaign.to_prize[hex] or 0
    if campaign.has_surplus then steps = (steps + (campaign.to_capital[hex] or 0)) / 2 end
    if campaign.is_desperate then steps = campaign.to_capital[hex] or 0 end
    urgency[unit] = game.units.manpower[unit] / 20 - (is_needed and 0 or steps)
  end
  return hm.list.first(hm.list.sort_by(units, function(unit) return -urgency[unit] end), MOST_UNITS)
end

--- Two empires that only trade border towns last until the turn limit, where the smaller is sure to lose.
---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function is_desperate(game, seat)
  if game.turn <= LONG_WAR then return false end
  for other in game:seats() do
    if game:count_hexes { owner = other } > game:count_hexes { owner = seat } then return true end
  end
  return false
end

---@param game hm.Game
---@param seat hm.Seat
---@param home hm.Hex?
---@param targets hm.Hex[]
---@return hexagistan.Campaign
local function survey(game, seat, home, targets)
  local homeward = strategy.homeward()
  local partner = game.players.pact[seat]
  local spared, prizes, threat = partner ~= hm.NOBODY and #game:seats() > 2 and partner, {}, 0
  for hex in game:hexes { terrain = terrain.with "blocks" } do
    if game.cells.owner[hex] ~= seat and game.cells.owner[hex] ~= spared then prizes[#prizes + 1] = hex end
  end
  for _, hex in ipairs(home and game:within(home, 3) or {}) do
    local unit = game:unit_at(hex)
    if unit and game.units.owner[unit] ~= seat then threat = threat + game.units.manpower[unit] end
  end
  return {
    game = game, seat = seat, future = forecast.new(game), home = home, is_threatened = threat > 0, spared = spared,
    is_desperate = is_desperate(game, seat),
    has_surplus = game:sum_units("manpower", { owner = seat }) > strategy.enough(game),
    to_capital = select(2, game:reach(targets, homeward)), to_prize = select(2, game:reach(prizes, homeward)),
  }
end

--- With three or more in play, it offers a pact to its nearest neighbour.
---@param campaign hexagistan.Campaign
---@param targets hm.Hex[]
---@return string?
local function offer(campaign, targets)
  local game, home = campaign.game, campaign.home
  if not home or #targets < 2 or game.players.signed[campaign.seat] then return nil end
  local nearest = hm.list.min_by(targets, function(hex) return game:distance(home, hex) end)
  return "pact " .. game.cells.nation[nearest]
end

-- Search gains little here, so only a wide gap sets `hard` above `bot`.
hm.rules.bots { effort = { easy = 15, bot = 20 } }

-- The plan comes first, and then other moves to try.
hm.rules.hook("suggest", function(game, seat)
  if game.players.out[seat] then return { "join" } end
  local home, targets = strategy.capitals(game, seat)
  local campaign = survey(game, seat, home, targets)
  local chosen, others, is_busy = {}, {}, {}
  local function choose(idea)
    chosen[#chosen + 1], is_busy[idea.unit] = idea, true
    forecast.add(campaign.future, idea.unit, idea.word)
  end

  for _, capital in ipairs(targets) do
    local attacks = #chosen == 0 and campaign.to_capital[capital] and assault(campaign, capital) or {}
    for _, attack in ipairs(attacks) do choose(attack) end
  end
  for _, idea in ipairs(ideas_for(campaign, muster(campaign))) do
    local is_open = #chosen < game.settings.moves and not is_busy[idea.unit] and not campaign.future.held[idea.unit]
    if is_open and gain_of(campaign, idea.unit, idea.to) >= idea.gain * 0.7 then
      choose(idea)
    elseif #others < OTHER_IDEAS then
      others[#others + 1] = idea
    end
  end

  local orders = { offer(campaign, targets) }
  for _, idea in ipairs(campaign.is_desperate and chosen or hm.list.join(chosen, others)) do
    orders[#orders + 1] = ("move %s %s"):format(game.units.letter[idea.unit], idea.word)
  end
  if campaign.is_desperate then orders[#orders + 1] = "end" end -- the weights would talk it out of that
  return orders
end)
