/* Hooks and methods are entered by shortcuts where Lua is linked statically, and have to behave as any Lua call does.
 */
#include <stdio.h>

#include "support/play.h"

static HmGame *play_with(const char *apply) {
    char source[2048];
    snprintf(source, sizeof source,
             TEST_BOARD(4, 4) "rules.game_field 'n' {}; rules.phase 'play' { mode = 'in_turn' }\n"
                              "rules.order 'count' { apply = function(game) game.vars.n = game.vars.n + 1 end }\n"
                              "rules.order 'try' { apply = %s }",
             apply);
    return test_play(source);
}

static const char *const SOUND[] = {
    "function(_, seat, a, b, c) assert(seat == 1 and a == nil and b == nil and c == nil) end",
    "function(...) assert(select('#', ...) == 2 and select(2, ...) == 1) end",
    "function(game) local function f(a, b, c) return a, b, c end\n"
    "  local a, b, c, d = f(game:distance(0, 1)); assert(a == 1 and b == nil and c == nil and d == nil)\n"
    "  local col, row, more = game:coords(6); assert(col == 3 and row == 2 and more == nil)\n"
    "  assert(game:coords(6) == 3 and game:reveal() == nil) end",
    /* The stack and the list of frames both grow, with a method called at every depth. */
    "function(game) local function sum(n) return n == 0 and 0 or game:distance(0, 1) + sum(n - 1) end\n"
    "  assert(sum(5000) == 5000) end",
    "function() assert(#table.concat({ ('x'):rep(5000), ('y'):rep(5000) }) == 10000) end", /* buffers that are closed */
    "function() local list = { 3, 1, 2 }; table.sort(list, function(a, b, c) return not c and a < b end)\n"
    "  assert(table.concat(list) == '123' and not pcall(table.sort, list, function() error 'no' end)) end",
    "function() local one, other = {}, {}; one[1], other[7] = 'a', 'b'; one[2], other[1] = 'c', 'd'\n"
    "  assert(table.concat(one) == 'ac' and other[7] == 'b' and other[1] == 'd' and other[2] == nil) end",
    "function() local keys = { a = 2, b = -1, c = 1.5, d = 2, e = 1 }\n"
    "  assert(table.concat(hm.list.sort_by({ 'd', 'a', 'b', 'c', 'e' }, function(x) return keys[x] end)) == 'becda') "
    "end",
    /* New names go into a table that the collector has been through, while it runs. */
    "function() local map = { a = 1, b = 2, c = 3, d = 4, e = 5 }\n"
    "  for i = 1, 20000 do map.a, map['k' .. i % 3], map['k' .. (i + 1) % 3] = { i }, { i }, nil\n"
    "    assert(map['k' .. i % 3][1] == i and map.b == 2 and map.e == 5) end\n"
    "  local count = 0; for _ in pairs(map) do count = count + 1 end; assert(count == 7) end",
};

TEST_EACH(a_call_gets_its_arguments_and_gives_its_results, HM_COUNT(SOUND)) {
    HmGame *game = play_with(SOUND[_i]);
    for (int i = 0; i < 3; i++) ASSERT_OK(test_order(game, 1, "try"));
}

static const char *const FAULTY[][2] = {
    {"function() local function deep(n) if n == 0 then error 'at the bottom' end deep(n - 1) end deep(50) end",
     "at the bottom"},
    {"function() local function endless() return 1 + endless() end endless() end", "stack overflow"},
    {"function() local function endless() table.sort({ 1, 2 }, endless) end endless() end", "stack overflow"},
    {"function(game) game:distance(0, 99) end", "99"},
};

TEST_EACH(an_error_leaves_the_next_call_unharmed, HM_COUNT(FAULTY)) {
    HmGame *game = play_with(FAULTY[_i][0]);
    for (int i = 0; i < 2; i++) {
        ck_assert(!test_order(game, 1, "try"));
        ASSERT_CONTAINS(test_error.message, FAULTY[_i][1]);
        ASSERT_OK(test_order(game, 1, "count"));
    }
    ck_assert_str_eq(test_state(game, HM_REFEREE, "game.n"), "2");
}

/* More often than calls from C may nest, so a count that an error left behind would show. */
TEST(errors_do_not_add_up) {
    HmGame *game = play_with("function() table.sort({ 1, 2 }, function() error 'no order' end) end");
    for (int i = 0; i < 300; i++) {
        ck_assert(!test_order(game, 1, "try"));
        ASSERT_CONTAINS(test_error.message, "no order");
    }
}
