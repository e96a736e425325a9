-- The kinds of ground. The other chapters ask these facts, so a mod can add a kind of its own.
local rules = hm.rules

---@class hexagistan.Terrain
---@field id string
---@field name string
---@field sea? boolean the water rule applies, and nobody owns it
---@field harbour? boolean a unit that starts here may put to sea
---@field blocks? boolean no unit passes through
---@field open? boolean taken by arriving next to it
---@field worth? integer|string what it adds to its owner's share: a number, or a setting's name
---@field trains? integer|string the manpower that it trains on top of the share, likewise
---@field fill hm.Colour
---@field icon? string
---@field held_by hm.Filter[] for each seat, its hexes of this terrain

local LAND, SEA = "#ebe3c3", "#3674a0"
local MOST_SEATS = 16

local terrain = {}

--- Each terrain by its id. These tables are filled once every package has loaded.
---@type table<string, hexagistan.Terrain>
terrain.facts = {}

--- For each of these facts, the set of ids that have it: quicker to ask than `facts`.
---@type table<"sea"|"harbour"|"blocks"|"open", table<string, boolean>>
terrain.is = { sea = {}, harbour = {}, blocks = {}, open = {} }

--- Those that have a `worth`.
---@type hexagistan.Terrain[]
terrain.VALUED = {}

--- For each seat, its hexes that train.
---@type hm.Filter[]
terrain.TRAINING = {}
local trainers = {}
for seat = 1, MOST_SEATS do terrain.TRAINING[seat] = { owner = seat, terrain = trainers } end

---@type table<any, boolean>
local names_a_setting = {}

--- Whether some `worth` or `trains` could be below 0.
terrain.may_drain = false

---@param fact integer|string|nil
---@return boolean
local function is_never_negative(fact)
  if type(fact) == "string" then return (rules.setting.get(fact).min or -1) >= 0 end
  return (fact or 0) >= 0
end

---@param entry hexagistan.Terrain
local function take_in(entry)
  local ground = {}
  for fact, value in pairs(entry) do
    ground[fact] = value
    if type(value) == "string" then names_a_setting[value] = true end
  end
  terrain.facts[entry.id], ground.held_by = ground, {}
  for fact, ids in pairs(terrain.is) do ids[entry.id] = entry[fact] and true or false end
  for seat = 1, MOST_SEATS do ground.held_by[seat] = { owner = seat, terrain = entry.id } end
  if not (is_never_negative(entry.worth) and is_never_negative(entry.trains)) then terrain.may_drain = true end
  if entry.worth then table.insert(terrain.VALUED, ground) end
  if entry.trains then table.insert(trainers, entry.id) end
end

local terrains = rules.registry("terrains", { check = take_in })
terrains.add "rural" { name = "Countryside", open = true, worth = 1, fill = LAND }
terrains.add "town" { name = "Town", blocks = true, trains = "town_growth", fill = LAND, icon = "art/town.svg" }
terrains.add "port" {
  name = "Port", blocks = true, harbour = true, worth = "port_worth", fill = LAND, icon = "art/port.svg",
}
terrains.add "capital" {
  name = "Capital", blocks = true, trains = "capital_growth", fill = LAND, icon = "art/capital.svg",
}
terrains.add "water" { name = "Water", sea = true, fill = SEA }

rules.cell_field "terrain" { choices = terrains }

--- The ids of the terrains that have a fact.
terrain.with = terrains.ids_with

--- The ids of the terrains that pass a test.
---@param test fun(ground: hexagistan.Terrain): any
---@return string[]
function terrain.where(test)
  return hm.list.map(terrains.entries(), function(ground) return test(ground) and ground.id end)
end

--- The number that a terrain's `worth` or `trains` stands for.
---@param game hm.Game
---@param fact integer|string|nil
---@return integer
function terrain.amount(game, fact)
  if names_a_setting[fact] then return game.settings[fact] end
  return fact or 0 --[[@as integer]]
end

return terrain
