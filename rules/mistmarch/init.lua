-- Mistmarch: two small bands feel their way through fog, and fight over the beacons.
local rules = hm.rules

rules.players { min = 2, max = 2 }
rules.bots { effort = { easy = 25, bot = 1, hard = 12 } }

require "land"
require "band"
require "moving"
require "fighting"
require "beacons"
require "looks"
