-- What a player hears of before their turn ends.

--- Whether no rival has the strength to march as far as the hex.
---@param game hm.Game
---@param seat hm.Seat
---@param hex hm.Hex
---@return boolean
local function is_safe(game, seat, hex)
  local owner, strength = game.cells.owner, game.cells.strength
  for near in game:within(hex, game.settings.max_strength) do
    if owner[near] ~= seat and strength[near] >= game:distance(near, hex) then return false end
  end
  return true
end

hm.rules.look("warnings", function(game, seat)
  if game.phase ~= "move" then return {} end
  local marches, ordered, entered = game:orders("move", seat), {}, {}
  for march in marches do
    ordered[march.from] = true
    for _, step in ipairs(march.step) do entered[step] = true end
  end
  local able = game:hexes { owner = seat, strength = { min = 1 } }
  if able[1] and not marches[1] then return { { text = "You have plotted no march", at = able } } end

  local function is_free(hex) return not entered[hex] end
  local idle = hm.list.filter(able, function(hex)
    return not ordered[hex] and hm.list.filter(game:neighbours(hex, { owner = hm.NOBODY }), is_free)[1] ~= nil
      and is_safe(game, seat, hex)
  end)
  if not idle[1] then return {} end
  local who = idle[2] and #idle .. " idle hexes" or game:hex_name(idle[1])
  return { { text = who .. " could march into empty land at no risk", at = idle } }
end)
