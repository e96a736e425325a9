-- What stands beside the board: the purses, the build menu, the skill tree, and the advice under it.
local rules = hm.rules
local pieces = require "pieces"
local teams = require "teams"
local tree = require "skills"

--- The seat whose menus these are: the viewer's, or, for a spectator, that of whoever is playing.
---@param game hm.Game
---@return hm.Seat
local function shopper(game)
  return game.own_seat or game.active or 1
end

---@param game hm.Game
---@param id string a kind
---@return hm.Item
local function for_sale(game, id)
  local kind, price = pieces.kinds[id], hm.formulas.price(game, id)
  return { text = kind.name, value = price, icon = kind.icon, help = ("Costs %d. %s"):format(price, kind.text) }
end

---@param skill powerdisk.Skill
---@return string
local function effect(skill)
  return ("%s: %s"):format(skill.active and "Active" or "Passive", skill.text)
end

rules.look("option", function(game, order)
  if order.name == "build" and order.building and not order.site then return for_sale(game, order.building) end
  if order.name == "disk" then return { icon = "art/disk.svg", value = game.settings.cost_disk } end
  if order.name == "spawn" and order.building and not order.to then
    return for_sale(game, pieces.kind(game, pieces.at(game, order.building)).makes)
  end
  if order.name == "learn" and order.skill then
    local skill = tree.get(order.skill)
    return { text = skill.name, value = hm.formulas.skill_price(game, skill.id), help = effect(skill) }
  end
end)

---@param game hm.Game
---@return hm.Panel
local function purses(game)
  local rows = {}
  for seat in game:all_seats() do
    local team, out = teams.NAMES[game.players.team[seat]], game.players.out[seat]
    rows[seat] = {
      text = game:seat_name(seat) .. (team and (" (%s)"):format(team) or ""),
      value = out and "out" or ("%d  +%d"):format(game.players.resources[seat], hm.formulas.income(game, seat)),
      help = "Resources, and what each go adds",
      seat = seat,
      current = not game.over and game:allied(seat, game.active or hm.NOBODY),
    }
  end
  return { title = "Resources", rows = rows }
end

---@param game hm.Game
---@return hm.Panel
local function build_menu(game)
  local rows = {}
  for index, id in ipairs(pieces.with "building") do
    rows[index] = for_sale(game, id)
    rows[index].order, rows[index].icon = "build " .. id, nil
    rows[index].unit = { shape = "figure", icon = pieces.kinds[id].icon, seat = shopper(game) }
  end
  return { title = "Build", rows = rows }
end

rules.look("panels", function(game)
  local is_playing = game.own_seat and not game.over and not game.players.out[game.own_seat]
  return { purses(game), is_playing and build_menu(game) or nil }
end)

---@param game hm.Game
---@param seat hm.Seat
---@param skill powerdisk.Skill
---@return hm.TreeNode
local function skill_node(game, seat, skill)
  local owned, open = game.players[skill.id][seat], not skill.needs or game.players[skill.needs][seat]
  return {
    id = skill.id,
    after = skill.needs or ("branch " .. skill.branch),
    text = skill.name,
    value = owned and "Unlocked" or hm.formulas.skill_price(game, skill.id),
    icon = skill.active and "art/disk.svg" or "art/token.svg",
    help = effect(skill),
    state = owned and "done" or open and "open" or "locked",
    order = "learn " .. skill.id,
  }
end

---@param game hm.Game
---@param seat hm.Seat
---@param branch string
---@return hm.TreeNode
local function branch_node(game, seat, branch)
  local owned, all = 0, 0
  for skill in tree.entries() do
    if skill.branch == branch then owned, all = owned + (game.players[skill.id][seat] and 1 or 0), all + 1 end
  end
  return { id = "branch " .. branch, text = branch, help = ("%d of %d unlocked"):format(owned, all), state = "done" }
end

rules.chart "skills" {
  label = "Skill tree",
  help = "Buy Upgrade Tokens, and see what each skill does",
  rows = function(game)
    local seat, nodes, branches = shopper(game), {}, {}
    for skill in tree.entries() do
      if not branches[skill.branch] then
        branches[skill.branch] = true
        table.insert(nodes, branch_node(game, seat, skill.branch))
      end
      table.insert(nodes, skill_node(game, seat, skill))
    end
    return {
      { text = ("%s has %d to spend. Click a skill to buy its Upgrade Token."):format(game:seat_name(seat),
        game.players.resources[seat]), seat = seat },
      { tree = nodes },
      { icon = "art/token.svg", text = "A passive skill works for all of your pieces." },
      { icon = "art/disk.svg", text = ("An active skill works only for units that carry a Powerdisk, which costs %d.")
        :format(game.settings.cost_disk) },
    }
  end,
}

rules.look("legend", function(game)
  local rows, seat = {}, shopper(game)
  for kind in rules.kind.entries() do
    if game:count_units { kind = kind.id } > 0 then
      table.insert(rows, { text = kind.name, unit = { shape = "figure", icon = kind.icon, seat = seat } })
    end
  end
  if game:count_units { disk = true } > 0 then table.insert(rows, { text = "Powerdisk", icon = "art/disk.svg" }) end
  if game:count_hexes { rubble = { min = 1 } } > 0 then
    table.insert(rows, { text = "Rubble", icon = "art/rubble.svg" })
  end
  return rows
end)

local TOO_NEAR = 5 -- hexes: with an enemy so close, a well can wait

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function is_at_peace(game, seat)
  local enemies = game:occupied { owner = teams.foes(game, seat), building = false }
  return not game:near(enemies, game:occupied { owner = seat }, TOO_NEAR)[1]
end

rules.phase.change "act" {
  prompt = function(game, seat)
    if game:count_units { owner = seat, kind = pieces.with "oil" } == 0 and is_at_peace(game, seat)
      and game.players.resources[seat] >= hm.formulas.price(game, "well") then
      return "Start with an Oil Well: pick it under Build, then click a hex."
    end
    if game:count_units { owner = seat, building = false } == 0 then
      return "Click a Barracks, then a hex next to it, to make a troop."
    end
    return "Click a unit to move or attack, or a building to make units. Then end your go."
  end,
}
