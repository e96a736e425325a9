/* Decisions that are asked of several seats at once, and subjects that are tables. */
#include "support/play.h"

static const char RULES[] = TEST_BOARD(2, 2) //
    "rules.players { min = 4 }; rules.phase 'play' { mode = 'in_turn' }; rules.player_field 'said' {}\n"
    "rules.phase 'vote' { mode = 'decision', together = true, subject = { 'from', 'give', 'want', 'skip' },\n"
    "  enter = function(game, seat) if seat == game.subject.skip then game:end_phase() end end }\n"
    "rules.phase 'why' { mode = 'decision', subject = { 'from' } }; rules.phase 'plain' { mode = 'decision' }\n"
    "rules.order 'call' { args = { hm.arg.number { default = 0 } }, apply = function(game, seat, skip)\n"
    "  game:ask({ 4, 2, 3 }, 'vote', { from = seat, give = { ore = 2 }, want = {}, skip = skip }) end }\n"
    "rules.order 'no' { phase = { 'vote', 'why' }, apply = function(game, seat) local about = game.subject\n"
    "  game.players.said[seat] = about.from + (about.give and about.give.ore + #about.want or 0) end }\n"
    "rules.order 'yes' { phase = 'vote', apply = function(game) game:end_decision() end }\n"
    "rules.order 'what' { phase = 'vote', apply = function(game) game:ask(1, 'why', { from = 9 }) end }\n"
    "local SLIPS = { { { 2 }, 'plain' }, { 2, 'plain', {} }, { 2, 'vote', 5 }, { 2, 'vote', { frm = 1 } },\n"
    "  { 2, 'vote', { from = 0.5 } }, { 2, 'vote', { from = ('x'):rep(2000) } }, { {}, 'vote', {} } }\n"
    "rules.order 'slip' { args = { hm.arg.number {} }, apply = function(game, _, i) game:ask(table.unpack(SLIPS[i])) "
    "end }";

static HmGame *start(const char *order) {
    HmGame *game = test_start(test_load(RULES, NULL), 4, NULL, NULL);
    ASSERT_OK(game && (!order || test_order(game, 1, order)));
    return game;
}

#define ASSERT_TO_ACT(game, seats) ck_assert_str_eq(test_state(game, HM_REFEREE, "to_act"), seats)

TEST(seats_answer_in_any_order_and_once) {
    HmGame *game = start("call");
    ASSERT_TO_ACT(game, "[2,3,4]");
    ASSERT_OK(test_order(game, 3, "no"));
    ck_assert(!test_order(game, 3, "no") && !test_order(game, 1, "call"));
    ck_assert_str_eq(test_state(game, 3, "players.2.said"), "3");
    ASSERT_OK(test_order(game, 2, "no"));
    ASSERT_TO_ACT(game, "[4]");
    ASSERT_OK(test_undo(game, 2));
    ASSERT_TO_ACT(game, "[2,4]");
    ASSERT_OK(test_order(game, 4, "no") && test_order(game, 2, "no"));
    ASSERT_TO_ACT(game, "[1]");
}

TEST(an_answer_can_be_the_last_and_enter_can_excuse_a_seat) {
    HmGame *game = start("call 2");
    ASSERT_TO_ACT(game, "[3,4]");
    ASSERT_OK(test_order(game, 4, "yes"));
    ASSERT_TO_ACT(game, "[1]");
}

TEST(a_question_within_one_has_its_own_subject) {
    HmGame *game = start("call");
    ASSERT_OK(test_order(game, 3, "what"));
    ASSERT_TO_ACT(game, "[1]");
    ASSERT_OK(test_order(game, 1, "no") && test_order(game, 4, "no"));
    ck_assert_str_eq(test_state(game, 1, "players.0.said"), "9");
    ck_assert_str_eq(test_state(game, 1, "players.3.said"), "3");
    ASSERT_TO_ACT(game, "[2]");
}

TEST(a_snapshot_keeps_the_seats_and_the_subject) {
    HmGame *game = start("call");
    ASSERT_OK(test_order(game, 3, "no"));
    ck_assert_str_eq(
        test_state(game, 2, "decisions.0"),
        "{'others':[4],'phase':'vote','player':2,'subject':{'from':1,'give':{'ore':2},'skip':0,'want':null}}");
    json_t *snapshot = hm_snapshot_take(hm_game_state(game), &test_error);
    HmGame *restored = hm_snapshot_restore(hm_game_state(game)->rules, snapshot, NULL, &test_error);
    ASSERT_OK(restored);
    ck_assert_uint_eq(test_hash(restored), test_hash(game));
    ck_assert_uint_ne(test_hash(start("call")), test_hash(start("call 1")));
    hm_game_free(restored);
    json_decref(snapshot);
}

TEST(a_time_out_answers_for_all_who_are_late) {
    HmGame *game =
        test_start(test_load(RULES, "hm.rules.order.remove 'what'; hm.rules.order.remove 'yes'"), 4, NULL, NULL);
    ASSERT_OK(test_order(game, 1, "call") && hm_game_advance(game, ~(HmSeats)0, 0, &test_error));
    ASSERT_TO_ACT(game, "[1]");
    ck_assert_str_eq(test_state(game, 1, "players.3.said"), "3");
}

TEST(a_wrong_question_is_explained) {
    static const char *const reasons[] = {"needs `together = true`", "needs `subject`",        "is a table",
                                          "did you mean 'from'",     "must be a whole number", "limited to 1023 bytes"};
    HmGame *game = start(NULL);
    for (int i = 0; i < HM_COUNT(reasons); i++) {
        ck_assert(!test_order(game, 1, (char[]){'s', 'l', 'i', 'p', ' ', (char)('1' + i), 0}));
        ASSERT_CONTAINS(test_error.message, reasons[i]);
    }
    ASSERT_OK(test_order(game, 1, "slip 7"));
    ASSERT_TO_ACT(game, "[1]");
}
