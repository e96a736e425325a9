local position = require "starts.scene"
local previews = require "previews"

---@param game hm.Game
---@param seat hm.Seat
---@return boolean
local function is_sure_to_fall(game, seat)
  return previews.aimed_at(game, seat, assert(game:hex "F5")) >= 7
end

---@type hm.Lesson[]
return {
  {
    id = "first-knockout",
    name = "The first knockout",
    text = "Save, survive an attack, and strike back, in four rounds.",
    settings = { storm_every = 0 },
    position = position { round = 1, { faab = 8, towers = "C2=1" }, { faab = 8, towers = "F5=1" } },
    seats = {
      "human",
      { "defend F5 3", "outpost D4", "target C2; target D2; attack D4 D2 3; attack D4 C2 18", "defend F5 3" },
    },
    goal = "Bring down your rival's tower, on F5",
    steps = {
      {
        text = "Towers are defence spots, and the green one is yours. Lose all of them and you are out, however rich.",
        hexes = "C2 F5",
      },
      {
        text = "Two are safer than one. Click the lit hex, choose Defend, and buy 1 point.",
        orders = "defend D2 1",
        nudge = "Click D2, choose Defend, and buy just 1 point",
      },
      {
        text = "Money is called FAAB. What you keep doubles, and then you earn 3. Keep your 7: press End Round.",
        orders = "end",
      },
      {
        text = "Now you have 17. Attacks begin next round, from outposts. Buy one on the lit hex, and end the round.",
        orders = "outpost F4; end",
        nudge = "Click F4, and confirm the outpost",
      },
      {
        text = "Danger! Your rival has an outpost too, and 25 FAAB: enough to fell both your towers. One has to stand.",
        hexes = "D4 C2 D2",
      },
      {
        text = "Orders are secret, and new defence is built before attacks land. Add 16 to C2, and end the round.",
        orders = "defend C2 16; end",
        nudge = "Click C2, and buy exactly 16 points",
      },
      {
        text = "D2 fell, but C2 held, and your rival is down to 3 FAAB. Strike now: first buy their tower as a target.",
        orders = "target F5",
        nudge = "Click F5, and confirm the target",
      },
      {
        text = "Click your outpost, then the target, and send 8: 4 for its defence, 3 that your rival can add, "
          .. "and 1 for each hex of distance.",
        hexes = "F4 F5",
        orders = "attack F4 F5 8",
        done = is_sure_to_fall,
      },
      {
        text = "Press End Round to win. In a real game, mind the weather too: storms help the north or the south.",
        orders = "end",
      },
    },
  },
}
