-- Each is won in its turns against any defence, and by only one first move.
local seats = { "human", require "starts.blue" }

---@param grid string
---@return hm.StartPosition
local function position(grid) return { map = "layout: rhombus\nlegend:\nR owner=1\nB owner=2\ngrid:\n" .. grid } end

---@type hm.Challenge[]
return {
  {
    id = "two-ways",
    name = "Two ways",
    text = "Blue can stop one threat, but not two at once.",
    position = position [[
      . . . R B
       B . . B .
        . . . . .
         . R . R .
          R . . B .
    ]],
    seats = seats,
    turns = 2,
    solution = { "place C2", "place C3" },
  },
  {
    id = "bridges",
    name = "Bridges",
    text = "One stone can make a bridge on each side of it.",
    position = position [[
      . . R R .
       . . R B .
        R . . . .
         B . . . .
          . . B . B
    ]],
    seats = seats,
    turns = 3,
    solution = { "place B4", "place C3", "place B5" },
  },
  {
    id = "weak-link",
    name = "The weak link",
    text = "Most of your gaps are safe. Find the one that is not.",
    position = position [[
      . B . B . B
       R . B . . R
        . . . R . .
         B . . . . .
          . R R . . B
           . . . . . R
    ]],
    seats = seats,
    turns = 4,
    solution = { "place E1", "place E2", "place D4", "place B6" },
  },
  {
    id = "long-way-round",
    name = "The long way round",
    text = "The shortest way can be blocked, and Blue is close to winning.",
    position = position [[
      . . . B B .
       . . . R B B
        . . R . . B
         B . . . R .
          . R . . . .
           R . . . . R
    ]],
    seats = seats,
    turns = 4,
    solution = { "place B2", "place C1", "place B3", "place C4" },
  },
  {
    id = "open-flank",
    name = "The open flank",
    text = "Five stones, and not one to spare.",
    position = position [[
      . R . . . .
       . . B . . .
        . . B B . R
         . B . . . .
          . R . R R .
           . . . B . .
    ]],
    seats = seats,
    turns = 5,
    solution = { "place E2", "place F2", "place F1", "place F4", "place E6" },
  },
}
