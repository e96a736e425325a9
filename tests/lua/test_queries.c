#include "support/play.h"

static bool run(const char *board, const char *body) {
    HmText source = {0};
    hm_text_format(&source,
                   "local rules = hm.rules; rules.phase 'p' { mode = 'in_turn' }\n"
                   "rules.cell_field 'n' {}; rules.cell_field 'mark' { per_seat = true }\n"
                   "rules.on('setup', function(game) game:use_board { %s } end)\n"
                   "local function same(a, b) assert(table.concat(a, ' ') == table.concat(b, ' ')) end\n"
                   "rules.order 'go' { apply = function(game) %s end }",
                   board, body);
    HmGame *game = test_play(hm_text_string(&source));
    hm_text_free(&source);
    return test_order(game, 1, "go");
}

static const char *const BOARDS[] = {
    "cols = 9, rows = 7",
    "cols = 5, rows = 3",
    "cols = 11, rows = 3",
    "cols = 9, rows = 7, layout = 'even_rows'",
    "cols = 8, rows = 8, layout = 'rhombus'",
    "cols = 9, rows = 9, round = true",
};

TEST_EACH(near_agrees_with_distance, HM_COUNT(BOARDS)) {
    ASSERT_OK(run(BOARDS[_i], "for _ = 1, 60 do\n"
                              "  local hexes = hm.list.first(game:shuffle(game:hexes()), game:random(0, 40))\n"
                              "  local centres = hm.list.first(game:shuffle(game:hexes()), game:random(0, 4))\n"
                              "  local distance = game:random(-1, 5)\n"
                              "  same(game:near(hm.list.join(hexes, hexes), centres, distance),\n"
                              "    hm.list.filter(hexes, function(hex)\n"
                              "      local _, least = hm.list.min_by(centres, function(centre)\n"
                              "        return game:distance(hex, centre) end)\n"
                              "      return least and least <= distance end))\n"
                              "  local one = game:pick(game:hexes())\n"
                              "  same(game:near(game:hexes(), one, distance), game:within(one, distance))\n"
                              "  same(game:near(hexes, one, 2147483647), hexes)\n"
                              "end"));
}

TEST_EACH(filters_agree_with_a_loop, HM_COUNT(BOARDS)) {
    ASSERT_OK(run(BOARDS[_i], "local cells, values = game.cells, { -1, 0, 1, 2, 63, 64, 65, 1000 }\n"
                              "for hex in game:hexes() do\n"
                              "  cells.n[hex], cells.mark[2][hex] = game:pick(values), game:pick(values) end\n"
                              "local function draw()\n"
                              "  local a, b = game:pick(values), game:pick(values)\n"
                              "  return table.unpack(game:pick {\n"
                              "    { a, function(n) return n == a end }, { { a }, function(n) return n == a end },\n"
                              "    { { a, b }, function(n) return n == a or n == b end }, { {}, function() end },\n"
                              "    { { min = a, max = b }, function(n) return n >= a and n <= b end },\n"
                              "    { { 0, a, b }, function(n) return n == 0 or n == a or n == b end },\n"
                              "    { { 3, 4, 5, a, b }, function(n) return n == a or n == b end },\n"
                              "    { { max = b }, function(n) return n <= b end } }) end\n"
                              "for _ = 1, 150 do\n"
                              "  local n, has_n = draw()\n"
                              "  local mark, has_mark = draw()\n"
                              "  local seat = game:random(2)\n"
                              "  local filter = { mark = { seat = seat, value = mark } }\n"
                              "  local wanted = hm.list.filter(game:hexes(), function(hex)\n"
                              "    return has_mark(cells.mark[seat][hex]) end)\n"
                              "  assert(game:count_hexes(filter) == #wanted)\n"
                              "  filter.n = n\n"
                              "  wanted = hm.list.filter(wanted, function(hex) return has_n(cells.n[hex]) end)\n"
                              "  same(game:hexes(filter), wanted)\n"
                              "  local total = 0\n"
                              "  for hex in wanted do total = total + cells.n[hex] end\n"
                              "  assert(game:sum_hexes('n', filter) == total)\n"
                              "end"));
}

static const char *const MISTAKES[][2] = {
    {"game:hexes { mark = 1 }", "write mark = { seat = seat, value = ... }"},
    {"game:hexes { mark = { seat = 1 } }", "write mark = { seat = seat, value = ... }"},
    {"game:hexes { mark = { seat = 3, value = 1 } }", "3 is not a seat"},
    {"game:hexes { mark = { seat = 1, valeu = 1 } }", "did you mean 'value'"},
    {"game:hexes { n = { mn = 1 } }", "takes no 'mn'"},
    {"game:neighbours(0, { mark = { seat = 1, value = 1 } })", "use game:hexes"},
    {"game:near({ 0 }, { 999 }, 1)", "999 is not a hex"},
    {"game:near({ 0 }, 0)", "the distance must be a whole number"},
};

TEST_EACH(a_wrong_query_says_what_would_work, HM_COUNT(MISTAKES)) {
    ASSERT_FAILS(run(BOARDS[0], MISTAKES[_i][0]), MISTAKES[_i][1]);
}
