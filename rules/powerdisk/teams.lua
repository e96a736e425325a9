-- Sides. A side is one player or, with teams, two partners who share their goes and their pieces.
local rules = hm.rules

local teams = {}

teams.NAMES = { "Spades", "Clubs" }

rules.setting "teams" { default = false, help = "Blue and Green play against Red and Yellow. Needs four players" }
rules.player_field "team" { min = 0, max = #teams.NAMES, help = "1 for the Spades, 2 for the Clubs" }

---@param game hm.Game
local function form_teams(game)
  if not game.settings.teams then return end
  if game.seat_count ~= 4 then game:refuse(("teams need four players, not %d"):format(game.seat_count)) end
  for seat in game:all_seats() do game.players.team[seat] = (seat + 1) // 2 end
end

rules.on("setup", "teams", form_teams)
rules.on("position", "teams_in_position", form_teams)

--- The owners of the seat's side, for a filter: the seat itself, or it and its partner.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat|hm.List
function teams.side(game, seat)
  return game.players.team[seat] == 0 and seat or game:team(seat)
end

--- Every other owner. Pieces that a map gives to nobody are everybody's enemies.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat[]
function teams.foes(game, seat)
  local foes, team = { hm.NOBODY }, game.players.team
  local own = team[seat]
  for other = 1, game.seat_count do
    if other ~= seat and (own == 0 or team[other] ~= own) then foes[#foes + 1] = other end
  end
  return foes
end

--- The seat whose go the side plays in, and who ends it.
---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat
function teams.leader(game, seat)
  return game.players.team[seat] == 0 and seat or game:team(seat)[1]
end

return teams
