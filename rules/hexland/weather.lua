-- Which storm is blowing, and whom it favours. The storms themselves are in storms.lua.
local rules = hm.rules

rules.game_field "storm" { min = 0, help = "This round's roll, or 0" }
rules.game_field "first_die" { min = 0, help = "Of the latest roll for a storm" }
rules.game_field "second_die" { min = 0, help = "Of the latest roll for a storm" }

--- An entry of `hm.registries.storms`.
---@class hexland.Storm
---@field roll integer what `pick_storm` returns to bring it, and the game's `storm` holds while it blows
---@field dice? string how the storm table shows the roll, if not as that number
---@field name string
---@field text string its effect; "{side}" stands for the half that it favours, and "{other}" for the other
---@field side? string the half that it favours
---@field icon? string
---@field strike? fun(game: hm.Game, side: string) what it does as the round starts
---@field discount? hexland.Discount once in the round for each player of its side
---@field helps? table<string, "anywhere"|"somewhere"> the orders that its discount is for, and whether the hex matters.
---  It only saves asking `discount`, and is ignored once a mod has added or altered the storm
---@field locks_bank? boolean players of its side cannot spend from the bank
---@field allows_raid? boolean

--- What comes off the price of an order, or nil if it is not one that the storm helps with.
---@alias hexland.Discount fun(game: hm.Game, seat: hm.Seat, order: string, hex: hm.Hex, price: integer): integer?

local weather = { storms = rules.registry "storms" }

--- The `roll` of the storm that two dice bring.
---@param first integer
---@param second integer
---@return integer
rules.formula("pick_storm", function(_game, first, second) return first + second end)

--- The half that a storm favours. Its effect and its text both follow this.
---@param storm hexland.Storm
---@return string?
rules.formula("favoured_side", function(_game, storm) return storm.side end)

---@type table<integer, hexland.Storm>
local by_roll = {}

rules.when_loaded(function()
  for storm in weather.storms.entries() do by_roll[storm.roll] = by_roll[storm.roll] or storm end
  by_roll[0] = nil
end)

--- The storm that a roll brings, if any.
---@param roll integer
---@return hexland.Storm?
function weather.storm_of(roll)
  return by_roll[roll]
end

--- This round's storm, if there is one.
---@param game hm.Game
---@return hexland.Storm?
function weather.storm(game)
  return by_roll[game.vars.storm]
end

--- This round's storm, if it has the fact, and is on the player's side or on nobody's.
---@param game hm.Game
---@param seat hm.Seat
---@param fact string
---@return hexland.Storm?
function weather.storm_over(game, seat, fact)
  local storm = by_roll[game.vars.storm]
  if not storm or not storm[fact] then return nil end
  local side = hm.formulas.favoured_side(game, storm)
  if not side or side == game.players.side[seat] then return storm end
end

--- The storm's text, with the halves filled in.
---@param game hm.Game
---@param storm hexland.Storm
---@return string
function weather.describe(game, storm)
  local side = hm.formulas.favoured_side(game, storm)
  return (storm.text:gsub("{(%a+)}", { side = side, other = side == "north" and "south" or "north" }))
end

--- The first storm round from this one on, or nil in a game without storms.
---@param game hm.Game
---@param round integer
---@return integer?
function weather.next_round(game, round)
  local every = game.settings.storm_every
  if every == 0 then return nil end
  return (math.max(round, 2) + every - 1) // every * every
end

return weather
