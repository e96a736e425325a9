#include "hexmoot/dice.h"
#include "support/play.h"

static const char *state(HmGame *game, const char *path) { return test_state(game, HM_REFEREE, path); }

TEST(handlers_and_phases_run_in_order) {
    HmGame *game = test_play(TEST_BOARD(
        1, 1) "local function says(word) return function(game, seat) game:log(word .. (seat or '')) end end\n"
              "for _, moment in ipairs { 'turn_start', 'turn_end', 'game_end' } do rules.on(moment, says(moment)) end\n"
              "rules.on('turn_end', function(game) if game.turn == 2 then game:win(2, 'first'); game:draw() end end)\n"
              "rules.phase 'go' { mode = 'in_turn', enter = says 'enter', resolve = says 'leave',\n"
              "  when = function(game, seat) return game.turn == 1 or seat == 2 end }\n"
              "rules.phase 'dawn' { mode = 'auto', resolve = says 'dawn', before = 'go' }\n");
    ASSERT_OK(test_end(game, 1) && test_end(game, 2) && test_end(game, 2));
    ck_assert_str_eq(test_heard(game, HM_PUBLIC),
                     "Turn 1|turn_start|dawn|enter1|leave1|enter2|leave2|turn_end|"
                     "Turn 2|turn_start|dawn|enter2|leave2|turn_end|game_end|Player 2 wins: first");
    ck_assert_str_eq(state(game, "to_act"), "[]");
    ASSERT_FAILS(test_end(game, 1), "the game is over");
}

static const char COUNTER[] = TEST_BOARD(
    1, 1) "rules.game_field 'n' {}\n"
          "rules.phase 'play' { mode = 'in_turn' }\n"
          "rules.order 'add' { apply = function(game) game.vars.n = game.vars.n + 1; game:log 'added' end }\n"
          "rules.order 'roll' { apply = function(game) game.vars.n = game:roll() end }\n"
          "rules.order 'fail' { apply = function(game) game.vars.n = 7; game:log 'failed'; game:roll(); error 'oops' "
          "end }\n"
          "rules.order 'quit' { resigns = true, apply = function(game, seat) game.players.out[seat] = true end }\n";

TEST(undo_stops_at_a_die_and_at_the_end_of_a_go) {
    HmGame *game = test_play(COUNTER);
    ASSERT_OK(test_order(game, 1, "add") && test_order(game, 1, "roll"));
    uint64_t rolled = test_hash(game);
    ASSERT_OK(test_order(game, 1, "add") && test_undo(game, 1));
    ck_assert_uint_eq(test_hash(game), rolled);
    ck_assert_str_eq(test_heard(game, 2), "Turn 1|Player 1: add|added|Player 1: roll");
    ASSERT_FAILS(test_undo(game, 1), "rolls dice");
    ASSERT_OK(test_order(game, 1, "add") && test_end(game, 1));
    ASSERT_FAILS(test_undo(game, 1), "has been ended");
}

TEST(a_script_error_names_its_line_and_leaves_the_step_unapplied) {
    HmGame *game = test_play(COUNTER);
    uint64_t before = test_hash(game);
    ASSERT_FAILS(test_order(game, 1, "fail"), "test/init.lua:6: oops");
    ck_assert_int_eq(test_error.kind, HM_ERROR_SCRIPT);
    ck_assert_uint_eq(test_hash(game), before);
    ck_assert_str_eq(test_heard(game, HM_REFEREE), "Turn 1");
    ASSERT_OK(test_order(game, 1, "add") && test_undo(game, 1));
}

TEST(given_dice_come_first_and_outlast_an_undo) {
    const int32_t rolls[] = {5, 9};
    HmGame *game = test_play(COUNTER);
    ASSERT_OK(test_order(game, 1, "add") && hm_game_give_dice(game, rolls, 2, &test_error) && test_undo(game, 1));
    ASSERT_OK(test_order(game, 1, "roll"));
    ck_assert_str_eq(state(game, "game.n"), "5");
    ASSERT_FAILS(test_order(game, 1, "roll"), "9 is not on a die of 6");
    ck_assert_int_eq(test_error.kind, HM_ERROR_INPUT);
    ASSERT_OK(hm_game_give_dice(game, NULL, 0, &test_error) && test_order(game, 1, "roll"));
}

TEST(the_dice_are_siphash) { /* the known answer for the bytes 0 to 7 under the key 0 to 15 */
    ck_assert_uint_eq(hm_siphash(0x0706050403020100U, 0x0F0E0D0C0B0A0908U, 0x0706050403020100U), 0x93F5F5799A932462U);
}

