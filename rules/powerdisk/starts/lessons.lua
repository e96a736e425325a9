---@type hm.Lesson[]
return {
  {
    id = "first-raid",
    name = "The first raid",
    text = "Save your barracks, drill for oil, and raze your rival's base.",
    position = { phase = "act", players = { "resources=180", "resources=0" }, map = [[
      grid:
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
      units:
        B3      owner=1 kind=barracks home
        H3      owner=2 kind=barracks home
        G2      owner=2 kind=well
        E3, G3  owner=2 kind=troop
    ]] },
    seats = { "human", (require "starts.raiders") },
    goal = "Destroy both of Green's buildings",
    steps = {
      {
        text = "Whoever loses their last building is out. Green has two. You are Blue, and have only one.",
        hexes = "B3 G2 H3",
      },
      {
        text = "A troop walks 2 hexes and shoots 1, so Green's nearest can destroy your barracks. Strike first: "
          .. "click the barracks, then the marked hex, to make a troop.",
        orders = "spawn B3 C3",
        nudge = "Click your barracks, then the marked hex beside it",
      },
      {
        text = "A new troop can act at once. Click it, then the hex beside the enemy.",
        orders = "move C3 D3",
        nudge = "Click your troop, then the marked hex",
      },
      {
        text = "Click your troop, then the enemy. One hit kills a troop or a barracks, and nobody shoots back.",
        orders = "attack D3 E3",
        nudge = "Click your troop, then Green's beside it",
      },
      {
        text = "Everything costs resources, and wells earn them. "
          .. "Pick Oil Well under Build (on a phone, that is in Game), then the marked hex.",
        orders = "build well A4",
        nudge = "Pick Oil Well under Build, then click A4, behind your barracks",
      },
      {
        text = "A barracks makes three troops a go, for 10 each. Make two more, on the marked hexes.",
        orders = "spawn B3 C3; spawn B3 C4",
        nudge = "Click your barracks, then a marked hex beside it",
      },
      { text = "Your resources are spent. Press End Go.", orders = "end" },
      {
        text = "Green shot first this time: a troop within 3 hexes of an enemy is in danger. "
          .. "But you have earned 50, and 50 more from your well.",
        hexes = "D3 E3",
      },
      {
        text = "That troop can reach your barracks too. Move one of yours beside it, and shoot it.",
        hexes = "E3",
        orders = "move C3 D2; attack D2 E3",
        done = function(game) return game:count_units { owner = 2, kind = "troop" } == 0 end,
      },
    },
    solution = { "move C4 E4", "move E4 G4; attack G4 H3; move D2 F2; attack F2 G2" },
  },
}
