-- The ten pieces, and how orders find them by their hex. The other chapters go by the facts here, so a mod adds a
-- piece with one `rules.kind`.
local rules = hm.rules
local teams = require "teams"

--- What a kind of piece can have. Skills add to the numbers: see the formula `stat`.
---@class powerdisk.Kind
---@field id string
---@field name string
---@field text string what it is good for
---@field icon string
---@field cost integer
---@field hp integer
---@field building? boolean it is built, and never moves
---@field move? integer
---@field range? integer
---@field damage? integer
---@field on_foot? boolean it is an anchor, can ride in vehicles, and can attack from a walkway
---@field seats? integer how many troops it holds
---@field crew? integer how many it needs to move or fire
---@field makes? string the kind that it spawns
---@field output? integer how many in a go
---@field rest? integer goes without output, after one with
---@field oil? boolean it earns the setting `well_income`, and keeps its distance from others like it
---@field income? integer what it earns besides
---@field walkway? boolean it can be stood on, and leaves rubble
---@field entrance? boolean it joins the walkway to the ground
---@field lookout? integer added to the range of a troop on top
---@field mend? integer it is whole again this many goes after the last hit

rules.kind "troop" {
  name = "Troop", icon = "art/troop.svg", text = "Fights, drives, and lets you build nearby.",
  cost = 10, hp = 1, move = 2, range = 1, damage = 1, on_foot = true,
}
rules.kind "car" {
  name = "Transport Car", icon = "art/car.svg", text = "Carries 6 troops, one of whom drives.",
  cost = 50, hp = 1, move = 6, seats = 6, crew = 1,
}
rules.kind "tank" {
  name = "Tank", icon = "art/tank.svg", text = "Needs a crew of 2 troops to move or fire.",
  cost = 100, hp = 3, move = 2, range = 2, damage = 2, seats = 2, crew = 2,
}
rules.kind "barracks" {
  name = "Barracks", icon = "art/barracks.svg", text = "Makes up to 3 troops a go.",
  cost = 100, hp = 1, building = true, makes = "troop", output = 3,
}
rules.kind "well" {
  name = "Oil Well", icon = "art/well.svg", text = "Adds to your income. Your wells must be far apart.",
  cost = 150, hp = 1, building = true, oil = true, income = 0,
}
rules.kind "garage" {
  name = "Auto-body Shop", icon = "art/garage.svg", text = "Makes a Transport Car a go.",
  cost = 120, hp = 1, building = true, makes = "car", output = 1,
}
rules.kind "factory" {
  name = "Tank Factory", icon = "art/factory.svg", text = "Makes a tank every other go.",
  cost = 200, hp = 1, building = true, makes = "tank", output = 1, rest = 1,
}
rules.kind "wall" {
  name = "Wall", icon = "art/wall.svg", text = "A barrier, with a walkway on top.",
  cost = 10, hp = 2, building = true, walkway = true, mend = 3,
}
rules.kind "gate" {
  name = "Gate", icon = "art/gate.svg", text = "Your way through a wall, and up to its walkway.",
  cost = 20, hp = 2, building = true, walkway = true, mend = 3, entrance = true,
}
rules.kind "tower" {
  name = "Tower", icon = "art/tower.svg", text = "A troop on top shoots 1 hex further. Join it to a gate.",
  cost = 40, hp = 2, building = true, walkway = true, mend = 3, lookout = 1,
}

rules.unit_field "hp" { default = 1, min = 1 }
rules.unit_field "building" { default = false, help = "Follows from its kind" }
rules.unit_field "fresh" { default = false, help = "It was built, spawned or unloaded in this go" }
rules.unit_field "done" { default = false, help = "It has attacked in this go" }

local pieces = {}

local SEATS = 4
local BUILDING, MOBILE = { building = true }, { building = false }

--- The kinds by id, as the mods have left them. They are copies, since a plain table is quicker to read.
---@type table<string, powerdisk.Kind>
pieces.kinds = setmetatable({}, { __index = rules.kind.by_id })

---@type table<string, string[]>
local holders = {}

rules.when_loaded(function()
  for kind in rules.kind.entries() do
    local copy = {}
    for fact, value in pairs(kind) do copy[fact], holders[fact] = value, holders[fact] or rules.kind.ids_with(fact) end
    pieces.kinds[kind.id] = copy
  end
end)

--- The ids of the kinds that have a fact, to filter by. The list is shared, so leave it as it is.
---@param fact string
---@return any
function pieces.with(fact)
  return holders[fact] or rules.kind.ids_with(fact)
end

--- A filter that still lacks its owner: call it with a seat, or a list of them. Each seat's is made just once.
---@param fields table<string, any>
---@param fact string? that the kind has to have
---@return fun(owner: hm.Seat|hm.Seat[]|hm.List): hm.Filter
function pieces.filter(fields, fact)
  local function make(owner)
    local filter = { owner = owner, kind = fact and pieces.with(fact) }
    for field, wanted in pairs(fields) do filter[field] = wanted end
    return filter
  end
  local made = {}
  rules.when_loaded(function()
    for seat = 1, SEATS do made[seat] = make(seat) end
  end)
  return function(owner) return made[owner] or make(owner) end
