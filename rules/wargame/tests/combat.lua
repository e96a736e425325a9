local h = require "tests.helpers"

local function duel(attack, defence, spec)
  spec = spec or {}
  table.insert(spec, 1, "a1 E4 strength=" .. attack)
  table.insert(spec, 2, "b1 E5 strength=" .. defence)
  return h.field("combat", spec)
end

local function odds(game, order)
  return game:preview(1, order or "attack E5 a1"):match("^[^\n]*")
end

local function outcome(game)
  local fates = { ["gone E5"] = "AE", ["E4 gone"] = "DE", ["gone gone"] = "EX" }
  local retreating = game:unit "retreating=true"
  return retreating and (retreating.owner == 1 and "AR" or "DR") or fates[h.places(game, "a1", "b1")]
end

local TABLE = {
  "AR DR DR DR DE DE DE DE", "AR AR DR DR DR DE DE DE", "AR AR EX DR DR DR DE DE",
  "AE AR AR EX DR DR DR DE", "AE AE AR AR EX DR DR DE", "AE AE AE AR AR EX EX DR",
}
local ATTACKS = { ratio = { 2, 3, 6, 12, 18, 24, 30, 36 }, differential = { 2, 4, 6, 8, 10, 12, 14, 16 } }

for comparison, attacks in pairs(ATTACKS) do
  test("every cell of the table by " .. comparison, function()
    for die, row in ipairs(TABLE) do
      local results = {}
      for column, attack in ipairs(attacks) do
        results[column] = outcome(h.roll(duel(attack, 6, { settings = { combat = comparison } }), die, "attack E5 a1"))
      end
      expect(table.concat(results, " "), row)
    end
  end)
end

test("a ratio is rounded in the defender's favour, from 1:3 to 6:1", function()
  expect.contains(odds(duel(7, 4)), "1:1")
  expect.contains(odds(duel(3, 4)), "1:2")
  expect.contains(odds(duel(2, 5)), "1:3")
  expect.contains(odds(duel(40, 1)), "6:1")
  duel(2, 7):refuses(1, "attack E5 a1", "worse than 1:3")
end)

test("a differential takes the highest column that it reaches, from -4", function()
  local function by_difference(attack, defence)
    return duel(attack, defence, { settings = { combat = "differential" } })
  end
  expect.contains(odds(by_difference(7, 4)), "+2")
  expect.contains(odds(by_difference(3, 4)), "-2")
  expect.contains(odds(by_difference(30, 4)), "+10")
  by_difference(1, 6):refuses(1, "attack E5 a1", "worse than -4")
end)

test("terrain multiplies the whole stack's defence", function()
  for terrain, times in pairs { clear = 1, forest = 2, town = 2, hill = 2, swamp = 1, mountain = 3 } do
    local game = duel(9, 2, { "b2 E5 strength=1", cells = { E5 = { terrain = terrain } } })
    expect.contains(odds(game), "9 against " .. 3 * times)
  end
end)

test("a river doubles only if every attacker crosses one without a bridge", function()
  local game = duel(4, 2, { "a2 E6", "a3 D4", sides = { ["E4-E5"] = "river", ["D4-E5"] = "river road" } })
  expect.contains(odds(game), "against 4")
  expect.contains(odds(game, "attack E5 a1 a2"), "against 2")
  expect.contains(odds(game, "attack E5 a1 a3"), "against 2")
end)

test("of river and terrain, only the better multiplier counts", function()
  local river = { ["E4-E5"] = "river" }
  expect.contains(odds(duel(9, 2, { sides = river, cells = { E5 = "terrain=town" } })), "against 4")
  expect.contains(odds(duel(9, 2, { sides = river, cells = { E5 = "terrain=mountain" } })), "against 6")
end)

test("a scenario's terrain may add strength, or shift the column", function()
  local hill = { E5 = "terrain=hill" }
  expect.contains(odds(duel(9, 2, { scenario = "acw-brigade", cells = hill })), "9 against 5")
  expect.contains(odds(duel(9, 3, { scenario = "nap-division", cells = hill })), "shifted 1 left 2:1")
end)

test("a chart for two dice rolls both", function()
  local game = duel(4, 4, { scenario = "nap-division" })
  game:dice(6, 6)
  game:order(1, "attack E5 a1")
  expect(outcome(game), "AE")
end)

test("the chance of each result is shown before the attack", function()
  local preview = duel(12, 4):preview(1, "attack E5 a1")
  for _, line in ipairs { "eliminated 17%", "Defender retreats 50%", "Exchange 17%", "Attacker retreats 17%" } do
    expect.contains(preview, line)
  end
end)

test("attackers are one's own, adjacent and named once, and the hex holds an enemy", function()
  local game = duel(4, 4, { "a2 E3", "b2 E6" })
  game:refuses(1, "attack E5 a1 a2", "not next to")
  game:refuses(1, "attack E5 a1 a1", "twice")
  game:refuses(1, "attack E5 b2")
  game:refuses(1, "attack E3 a1", "no enemy")
  game:refuses(1, "attack E5")
end)

test("in a phase a unit attacks once, and a hex is attacked once", function()
  local game = duel(12, 4, { "b2 E3", "a2 D4" })
  h.roll(game, 6, "attack E5 a2")
  game:refuses(1, "attack E5 a1", "already been attacked")
  game = h.roll(duel(12, 2, { "b2 E3" }), 1, "attack E5 a1")
  game:refuses(1, "attack E3 a1", "already attacked")
  game:end_turn()
  game:end_phase()
  game:order(1, "attack E3 a1")
end)

test("an elimination scores its printed strength for the other side", function()
  h.roll(duel(24, 3, { "b2 E5 strength=1" }), 1, "attack E5 a1"):expect { players = { "points=4 eliminations=4", {} } }
  h.roll(duel(3, 3), 6, "attack E5 a1"):expect { players = { "points=0", "points=3" } }
end)

test("undo never takes back a die, but does take back the advance after it", function()
  local game = h.roll(duel(24, 2), 1, "attack E5 a1")
  expect.error(function() game:undo(1) end, "undo")
  game:order(1, "advance a1")
  game:undo(1)
  expect(h.places(game, "a1", "b1"), "E4 gone")
  expect.error(function() game:undo(1) end, "undo")
end)

test("a battle's rows go from the units to the roll", function()
  expect(h.roll(duel(6, 2), 1, "attack E5 a1"):events("battle")[1].rows, {
    { text = "Attack", value = "6", player = 1 }, { text = "a1", value = "6", at = "E4" },
    { text = "Defence", value = "2", player = 2 }, { text = "b1", value = "2" },
    { text = "6 against 2", value = "3:1" }, { text = "Roll 1", value = "Defender eliminated" },
  })
end)
