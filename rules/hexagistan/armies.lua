-- Units: their letters, raising them, and what happens when two meet.
local rules = hm.rules
local facts = require("terrain").facts

rules.unit_field "letter" { type = "name", names_units = true }
rules.unit_field "manpower" { default = 1, min = 1, max = 9999 }

--- What is left of the attacker and of the defender. One of them is 0.
---@param attack integer
---@param defence integer
---@return integer, integer
rules.formula("battle", function(_game, _hex, attack, defence)
  if attack > defence then return attack - defence, 0 end
  return 0, math.max(defence - attack, 1)
end)

local armies = {}

--- The merged unit's manpower, and the spare that does not fit into it.
---@param game hm.Game
---@param standing integer
---@param arriving integer
---@return integer, integer
function armies.merged(game, standing, arriving)
  local most, total = game.settings.max_manpower, standing + arriving
  if standing > most then most = standing end
  if total > most then return most, total - most end
  return total, 0
end

---@param number integer from 1
---@return string # A to Z, then AA, AB and so on
local function letter_of(number)
  local last = string.char(string.byte "A" + (number - 1) % 26)
  return number > 26 and letter_of((number - 1) // 26) .. last or last
end

--- The inverse, in any letter case; 0 for a name that is not such a letter.
---@param letter string
---@return integer
local function number_of(letter)
  local number = 0
  for place = 1, letter:find("^[A-Za-z]+$") and #letter < 10 and #letter or 0 do
    number = 26 * number + letter:upper():byte(place) - string.byte "A" + 1
  end
  return number
end

--- Both, worked out beforehand as far as DZ.
---@type string[], table<string, integer>
local LETTERS, NUMBERS = {}, {}
for number = 1, 5 * 26 do LETTERS[number], NUMBERS[letter_of(number)] = letter_of(number), number end

--- Hands out a nation's free letters, lowest first.
---@param game hm.Game
---@param seat hm.Seat
---@return fun(): string
function armies.free_letters(game, seat)
  local letters, units, number = game.units.letter, game:units { owner = seat }, 0
  local early, late = 0, {} -- those that are taken: as bits, as far as those go
  for index = 1, #units do
    local letter = letters[units[index]]
    local used = NUMBERS[letter] or number_of(letter)
    if used < 64 then early = early | 1 << used else late[used] = true end
  end
  return function()
    repeat number = number + 1 until early >> number & 1 == 0 and not late[number]
    return LETTERS[number] or letter_of(number)
  end
end

--- Gives a nation the unit that it starts with.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
function armies.raise_first(game, seat, hex)
  local manpower = math.min(game.settings.start_manpower, game.settings.max_manpower)
  game:add_unit { owner = seat, at = hex, letter = armies.free_letters(game, seat)(), manpower = manpower }
end

--- A unit's name, were it that strong: "B34" by post, where orders go by its letter, and otherwise "the army of 34".
---@param game hm.Game
---@param unit hm.Unit
---@param manpower integer
---@return string
function armies.called(game, unit, manpower)
  if game.by_post then return game.units.letter[unit] .. manpower end
  return ("the %s of %d"):format(facts[game.cells.terrain[game.units.at[unit]]].sea and "navy" or "army", manpower)
end

--- The same, as it is.
---@param game hm.Game
---@param unit hm.Unit
---@return string
function armies.label(game, unit)
  return armies.called(game, unit, game.units.manpower[unit])
end

--- Refuses units that a map or position has put where the rules never could, and letters those that have no letter.
---@param game hm.Game
function armies.inspect(game)
  local units, letters, most = game.units, {}, math.max(99, game.settings.max_manpower)
  for unit in game:units() do
    local seat, hex = units.owner[unit], units.at[unit]
    if seat == hm.NOBODY or not hex then return game:refuse("every unit needs an owner and a hex") end
    if game:unit_at(hex) ~= unit then game:refuse(game:hex_name(hex) .. " has several units, and a hex holds one") end
    if units.manpower[unit] > most then
      game:refuse(("the unit at %s has more manpower than the limit of %d"):format(game:hex_name(hex), most))
    end
    if units.letter[unit] == "" then
      letters[seat] = letters[seat] or armies.free_letters(game, seat)
      units.letter[unit] = letters[seat]()
    end
  end
end

rules.on("position", "armies", armies.inspect)

return armies
