-- Oil fields: wells go on them and nowhere else, and the barrels that they pump decide the game.
local rules = hm.rules

rules.setting "barrels_to_win" { default = 55, min = 1, help = "Each Oil Well pumps a barrel as your go begins" }
rules.player_field "barrels" { min = 0, help = "How many barrels their wells have pumped" }
rules.cell_field "oil" { default = false, help = "An oil field" }

rules.formula.wrap("bans", function(original, game, seat, id)
  local bans, is_well = original(game, seat, id), rules.kind.get(id).oil or false
  bans[#bans + 1] = {
    around = game:hexes { oil = not is_well },
    radius = 0,
    reason = is_well and "%s is not an oil field" or "%s is an oil field, where only a well can stand",
  }
  return bans
end)

rules.phase.wrap("act", "enter", function(original, game, seat)
  original(game, seat)
  game.players.barrels[seat] = game.players.barrels[seat] + game:count_units { owner = seat, kind = "well" }
end)

--- With equal barrels the game goes on, at most to Powerdisk's own turn limit.
rules.handler "most_barrels" {
  on = "turn_end",
  before = "turn_limit",
  run = function(game)
    local blue, green = game.players.barrels[1], game.players.barrels[2]
    local has_enough = math.max(blue, green) >= game.settings.barrels_to_win
    if blue == green or not has_enough and game.turn < game.settings.turn_limit then return end
    game:win(blue > green and 1 or 2, has_enough and "enough barrels of oil" or "the most barrels at the turn limit")
  end,
}

rules.look.replace("standing", function(game, seat) return game.players.barrels[seat] end)
rules.style { standing_label = "Barrels" }

rules.look.wrap("panels", function(original, game)
  local rows, goal = {}, game.settings.barrels_to_win
  for seat in game:all_seats() do
    local wells = game:count_units { owner = seat, kind = "well" }
    rows[seat] = {
      text = game:seat_name(seat),
      value = ("%d of %d  +%d"):format(game.players.barrels[seat], goal, wells),
      help = "Barrels pumped, and what each go adds: one for each Oil Well",
      seat = seat,
    }
  end
  return hm.list.join({ { title = "Barrels to win", rows = rows } }, original(game))
end)

rules.look.wrap("cell", function(original, game, hex)
  local look = original(game, hex)
  if game.cells.oil[hex] then look.art = "art/oil.svg" end
  return look
end)

rules.look.wrap("tooltip", function(original, game, hex)
  local lines = original(game, hex)
  if game.cells.oil[hex] and not game:unit_at(hex, { building = true }) then
    lines[#lines + 1] = "An oil field: build an Oil Well here"
  end
  return lines
end)