TEST(a_seat_that_goes_out_loses_its_go_and_nobody_left_is_a_draw) {
    HmGame *game = test_play(COUNTER);
    ASSERT_OK(test_order(game, 1, "quit") && test_end(game, 2));
    ck_assert_str_eq(state(game, "to_act"), "[2]");
    ASSERT_FAILS(test_order(game, 1, "add"), "out of the game");
    ASSERT_OK(test_order(game, 2, "quit"));
    ck_assert_str_eq(state(game, "result.winners"), "[]");
}

TEST(a_go_of_one_order_cannot_be_passed_but_can_be_taken_back) {
    HmGame *game = test_start(test_load_bundled("connect", NULL), 2, NULL, NULL);
    uint64_t before = test_hash(game);
    ASSERT_FAILS(test_end(game, 1), "give an order first");
    ASSERT_OK(test_order(game, 1, "place A1") && test_order(game, 2, "place B1"));
    ASSERT_FAILS(test_undo(game, 1), "player 2 has given one since");
    ASSERT_OK(hm_game_undo(game, 1, hm_seat_bit(2), &test_error));
    ck_assert_uint_eq(test_hash(game), before);
}

static const char ASKING[] = TEST_BOARD(
    1, 1) "rules.phase 'play' { mode = 'sealed', resolve = function(game)\n"
          "  for subject = 1, 4 do game:ask(2, 'pick', subject) end end }\n"
          "rules.phase 'pick' { mode = 'decision', enter = function(game)\n"
          "  if game.subject == 3 then game:log 'settled'; game:end_phase() end end }\n"
          "rules.order 'take' { phase = 'pick', precheck = function(game) return game.subject == 2 and 'no' end,\n"
          "  apply = function(game) assert(game.decision == 'pick' and game.phase ~= 'pick'); game:log('took ' .. "
          "game.subject) end }\n";

TEST(decisions_hold_up_the_turn_even_across_a_snapshot) {
    HmGame *game = test_play(ASKING);
    ASSERT_OK(test_end(game, 1) && test_end(game, 2));
    ck_assert_str_eq(state(game, "to_act"), "[2]");
    ASSERT_FAILS(test_end(game, 2), "give an order first");

    json_t *snapshot = hm_snapshot_take(hm_game_state(game), &test_error);
    HmGame *copy = hm_snapshot_restore(hm_game_state(game)->rules, snapshot, NULL, &test_error);
    ASSERT_OK(copy);
    for (int i = 0; i < 2; i++) ASSERT_OK(test_order(game, 2, "take") && test_order(copy, 2, "take"));
    ck_assert_str_eq(test_heard(game, 1), "Turn 1|Player 2: take|took 4|settled|Player 2: take|took 1|Turn 2");
    ck_assert_uint_eq(test_hash(copy), test_hash(game));
    hm_game_free(copy);
    json_decref(snapshot);
}

static const char SEQUENCED[] = TEST_BOARD(
    1, 1) "rules.phase 'move' { mode = 'in_turn' }\n"
          "rules.phase 'fire' { mode = 'in_turn', skip_idle = true }\n"
          "rules.order 'shoot' { phase = 'fire', precheck = function(_, seat) return seat == 1 and 'no guns' end }\n"
          "rules.hook('sequence', function() return { { 'move', 2 }, 'fire', { 'move', 2 }, { 'move', 1 } } end)\n";

TEST(a_sequence_can_repeat_phases_and_idle_goes_are_passed_over) {
    static const int seats[] = {2, 2, 2, 1, 2};
    static const char *const phases[] = {"'move'", "'fire'", "'move'", "'move'", "'move'"};
    HmGame *game = test_play(SEQUENCED);
    for (int i = 0; i < HM_COUNT(seats); i++) {
        ck_assert_str_eq(state(game, "phase"), phases[i]);
        ck_assert_str_eq(state(game, "turn"), i < 4 ? "1" : "2");
        ASSERT_OK(test_end(game, seats[i]));
    }
}

TEST(a_position_starts_inside_its_phase_even_if_idle) {
    HmGame *game =
        test_start(test_load(SEQUENCED, NULL), 2, NULL, "{'board':{'cols':1,'rows':1},'phase':'fire','active':1}");
    ASSERT_OK(game && test_end(game, 1));
    ck_assert_str_eq(state(game, "phase"), "'fire'");
    ck_assert_str_eq(state(game, "to_act"), "[2]");
}

