---@type hm.Challenge[]
return {
  {
    id = "one-sweep",
    name = "One sweep",
    text = "A march weakens by 1 with each step. Choose its way with care.",
    position = { phase = "move", map = [[
      legend:
        5  owner=1 strength=5
        4  owner=2 strength=4
        3  owner=2 strength=3
        2  owner=2 strength=2
      grid:
        . . . . .
        . 5 3 2 .
        . . 4 . .
        . . . . .
    ]] },
    turns = 1,
    solution = { "move B2 C3 C2 D2" },
  },
}
