-- Powerdisk on a small scale. guide.md has the rules.
local rules = hm.rules

rules.players { min = 2, max = 2, default = 2 }

-- Troops are dear, so that an army is a handful of pieces, and one tank or tower tells against it.
rules.set("start_resources", 240)
rules.set("income", 40)
rules.set("well_income", 20)
rules.set("turn_limit", 25)
rules.set("build_radius", 3)
rules.set("enemy_radius", 2)
rules.set("well_spacing", 0)

rules.kind.change "troop" { cost = 30 }
rules.kind.change "car" { cost = 10, hp = 4, seats = 2, text = "Carries 2 troops, one of whom drives." }
rules.kind.change "tank" {
  cost = 60, hp = 7, move = 3, damage = 3, seats = 1, crew = 1, text = "Needs a troop aboard to move or fire.",
}
rules.kind.change "barracks" { hp = 3, output = 2, text = "Makes up to 2 troops a go." }
rules.kind.change "well" { cost = 60, hp = 3, text = "Adds to your income. It has to stand on an oil field." }
rules.kind.change "garage" { cost = 20 }
rules.kind.change "factory" { cost = 40, hp = 2 }
rules.kind.change "wall" { hp = 4, text = "A barrier. Hits on your buildings beside it do 1 less damage." }
rules.kind.change "gate" { hp = 4 }
rules.kind.change "tower" {
  cost = 20, hp = 5, lookout = 2, entrance = true,
  text = "A troop climbs it from the ground, shoots 2 hexes further, and does 2 more damage.",
}
hm.registries.skills.change "drafting" { text = "3 troops from each Barracks" }
hm.registries.skills.change "bastion" { text = "Towers give +3 range in all" }

local TOWER_DAMAGE = 2

--- More from a tower. A building takes 1 less for each wall or gate of its own beside it, but never less than 1.
rules.formula.wrap("damage", function(original, game, attacker, target)
  local units, damage = game.units, original(game, attacker, target)
  if game:unit_at(units.at[attacker], { kind = "tower" }) then damage = damage + TOWER_DAMAGE end
  if damage <= 1 or not units.building[target] or units.kind[target] == "wall" then return damage end
  local around = game:neighbours(units.at[target])
  return math.max(1, damage - #game:occupied({ owner = units.owner[target], kind = { "wall", "gate" } }, around))
end)

rules.handler.replace "board" { on = "setup", run = function(game) game:use_map "canyon.map" end }

rules.on("setup", "going_second", function(game) game.players.resources[2] = game.players.resources[2] + 30 end)

require "oil"
require "briefing"
require "bot"
