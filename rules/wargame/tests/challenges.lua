--- What a player is likely to try first.
local TEMPTING = {
  ["three-towns"] = { "move Recon E3", "move Recon H4" },
  ["the-crossing"] = {
    "move Tanks D2; move Rifles D3; move Recon D3; end; attack E3 Tanks Rifles Recon",
    "move Tanks D2; move Recon F3; end; attack E3 Tanks Recon",
  },
  ["the-screen"] = { "move Rifles A2", "move Rifles B2; move Tanks B6", "move Rifles E2; move Tanks F6" },
  ["the-net"] = {
    "move Tanks E3; move Rifles C3; move Recon G4; end; attack D3 Rifles; attack F3 Tanks Recon",
    "move Tanks C3; move Rifles E3; move Recon F4; end; attack D3 Tanks; attack F3 Rifles Recon",
  },
  ["one-two"] = {
    "move Heavies D4; move Tanks D2; move Rifles D3; move Recon D3; end; attack E3 Tanks Rifles Recon; "
      .. "attack E4 Heavies",
    "move Tanks D2; move Rifles D3; end; attack E3 Tanks Rifles; lose Rifles",
  },
  breakthrough = {
    "move Recon I6; move Tanks D1; end; attack E2 Tanks Rifles; lose Rifles; advance Tanks; end; "
      .. "move Tanks K2; move Recon J6",
  },
}

--- Plays the orders and then the rest of the battle, with every die the same. A loss that is not owed is left out.
local function wins(challenge, orders, die)
  local spec = { settings = challenge.settings }
  for key, value in pairs(challenge.position) do spec[key] = value end
  local game = position(spec)
  game:dice(die, die)
  local function let_enemy_retreat()
    while game.to_act[1] == 2 and game:legal(2, "retreat")[1] do game:bot(2, "random") end
  end
  for order in orders:gmatch "[^; ][^;]*" do
    if order == "end" then
      game:end_phase(1)
    elseif not order:find "^lose" or game:legal(1, "lose")[1] then
      game:order(1, order)
    end
    let_enemy_retreat()
  end
  while game.to_act[1] == 1 do
    if game:legal(1, "retreat")[1] then game:bot(1, "random") else game:end_phase(1) end
  end
  local script = challenge.seats and challenge.seats[2][1] or ""
  for order in script:gmatch "move [^;]*" do
    if select(2, game:legal(2, order)) then game:order(2, order) end
  end
  if not game.result then game:end_turn() end
  return game.result.winners[1] == 1
end

for _, challenge in ipairs(require "starts.challenges") do
  test(challenge.name .. " is won by its solution whatever is rolled", function()
    for die = 1, 6 do expect(wins(challenge, challenge.solution[1], die), true, "with a roll of " .. die) end
  end)

  test(challenge.name .. " is lost by the obvious tries, with its sixes", function()
    for _, orders in ipairs(TEMPTING[challenge.id]) do expect(wins(challenge, orders, 6), false, orders) end
  end)
end
