--- Blue's go, with so much to spend. In the map, `-` is a chasm.
---@param resources integer
---@param map string
---@return hm.StartPosition
local function position(resources, map)
  return { phase = "act", players = { { resources = resources }, { resources = 0 } }, map = map }
end

local RAZE = "Destroy all of Green's buildings"

---@type hm.Challenge[]
return {
  {
    id = "the-pass",
    name = "The pass",
    text = "A guard blocks the only way. A troop that has fired can do no more.",
    position = position(0, [[
      grid:
        . . . . - . . -
        . . . . - . . .
        . . . . . . . .
        . . . . - . . .
        . . . . - . . -
      units:
        A4      owner=1 kind=barracks home
        B2, D3  owner=1 kind=troop
        G3      owner=2 kind=barracks home
        E3      owner=2 kind=troop
    ]]),
    seats = { "human", (require "starts.raiders") },
    goal = "Destroy Green's barracks",
    turns = 1,
    solution = { "move B2 D2; attack D2 E3; move D3 F3; attack F3 G3" },
  },
  {
    id = "stand-fast",
    name = "Stand fast",
    text = "All four can hit your barracks. A tank drives 2 and shoots 2, over anything; but any piece bars its way.",
    position = position(30, [[
      grid:
        . . . . . . . - - - -
        . . . . . . . . . . -
        . . . . . . . . . . .
        . . . . . . . . . . .
        . . . . . . . . . . -
        . . . . . . . - - - -
      units:
        B3          owner=1 kind=barracks home
        K3          owner=2 kind=barracks home
        D1, E4, B6  owner=2 kind=troop
        F2          owner=2 kind=tank aboard=2
    ]]),
    seats = { "human", (require "starts.raiders") },
    goal = "Keep your barracks through Green's go",
    done = function(game, seat) return game.turn == 2 and game:count_units { owner = seat, home = true } == 1 end,
    turns = 1,
    solution = {
      "spawn B3 C3; move C3 D2; attack D2 D1; spawn B3 C3; move C3 D3; attack D3 E4; "
        .. "spawn B3 B4; move B4 B5; attack B5 B6",
    },
  },
  {
    id = "special-delivery",
    name = "Special delivery",
    text = "A car can take its 6 steps a few at a time, while somebody is aboard. A troop that gets out can fire.",
    position = position(20, [[
      grid:
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
      units:
        A4  owner=1 kind=barracks home
        B4  owner=1 kind=car aboard=1
        J5  owner=2 kind=barracks home
        E1  owner=2 kind=well
        G6  owner=2 kind=garage
    ]]),
    goal = RAZE,
    turns = 1,
    solution = {
      "spawn A4 B3; board B3 B4; spawn A4 B3; board B3 B4; move B4 E3; unload E3 E2; attack E2 E1; "
        .. "move E3 H4; unload H4 G5; attack G5 G6; unload H4 I5; attack I5 J5",
    },
  },
  {
    id = "lookout",
    name = "The lookout",
    text = "Six raiders wait across the chasm. A troop on a tower shoots 2 hexes, and the only way up is a gate.",
    position = position(60, [[
      grid:
        . . . . - . . . - - -
        . . . - - . . . . . -
        . . . . - . . . . . .
        . . . - - . . . . . .
        . . . . . . . . - - -
      units:
        A3  owner=1 kind=barracks home
        D3  owner=1 kind=troop
        K3  owner=2 kind=barracks home
        F3  owner=2 kind=car aboard=6
    ]]),
    seats = { "human", { "move F3 B4; unload B4 A4; attack A4 A3; unload B4 B3; attack B3 A3" } },
    goal = "Destroy the car",
    done = function(game) return game:count_units { owner = 2, kind = "car" } == 0 end,
    turns = 1,
    solution = { "build gate C3; move D3 C3; build tower D3; move C3 D3; attack D3 F3" },
  },
  {
    id = "blitz",
    name = "Blitz",
    text = "Green's barracks is 13 hexes away. You can build 5 steps from yours, and your next go brings 50.",
    position = position(130, [[
      grid:
        . . . . . - - . . . . . . .
        . . . . . . . . . - . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . - . . . . .
        . . . . . . . - - - . . . .
      units:
        A3  owner=1 kind=barracks home
        N3  owner=2 kind=barracks home
    ]]),
    goal = "Destroy Green's barracks",
    turns = 2,
    solution = {
      "build garage F4; spawn A3 B3; move B3 D3",
      "spawn F4 F3; move D3 E3; board E3 F3; move F3 L3; unload L3 M3; attack M3 N3",
    },
  },
  {
    id = "bail-out",
    name = "Bail out",
    text = "Three buildings, and a tank that fires once. It moves only with two troops aboard, but any two will do.",
    position = position(0, [[
      grid:
        - . . . . . . -
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . -
      units:
        A6  owner=1 kind=barracks home
        A5  owner=1 kind=troop
        C4  owner=1 kind=tank aboard=2
        G3  owner=2 kind=barracks home
        C2  owner=2 kind=well
        F5  owner=2 kind=factory
    ]]),
    goal = RAZE,
    turns = 1,
    solution = {
      "unload C4 C3; attack C3 C2; move A5 B4; board B4 C4; move C4 E4; "
        .. "unload E4 F3; attack F3 G3; unload E4 F4; attack F4 F5",
    },
  },
  {
    id = "citadel",
    name = "The citadel",
    text = "Walls do not stop a shot. Open the Skill tree: active skills work for any unit with a Powerdisk.",
    position = position(420, [[
      grid:
        . . . . . - . . . . . -
        . . . . . - . . . . . .
        . . . . . . . . . . . .
        . . . . . - . . . . . .
        . . . . . - . . . . . .
        . . . . - - - . . . - -
      units:
        B2                      owner=1 kind=barracks home
        B6                      owner=1 kind=car
        K3                      owner=2 kind=barracks home
        J2, J3, K2, K4, L2, L3  owner=2 kind=wall
        F3                      owner=2 kind=troop
    ]]),
    seats = { "human", (require "starts.raiders") },
    goal = "Destroy Green's barracks",
    done = function(game) return game:count_units { owner = 2, kind = "barracks" } == 0 end,
    turns = 1,
    solution = {
      "learn sprint; learn scope; spawn B2 C3; move C3 E3; attack E3 F3; spawn B2 B3; disk B3; move B3 B5; "
        .. "board B5 B6; disk B6; move B6 H3; unload H3 I3; attack I3 K3",
    },
  },
}
