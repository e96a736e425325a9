-- How a phase of a sequence of play is declared. Every one is passed over by a side with nothing to order, and takes
-- its markers off as it ends.
local proofread = require "proofread"
local rules = hm.rules

local phases = {}

--- What the sequence of play says of a phase. A mod's own phase needs an entry only to say one of these.
local steps = rules.registry("steps", proofread.entries { summary = proofread.text, other_side = proofread.flag })

local MOVED, DONE, OWNED_BY = { spent = { min = 1 } }, { done = true }, { { owner = 1 }, { owner = 2 } }

---@param game hm.Game
local function lift_markers(game)
  local fields = game.units
  if game:count_units(MOVED) > 0 then
    for unit in game:units(MOVED) do fields.spent[unit] = 0 end
  end
  if game:count_units(DONE) > 0 then
    for unit in game:units(DONE) do fields.done[unit], fields.engaged[unit] = false, false end
  end
  if not game.vars.battle then return end
  for hex in game:hexes { attacked = true } do game.cells.attacked[hex] = false end
  game.vars.battle = nil
end

--- A side with no units left is never waited for, but may still say that it has ended.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat must
---@return hm.Seat? may
local function actors(game, seat)
  return seat, game:count_units(OWNED_BY[3 - seat]) == 0 and 3 - seat or nil
end

---@class wargame.PhaseSpec
---@field label string
---@field summary string a line of the sequence of play
---@field other_side? boolean it is played by the side whose player turn it is not
---@field prompt? string|fun(game: hm.Game, seat: hm.Seat): string?
---@field enter? fun(game: hm.Game, seat: hm.Seat) as it begins
---@field resolve? fun(game: hm.Game, seat: hm.Seat) as it ends, or is passed over

---@param id string
---@return fun(spec: wargame.PhaseSpec)
function phases.add(id)
  return function(spec)
    steps.add(id, { summary = spec.summary, other_side = spec.other_side })
    rules.phase(id, {
      mode = "in_turn", skip_idle = true, seats = actors,
      label = spec.label, end_label = "End " .. spec.label, prompt = spec.prompt, enter = spec.enter,
      resolve = function(game, seat)
        if spec.resolve then spec.resolve(game, seat) end
        lift_markers(game)
      end,
    })
  end
end

--- The seat that plays a phase in `seat`'s player turn; and so also whose player turn it is when `seat` plays it.
---@param id string
---@param seat hm.Seat
---@return hm.Seat
function phases.player(id, seat)
  return steps.has(id) and steps.get(id).other_side and 3 - seat or seat
end

--- Both player turns, as the engine's `sequence` hook gives them.
---@param sequence string[]
---@param first hm.Seat
---@return [string, hm.Seat][]
function phases.game_turn(sequence, first)
  local turn = {}
  for _, seat in ipairs { first, 3 - first } do
    for _, id in ipairs(sequence) do turn[#turn + 1] = { id, phases.player(id, seat) } end
    turn[#turn + 1] = { "regroup", seat }
  end
  return turn
end

---@param id string
---@return string
function phases.summary(id)
  return steps.has(id) and steps.get(id).summary or ""
end

return phases
