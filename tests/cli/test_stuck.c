/* Phases that nobody can end, wherever bots play; and stopping a simulation. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/games.h"

static const struct {
    const char *script, *message;
} STUCK[] = {
    {"rules.order 'wait' { apply = function() end }\n"
     "rules.phase.change 'play' { orders = 1000000, check_end = function() return 'the tide is out' end }\n"
     "rules.order.change 'place' { apply = function() end }",
     "no way to finish phase 'play': the tide is out"},
    {"rules.phase.change 'play' { mode = 'sealed', orders = 1, check_end = function() return 'the tide is out' end }\n"
     "rules.order.change 'place' { key = 0 }",
     "no way to finish phase 'play': the tide is out"},
    {"rules.phase.change 'play' { check_end = function() return 'the tide is out' end }\n"
     "rules.order.change 'place' { check = function() return 'no' end }",
     "the tide is out"},
    {"rules.phase 'again' { mode = 'decision' }\n"
     "rules.order 'nod' { phase = 'again', apply = function(game, seat) game:ask(seat, 'again') end }\n"
     "rules.order.change 'place' { phase = 'play', apply = function(game, seat) game:ask(seat, 'again') end }",
     "phase 'again' never ends: the rules ask seat"},
};

TEST_EACH(all_that_plays_by_itself_gives_the_reason, HM_COUNT(STUCK)) {
    write_stones(STUCK[_i].script);
    TestExit check = TEST_RUN("check", "./stones");
    ASSERT_EXITS(check, 1);
    ASSERT_CONTAINS(check.out, STUCK[_i].message);

    static const char *const levels[] = {"random", "easy"};
    for (int i = 0; i < HM_COUNT(levels); i++) {
        TestExit sim = TEST_RUN("sim", "./stones", "--games", "1", "--seed", "1", "--seats", levels[i]);
        ASSERT_EXITS(sim, 1);
        ASSERT_CONTAINS(sim.err, STUCK[_i].message);

        TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
        test_do(pipe, "{'cmd':'new','rules':'./stones','players':2,'seed':1}");
        ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'bot','player':1,'level':'%s'}", levels[i]), STUCK[_i].message);
    }
}

TEST(a_long_go_that_gets_somewhere_is_not_stuck) {
    write_stones(
        "rules.game_field 'paid' { default = 0 }\n"
        "rules.order.change 'place' { apply = function(game) game.vars.paid = game.vars.paid + 1 end }\n"
        "rules.phase.change 'play' { orders = 1000000, resolve = function(game) game:win(1) end,\n"
        "  check_end = function(game) return game.vars.paid < 20000 and (20000 - game.vars.paid) .. ' to pay' end }");
    ASSERT_EXITS(TEST_RUN("sim", "./stones", "--games", "1"), 0);
}

static const struct {
    int signal;
    const char *script;
} STOPPED[] = {
    {SIGTERM, "rules.on('turn_end', function() print('busy') while true do end end)"},
    {SIGINT, "rules.on('setup', function() print('busy') while true do end end)"},
    {SIGTERM, "print('busy') while true do end"},
    {SIGINT, "rules.phase.change 'play' { orders = 1000000, check_end = function() return 'no' end }\n"
             "rules.order.change 'place' { apply = function() print('busy') for i = 1, 1e7 do end end }"},
};

TEST_EACH(a_signal_stops_a_simulation_whatever_the_game_is_doing, HM_COUNT(STOPPED)) {
    write_stones(STOPPED[_i].script);
    TestProcess *sim = test_spawn(TEST_WORDS("sim", "./stones", "--script-seconds", "600", "--threads", "2"));
    while (!strstr(test_read(sim->errors_path), "busy")) usleep(10000);
    kill(sim->id, STOPPED[_i].signal);
    TestExit stopped = test_finish(sim);
    ASSERT_EXITS(stopped, 128 + STOPPED[_i].signal);
    ck_assert_ptr_null(strstr(stopped.err, "time limit"));
}
