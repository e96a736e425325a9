-- The skill tree, and what it does to a piece's numbers. A mod adds a skill to `hm.registries.skills`, along with a
-- player field of the same name that says who has it.
local rules = hm.rules
local pieces = require "pieces"

---@class powerdisk.Skill
---@field id string
---@field name string
---@field text string its effect
---@field branch string
---@field cost integer
---@field needs? string the skill before it
---@field active? boolean it works only for units that carry a Powerdisk
---@field stat string the number that it changes, in every kind that has that number
---@field bonus integer
---@field only? string the one kind that it works for

local tree = rules.registry("skills", {
  check = function(skill)
    if not (skill.name and skill.text and skill.branch and skill.cost and skill.stat and skill.bonus) then
      return "a skill needs a name, text, branch, cost, stat and bonus"
    end
    return not rules.player_field.has(skill.id) and "declare a player field of that name, to say who has it"
  end,
})

tree.add "drilling" {
  name = "Drilling", branch = "Industry", cost = 100,
  text = "+10 for each Oil Well", stat = "income", bonus = 10, only = "well",
}
tree.add "drafting" {
  name = "Drafting", branch = "Industry", cost = 200, needs = "drilling",
  text = "4 troops from each Barracks", stat = "output", bonus = 1, only = "barracks",
}
tree.add "assembly" {
  name = "Assembly", branch = "Industry", cost = 300, needs = "drafting",
  text = "A tank every go", stat = "rest", bonus = -1, only = "factory",
}

tree.add "sprint" {
  name = "Sprint", branch = "Arms", cost = 100, active = true,
  text = "+1 move", stat = "move", bonus = 1,
}
tree.add "scope" {
  name = "Scope", branch = "Arms", cost = 200, needs = "sprint", active = true,
  text = "+1 range for armed units", stat = "range", bonus = 1,
}
tree.add "breach" {
  name = "Breach", branch = "Arms", cost = 300, needs = "scope", active = true,
  text = "+1 damage for armed units", stat = "damage", bonus = 1,
}

tree.add "masonry" {
  name = "Masonry", branch = "Defence", cost = 100,
  text = "Structures mend after 2 goes", stat = "mend", bonus = -1,
}
tree.add "plating" {
  name = "Plating", branch = "Defence", cost = 200, needs = "masonry", active = true,
  text = "+1 hit point", stat = "hp", bonus = 1,
}
tree.add "bastion" {
  name = "Bastion", branch = "Defence", cost = 300, needs = "plating",
  text = "Towers give +2 range in all", stat = "lookout", bonus = 1, only = "tower",
}

for skill in tree.entries() do rules.player_field(skill.id, { default = false, help = skill.text }) end
rules.unit_field "disk" { default = false, help = "It carries a Powerdisk" }

--- By kind and then by number, the skills that change it.
---@type table<string, table<string, { id: string, active: boolean?, bonus: integer }[]>>
local changing = {}

rules.when_loaded(function()
  for kind in rules.kind.ids() do
    local lists = {}
    for skill in tree.entries() do
      if (skill.only or kind) == kind then
        lists[skill.stat] = lists[skill.stat] or {}
        table.insert(lists[skill.stat], { id = skill.id, active = skill.active, bonus = skill.bonus })
      end
    end
    changing[kind] = lists
  end
end)

--- One of a piece's numbers, such as "move", with its owner's skills; 0 if its kind has none. Its "hp" is the most.
---@param game hm.Game
---@param unit hm.Unit
---@param stat string
---@return integer
rules.formula("stat", function(game, unit, stat)
  local units = game.units
  local id = units.kind[unit]
  local value, skills = pieces.kinds[id][stat], changing[id][stat]
  if not value or not skills then return value or 0 end
  for index = 1, #skills do
    local skill = skills[index]
    if not skill.active or units.disk[unit] then
      local owner = units.owner[unit]
      if owner ~= hm.NOBODY and game.players[skill.id][owner] then value = value + skill.bonus end
    end
  end
  return value
end)

return tree
