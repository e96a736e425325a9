local blue = require "starts.blue"

local OPENING = { "place C2", "place B3", "place C4", "place D1" }

---@type hm.Lesson[]
return {
  {
    id = "first-chain",
    name = "The first chain",
    text = "Five stones, and the one trick that every game turns on.",
    settings = { size = 5 },
    seats = { "human", function(game) return OPENING[game.turn] or blue(game) end },
    goal = "Finish your chain to the top",
    steps = {
      {
        text = "You are Red. To win, join the top and the bottom with a chain of stones. Blue wants left and right.",
        hexes = "A1 B1 C1 D1 E1 A5 B5 C5 D5 E5",
      },
      { text = "Each turn you place one stone. The middle is the best start: take C3.", orders = "place C3" },
      { text = "Blue is in your way. Go round: a hex touches six others.", orders = "place D2" },
      {
        text = "Now leave a gap, and take B5. Two hexes lead there from C3, and Blue can only take one of them.",
        orders = "place B5",
        nudge = "Take B5, the lit hex on the bottom row",
      },
      {
        text = "Blue has taken one, so take the other. Such a gap is called a bridge: it cannot be cut.",
        orders = "place B4",
        nudge = "Take B4 now, or Blue will, and cut you off",
      },
    },
    solution = { "place E1" },
  },
}
