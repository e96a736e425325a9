-- Hexagistan: nations order in secret, then move one after another, and grow. guide.md has the rules.
local rules = hm.rules

rules.players { min = 2, max = 10, default = 4 }

rules.setting "moves" { default = 5, min = 1, help = "How many moves a nation may order in a turn" }
rules.setting "max_manpower" { default = 99, min = 1, max = 9999, help = "The largest that a unit can be" }
rules.setting "start_manpower" { default = 10, min = 1, max = 9999, help = "The size of a nation's first unit" }
rules.setting "town_growth" { default = 5, min = 0, max = 9999, help = "What a town trains, besides its share" }
rules.setting "capital_growth" { default = 10, min = 0, max = 9999, help = "What a capital trains, besides its share" }
rules.setting "port_worth" { default = 5, min = 0, max = 9999, help = "How many rural hexes a port counts as" }
rules.setting "respawns" { default = 4, min = 0, help = "Liberation stops once this many nations have returned" }
rules.setting "move_order" { choices = { "random", "seat" }, help = "The order in which the nations move" }
rules.setting "deadline_hours" { default = 72, min = 0, help = "The time for orders, in refereed and online games" }
rules.setting "turn_limit" { default = 200, min = 1, help = "After this turn, whoever has the most land wins" }

require "terrain"
require "nations"
require "armies"
require "start"
require "turn"
require "shorthand"
require "looks"
require "moments"
require "panels"
require "warnings"
require "bot"
