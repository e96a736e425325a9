-- Nations: their names, and their rank as province, kingdom or empire.
local rules = hm.rules

rules.cell_field "nation" { type = "seat", help = "On a capital: whose main capital it is" }
rules.cell_field "name" { type = "name", help = "What a capital is called" }
rules.player_field "name" { type = "name", help = "A nation is called after its main capital" }
rules.player_field "status" { choices = { "province", "kingdom", "empire" }, default = "kingdom" }

-- In seat order, for capitals that the map has not named. Each suits its seat's colour.
local names = rules.registry "capital_names"
for _, name in ipairs {
  "Cherrygrove", "Cobalt", "Saffron", "Fuchsia", "Pewter", "Juniper", "Tangerine", "Damson", "Turquoise", "Umber",
} do
  names.add(name:lower(), { name = name })
end

local nations = {}

---@param seat hm.Seat
---@return string
function nations.usual_name(seat)
  local entry = names.entries()[seat]
  return entry and entry.name or "Nation" .. seat
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Hex? # its main capital, whoever holds that now
function nations.capital(game, seat)
  return game:hexes({ terrain = "capital", nation = seat })[1]
end

--- Names a nation after its main capital.
---@param game hm.Game
---@param seat hm.Seat
function nations.christen(game, seat)
  local capital, name = nations.capital(game, seat), game.players.name[seat]
  if name == "" and capital then name = game.cells.name[capital] end
  if name == "" then name = nations.usual_name(seat) end
  game.players.name[seat] = name
  if capital and game.cells.name[capital] == "" then game.cells.name[capital] = name end
end

--- Brings a nation's status up to date.
---@param game hm.Game
---@param seat hm.Seat
function nations.rank(game, seat)
  local status = "province"
  if not game.players.out[seat] then
    status = game:count_hexes { owner = seat, terrain = "capital" } > 1 and "empire" or "kingdom"
  end
  game.players.status[seat] = status
end

rules.on("position", "nations", function(game)
  for seat in game:all_seats() do
    nations.christen(game, seat)
    nations.rank(game, seat)
  end
end)

return nations
