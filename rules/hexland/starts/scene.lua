-- The positions of lessons and challenges.

--- A player's money and spots.
---@class hexland.Holding
---@field faab integer in hand
---@field bank? integer
---@field towers string defence spots, as in "B2=3 C2=1"
---@field outposts? string as in "D4 F2"; all are ready to attack

---@class hexland.Scene
---@field round integer
---@field storm? integer its roll
---@field grid? string by default 8 by 6 hexes
---@field [integer] hexland.Holding for each seat. The first is in the north, and the others in the south

---@param scene hexland.Scene
---@return hm.StartPosition
return function(scene)
  local cells, players = {}, {}
  for seat, holding in ipairs(scene) do
    players[seat] = { side = seat == 1 and "north" or "south", faab = holding.faab, bank = holding.bank }
    for hex, defence in holding.towers:gmatch("(%w+)=(%d+)") do
      cells[hex] = { owner = seat, spot = "defence", defence = tonumber(defence), built = tonumber(defence) }
    end
    for hex in (holding.outposts or ""):gmatch("%w+") do
      cells[hex] = { owner = seat, spot = "attack", defence = 1, built = 1, bought = 1 }
    end
  end
  return {
    phase = "orders", turn = scene.round, map = "grid:\n" .. (scene.grid or ("........\n"):rep(6)),
    cells = cells, players = players, game = { storm = scene.storm or 0 },
  }
end
