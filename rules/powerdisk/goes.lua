-- A side's go: what happens as it begins, who gives orders in it, and what is put straight as it ends.
local rules = hm.rules
local economy = require "economy"
local pieces = require "pieces"
local production = require "production"
local teams = require "teams"
local victory = require "victory"
local walls = require "walls"

--- What a unit forgets when its owner's go ends: the field, what marks it, and what it goes back to.
local FORGOTTEN = {
  { field = "moved", marked = pieces.filter { moved = { min = 1 } }, blank = 0 },
  { field = "done", marked = pieces.filter { done = true }, blank = false },
  { field = "fresh", marked = pieces.filter { fresh = true }, blank = false },
  { field = "unloaded", marked = pieces.filter { unloaded = true }, blank = false },
}

---@param game hm.Game
---@param seat hm.Seat
local function refresh_units(game, seat)
  for _, entry in ipairs(FORGOTTEN) do
    for unit in game:units(entry.marked(seat)) do game.units[entry.field][unit] = entry.blank end
  end
end

rules.phase "act" {
  mode = "in_turn",
  end_label = "End Go",
  when = function(game, seat) return teams.leader(game, seat) == seat end,
  seats = function(game, seat) return game:team(seat) end,
  enter = function(game, leader)
    walls.clear_rubble(game, leader)
    for seat in game:team(leader) do
      economy.collect_income(game, seat)
      walls.mend(game, seat)
    end
  end,
  resolve = function(game, leader)
    for seat in game:team(leader) do
      production.close(game, seat)
      refresh_units(game, seat)
    end
    victory.settle(game)
  end,
}
