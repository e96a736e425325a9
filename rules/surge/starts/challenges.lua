--- In a grid, a digit is the player's strength, and `a`, `b`, `c`... are 0, 1, 2... of the rival's.
---@param grid string
---@return hm.StartPosition
local function position(grid)
  local legend = { "legend:" }
  for strength = 0, 9 do
    legend[#legend + 1] = ("%d owner=1 since=1 strength=%d"):format(strength, strength)
    legend[#legend + 1] = ("%s owner=2 since=1 strength=%d"):format(string.char(("a"):byte() + strength), strength)
  end
  return { phase = "move", map = table.concat(legend, "\n") .. "\ngrid:\n" .. grid }
end

--- Each hex falls on the strongest of the enemy's next to it that it can beat.
---@param game hm.Game
---@param seat hm.Seat
---@return string
local function strike_back(game, seat)
  local strength, orders = game.cells.strength, {}
  for hex in game:hexes { owner = seat, strength = { min = 1 } } do
    local prey
    for beside in game:near(game:hexes { owner = 1, strength = { max = strength[hex] - 1 } }, hex, 1) do
      if not prey or strength[beside] > strength[prey] then prey = beside end
    end
    if prey then orders[#orders + 1] = ("move %s %s"):format(game:hex_name(hex), game:hex_name(prey)) end
  end
  return table.concat(orders, "; ")
end

---@type hm.Challenge[]
return {
  {
    id = "one-sweep",
    name = "One sweep",
    text = "Your rival stands still. A march weakens by 1 with each step, so choose its way with care.",
    position = position [[
      . . . . .
      . 5 d c .
      . . e . .
      . . . . .
    ]],
    turns = 1,
    solution = { "move B2 C3 C2 D2" },
  },
  {
    id = "pincer",
    name = "Pincer",
    text = "The 6 stands still. Marches fight together only if they arrive in the same step.",
    position = position [[
      . . . . . .
      . 5 . g . .
      . . . . 4 .
      . . . . . .
    ]],
    turns = 1,
    solution = { "move B2 C3 D2; move E3 E2 D2" },
  },
  {
    id = "ambush",
    name = "Ambush",
    text = "The 6 will march through E2 and D2, and stop on C2. Leave your rival no land at all.",
    position = position [[
      . 2 . . . .
      . . . . . g
      3 . . . . 4
    ]],
    seats = { "human", { "move F2 E2 D2 C2" } },
    turns = 1,
    solution = { "move B1 C2; move A3 B2 C2; move F3 F2 E2 D2" },
  },
  {
    id = "land-rush",
    name = "Land rush",
    text = "Your land can double each turn, and you can waste only two steps.",
    position = position [[
      - - . . . . - b
      0 . . . - . . -
      0 3 . . . . . -
      . - - . . . . -
    ]],
    goal = "Take every empty hex",
    done = function(game) return game:count_hexes { owner = hm.NOBODY } == 0 end,
    turns = 3,
    solution = {
      "move B3 C3 D3 D4",
      "move C3 B2 C2; move D3 E3 D2; move D4 E4 F3",
      "move B2 B3 A4; move C2 C1; move D2 D1 E1; move E3 F2 F1; move F3 G3 G2; move E4 F4 G4",
    },
  },
  {
    id = "siege",
    name = "The siege",
    text = "Nothing of yours can beat the 9, and it strikes at what is next to it. But land is strength.",
    position = position [[
      0 0 . . . a a
      . 0 5 . a j a
      0 0 . . . a a
    ]],
    seats = { "human", strike_back },
    turns = 2,
    solution = { "move C2 D1 E2 F1 G2 G3", "move E2 F1 G1; move G3 F3 F2" },
  },
}
