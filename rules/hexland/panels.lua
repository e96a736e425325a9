-- Beside the board: the budget, the dice and the storm, the league, and the storm table.
local rules = hm.rules
local economy = require "economy"
local spots = require "spots"
local weather = require "weather"
local number = (require "report").number

--- The viewer's money, after the orders that they have given so far.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Panel
local function budget(game, seat)
  local locked = economy.is_locked(game, seat)
  local next_round = hm.formulas.doubled(game, economy.money(game, seat)) + hm.formulas.income(game, seat)
  return {
    title = "Your money, in FAAB",
    rows = {
      { icon = "art/coins.svg", text = "Left to spend", value = number(economy.budget(game, seat)), bold = true },
      { text = locked and "In hand + locked bank" or "In hand + bank",
        value = number(game.players.faab[seat]) .. " + " .. number(game.players.bank[seat]),
        help = locked and "The storm has locked your bank for this round" or "Both can be spent, the hand first" },
      { text = "Next round, if you stop here", value = number(next_round),
        help = "What you keep doubles, and then your income is added" },
    },
  }
end

---@param game hm.Game
---@return hm.Panel?
local function forecast(game)
  local storm, vars = weather.storm(game), game.vars
  if not storm then
    local round = weather.next_round(game, game.turn + 1)
    return round and { title = "Weather", rows = { { text = "Clear. Next storm", value = "round " .. round } } }
  end
  local rows = { { icon = storm.icon, text = storm.name, bold = true }, weather.describe(game, storm) }
  if vars.first_die > 0 then table.insert(rows, 1, { dice = { vars.first_die, vars.second_die } }) end
  return { title = "Storm", rows = rows }
end

local LEAGUE_HEADINGS = {
  "",
  { text = "Half", help = "North or south: storms treat them differently" },
  { text = "Spots", help = "Defence spots. Whoever loses all of theirs in one round is out" },
  { text = "Def.", help = "The defence on all those spots together" },
  { text = "FAAB", help = "Money, in hand and in the bank" },
}

---@param game hm.Game
---@return hm.Panel
local function league(game)
  local rows, own = { LEAGUE_HEADINGS }, nil
  for seat in game:seats() do
    local count, total = spots.holdings(game, seat)
    rows[#rows + 1] = { { text = game:seat_name(seat), seat = seat }, game.players.side[seat] == "north" and "N" or "S",
      count, number(total), number(economy.money(game, seat)) }
    if seat == game.viewer then own = #rows end
  end
  return { title = "League", rows = { { table = rows, row = own } } }
end

rules.look("panels", function(game)
  local panels, seat = {}, game.own_seat
  if seat and not game.players.out[seat] and not game.over then panels[1] = budget(game, seat) end
  if not game.over then panels[#panels + 1] = forecast(game) end
  panels[#panels + 1] = league(game)
  return panels
end)

rules.chart "storms" {
  label = "Storm table",
  help = "What each roll of the two dice brings",
  rows = function(game)
    if game.settings.storm_every == 0 then return nil end
    local storms, rows, current = weather.storms.entries(), { { "Dice", "Storm", "Effect" } }, nil
    hm.list.sort_by(storms, function(storm) return storm.roll end)
    for index, storm in ipairs(storms) do
      rows[index + 1] = { storm.dice or storm.roll, { icon = storm.icon, text = storm.name, bold = true },
        weather.describe(game, storm) }
      if storm.roll == game.vars.storm then current = index + 1 end
    end
    return { { table = rows, row = current } }
  end,
}
