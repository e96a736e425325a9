-- Putting buildings up.
local rules, formulas = hm.rules, hm.formulas
local economy = require "economy"
local limits = require "limits"
local pieces = require "pieces"
local teams = require "teams"
local walls = require "walls"

local building = {}

rules.setting "build_radius" { default = 5, min = 1, max = 1000, help = "How many steps from an anchor you can build" }
rules.setting "enemy_radius" {
  default = function(game) return game.settings.build_radius end,
  type = "int", min = 0, max = 1000, help = "You cannot build within this many hexes of an enemy's building",
}
rules.setting "well_spacing" { default = 10, min = 0, max = 1000, help = "Your wells must be further apart than this" }

local HOMES, SETTLED_TROOPS = pieces.filter { home = true }, pieces.filter({ fresh = false }, "on_foot")

--- The hexes that a seat builds from: its side's starting barracks, and troops on foot that did not just arrive.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex[]
rules.formula("anchors", function(game, seat)
  local side = teams.side(game, seat)
  return hm.list.join(game:occupied(SETTLED_TROOPS(side)), game:occupied(HOMES(side)))
end)

--- Something that keeps a building away.
---@class powerdisk.Ban
---@field around hm.Hex[]|hm.List
---@field radius integer
---@field reason string with the site, the hex that is too near, and the radius

---@param game hm.Game
---@param seat hm.Seat
---@param id string a kind
---@return powerdisk.Ban[]
rules.formula("bans", function(game, seat, id)
  local kind = pieces.kinds[id]
  local bans = { {
    around = game:occupied { owner = teams.foes(game, seat), building = true },
    radius = game.settings.enemy_radius,
    reason = "%s is too near the enemy's building at %s: build more than %d hexes from it",
  } }
  if kind.oil then
    bans[#bans + 1] = {
      around = game:occupied { owner = seat, kind = pieces.with "oil" },
      radius = game.settings.well_spacing,
      reason = "%s is too near your well at %s: wells must be more than %d hexes apart",
    }
  end
  if kind.walkway then
    bans[#bans + 1] = {
      around = walls.rubble(game),
      radius = 1,
      reason = "%s is too near the rubble at %s: until that clears, no structure can go on it or beside it",
    }
  end
  return bans
end)

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Movement
local function route(game, seat)
  return { budget = game.settings.build_radius, blocked_by = pieces.BUILDINGS(teams.side(game, seat)) }
end

--- Those of the hexes that no ban covers.
---@param game hm.Game
---@param seat hm.Seat
---@param id string a kind
---@param hexes hm.List
---@return hm.List
function building.unbanned(game, seat, id, hexes)
  local zones = {}
  for _, ban in ipairs(formulas.bans(game, seat, id)) do
    zones[#zones + 1] = game:near(hexes, ban.around, ban.radius)
  end
  return game:without(hexes, table.unpack(zones))
end

--- Every hex on which the seat can build that kind.
---@param game hm.Game
---@param seat hm.Seat
---@param id string
---@return hm.List
function building.sites(game, seat, id)
  local anchors, way = formulas.anchors(game, seat), route(game, seat)
  local hexes, zones = game:reach(anchors, way), { game:occupied() }
  for _, ban in ipairs(formulas.bans(game, seat, id)) do
    local close = game:near(ban.around, anchors, math.min(ban.radius, limits.NONE) + way.budget)
    if close[1] then zones[#zones + 1] = game:near(hexes, close, ban.radius) end
  end
  return game:without(hexes, table.unpack(zones))
end

---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return hm.Reason
local function unanchored(game, seat, hex)
  local radius, anchors = game.settings.build_radius, formulas.anchors(game, seat)
  local near = game:near(anchors, hex, radius)
  if #near == 0 then
    return ("%s is too far: build within %d steps of your starting barracks, or of a troop on foot that was not "
      .. "spawned or unloaded in this go"):format(game:hex_name(hex), radius)
  end
  local _, steps = game:reach(near, route(game, seat))
  return not steps[hex]
    and ("%s is more than %d steps from an anchor, going round your own buildings"):format(game:hex_name(hex), radius)
end

---@param game hm.Game
---@param seat hm.Seat
---@param id string
---@param hex hm.Hex
---@return hm.Reason
local function against_site(game, seat, id, hex)
  local reason = pieces.in_the_way(game, hex) or unanchored(game, seat, hex)
  if reason then return reason end
  for _, ban in ipairs(formulas.bans(game, seat, id)) do
    local other = game:near(ban.around, hex, ban.radius)[1]
    if other then return ban.reason:format(game:hex_name(hex), game:hex_name(other), ban.radius) end
  end
end

--- The kinds of building that the seat can pay for; none, if it has lost its home and has no other anchor.
---@param game hm.Game
---@param seat hm.Seat
---@return string[]
local function within_means(game, seat)
  local ids, purse, price = {}, game.players.resources[seat], formulas.price
  for id in pieces.with "building" do
    if price(game, id) <= purse then ids[#ids + 1] = id end
  end
  if not ids[1] or game:count_units(HOMES(teams.side(game, seat))) > 0 then return ids end
  return formulas.anchors(game, seat)[1] and ids or {}
end

rules.order "build" {
  narrated = true,
  help = "Put up a building near your starting barracks or one of your troops",
  args = {
    hm.arg.choice {
      name = "building",
      choices = rules.kind,
      if_none = "you have no money for a building, or nowhere to put one",
      values = function() return pieces.with "building" end,
      shortlist = within_means,
      check = function(game, seat, id)
        local kind = pieces.kinds[id]
        if not kind.building then return ("a %s is not a building: spawn it from one"):format(kind.name) end
        return economy.too_dear(game, seat, kind.name, formulas.price(game, id))
      end,
    },
    hm.arg.hex {
      name = "site",
      help = "Point at any other hex to see why not",
      if_none = "there is no room for it within reach: send a troop further afield, and build near that",
      exact = true,
      values = building.sites,
      check = against_site,
    },
  },
  preview = function(game, _, id)
    return { ("%s, for %d"):format(pieces.kinds[id].name, formulas.price(game, id)), pieces.kinds[id].text }
  end,
  apply = function(game, seat, id, hex)
    if game.logging then
      local deed = ("builds %s at %s"):format(pieces.one(pieces.kinds[id]), game:hex_name(hex))
      pieces.tell(game, seat, "built", deed, hex)
    end
    economy.buy(game, seat, id, hex)
  end,
}

return building
