-- Buying skills, and the Powerdisks that make the active ones work.
local rules, formulas = hm.rules, hm.formulas
local economy = require "economy"
local pieces = require "pieces"
local tree = require "skills"

--- What an Upgrade Token for the skill costs.
---@param id string
---@return integer
rules.formula("skill_price", function(_game, id) return tree.by_id[id].cost end)

--- Makes a change, and gives the units whatever hit points they gain by it.
---@param game hm.Game
---@param units hm.Unit[]|hm.List
---@param change fun()
local function refit(game, units, change)
  local wounds, hp = {}, game.units.hp
  for index, unit in ipairs(units) do wounds[index] = formulas.stat(game, unit, "hp") - hp[unit] end
  change()
  for index, unit in ipairs(units) do hp[unit] = math.max(1, formulas.stat(game, unit, "hp") - wounds[index]) end
end

---@param game hm.Game
---@param seat hm.Seat
---@param id string
---@return hm.Reason
local function against_skill(game, seat, id)
  local skill = tree.get(id)
  if game.players[id][seat] then return ("you have %s already"):format(skill.name) end
  if skill.needs and not game.players[skill.needs][seat] then
    return ("%s needs %s first"):format(skill.name, tree.get(skill.needs).name)
  end
  return economy.too_dear(game, seat, "Upgrade Token for " .. skill.name, formulas.skill_price(game, id))
end

---@type { id: string, needs: string? }[]
local skills
rules.when_loaded(function()
  skills = hm.list.map(tree.entries(), function(skill) return { id = skill.id, needs = skill.needs } end)
end)

--- The next skills of the seat's branches, as far as it can pay for them.
---@param game hm.Game
---@param seat hm.Seat
---@return string[]
local function next_skills(game, seat)
  local ids, players = {}, game.players
  local purse = players.resources[seat]
  for index = 1, #skills do
    local id, needs = skills[index].id, skills[index].needs
    if (not needs or players[needs][seat]) and not players[id][seat] and formulas.skill_price(game, id) <= purse then
      ids[#ids + 1] = id
    end
  end
  return ids
end

rules.order "learn" {
  narrated = true,
  help = "Buy an Upgrade Token, and put it on a skill",
  args = {
    hm.arg.choice {
      name = "skill",
      choices = tree,
      if_none = "you cannot buy any skill now",
      shortlist = next_skills,
      check = against_skill,
    },
  },
  preview = function(game, _, id)
    return ("%s, for %d"):format(tree.get(id).text, formulas.skill_price(game, id))
  end,
  apply = function(game, seat, id)
    if game.logging then pieces.tell(game, seat, "learned", "learns " .. tree.get(id).name) end
    economy.pay(game, seat, formulas.skill_price(game, id))
    refit(game, game:units { owner = seat }, function() game.players[id][seat] = true end)
  end,
}

rules.order "disk" {
  narrated = true,
  label = "Powerdisk",
  help = "Put a Powerdisk under a unit for good, so that your active skills work for it",
  args = {
    pieces.own_arg {
      name = "unit",
      fact = "move",
      otherwise = "%s cannot carry a Powerdisk: only troops and vehicles can",
      if_none = "you have no unit without a Powerdisk",
      where = { disk = false },
      against = function(game, unit) return game.units.disk[unit] and "%s has a Powerdisk already" end,
    },
  },
  precheck = function(game, seat) return economy.too_dear(game, seat, "Powerdisk", game.settings.cost_disk) end,
  preview = function(game) return ("A Powerdisk, for %d"):format(game.settings.cost_disk) end,
  apply = function(game, seat, hex)
    local unit = pieces.at(game, hex)
    if game.logging then
      pieces.tell(game, seat, "disk", "puts a Powerdisk under " .. pieces.describe(game, unit), hex)
    end
    economy.pay(game, seat, game.settings.cost_disk)
    refit(game, { unit }, function() game.units.disk[unit] = true end)
  end,
}
