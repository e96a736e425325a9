local helpers = require "tests.helpers"
local war, standing = helpers.war, helpers.standing

local function realm(units, settings)
  local game = war(units, {
    settings = settings,
    cells = {
      ["E1 E2 E3 E4 E5 E6"] = "owner=1", F1 = "terrain=port owner=1", ["C2 B3"] = "terrain=town owner=1",
      G5 = "terrain=town",
    },
  })
  game:end_turn()
  return game
end

test("towns and capitals train their base and the share, lettered in reading order", function()
  standing(realm {}, { A1 = "1 A13", C2 = "1 B8", B3 = "1 C8", F1 = "", G5 = "", J8 = "2 A10" })
end)

test("recruits join the unit that is there, up to 99, and new units take free letters", function()
  standing(realm { "1 A95 C2", "1 C1 E1" }, { A1 = "1 B13", C2 = "1 A99", B3 = "1 D8", E1 = "1 C1" })
end)

test("the growth settings count", function()
  local game = realm({}, "town_growth=1 capital_growth=50 port_worth=0 max_manpower=40")
  standing(game, { A1 = "1 A40", C2 = "1 B3" })
end)

test("a town that would train nobody forms no unit", function()
  local game = war({}, { settings = "capital_growth=0" })
  game:end_turn()
  expect(game.units, {})
end)

test("after Z come AA and AB", function()
  local units = {}
  for index = 0, 23 do
    units[#units + 1] = ("1 %s1 %s%d"):format(string.char(65 + index), string.char(68 + index % 3), index // 3 + 1)
  end
  units[25], units[26] = "1 Y1 H1", "1 Z1 H2"
  standing(realm(units), { A1 = "1 AA13", C2 = "1 AB8" })
end)

test("a letter is taken in any case, however far along it is", function()
  standing(realm { "1 a1 E1", "1 C1 E2", "1 BM1 E3", "1 ZZZB1 E4" }, { A1 = "1 B13", C2 = "1 D8", B3 = "1 E8" })
end)

test("at the turn limit the most land wins, and a tie is a draw", function()
  local game = war({}, { turn = 199, cells = { E5 = "owner=2" } })
  game:end_turn()
  expect(game.result, hm.NONE)
  game:end_turn()
  expect(game.result.winners, { 2 })
  game = war({}, { settings = "turn_limit=1" })
  game:end_turn()
  expect(game.result.winners, {})
end)
