-- Hexland: a budget war in sealed orders. guide.md has the rules.
local rules = hm.rules

rules.players { min = 2, max = 12, default = 4 }

local MOST = 999999999

rules.setting "start_faab" { default = 8, min = 0, max = MOST, label = "Starting FAAB", help = "Money for round 1" }
rules.setting "income" { default = 3, min = 0, max = MOST, help = "FAAB in hand for each later round" }
rules.setting "defence_cost" { default = 1, min = 0, max = MOST, help = "The price of a point of defence" }
rules.setting "attack_cost" { default = 2, min = 0, max = MOST, help = "The price of an outpost, and of a target" }
rules.setting "first_attack_round" { default = 3, min = 1, help = "Nobody can attack before this round" }
rules.setting "storm_every" { default = 3, min = 0, help = "Rounds from one storm to the next; 0 for no storms" }
rules.setting "mark_targets" { default = true, help = "A spot has to be bought as a target before it is attacked" }
rules.setting "bank_cap" { default = 1000000, min = 0, max = MOST, help = "The most that a bank holds after doubling" }
rules.setting "turn_limit" { default = 60, min = 1, help = "After this round, the most defence spots wins" }

rules.cell_field "spot" { choices = { "none", "defence", "attack" } }
rules.cell_field "defence" { min = 0 }
rules.cell_field "built" { min = 0, help = "The highest defence that it has had under this owner" }
rules.cell_field "bought" { min = 0, help = "The round in which an attack spot was bought" }

rules.player_field "side" { choices = { "north", "south" } }
rules.player_field "faab" { min = 0, label = "FAAB", help = "Money in hand" }
rules.player_field "bank" { min = 0 }

require "start"
require "economy"
require "storms"
require "purchases"
require "attacks"
require "raid"
require "victory"
require "round"
require "looks"
require "moments"
require "panels"
require "warnings"
require "bot"
