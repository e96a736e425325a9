---@type hm.Lesson[]
return {
  {
    id = "first-march",
    name = "The first march",
    text = "Take land, join forces, and win, in three turns.",
    position = { phase = "move", map = [[
      legend:
        o  owner=1 since=1
        x  owner=2 since=1
      grid:
        . . . . . . .
        o o . . . . .
        o . . . . x x
        . . . . . . .
      cells:
        B2  strength=3
        F3  strength=2
    ]] },
    seats = { "human", { "move F3 E3" } },
    goal = "Take all of your rival's land",
    steps = {
      { text = "Land is strength. You hold three hexes, so you have 3 strength, all of it on B2.", hexes = "A2 A3 B2" },
      {
        text = "A hex marches as many steps as it has strength. Drag from the 3 through the lit hexes.",
        orders = "move B2 C2 D2 E2",
        nudge = "Drag from B2 through all three lit hexes, and let go on E2",
      },
      { text = "Everybody plots in secret, and then all marches run at once. Press Next Turn.", orders = "end" },
      {
        text = "Your march left a trail. Three more hexes mean 3 more strength, which goes to your newest land.",
        hexes = "C2 D2 E2",
      },
      {
        text = "The higher total wins a hex. Neither of your 2s can beat that 3 alone, so drag both of them onto it.",
        orders = "move D2 E3; move E2 E3",
        nudge = "Drag D2 onto E3, and E2 onto E3: one step each",
      },
      { text = "Marches that arrive in the same step fight together: 4 against 3. Press Next Turn.", orders = "end" },
    },
    solution = { "move E3 F3 G3" },
  },
}
