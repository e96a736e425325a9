-- The turn: everybody orders in secret; pacts, capitulations and returns come first; then nation by nation, the moves.
local rules = hm.rules
require "growth" -- first, so that its handler runs before the turn limit's
local moving = require "moving"
local pacts = require "pacts"
local conquest = require "conquest"
local liberation = require "liberation"
local report = require "report"

--- What has to be remembered while a turn resolves.
---@class hexagistan.Turn
---@field promised table<hm.Seat, hm.List> the land that each nation's partner began the turn with
---@field ordered table<hm.Unit, boolean> units whose first order has had its go
---@field held table<hm.Unit, boolean> merged into, and so unable to move
---@field spare table<hm.Unit, boolean> left over from a merge
---@field is_told boolean somebody will read the report
---@field labels table<hm.Unit, string>? as the turn began, for the report

--- The nations in play, in the order in which they move this turn.
---@param game hm.Game
---@return hm.Seat[]|hm.List
rules.formula("move_order", function(game)
  return game.settings.move_order == "seat" and game:seats() or game:shuffle_seats()
end)

---@param game hm.Game
local function resolve(game)
  pacts.sign(game)
  ---@type hexagistan.Turn
  local turn = { promised = pacts.promised_land(game), ordered = {}, held = {}, spare = {}, is_told = game.logging }
  if game:count_orders("capitulate") > 0 then
    for order in game:orders("capitulate") do conquest.capitulate(game, order.seat) end
  end
  conquest.crown(game)
  if game.over then return end
  liberation.settle(game)

  local seats = hm.formulas.move_order(game)
  if turn.is_told then report.begin_moves(game, turn, seats) end
  for index = 1, #seats do
    moving.carry_out(game, turn, seats[index])
    if game.over then return end
  end
end

rules.phase "orders" {
  mode = "sealed",
  busy = "The nations move",
  end_label = "End Turn",
  seats = function(game) return game:seats(), liberation.provinces(game) end,
  deadline = function(game) return game.settings.deadline_hours end,
  timeout = function(game, seat) conquest.capitulate(game, seat, true) end,
  resolve = resolve,
}
