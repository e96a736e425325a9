-- What a player hears of before their phase ends.
local aftermath = require "aftermath"
---@module "rules.wargame.combat"
local combat = require "combat"
local fire = require "fire"
local movement = require "movement"
local units = require "units"

local GOOD_ODDS = 3

---@param game hm.Game
---@return hm.Warning?
local function free_advance(game)
  local hex = game.vars.battle
  if not hex or game:unit_at(hex) then return end
  for unit in game:units { engaged = true } do
    if not aftermath.check_advance(game, unit) then
      local text = ("%s can advance into %s for free"):format(game.units.name[unit], units.place_name(game, hex))
      return { text = text, at = { hex, game.units.at[unit] } }
    end
  end
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function good_attack(game, seat)
  for _, hex in ipairs(combat.targets(game, seat)) do
    local attackers = hm.list.filter(game:units { owner = seat, at = { table.unpack(game:neighbours(hex)) } },
      function(unit) return not combat.check_attacker(game, unit) end)
    local column, attack, defence, shift = combat.odds(game, hex, attackers)
    if column and shift <= 0 and attack >= GOOD_ODDS * defence then
      local text = ("You can still attack %s, with %g against %g"):format(units.place_name(game, hex), attack, defence)
      return { text = text, at = hex }
    end
  end
end

--- Only if nobody has fired: whoever has may be saving ammunition.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function no_shot(game, seat)
  local targets = game:count_units { owner = seat, done = true } == 0 and fire.targets(game, seat)
  return targets and targets[1] and { text = "You have the enemy in range, and have not fired", at = targets } or nil
end

--- An objective that scores for the enemy or for nobody, and that a unit can reach without meeting anybody.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function open_objective(game, seat)
  for unit in game:units { owner = seat, spent = 0 } do
    local from = game.units.at[unit]
    if not hm.formulas.cannot_move(game, unit) and game.cells.objective[from] == 0 then
      for _, hex in ipairs(movement.destinations(game, unit)) do
        if game.cells.objective[hex] > 0 and game.cells.owner[hex] ~= seat and not game.cells.mines[hex]
          and not units.in_enemy_zone(game, seat, hex) then
          local text = ("%s can take %s unopposed"):format(game.units.name[unit], units.place_name(game, hex))
          return { text = text, at = { from, hex } }
        end
      end
    end
  end
end

--- Only in the first turn, when a newcomer may not know that the phase is their one chance to.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Warning?
local function no_move(game, seat)
  if game.turn > 1 or game:count_units { owner = seat, spent = { min = 1 } } > 0 then return end
  return { text = "You have moved no unit in this phase" }
end

local BY_PHASE = {
  combat = { free_advance, good_attack }, melee = { free_advance, good_attack },
  fire = { no_shot }, defensive_fire = { no_shot },
  move = { open_objective, no_move }, vehicle_move = { open_objective }, infantry_move = { open_objective },
}

hm.rules.look("warnings", function(game, seat)
  local warnings = {}
  for _, find in ipairs(not game.decision and BY_PHASE[game.phase] or {}) do
    warnings[#warnings + 1] = find(game, seat)
  end
  return warnings
end)
