/* Boards that wrap, as scripts, maps and snapshots see them. */
#include "private/used_area.h"
#include "support/play.h"

/* A game whose set-up chooses the board and then runs the checks. */
static HmGame *set_up(const char *board, const char *checks) {
    HmText source = {0};
    hm_text_format(&source,
                   "hm.rules.phase 'play' { mode = 'in_turn' }; hm.rules.unit_field 'hp' {}\n"
                   "hm.rules.on('setup', function(game) game:use_board(%s)\n"
                   "  local function at(name) return game:hex(name) end\n"
                   "  local function names(hexes)\n"
                   "    return table.concat(hm.list.map(hexes, function(hex) return game:hex_name(hex) end), ' ') end\n"
                   "  %s end)",
                   board, checks);
    HmGame *game = test_play(hm_text_string(&source));
    hm_text_free(&source);
    return game;
}

static const char WORLD[] = "{ cols = 40, rows = 40, wrap = 'both' }";

static const char *const CHECKS[] = {
    "assert(game:distance(at 'A5', at 'AM5') == 2)",
    "assert(names(game:within(at 'A1', 1)) == 'A1 B1 AN1 A2 A40 B40 AN40')",
    "assert(names(game:line(at 'C2', at 'C39')) == 'C2 C1 C40 C39')",
    "assert(names(game:near({ at 'C39', at 'C37' }, at 'C2', 3)) == 'C39')",
    "assert(names(game:path(at 'C2', at 'C39', { budget = 3 })) == 'C1 C40 C39')",
    ("game:add_unit { at = at 'AN1' }\n"
     "assert(#game:reach(at 'A1', { budget = 2 }) - #game:reach(at 'A1', { budget = 2, blocked_by = {} }) == 2)"),
    ("local heights, worst = game:noise(10), 0\n"
     "for row = 1, 40 do worst = math.max(worst, math.abs(heights[game:hex(1, row)] - heights[game:hex(40, row)])) "
     "end\n"
     "assert(worst < 250, worst)"),
};

TEST_EACH(queries_carry_over_the_edge, HM_COUNT(CHECKS)) { set_up(WORLD, CHECKS[_i]); }

TEST(wrapping_is_part_of_the_state) {
    HmGame *game = set_up(WORLD, "");
    ck_assert_str_eq(test_state(game, 1, "board.wrap"), "'both'");
    ck_assert_uint_ne(test_hash(game), test_hash(set_up("{ cols = 40, rows = 40 }", "")));
    json_t *snapshot = hm_snapshot_take(hm_game_state(game), &test_error);
    HmGame *again = hm_snapshot_restore(hm_game_state(game)->rules, snapshot, NULL, &test_error);
    ASSERT_OK(again);
    ck_assert_int_eq(hm_game_state(again)->board->wrap, HM_WRAP_BOTH);
    hm_game_free(again);
    json_decref(snapshot);
}

static const struct {
    const char *pieces;
    HmArea area;
} USES[] = {
    {"", {3, 3, 3, 3}},
    {"game:add_unit { at = at 'C3' }; game.cells.owner[at 'E3'] = 1", {1, 1, 5, 3}},
    {"game:add_unit { at = at 'A1' }; game:add_unit { at = at 'I10' }", {7, 8, 5, 4}},
};

TEST_EACH(the_part_of_an_endless_board_that_is_in_use_may_lie_over_its_edges, HM_COUNT(USES)) {
    const HmState *state = hm_game_state(set_up("hm.board.endless(4)", USES[_i].pieces));
    uint8_t uses[100];
    ck_assert_int_eq(state->board->size, sizeof uses);
    hm_find_uses(state, uses);
    HmArea area = hm_used_area(state->board, uses);
    ck_assert_mem_eq(&area, &USES[_i].area, sizeof area);
}