TEST(the_referee_resolves_a_sealed_phase_and_times_out_the_late) {
    HmGame *game = test_start(
        test_load(
            TEST_BOARD(1, 1) "rules.players { max = 4 }\n"
                             "rules.phase 'p' { mode = 'sealed', seats = function() return { 1, 2, 3 }, { 4 } end,\n"
                             "  timeout = function(game, seat) game:log('late ' .. seat) end }\n"
                             "rules.order 'wave' { apply = function(game, seat) game:log('wave ' .. seat) end }",
            NULL),
        4, NULL, NULL);
    ASSERT_OK(test_order(game, 4, "wave") && test_order(game, 1, "wave") && hm_game_ready(game, 1, &test_error));
    ASSERT_FAILS(test_order(game, 1, "wave"), "already ended");
    ASSERT_OK(hm_game_withdraw(game, 1, &test_error) && hm_game_ready(game, 1, &test_error));
    ASSERT_FAILS(hm_game_advance(game, 0, 0, &test_error), "waiting for players 2, 3");
    ASSERT_OK(hm_game_advance(game, HM_EVERYBODY, hm_seat_bit(3), &test_error));
    ck_assert_str_eq(test_heard(game, 1), "Turn 1|late 2|wave 4|Turn 2");
}

TEST(partners_share_a_go_which_its_own_seat_ends) {
    HmGame *game =
        test_play(TEST_BOARD(1, 1) "rules.order 'wave' {}\n"
                                   "rules.phase 'p' { mode = 'in_turn', seats = function() return { 1, 2 } end }");
    ck_assert_str_eq(state(game, "to_act"), "[1,2]");
    ASSERT_OK(test_order(game, 2, "wave"));
    ASSERT_FAILS(test_end(game, 2), "for player 1 to end");
}

TEST(rules_in_which_nobody_ever_acts_are_stopped) {
    HmRules *rules = test_load(TEST_BOARD(1, 1) "rules.phase 'p' { mode = 'auto' }", NULL);
    ASSERT_FAILS(test_start(rules, 2, NULL, NULL), "without anybody having to act");
}

/* Without a log, a go of one order passes on by a short cut. */
TEST(a_game_goes_the_same_way_with_and_without_a_log) {
    HmRules *rules =
        test_load(TEST_BOARD(6, 6) "rules.players { min = 3, max = 3 }\n"
                                   "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                                   "rules.order 'place' { args = { hm.arg.hex { owner = hm.NOBODY } },\n"
                                   "  apply = function(game, seat, hex)\n"
                                   "    game.cells.owner[hex] = seat\n"
                                   "    if game.turn == 4 and seat == 2 then game.players.out[seat] = true end\n"
                                   "    if game.turn == 9 then game:win(seat) end\n"
                                   "  end }\n",
                  NULL);
    ASSERT_OK(rules);
    HmGame *logged = test_start(rules, 3, NULL, NULL);
    HmGame *silent = hm_game_start(rules, &(HmSetup){.players = 3, .seed = 1}, NULL, &test_error);
    ASSERT_OK(logged && silent);
    hm_game_play_recklessly(silent);
    HmRandom random = {7};
    int orders = 0;
    for (const HmState *now = hm_game_state(silent); !hm_scalar(now, HM_OVER); orders++) {
        HmOrder order;
        HmPick pick;
        ASSERT_OK(hm_sample_step(silent, &random, __builtin_ctz(hm_to_act(now)), &order, &pick, &test_error));
        ASSERT_OK(hm_game_submit_sampled(silent, &order, &test_error) && hm_game_submit(logged, &order, &test_error));
        ck_assert_uint_eq(test_hash(silent), test_hash(logged));
    }
    ck_assert_int_eq(orders, 4 * 3 + 4 * 2 + 1);
    hm_game_free(silent);
}

#define TWO_STONES                                                                                                     \
    TEST_BOARD(2, 1)                                                                                                   \
    "rules.phase 'fire' { mode = 'in_turn', skip_idle = true }\n"                                                      \
    "rules.phase 'play' { mode = 'in_turn', skip_idle = true, orders = 1 }\n"                                          \
    "rules.order 'fire' { phase = 'fire', precheck = function() return 'no' end }\n"                                   \
    "rules.order 'place' { phase = 'play', args = { hm.arg.hex { owner = hm.NOBODY } },\n"                             \
    "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"

TEST(goes_that_are_passed_over_are_a_stalemate_after_a_whole_turn_of_them) {
    HmGame *game = test_play(TWO_STONES "rules.hook('stalemate', function(game) game:draw('full') end)");
    ASSERT_OK(test_order(game, 1, "place A1") && test_order(game, 2, "place B1"));
    ck_assert_str_eq(test_state(game, HM_REFEREE, "result"), "{'detail':'full','winners':[]}");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "turn"), "3");
}

TEST(such_a_stalemate_can_be_broken) {
    HmGame *game = test_play(TWO_STONES "rules.hook('stalemate', function(game) game.cells.owner[1] = 0 end)");
    ASSERT_OK(test_order(game, 1, "place A1") && test_order(game, 2, "place B1"));
    ck_assert_str_eq(test_legal(game, 1, "place"), "B1");
}
