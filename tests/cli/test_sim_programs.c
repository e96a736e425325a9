/* Outside programs in a simulation. Most are shell scripts, which keep their replies in the file `replies`. */
#include "cli/games.h"

static const char EXAMPLE[] = "mine=python3 '" TEST_SOURCE_DIR "/examples/program/player.py'";
#define ASK "ask() { echo \"$1\" | tr \\' '\"'; read -r reply || exit; printf '%s\\n' \"$reply\" >> replies; }\n"

static TestExit play_script(const char *rules, const char *seats, const char *script) {
    test_write("player.sh", script);
    return TEST_RUN("sim", rules, "--program", "mine=sh player.sh", "--seats", seats, "--games", "1", "--seed", "1",
                    "--json");
}

static json_t *reply_at(int number) {
    const char *line = test_read(test_path("replies"));
    while (number-- > 0) line = strchr(line, '\n') + 1;
    static char text[1 << 16];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
    return test_json(text);
}

TEST(a_program_orders_and_sees_the_result) {
    write_stones("");
    TestExit run = play_script("./stones", "mine,easy",
                               ASK "ask \"{'cmd':'wait'}\"; echo\n"
                                   "ask \"{'cmd':'order','text':'place Z9'}\"\n"
                                   "ask \"{'cmd':'legal','prefix':'place'}\"\n"
                                   "ask \"{'cmd':'order','text':'place a1'}\"\n"
                                   "ask \"{'cmd':'state'}\"\n");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_dump(test_json(run.out), "bot_wins"), "{'mine':1,'easy':0}");
    ck_assert_int_eq(test_integer(test_json(run.out), "orders"), 1);
    ck_assert_str_eq(test_dump(reply_at(1), "ok"), "false");
    ck_assert_int_eq(json_array_size(test_member(reply_at(2), "next")), 9);
    ck_assert_str_eq(test_string(reply_at(3), "events.0.kind"), "order");
    ck_assert_str_eq(test_dump(reply_at(4), "state.result.winners"), "[1]");
}

static void write_sealed_game(void) {
    test_write("secrets/mod.lua", "return { id = 'secrets', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("secrets/init.lua",
               "local rules = hm.rules\n"
               "rules.player_field 'hand' { visible = 'owner' }\n"
               "rules.on('setup', function(game)\n"
               "  game:use_board(hm.board.rhombus(2))\n"
               "  game.players.hand[1], game.players.hand[2] = 5, 7\n"
               "  game:log('for the first', 1) game:beat() game:log('for the second', 2)\n"
               "end)\n"
               "rules.phase 'bid' { mode = 'sealed', resolve = function(game) game:win(2) end,\n"
               "  check_end = function(game, seat) return #game:orders('bid', seat) == 0 and 'bid first' end }\n"
               "rules.order 'bid' { args = { hm.arg.number { min = 1, max = 9 } }, limit = 1 }\n");
}

TEST(a_program_sees_only_what_its_seat_may) {
    write_sealed_game();
    TestExit run = play_script("./secrets", "random,mine",
                               ASK "ask \"{'cmd':'state'}\"\n"
                                   "ask \"{'cmd':'state','player':1}\"\n"
                                   "ask \"{'cmd':'events'}\"\n"
                                   "ask \"{'cmd':'order','text':'bid 3'}\"\n"
                                   "ask \"{'cmd':'undo'}\"\n"
                                   "ask \"{'cmd':'end'}\"\n"
                                   "ask \"{'cmd':'order','text':'bid 4'}\"\n"
                                   "ask \"{'cmd':'end'}\"\n");
    ASSERT_EXITS(run, 0);
    ck_assert_int_eq(test_integer(reply_at(0), "player"), 2);
    ck_assert_str_eq(test_dump(reply_at(0), "state.orders"), "[]");
    ck_assert_str_eq(test_dump(reply_at(0), "state.players.0.hand"), "null");
    ck_assert_int_eq(test_integer(reply_at(0), "state.players.1.hand"), 7);
    ASSERT_CONTAINS(test_string(reply_at(1), "error"), "can neither see nor act for another");
    ck_assert_str_eq(test_string(reply_at(2), "events.0.text"), "for the second");
    ck_assert_int_eq(test_integer(reply_at(2), "events.0.beat"), 0);
    ASSERT_CONTAINS(test_string(reply_at(5), "error"), "bid first");
    ck_assert_int_eq(test_integer(test_json(run.out), "orders"), 2);
}

TEST(the_example_plays_the_same_games_on_any_number_of_threads) {
    const char *signatures[2];
    for (int i = 0; i < 2; i++) {
        TestExit run =
            TEST_RUN("sim", "surge", "--map", "5x4", "--set", "turn_limit=5", "--program", EXAMPLE, "--seats",
                     "mine,random", "--rotate", "--games", "2", "--seed", "1", "--json", "--threads", i ? "2" : "1");
        ASSERT_EXITS(run, 0);
        ck_assert_int_eq(test_integer(test_json(run.out), "games"), 2);
        signatures[i] = test_string(test_json(run.out), "signature");
    }
    ck_assert_str_eq(signatures[0], signatures[1]);
}

static const struct {
    const char *command, *message;
} FAULTS[] = {
    {"mine=exit 3", "game 1: in turn 1, seat 1's program 'mine' ended before the game did, with status 3"},
    {"mine=echo thinking",
     "'mine' sent 'thinking' (print anything but requests to standard error): the request is not"},
    {"mine=echo '{\"cmd\":\"console\",\"code\":\"\"}'", "only the referee may send 'console'"},
    {"mine=cat /dev/zero", "sent a line past the limit of 1 MiB"},
};

TEST_EACH(a_faulty_program_stops_the_run, HM_COUNT(FAULTS)) {
    write_stones("");
    TestExit run = TEST_RUN("sim", "./stones", "--program", FAULTS[_i].command, "--seats", "mine,easy", "--threads",
                            "1", "--json");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, FAULTS[_i].message);
    ck_assert_int_eq(test_integer(test_json(run.out), "failed"), 1);
}

TEST(a_program_that_hangs_is_given_up_on) {
    write_stones("");
    TestExit run = TEST_RUN("sim", "./stones", "--program", "mine=sleep 600", "--seats", "mine", "--go-seconds", "1");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "has not finished its go in 1 s");
}

TEST(a_script_error_fails_the_game_and_not_the_program) {
    write_stones("rules.order.wrap('place', 'apply', function() error('oops') end)");
    TestExit run = TEST_RUN("sim", "./stones", "--program", "mine=echo '{\"cmd\":\"order\",\"text\":\"place A1\"}'",
                            "--seats", "mine,random", "--games", "2", "--json");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "oops");
    ASSERT_CONTAINS(run.err, "not saved: an outside program played in it");
    ck_assert_int_eq(test_integer(test_json(run.out), "failed"), 2);
}

static const struct {
    const char *program, *message;
} MISUSES[] = {
    {"python3 player.py", "--program: write NAME=COMMAND"},
    {"mine= ", "--program: write NAME=COMMAND"},
    {"Easy=true", "'Easy' is a kind of player already"},
    {"other=true", "'other' has no seat (try --seats other,bot)"},
    {"MINE=true", "'MINE' is the name of two"},
};

TEST_EACH(a_program_that_is_named_wrongly_is_refused, HM_COUNT(MISUSES)) {
    TestExit run =
        TEST_RUN("sim", "surge", "--program", "mine=true", "--program", MISUSES[_i].program, "--seats", "mine,easy");
    ASSERT_EXITS(run, 2);
    ASSERT_CONTAINS(run.err, MISUSES[_i].message);
}
