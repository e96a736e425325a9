-- Giving up a building, or the game.
local rules = hm.rules
local pieces = require "pieces"
local teams = require "teams"
local victory = require "victory"

rules.order "demolish" {
  narrated = true,
  help = "Pull down one of your buildings. Nothing is paid back",
  args = {
    pieces.own_arg {
      name = "building",
      fact = "building",
      otherwise = "%s cannot be demolished: choose a building that nobody stands on",
      if_none = "somebody is on each of your buildings",
      against = function(game, unit) return pieces.mobile_at(game, game.units.at[unit]) and "somebody is on %s" end,
    },
  },
  precheck = function(game, seat)
    return game:count_units(pieces.BUILDINGS(teams.side(game, seat))) < 2
      and "you cannot demolish your last building"
  end,
  preview = function(game, _, hex) return "Pull down " .. pieces.describe(game, pieces.at(game, hex)) end,
  apply = function(game, seat, hex)
    local unit = pieces.at(game, hex)
    if game.logging then pieces.tell(game, seat, "demolished", "pulls down " .. pieces.describe(game, unit), hex) end
    game:remove_unit(unit)
  end,
}

rules.order "resign" {
  narrated = true,
  help = "Give up, and take your side's pieces off the board",
  resigns = true,
  apply = function(game, seat)
    victory.put_out(game, seat, " resigns")
    victory.settle(game)
  end,
}

rules.hook("resign", function(game, seat) victory.put_out(game, seat, " is out, with all their pieces") end)
