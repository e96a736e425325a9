local position = require "starts.war_map"

---@type hm.Lesson[]
return {
  {
    id = "first-war",
    name = "The first war",
    text = "Take a town, save your capital, and capture your rival's.",
    settings = { move_order = "seat" },
    position = position([[
      ~ ~ ~ ~ ~ ~ ~
      a 1 ~ ~ ~ ~ ~
      a a a t . ~ ~
      . . . . . 2 b
      ~ . . . . b ~
    ]], "B2=10", "F1=25"),
    seats = { "human", { "move A 55", "move A 65" } },
    goal = "Take Cobalt's capital, on F4",
    steps = {
      {
        text = "Your red army stands on your capital. Lose that hex and you are out. Take Cobalt's star, and you win.",
        hexes = "B2 F4",
      },
      {
        text = "An army moves one or two hexes, and takes the land around it. Click your 10, then the dot: a town.",
        orders = "move A 33",
        nudge = "Click your army on B2, and then the town on D3",
      },
      { text = "Nothing moves until everybody has ordered, in secret. Press End Turn.", orders = "end" },
      {
        text = "Your capital and your town have both trained men, as they will every turn. More land means more men.",
        hexes = "B2 D3",
      },
      {
        text = "Danger! That navy of 25 can land on your capital this turn, and the larger side wins a battle.",
        hexes = "B2 D2",
      },
      {
        text = "Your armies merge when they meet. Bring the one in the town home to your capital.",
        orders = "move A 66",
        nudge = "Click your army on D3, and then your capital on B2",
      },
      {
        text = "Here you move first, but in a real game the order is drawn each turn, so guard early. Press End Turn.",
        orders = "end",
      },
      {
        text = "You held, and it cost you 25 men. Now attack: merge your armies in the town, and end the turn.",
        orders = "move B 33; end",
        nudge = "Click your army on B2, and then the one on D3",
      },
    },
    solution = { "move A 33" },
  },
}
