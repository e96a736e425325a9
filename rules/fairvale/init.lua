-- Fairvale: merchants harvest by the season, swap what they have spare, and sell assortments at the towns' fairs.
local rules = hm.rules

rules.players { min = 3, max = 4 }
rules.bots { effort = 40 }

require "vale"
require "seasons"
require "building"
require "fairs"
require "trading"
require "favours"
require "looks"
