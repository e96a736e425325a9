/* What a match does for a server: requests, and the settings that rules want online. */
#include <sys/stat.h>
#include <unistd.h>

#include "hexmoot/online.h"
#include "hexmoot/people.h"
#include "hexmoot/referee.h"
#include "hexmoot/reload.h"
#include "support/play.h"

static const char rules[] =
    TEST_BOARD(3, 3) "rules.setting 'purse' { default = 1, online = 5 }\n"
                     "rules.player_field 'coins' {}\n"
                     "rules.on('setup', function(game) game.players.coins[1] = game.settings.purse end)\n"
                     "rules.phase 'bid' { mode = 'sealed', check_end = function(game, seat)\n"
                     "  if #game:orders('bid', seat) == 0 then return 'bid first' end end }\n"
                     "rules.order 'bid' { args = { hm.arg.number { min = 1, max = 3 } } }\n";

static const HmState *state_of(HmMatch *match) { return hm_game_state(hm_match_game(match)); }

static HmMatch *new_match_under(const char *source) {
    HmRules *loaded = test_load(source, NULL);
    ASSERT_OK(loaded);
    HmMatch *match =
        hm_match_new(hm_lua_loader(NULL), loaded->packages, &(HmSetup){.players = 2}, NULL, 0, &test_error);
    ASSERT_OK(match && hm_match_save(match, test_path("game.hexmoot"), true, &test_error));
    return match;
}

static HmMatch *new_match(void) { return new_match_under(rules); }

/* Frees the match, and checks that its file gives the same game. */
static HmMatch *reopen(HmMatch *match, HmOpenMode mode) {
    HmMatch *again = hm_match_open(hm_lua_loader(NULL), test_path("game.hexmoot"), mode, &test_error);
    ASSERT_OK(again && hm_match_attach(again, &test_error));
    ck_assert_uint_eq(hm_state_hash(state_of(again)), hm_state_hash(state_of(match)));
    hm_match_free(match);
    return again;
}

static bool run(HmMatch *match, int seat, int serial, HmDeed action, const char *text) {
    HmGoName go = hm_go_name(state_of(match));
    return hm_match_run_errand(match, &(HmErrand){seat, 0, action, text, go.text, 77, serial}, &test_error);
}

static const char *part(HmMatch *match, const char *path) { return test_state(hm_match_game(match), HM_REFEREE, path); }

TEST(a_request_is_run_once_even_after_snapshots) {
    HmMatch *match = new_match();
    ASSERT_OK(run(match, 1, 1, HM_DEED_ORDER, "bid 2") && run(match, 1, 1, HM_DEED_ORDER, "bid 2"));
    ck_assert_str_eq(part(match, "orders"), "[{'player':1,'text':'bid 2'}]");
    ASSERT_OK(run(match, 1, 2, HM_DEED_END, ""));
    for (int turn = 1; turn <= 3; turn++) {
        if (turn > 1) ASSERT_OK(hm_match_order(match, 1, "bid 1", &test_error) && hm_match_end(match, 1, &test_error));
        ASSERT_OK(hm_match_order(match, 2, "bid 1", &test_error) && hm_match_end(match, 2, &test_error));
    }
    match = reopen(match, HM_OPEN_QUICK);
    ASSERT_OK(run(match, 1, 1, HM_DEED_ORDER, "bid 2") && run(match, 2, 1, HM_DEED_ORDER, "bid 3"));
    ck_assert_str_eq(part(match, "orders"), "[{'player':2,'text':'bid 3'}]");
    hm_match_free(match);
}

TEST(a_request_for_another_go_or_an_earlier_player_is_refused) {
    HmMatch *match = new_match();
    HmGoName first = hm_go_name(state_of(match));
    ASSERT_OK(hm_match_advance(match, true, NULL, &test_error));
    HmErrand late = {1, 0, HM_DEED_ORDER, "bid 1", first.text, 77, 1};
    ASSERT_FAILS(hm_match_run_errand(match, &late, &test_error), "moved on");
    ASSERT_OK(hm_match_change_seat(match, 1, &(HmSeatChange){.newcomer = true}, &test_error));
    ASSERT_FAILS(run(match, 1, 2, HM_DEED_ORDER, "bid 1"), "handed to somebody else");
    hm_match_free(match);
}

TEST(a_seat_that_revises_stays_ready_while_its_orders_allow) {
    HmMatch *match = new_match();
    ASSERT_OK(run(match, 1, 1, HM_DEED_ORDER, "bid 1") && run(match, 1, 2, HM_DEED_END, ""));
    ASSERT_FAILS(run(match, 1, 3, HM_DEED_ORDER, "bid 9"), "9");
    ASSERT_OK(run(match, 1, 4, HM_DEED_ORDER, "bid 2") && run(match, 1, 5, HM_DEED_UNDO, ""));
    match = reopen(match, HM_OPEN_VERIFY);
    ck_assert_str_eq(part(match, "to_act"), "[2]");
    ASSERT_OK(run(match, 1, 6, HM_DEED_UNDO, ""));
    ck_assert_str_eq(part(match, "to_act"), "[1,2]");
    hm_match_free(reopen(match, HM_OPEN_VERIFY));
}

