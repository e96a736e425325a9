/* An error in a look is told, once, by whatever asks for the look. */
#include <stdio.h>
#include <string.h>

#include "cli/games.h"

static void write_broken_look(const char *look) {
    char script[256];
    snprintf(script, sizeof script, "rules.look('%s', function(_, subject) error('boo ' .. tostring(subject)) end)",
             look);
    write_stones(script);
}

static int times_told(const char *text) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, "stones/more.lua:2: boo")); at++) count++;
    return count;
}

/* The look, and a command that asks for it. */
static const char *const COMMANDS[][7] = {
    {"seat_name", "status", "game.hexmoot"},
    {"seat_name", "show", "game.hexmoot"},
    {"seat_name", "sim", "./stones", "--threads", "2"},
    {"standing", "show", "game.hexmoot"},
    {"standing", "replay", "game.hexmoot", "--verify"},
    {"panels", "show", "game.hexmoot"},
    {"legend", "render", "game.hexmoot", "-o", "game.svg"},
    {"cell", "render", "game.hexmoot", "-o", "game.svg"},
    {"cell", "map", "export", "game.hexmoot", "-o", "game.tmx"},
};

TEST_EACH(a_command_tells_it_once, HM_COUNT(COMMANDS)) {
    write_broken_look(COMMANDS[_i][0]);
    ASSERT_EXITS(TEST_RUN("new", "./stones", "game.hexmoot"), 0);
    ck_assert_int_eq(times_told(test_run("", COMMANDS[_i] + 1).err), 1);
}

static const char *const IN_A_SCENE[] = {"cell", "standing", "panels"};

TEST_EACH(the_terminal_tells_it_once_in_a_game, HM_COUNT(IN_A_SCENE)) {
    write_broken_look(IN_A_SCENE[_i]);
    TestExit run = test_run("place B2\nplace C3\nplace C2\n",
                            TEST_WORDS("play", "./stones", "--terminal", "--seats", "human,human"));
    ck_assert_int_eq(times_told(run.err), 1);
}

TEST(one_broken_look_does_not_hide_another) {
    write_stones("rules.look('cell', function() error('boo') end) rules.look('panels', function() error('boo!') end)");
    ck_assert_int_eq(times_told(TEST_RUN("play", "./stones", "--terminal").err), 2);
}

static const char *const LOOKS[] = {"cell",   "side",   "marks",    "option",   "tooltip",
                                    "panels", "legend", "standing", "seat_name"};

TEST_EACH(check_finds_it, HM_COUNT(LOOKS)) {
    write_broken_look(LOOKS[_i]);
    TestExit run = TEST_RUN("check", "./stones");
    ASSERT_EXITS(run, 1);
    ck_assert_int_ge(times_told(run.out), 1);
}
