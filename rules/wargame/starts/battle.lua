local LEGEND = [[
  legend:
    f  terrain=forest
    T  terrain=town
    h  terrain=hill
    s  terrain=swamp
    ~  terrain=water
    =  terrain=fields
]]

--- A position for a lesson or a challenge, as the first side's turn begins.
---@param map string without a legend
---@param options? { behind?: integer, phase?: string } `behind` is the strength that the side has lost so far
---@return hm.StartPosition
return function(map, options)
  local lost = options and options.behind or 0
  return {
    phase = options and options.phase or "move",
    map = LEGEND .. map,
    players = { {}, { points = lost, eliminations = lost } },
  }
end