TEST_EACH(a_game_takes_its_online_settings_only_before_it_has_begun, 2) {
    HmMatch *match = new_match();
    ASSERT_OK(hm_match_change_seat(match, 2, &(HmSeatChange){.name = "Bo"}, &test_error));
    if (_i) ASSERT_OK(hm_match_order(match, 1, "bid 1", &test_error));
    ASSERT_OK(hm_match_go_online(match, &test_error));
    match = reopen(match, HM_OPEN_VERIFY);
    ck_assert_str_eq(part(match, "players.0.coins"), _i ? "1" : "5");
    ck_assert_str_eq(hm_person_name(state_of(match), 2), "Bo");
    hm_match_free(match);
}

TEST(redoing_the_first_turn_keeps_the_online_settings) {
    HmMatch *match = new_match();
    ASSERT_OK(hm_match_go_online(match, &test_error));
    for (int seat = 1; seat <= 2; seat++)
        ASSERT_OK(run(match, seat, 1, HM_DEED_ORDER, "bid 1") && run(match, seat, 2, HM_DEED_END, ""));
    ASSERT_OK(hm_match_redo_turn(match, NULL, &test_error));
    ck_assert_str_eq(part(match, "players.0.coins"), "5");
    hm_match_free(reopen(match, HM_OPEN_VERIFY));
}

TEST_EACH(what_is_wrong_with_the_file_is_no_refusal_for_a_player_to_read, 2) {
    HmMatch *match = new_match();
    ck_assert_int_eq(unlink(test_path("game.hexmoot")), 0);
    ASSERT_FAILS(run(match, 1, 1, _i ? HM_DEED_NAME : HM_DEED_ORDER, "bid 1"), "game.hexmoot");
    ck_assert_int_eq(test_error.kind, HM_ERROR_SYSTEM);
    hm_match_free(match);
}

#define SPEECHES(phase)                                                                                                \
    TEST_BOARD(3, 3)                                                                                                   \
    "rules.phase 'talk' " phase "\n"                                                                                   \
    "rules.order 'say' { args = { hm.arg.choice { choices = { string.rep('a', 30) }, repeated = true } } }\n"

static const char *speech(void) {
    static char text[4 + 1000 * 31] = "say";
    memset(text + 3, 'a', sizeof text - 4);
    for (size_t space = 3; space < sizeof text - 1; space += 31) text[space] = ' ';
    return text;
}

/* Orders and undoes until that is refused, and gives the last serial that was not. */
static int use_up_quota(HmMatch *match, int seat, int serial) {
    struct stat before, after;
    ck_assert_int_eq(stat(test_path("game.hexmoot"), &before), 0);
    int most = serial + 200;
    for (bool orders = true; serial < most; serial++, orders = !orders)
        if (!run(match, seat, serial + 1, orders ? HM_DEED_ORDER : HM_DEED_UNDO, speech())) break;
    ck_assert_int_lt(serial, most);
    ASSERT_CONTAINS(test_error.message, "past the limit of 1026 KiB in a turn");
    ck_assert_int_eq(stat(test_path("game.hexmoot"), &after), 0);
    ck_assert_int_ge(after.st_size - before.st_size, 1 << 20);
    return serial;
}

TEST(a_seat_that_has_used_its_quota_of_the_file_can_only_end_its_phase) {
    HmMatch *match = new_match_under(SPEECHES("{ mode = 'sealed' }"));
    int serial = use_up_quota(match, 1, 0);
    ASSERT_OK(run(match, 1, serial, HM_DEED_ORDER, speech())); /* a repeat is still confirmed */
    ASSERT_OK(run(match, 1, ++serial, HM_DEED_END, ""));
    for (HmDeed action = HM_DEED_ORDER; action <= HM_DEED_NAME; action++)
        ASSERT_FAILS(run(match, 1, ++serial, action, "Ann"), "past the limit");
    ASSERT_OK(run(match, 2, 1, HM_DEED_ORDER, speech()) && run(match, 2, 2, HM_DEED_END, ""));

    serial = use_up_quota(match, 1, serial);
    ASSERT_OK(hm_match_rewind(match, 0, &test_error) && run(match, 1, ++serial, HM_DEED_ORDER, speech()));
    hm_match_free(reopen(match, HM_OPEN_VERIFY));
}

TEST_EACH(opening_the_game_again_does_not_renew_a_quota, 2) {
    HmOpenMode mode = _i ? HM_OPEN_QUICK : HM_OPEN_HISTORY;
    HmMatch *match = new_match_under(SPEECHES("{ mode = 'sealed' }"));
    int serial = 0;
    for (int turn = 1; turn <= 2; turn++) {
        serial = use_up_quota(match, 1, serial);
        match = reopen(match, mode);
        ASSERT_FAILS(run(match, 1, ++serial, HM_DEED_ORDER, speech()), "past the limit");
        ASSERT_OK(run(match, 2, ++serial, HM_DEED_ORDER, speech()) && run(match, 2, ++serial, HM_DEED_END, ""));
        ASSERT_OK(run(match, 1, ++serial, HM_DEED_END, ""));
        match = reopen(match, mode);
    }
    serial = use_up_quota(match, 1, serial);
    ASSERT_OK(hm_match_rewind(match, 0, &test_error));
    match = reopen(match, mode);
    ASSERT_OK(run(match, 1, ++serial, HM_DEED_ORDER, speech()));
    hm_match_free(match);
}

TEST(undoing_the_end_of_a_turn_does_not_renew_a_quota) {
    HmMatch *match = new_match_under(SPEECHES("{ mode = 'in_turn', orders = 1 }"));
    ASSERT_OK(run(match, 1, 1, HM_DEED_ORDER, speech()));
    use_up_quota(match, 2, 0);
    hm_match_free(match);
}
