local battle = require "starts.battle"

---@type hm.Lesson[]
return {
  {
    id = "first-battle",
    name = "The first battle",
    text = "Move, surround, attack, and win on points, in two turns.",
    settings = { turn_limit = 2 },
    seed = 4, -- the first roll is a retreat, whoever attacks
    position = battle [[
      grid:
        . . . . . . . f
        . T = . f . . .
        . . . . . . = T
        . . . . T . . .
        f . . . . . . h
        f f . . . . h h
      cells:
        B2  place=Wend objective=4 owner=1
        E4  place=Orvel objective=4 owner=2
        H3  place=Halm objective=3 owner=2
      sides:
        B2-C3-D3-E4-F3-G4-H3  road
      units:
        B4  owner=1 name=Rifles kind=infantry
        B5  owner=1 name=Tanks kind=armor allowance=7
        E4  owner=2 name=Militia kind=infantry strength=2
        G1  owner=2 name=Scouts kind=cavalry strength=1
    ]],
    seats = { "human", { "move Scouts B2", "move Scouts E4; move Scouts H3; move Scouts B2" } },
    goal = "Have the higher total when turn 2 ends",
    steps = {
      {
        text = "The higher total wins when the last turn ends. A ★ town scores for whoever was in it last: "
          .. "you, in blue, have 4, and the enemy 7.",
        hexes = "B2 E4 H3",
      },
      {
        text = "Your 4-4 has strength 4, and 4 points to move with. Click it, then the marked hex. "
          .. "A unit has to stop next to an enemy.",
        hexes = "B4 D3",
        orders = "move Rifles D3",
        nudge = "Click your 4-4, then the marked hex beside the enemy",
      },
      {
        text = "A town doubles its defender, so that is only 4 against 4. Send your 6-7 round to the far side.",
        hexes = "B5 F4",
        orders = "move Tanks F4",
        nudge = "Click your 6-7, then the marked hex behind the enemy",
      },
      { text = "You move all of your units first, and then fight. Press End Movement.", orders = "end" },
      {
        text = "Click the enemy in the town, then both of your units. Read the odds, and confirm.",
        hexes = "D3 E4 F4",
        orders = "attack E4 Rifles Tanks",
        done = function(game) return game:count_units { owner = 2 } < 2 end,
      },
      {
        text = "It had to retreat, but every way out was next to you, so it is captured: you score its strength. "
          .. "Click an attacker, and confirm, to advance into the town.",
        hexes = "D3 E4 F4",
        orders = "advance Rifles",
        done = function(game, seat) return game.cells.owner[game:hex "E4"] == seat end,
      },
      { text = "You lead by 10 to 3. Press End Combat, and the enemy has its turn.", orders = "end" },
      {
        text = "Scouts rode into the town that you left empty, and you are behind again. This is the last turn: "
          .. "take Halm, in the east, and keep a unit in the middle town.",
        hexes = "B2 E4 H3",
      },
    },
    solution = { "move Tanks H3" },
  },
}
