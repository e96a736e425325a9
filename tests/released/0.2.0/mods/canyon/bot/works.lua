-- What a bot buys: wells, then towers and walls to keep them, then vehicles and troops.
local planning = require "bot.planning"

local works = { WALLS = 2, BARRACKS = 2, SKILLS = { "sprint", "scope", "breach" } }

local WORRY = 6 -- steps from an enemy within which a well is fortified
local RICH = 200
local LOADED = { min = 1 }
local MAKERS = { { id = "factory", turn = 3 }, { id = "garage", turn = 1 } }

--- What it starts with is spoken for.
---@param plan canyon.Plan
---@return boolean
local function is_rich(plan)
  return plan.game.turn > 2 and plan.game.players.resources[plan.seat] >= RICH
end

--- Those of the hexes on which the seat could build that kind, if it had the money.
---@param plan canyon.Plan
---@param id string
---@param hexes hm.Hex[]|hm.List
---@return hm.List
local function sites(plan, id, hexes)
  local game = plan.game
  hexes = game:near(hexes, hm.formulas.anchors(game, plan.seat), game.settings.build_radius)
  if not hexes[1] then return hexes end
  for _, ban in ipairs(hm.formulas.bans(game, plan.seat, id)) do
    hexes = game:without(hexes, game:near(hexes, ban.around, ban.radius))
  end
  return hexes
end

---@param plan canyon.Plan
---@param id string
---@param hexes hm.Hex[]|hm.List
---@return hm.Hex?
local function build(plan, id, hexes)
  local site = planning.take_foremost(plan, sites(plan, id, hexes))
  if site then planning.order(plan, "build " .. id, site) end
  return site
end

---@param plan canyon.Plan
function works.drill(plan)
  local game = plan.game
  for hex in sites(plan, "well", game:without(game:hexes { oil = true }, game:occupied())) do
    if (plan.danger[hex] or 0) < hm.rules.kind.get("well").hp then planning.order(plan, "build well", hex) end
  end
end

---@param plan canyon.Plan
---@return hm.Hex[]
local function wells_in_danger(plan)
  local wells = planning.own(plan, "well")
  return hm.list.filter(wells, function(hex) return (plan.to_enemy[hex] or planning.FAR) <= WORRY end)
end

--- One beside each well that is in danger, where a troop can climb it at once.
---@param plan canyon.Plan
function works.raise_towers(plan)
  local game, towers = plan.game, planning.own(plan, "tower")
  local walkers = game:without(planning.own(plan, "troop"), towers)
  for _, well in ipairs(wells_in_danger(plan)) do
    local troop = not game:near(towers, well, 2)[1] and game:near(walkers, well, 3)[1]
    local tower = troop and build(plan, "tower", hm.list.filter(game:neighbours(well), function(hex)
      return planning.can_climb(plan, troop, hex)
    end))
    if tower then table.insert(plan.towers, tower) end
  end
end

--- Beside each well that is in danger and, if they can be, beside its tower too.
---@param plan canyon.Plan
function works.raise_walls(plan)
  local game, towers, walls = plan.game, planning.own(plan, "tower"), planning.own(plan, "wall")
  for _, well in ipairs(wells_in_danger(plan)) do
    local around = game:neighbours(well)
    for _ = #game:near(walls, well, 1) + 1, works.WALLS do
      if not build(plan, "wall", game:near(around, towers, 1)) then build(plan, "wall", around) end
    end
  end
end

--- Fills a vehicle that stands near the barracks with new troops.
---@param plan canyon.Plan
---@param barracks hm.Hex
---@param vehicle hm.Hex
---@param troops integer
local function crew(plan, barracks, vehicle, troops)
  local door = planning.take_foremost(plan, plan.game:near(plan.game:neighbours(barracks), vehicle, 1))
  for _ = 1, door and troops or 0 do
    planning.order(plan, "spawn", barracks, door --[[@as hm.Hex]])
    planning.order(plan, "board", door --[[@as hm.Hex]], vehicle)
  end
end

---@param plan canyon.Plan
---@param barracks hm.Hex
---@param maker { id: string, turn: integer }
local function motorise(plan, barracks, maker)
  local game, site = plan.game, planning.own(plan, maker.id)[1]
  local yard = game:without(game:within(barracks, 2), game:neighbours(barracks))
  if not site then
    local crowded = game:within(game:occupied { building = true }, 1)
    if game.turn >= maker.turn then build(plan, maker.id, game:without(yard, crowded)) end
    return
  end
  local kind = hm.rules.kind.get(hm.rules.kind.get(maker.id).makes)
  ---@type hm.Hex?
  local vehicle = game:occupied({ owner = plan.seat, kind = kind.id, aboard = 0 }, game:within(barracks, 2))[1]
  if not vehicle then
    local is_resting = game.units.rested[planning.target_at(game, site)] > 0
    local is_enough = not kind.damage and game:count_units { owner = plan.seat, kind = kind.id, aboard = LOADED } > 0
    if is_resting or is_enough then return end
    vehicle = planning.take_foremost(plan, game:near(game:neighbours(site), barracks, 2))
    if vehicle then planning.order(plan, "spawn", site, vehicle) end
  end
  if vehicle then crew(plan, barracks, vehicle, kind.seats) end
end

--- A second barracks goes as far forward as is safe.
---@param plan canyon.Plan
local function expand(plan)
  local game = plan.game
  local near = game:within(game:occupied { owner = 3 - plan.seat }, WORRY)
  build(plan, "barracks", game:without(game:hexes(), near, game:within(game:occupied { building = true }, 1)))
end

---@param plan canyon.Plan
function works.recruit(plan)
  local game, all = plan.game, planning.own(plan, "barracks")
  if not all[1] then
    build(plan, "barracks", game:hexes())
    return
  end
  local home = game:occupied { owner = plan.seat, home = true }[1] or all[1]
  for _, maker in ipairs(MAKERS) do motorise(plan, home, maker) end
  for barracks in all do
    for _ = 1, hm.formulas.stat(game, planning.target_at(game, barracks), "output") do
      local door = planning.take_foremost(plan, game:neighbours(barracks))
      if door then planning.order(plan, "spawn", barracks, door) end
    end
  end
  if is_rich(plan) and #all < works.BARRACKS then expand(plan) end
end

--- With money to spare, Powerdisks for its tanks, and the skills that those bring.
---@param plan canyon.Plan
function works.upgrade(plan)
  if not is_rich(plan) or not planning.own(plan, "tank")[1] then return end
  for _, skill in ipairs(works.SKILLS) do planning.order(plan, "learn " .. skill) end
  for hex in plan.game:occupied { owner = plan.seat, kind = "tank", disk = false } do
    planning.order(plan, "disk", hex)
  end
end

return works
