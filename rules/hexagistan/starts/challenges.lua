local position = require "starts.war_map"
local routes = require "routes"

local IN_SEAT_ORDER = { move_order = "seat" }

--- The move that takes a unit to the strongest enemy that it can reach and beat, if there is one.
---@param game hm.Game
---@param unit hm.Unit
---@return string?
local function best_attack(game, unit)
  local units, best, most = game.units, nil, 0
  for _, word in ipairs(routes.WORDS) do
    local to = routes.follow(game, units.at[unit], word, game.unit_at)
    local met = to and game:unit_at(to)
    local prize = met and units.owner[met] ~= units.owner[unit] and units.manpower[met] or 0
    if prize > most and prize < units.manpower[unit] then best, most = word, prize end
  end
  return best and ("move %s %s"):format(units.letter[unit], best)
end

---@param game hm.Game
---@param seat hm.Seat
---@return string
local function pounce(game, seat)
  return table.concat(hm.list.map(game:units { owner = seat }, function(unit) return best_attack(game, unit) end), "; ")
end

---@type hm.Challenge[]
return {
  {
    id = "three-blows",
    name = "Three blows",
    text = "Each attack wears the defender down. Moves run in the order given, and no army can pass through another.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ a a a . ~ ~
      a 1 a a a b ~
      a a a a a 2 b
      ~ . a a . b b
    ]], "D2=40 E3=15 D4=10", "F3=60"),
    turns = 1,
    solution = { "move B 3; move C 22; move A 33" },
  },
  {
    id = "land-grab",
    name = "Land grab",
    text = "Straight moves sweep up the most. An empty town or capital of yours raises a new army.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ ~ . . . . . . . ~ ~
      ~ . . . . . . . . . ~
      . . . . . . . . . . .
      . . . . . a . . ~ ~ .
      . . . . a 1 a . . . .
      . . . t a a a . . . .
      . . . . . . . . . . ~
      ~ . . . . ~ . . . . ~
      ~ ~ . . ~ ~ ~ ~ ~ ~ 2
    ]], "F5=10"),
    goal = "Hold 47 hexes",
    done = function(game, seat) return game:count_hexes { owner = seat } >= 47 end,
    turns = 3,
    solution = { "move A 55", "move A 66; move B 11", "move A 11; move B 22; move C 33; move D 44" },
  },
  {
    id = "rearguard",
    name = "Rearguard",
    text = "You move first. Then the 90 marches at your capital, and stops to fight any army in its way.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ a . . . t . b ~
      a 1 a a . . b 2 b
      a a a . . . b b b
      . b . . . . . ~ ~
      b b b . ~ ~ ~ ~ ~
    ]], "B2=12 D2=40", "B4=90 H2=24"),
    seats = { "human", { "move A 11", "move A 1" } },
    turns = 2,
    solution = { "move A 4; move B 22", "move B 33" },
  },
  {
    id = "by-sea",
    name = "By sea",
    text = "Cobalt stands still, and trains. To sail, an army must start its move in a port. It stops where it lands.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ a a a ~ ~ ~ ~ ~
      a 1 a a p b b b ~
      a a a a ~ b b 2 b
      ~ a a a ~ ~ ~ b ~
      ~ ~ a p ~ ~ ~ ~ ~
    ]], "D3=30 B4=25", "F2=99 H3=15"),
    turns = 3,
    solution = { "move A 44; move B 33", "move A 22", "move A 22" },
  },
  {
    id = "dominoes",
    name = "Dominoes",
    text = "Your rivals stand still. A nation's armies vanish as its capital falls, and a defender wins a tie.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ c a a a ~ ~ ~
      c 3 c a a ~ b b
      c c c a c 2 b b
      a 1 a a ~ b b ~
    ]], "E2=20 D2=33 D3=26 C1=14 A4=9 B4=8", "F3=52", "B2=48 E3=99"),
    players = 3,
    turns = 1,
    solution = { "move D 45; move E 12; move C 66; move A 43; move B 33" },
  },
  {
    id = "bait",
    name = "The bait",
    text = "Cherrygrove moves first. Each of its armies attacks the largest of yours that it can reach and beat.",
    settings = IN_SEAT_ORDER,
    position = position([[
      ~ b b b . . . ~ ~
      b b b . . a a a ~
      2 b . . . a 1 a ~
      b b . . . . a ~ ~
      ~ b . t . . . ~ ~
    ]], "G3=99", "D1=5 B4=20"),
    seats = { pounce, "human" },
    turns = 3,
    solution = { "move A 32; move B 33", "move B 22", "move B 21" },
  },
}
