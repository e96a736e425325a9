-- A field of every sort, for uses.lua.
local rules = hm.rules

rules.phase "play" { mode = "in_turn" }
rules.kind "picker" {}
rules.setting "private" { default = false }
rules.setting "hard-mode" { default = false }
rules.setting "rows" { default = 3 }
rules.unit_field "hp" { default = 3, help = "Wounds that it can take" }
rules.cell_field "crop" { choices = { "apple", "pear" } }
rules.cell_field "claim" { default = 0, per_seat = true }
rules.side_field "fence" { default = false }
rules.corner_field "hive" { default = false }
rules.player_field "hand" { type = "pile", choices = { "ladder", "basket" } }
rules.game_field "deck" { type = "pile", choices = { "ladder", "basket" } }
