/* The `parse` hook gets what was typed, once, and nothing that the engine has written. */
#include <stdio.h>

#include "cli/games.h"

/* It cannot read canonical text, and prints all that it gets. */
#define HOOK "hm.rules.hook('parse', function(_, _, text) print('<' .. text .. '>') return 'place ' .. text end)\n"

static const char *const PHASES[] = {"mode = 'in_turn', orders = 1", "mode = 'sealed', orders = 1"};

static void write_rules(const char *phase, const char *hook) {
    char source[1024];
    snprintf(source, sizeof source,
             "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(4, 4)) end)\n"
             "hm.rules.phase 'play' { %s }\n"
             "hm.rules.order 'place' { args = { hm.arg.hex { owner = hm.NOBODY } },\n"
             "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"
             "hm.rules.hook('suggest', function() return { 'place D4' } end)\n%s",
             phase, hook);
    test_write("short/mod.lua", "return { id = 'short', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("short/init.lua", source);
}

TEST_EACH(over_the_pipe_through_undo_reload_bots_and_a_saved_game, HM_COUNT(PHASES)) {
    write_rules(PHASES[_i], HOOK);
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./short','players':2}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'A1'}");
    test_do(pipe, "{'cmd':'undo','player':1}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'C3'}");
    write_rules(PHASES[_i], HOOK "-- edited");
    test_do(pipe, "{'cmd':'reload'}");
    test_do(pipe, "{'cmd':'legal','player':2,'prefix':'place'}");
    test_do(pipe, "{'cmd':'bot','player':2,'level':'easy'}");
    test_do(pipe, "{'cmd':'save','path':'g.hexmoot'}");
    test_do(pipe, "{'cmd':'load','path':'g.hexmoot'}");
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'state'}"), "state"), _i ? "place C3" : "'C3':{'owner':1");
    ck_assert_str_eq(test_finish(pipe).err, "<A1>\n<C3>\n");

    TestExit replay = TEST_RUN("replay", "g.hexmoot", "--verify");
    ASSERT_EXITS(replay, 0);
    ck_assert_str_eq(replay.err, "");
}

TEST_EACH(in_an_order_file, HM_COUNT(PHASES)) {
    write_rules(PHASES[_i], HOOK);
    ASSERT_EXITS(TEST_RUN("new", "./short", "g.hexmoot", "--players", "2"), 0);
    TestExit run = test_run("C3\n", TEST_WORDS("orders", "g.hexmoot", "--player", "1", "-"));
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(run.err, "<C3>\n");
    ck_assert_str_eq(TEST_RUN("show", "g.hexmoot", "--referee").err, "");
}

#define DASH_HOOK                                                                                                      \
    "hm.rules.hook('parse', function(_, _, text) print('<' .. text .. '>') return 'place ' .. text:sub(-2) end)\n"
#define DICE                                                                                                           \
    "hm.rules.order.change 'place' { apply = function(game, seat, hex) game.cells.owner[hex] = seat game:roll() end "  \
    "}\n"

static const char *const LISTS[][2] = {
    {"mode = 'sealed'", DASH_HOOK}, {"mode = 'in_turn'", DASH_HOOK}, {"mode = 'in_turn'", DASH_HOOK DICE}};

TEST_EACH(each_line_of_a_file_even_after_dice_or_with_what_may_be_markup, HM_COUNT(LISTS)) {
    write_rules(LISTS[_i][0], LISTS[_i][1]);
    ASSERT_EXITS(TEST_RUN("new", "./short", "g.hexmoot", "--players", "2"), 0);
    TestExit run = test_run("A1\nB1\n2 C1\nA1 - D1\n", TEST_WORDS("orders", "g.hexmoot", "--player", "1", "-"));
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(run.err, "<A1>\n<B1>\n<2 C1>\n<A1 - D1>\n");
    ASSERT_CONTAINS(test_read(test_path("g.hexmoot")), "\"place D1\"");
}

TEST(a_typed_line_with_what_may_be_markup) {
    write_rules(PHASES[0], DASH_HOOK);
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./short','players':2}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'A1 - D1'}");
    test_do(pipe, "{'cmd':'undo','player':1}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'A1 - D1'}");
    ck_assert_str_eq(test_finish(pipe).err, "<A1 - D1>\n<A1 - D1>\n");
    TestExit run = test_run("2 C3\nquit\n", TEST_WORDS("play", "./short", "--terminal", "--seats", "human,easy"));
    ck_assert_str_eq(run.err, "<2 C3>\n");
}

TEST(in_the_terminal_with_a_hint_taken) {
    write_rules(PHASES[0], HOOK);
    TestExit run =
        test_run("C3\nhint take\nquit\n", TEST_WORDS("play", "./short", "--terminal", "--seats", "human,easy"));
    ASSERT_CONTAINS(run.out, "Gave these orders");
    ck_assert_str_eq(run.err, "<C3>\n");
}

TEST(check_gives_its_own_orders_past_the_hook) {
    write_rules(PHASES[0], HOOK "hm.rules.hook('stalemate', function(game) game:draw() end)");
    TestExit run = TEST_RUN("check", "./short");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(run.err, "");
}

TEST(a_simulated_game_that_fails_is_saved_with_its_own_error) {
    write_rules(PHASES[0], HOOK "hm.rules.on('turn_end', function() error('unlucky') end)");
    TestExit run = TEST_RUN("sim", "./short", "--players", "2", "--seats", "random", "--games", "1", "--json");
    ASSERT_CONTAINS(test_string(test_json(run.out), "variants.0.failures.0.error"), "unlucky");
    ck_assert_ptr_null(strchr(run.err, '<'));
}

TEST(a_line_from_release_0_1_0_is_played_as_it_was_then) {
    write_rules(PHASES[0], "hm.rules.hook('parse', function(_, _, text) return (text:gsub('A', 'B')) end)");
    ASSERT_EXITS(TEST_RUN("new", "./short", "g.hexmoot", "--players", "2"), 0);
    FILE *file = fopen(test_path("g.hexmoot"), "a");
    fputs("{\"kind\":\"order\",\"seat\":1,\"text\":\"place A1\"}\n", file);
    fclose(file);
    ck_assert_int_eq(test_integer(test_json(TEST_RUN("show", "g.hexmoot", "--json").out), "cells.B1.owner"), 1);
}
