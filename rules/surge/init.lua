-- Surge: everyone plots marches in secret, then all marches run at once. guide.md has the rules.
local rules = hm.rules

rules.players { min = 2, max = 8, default = 3 }

rules.setting "max_strength" { default = 9, min = 1, help = "The most strength that a hex holds between turns" }
rules.setting "attrition" { default = false, help = "The winner of a battle loses as much as the runner-up had" }
rules.setting "auto_start" { default = false, online = true, help = "The starting hexes are picked for you" }
rules.setting "turn_limit" { default = 100, min = 1, help = "After this turn, whoever has the most hexes wins" }

rules.cell_field "strength" { min = 0 }
rules.cell_field "since" { min = 0, help = "When its owner gained it: larger is newer" }

require "start"
require "marching"
require "victory"
require "looks"
require "warnings"
