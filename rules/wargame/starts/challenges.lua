-- Each is the last turn of a battle, and its solution wins whatever is rolled.
local battle = require "starts.battle"

local LAST_TURN = { turn_limit = 1 }
local SIXES = 3 -- a seed whose first rolls are the worst for an attacker, so that a gamble fails

---@type hm.Challenge[]
return {
  {
    id = "three-towns",
    name = "Three towns",
    text = "Passing through a town takes it, and a road costs ½ a hex. But a unit stops next to an enemy.",
    settings = LAST_TURN,
    position = battle [[
      grid:
        f . . . . . . h
        . . . . . f . T
        . . = . T f f .
        . . . . T . f T
        f . . = = . . .
      cells:
        E3  place=Aune objective=2 owner=2
        H2  place=Halm objective=2 owner=2
        H4  place=Ivel objective=2 owner=2
        E4  objective=5
      sides:
        A3-B2-C2-D1-E2-F1-G2-H2-H3-H4  road
      units:
        A3  owner=1 name=Recon kind=cavalry strength=2 allowance=8
        E4  owner=2 name=Guard kind=infantry
    ]],
    goal = "Win by taking all three empty towns",
    turns = 1,
    solution = { "move Recon H4; move Recon E3" },
  },
  {
    id = "the-crossing",
    name = "The crossing",
    text = "Only 4:1 is sure to clear a hex. A river doubles the defence, if every attacker is across it.",
    settings = LAST_TURN,
    seed = SIXES,
    position = battle [[
      grid:
        f . . . s . f
        . . . . s . .
        . . . . = = .
        . . . . s . .
        . . f . s . h
        . . . . . . h
      cells:
        E3  place=Sedge objective=5
      sides:
        E1-D1-E2-D2-E3-D3-E4-D4-E5-D5-E6-D6  river
        A5-B5-C6-D5-E6-F5-F4-G4  road
      units:
        A2  owner=1 name=Tanks kind=armor
        A3  owner=1 name=Rifles kind=infantry
        B3  owner=1 name=Recon kind=cavalry strength=2
        E3  owner=2 name=Guard kind=infantry strength=3
    ]],
    goal = "Win by taking Sedge",
    turns = 1,
    solution = {
      "move Recon F3; move Tanks D2; move Rifles D3; end; attack E3 Tanks Rifles Recon; lose Rifles; advance Tanks",
    },
  },
  {
    id = "the-screen",
    name = "The screen",
    text = "Two units cannot sit in three towns. The raiders are too weak to attack, and have to stop next to you.",
    settings = LAST_TURN,
    position = battle([[
      grid:
        . . . . . . . . f .
        T . . . . . . . . .
        . . . . . . . . . .
        . = . . ~ ~ . . . .
        T = . . . ~ . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        T . . . . . . . h .
      cells:
        A2  place=Aune objective=2 owner=1
        A5  place=Wend objective=2 owner=1
        A8  place=Corrow objective=2 owner=1
      units:
        B4  owner=1 name=Rifles kind=infantry
        A5  owner=1 name=Tanks kind=armor
        J2  owner=2 name=North kind=cavalry strength=1 allowance=12
        J6  owner=2 name=South kind=cavalry strength=1 allowance=12
    ]], { behind = 5 }),
    seats = {
      "human", { "move North A2; move North A5; move North A8; move South A8; move South A5; move South A2" },
    },
    goal = "Win by keeping all three towns",
    turns = 1,
    solution = { "move Rifles E2; move Tanks F7" },
  },
  {
    id = "the-net",
    name = "The net",
    text = "Only 6:1 is sure to cost you nothing. A unit cannot retreat to a hex that is next to you.",
    settings = LAST_TURN,
    seed = SIXES,
    position = battle([[
      grid:
        f . . . . . . h
        . . . . . . . .
        . . . = . = . .
        . . . . . . . .
        . . . . . . . .
        f f . . . . . f
      units:
        B2  owner=1 name=Tanks kind=armor
        C1  owner=1 name=Rifles kind=infantry
        B5  owner=1 name=Recon kind=cavalry strength=2
        D3  owner=2 name=Left kind=infantry strength=1
        F3  owner=2 name=Right kind=infantry strength=1
    ]], { behind = 1 }),
    goal = "Win by destroying both, and losing nobody",
    turns = 1,
    solution = { "move Rifles E3; move Recon G4; move Tanks C4; end; attack D3 Tanks; attack F3 Rifles Recon" },
  },
  {
    id = "one-two",
    name = "One, two",
    text = "There is no way round, and the 2-4 has a way out. But a winner may advance, even next to an enemy.",
    settings = LAST_TURN,
    seed = SIXES,
    position = battle([[
      grid:
        f . . ~ ~ ~ ~
        . . . . ~ ~ .
        . . . . . . .
        . . . . . . .
        . . . . ~ . h
        . f . ~ ~ ~ h
      units:
        A2  owner=1 name=Tanks kind=armor
        A5  owner=1 name=Heavies kind=armor allowance=4
        B3  owner=1 name=Rifles kind=infantry
        B5  owner=1 name=Recon kind=cavalry strength=2
        E3  owner=2 name=Guard kind=infantry strength=2
        E4  owner=2 name=Picket kind=infantry strength=1
    ]], { behind = 1 }),
    seats = { "human", { "retreat Picket F4" } },
    goal = "Win by destroying the 2-4, and losing nobody",
    turns = 1,
    solution = {
      "move Heavies D4; move Tanks D2; move Rifles D3; move Recon D3; end; "
        .. "attack E4 Heavies; advance Heavies; attack E3 Tanks Rifles Recon",
    },
  },
  {
    id = "breakthrough",
    name = "Breakthrough",
    text = "Here only armor moves before combat, and everybody after it. You need every point: lose nobody.",
    settings = { scenario = "ww-army", turn_limit = 1 },
    seed = SIXES,
    position = battle([[
      grid:
        f . . . ~ . . h . . .
        . . . . . . . . . . T
        . . . . ~ . . . . . =
        . f . ~ ~ . . . f . .
        . . . . ~ . . . . . .
        . . . . . . . . . T =
        h . . . ~ . f . . . .
      cells:
        K2  place=Velm objective=3 owner=2
        J6  place=Ostrey objective=3 owner=2
      units:
        B2  owner=1 name=Tanks kind=armor
        D2  owner=1 name=Rifles kind=infantry
        C6  owner=1 name=Recon kind=armor strength=2
        E2  owner=2 name=Guard kind=infantry strength=2
    ]], { behind = 7, phase = "armor_move" }),
    goal = "Win by destroying the 2-4 and taking both towns",
    turns = 1,
    solution = {
      "move Recon F2; move Tanks D1; end; attack E2 Tanks Rifles Recon; advance Tanks; end; "
        .. "move Tanks K2; move Recon J6",
    },
  },
}