end

pieces.BUILDINGS = pieces.filter { building = true }

---@param game hm.Game
---@param unit hm.Unit
---@return powerdisk.Kind
function pieces.kind(game, unit)
  return pieces.kinds[game.units.kind[unit]]
end

---@param game hm.Game
---@param hex hm.Hex
---@return hm.Unit?
function pieces.building_at(game, hex)
  return game:unit_at(hex, BUILDING)
end

---@param game hm.Game
---@param hex hm.Hex
---@return hm.Unit?
function pieces.mobile_at(game, hex)
  return game:unit_at(hex, MOBILE)
end

--- The piece that an order means by the hex: the unit, where one stands on a building.
---@param game hm.Game
---@param hex hm.Hex
---@return hm.Unit
function pieces.at(game, hex)
  return game:unit_at(hex, MOBILE) or game:unit_at(hex) --[[@as hm.Unit]]
end

--- Such as "the Oil Well at C3".
---@param game hm.Game
---@param unit hm.Unit
---@return string
function pieces.describe(game, unit)
  return ("the %s at %s"):format(pieces.kind(game, unit).name, game:hex_name(game.units.at[unit]))
end

---@param kind { name: string }
---@return string # "a Troop", "an Auto-body Shop"
function pieces.one(kind)
  return (kind.name:find("^[AEIOU]") and "an " or "a ") .. kind.name
end

--- Logs what a seat does with a piece. Call it only while `game.logging`.
---@param game hm.Game
---@param seat hm.Seat
---@param kind string of the event
---@param deed string "moves the Troop at C3 to C4"
---@param hex hm.Hex?
function pieces.tell(game, seat, kind, deed, hex)
  game:emit { kind = kind, seat = seat, at = hex, text = game:seat_name(seat) .. " " .. deed }
end

--- A reason against putting anything on the hex.
---@param game hm.Game
---@param hex hm.Hex
---@return hm.Reason
function pieces.in_the_way(game, hex)
  return game:unit_at(hex) and pieces.describe(game, pieces.at(game, hex)) .. " is in the way"
end

---@alias powerdisk.Hindrance fun(game: hm.Game, unit: hm.Unit, seat: hm.Seat): hm.Reason

---@type { fact: string, against: powerdisk.Hindrance }[]
local uses = {}

--- Why the piece cannot do the first thing that its kind is for. A click on a piece names no order, so that is what
--- the player most likely wants to know.
---@type powerdisk.Hindrance
local function against_first_use(game, unit, seat)
  for _, use in ipairs(uses) do
    if pieces.kind(game, unit)[use.fact] then return use.against(game, unit, seat) end
  end
end

---@class powerdisk.PieceArg
---@field name string
---@field fact string
---@field otherwise string
---@field against powerdisk.Hindrance
---@field if_none string
---@field where? table<string, any> what the fields of any piece that will do are like
---@field narrow? fun(game: hm.Game, seat: hm.Seat, hexes: hm.List): any leaves out more of those that will not

--- The argument that names one of the side's own pieces. Only kinds that have the `fact` will do, and the others are
--- told `otherwise`; `against` has the last word. A reason may have a %s for the piece.
---@param spec powerdisk.PieceArg
---@return hm.Arg
function pieces.own_arg(spec)
  uses[#uses + 1] = spec
  local likely, narrow = pieces.filter(spec.where or {}, spec.fact), spec.narrow
  return hm.arg.hex {
    name = spec.name,
    if_none = spec.if_none,
    exact = true,
    shortlist = function(game, seat)
      local hexes = game:occupied(likely(teams.side(game, seat)))
      return narrow and hexes[1] and narrow(game, seat, hexes) or hexes
    end,
    values = function(game, seat)
      local hexes, at = {}, game.units.at
      for unit in game:units(likely(teams.side(game, seat))) do
        local hex = at[unit]
        if hex and not spec.against(game, unit, seat) then hexes[#hexes + 1] = hex end
      end
      return hexes
    end,
    check = function(game, seat, hex)
      local unit = pieces.at(game, hex)
      if not unit then return "you have no piece at " .. game:hex_name(hex) end
      local reason
      if not game:allied(seat, game.units.owner[unit]) then
        reason = "%s is not yours"
      elseif not pieces.kind(game, unit)[spec.fact] then
        local likelier = spec == uses[1] and against_first_use(game, unit, seat)
        reason = likelier and likelier .. ", and " .. spec.otherwise:gsub("^%%s ", "") or spec.otherwise
      else
        reason = spec.against(game, unit, seat)
      end
      if not reason then return nil end
      local gap = reason:find("%s", 1, true)
      return gap and reason:sub(1, gap - 1) .. pieces.describe(game, unit) .. reason:sub(gap + 2) or reason
    end,
  }
end

return pieces
