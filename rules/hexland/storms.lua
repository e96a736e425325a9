-- The eleven storms, and the roll that picks one. weather.lua says what an entry can have.
local rules = hm.rules
local economy = require "economy"
local report = require "report"
local spots = require "spots"
local weather = require "weather"

local storms = weather.storms

---@param game hm.Game
---@param side string
---@return hm.Hex[] # the defence spots that lie in that half
local function defences_in(game, side)
  local defences = game:hexes { spot = "defence" }
  return hm.list.filter(defences, function(hex) return hm.formulas.half_of(game, hex) == side end)
end

storms.add "bootstrapped" {
  roll = 2,
  name = "Bootstrapped",
  text = "The player in last place may raid a rival for half of their money.",
  icon = "art/raid.svg",
  allows_raid = true,
}

for _, twin in ipairs { { side = "south", roll = 3 }, { side = "north", roll = 9 } } do
  storms.add("trade_winds_" .. twin.side) {
    roll = twin.roll,
    side = twin.side,
    name = "Trade Winds",
    text = "Each {side}ern player gets one outpost or target at half price.",
    icon = "art/wind.svg",
    helps = { outpost = "anywhere", target = "anywhere" },
    discount = function(_game, _seat, order, _hex, price)
      if order == "outpost" or order == "target" then return price - price // 2 end
    end,
  }
end

for _, twin in ipairs { { side = "south", roll = 4 }, { side = "north", roll = 10 } } do
  storms.add("bank_boom_" .. twin.side) {
    roll = twin.roll,
    side = twin.side,
    name = "Bank Boom",
    text = "Banks in the {side} double once more, but are locked until next round.",
    icon = "art/coins.svg",
    locks_bank = true,
    strike = function(game, side)
      local bank = game.players.bank
      for seat in game:seats { side = side } do bank[seat] = hm.formulas.doubled(game, bank[seat]) end
    end,
  }
end

for _, twin in ipairs { { side = "south", roll = 5 }, { side = "north", roll = 11 } } do
  storms.add("fortification_rush_" .. twin.side) {
    roll = twin.roll,
    side = twin.side,
    name = "Fortification Rush",
    text = "Each {side}ern player gets one free point of defence on a spot that they hold.",
    icon = "art/wall.svg",
    helps = { defend = "somewhere" },
    discount = function(game, seat, order, hex)
      if order == "defend" and game.cells.owner[hex] == seat and not spots.is_planned(game, hex) then
        return hm.formulas.price(game, seat, order, hex, 1)
      end
    end,
  }
end

storms.add "healing_rains" {
  roll = 6,
  side = "south",
  name = "Healing Rains",
  text = "Damaged defence spots in the {side} mend by 1.",
  icon = "art/rain.svg",
  strike = function(game, side)
    for _, hex in ipairs(defences_in(game, side)) do
      if game.cells.defence[hex] < game.cells.built[hex] then spots.strengthen(game, hex, 1) end
    end
  end,
}

storms.add "faab_freeze" {
  roll = 7,
  side = "north",
  name = "FAAB Freeze",
  text = "Each {side}ern player gains 2 FAAB, and each {other}ern player pays 1 for every spot.",
  icon = "art/frost.svg",
  strike = function(game, side)
    for seat in game:seats() do
      if game.players.side[seat] == side then
        game.players.faab[seat] = game.players.faab[seat] + 2
      else
        economy.pay(game, seat, game:count_hexes { owner = seat })
      end
    end
  end,
}

storms.add "defensive_surge" {
  roll = 8,
  side = "north",
  name = "Defensive Surge",
  text = "All defence spots in the {side} grow by 1.",
  icon = "art/surge.svg",
  strike = function(game, side)
    for _, hex in ipairs(defences_in(game, side)) do spots.strengthen(game, hex, 1) end
  end,
}

storms.add "looters" {
  roll = 12,
  name = "Looters' Paradise",
  text = "Every bank is emptied.",
  icon = "art/looters.svg",
  strike = function(game)
    for seat in game:seats() do game.players.bank[seat] = 0 end
  end,
}

rules.on("turn_start", "storm", function(game)
  local vars = game.vars
  vars.storm = 0
  for seat = 1, game.seat_count do game.players.discounted[seat] = false end
  if weather.next_round(game, game.turn) ~= game.turn then return end

  vars.first_die = game:roll()
  vars.second_die = game:roll()
  vars.storm = hm.formulas.pick_storm(game, vars.first_die, vars.second_die)
  local storm = weather.storm(game)
  report.storm(game, storm)
  if storm and storm.strike then storm.strike(game, hm.formulas.favoured_side(game, storm)) end
end)
