-- The positions of lessons and challenges.
local LEGEND = [[
legend:
  ~  terrain=water
  t  terrain=town
  p  terrain=port
  a  owner=1
  b  owner=2
  c  owner=3
  1  terrain=capital owner=1 nation=1
  2  terrain=capital owner=2 nation=2
  3  terrain=capital owner=3 nation=3
grid:
]]

--- In the grid, a digit is a nation's capital, and `a`, `b` and `c` are the countryside of nations 1, 2 and 3.
---@param grid string
---@param ... string each nation's units, as in "B2=30 C4=15". They are lettered from A, in that order
---@return hm.StartPosition
return function(grid, ...)
  local units = {}
  for seat, listed in ipairs { ... } do
    for hex, manpower in listed:gmatch("(%w+)=(%d+)") do
      units[#units + 1] = { owner = seat, at = hex, manpower = tonumber(manpower) }
    end
  end
  return { phase = "orders", map = LEGEND .. grid, units = units }
end
