-- The rows that explain an attack or a shot in the log.
local arithmetic = {}

local MOST_UNITS_LISTED = 12

--- Adds a side's total, and what each of its units brings.
---@param rows (string|hm.EventRow)[]
---@param game hm.Game
---@param label string
---@param total number
---@param list hm.Unit[]|hm.List
---@param share_of fun(game: hm.Game, unit: hm.Unit): number
function arithmetic.side(rows, game, label, total, list, share_of)
  local fields = game.units
  rows[#rows + 1] = { text = label, value = ("%g"):format(total), seat = fields.owner[list[1]], bold = true }
  for index = 1, math.min(#list, MOST_UNITS_LISTED) do
    local unit = list[index]
    rows[#rows + 1] = { text = fields.name[unit], value = ("%g"):format(share_of(game, unit)), at = fields.at[unit] }
  end
  if #list > MOST_UNITS_LISTED then rows[#rows + 1] = ("and %d more"):format(#list - MOST_UNITS_LISTED) end
end

---@param rows (string|hm.EventRow)[]
---@param roll integer
---@param result wargame.Result
function arithmetic.roll(rows, roll, result)
  rows[#rows + 1] = { text = "Roll " .. roll, value = result.name, bold = true }
end

return arithmetic
