/* The example of docs/scenarios.md, as it is printed and with each kind of mistake. */
#include <stdio.h>

#include "support/process.h"
#include "support/test.h"

#define MANUAL TEST_SOURCE_DIR "/docs/scenarios.md"
#define MAP "ford/ford.map"
#define INIT "ford/init.lua"

/* Writes the block that follows the file's name in the manual, with `wrong` in place of `right` unless that is NULL. */
static void write_from_manual(const char *name, const char *right, const char *wrong) {
    char mention[64], text[4096];
    snprintf(mention, sizeof mention, "`%s`", name);
    const char *start = strstr(test_read(MANUAL), mention);
    ck_assert_ptr_nonnull(start);
    start = strchr(strstr(start, "```"), '\n') + 1;
    const char *end = strstr(start, "```"), *cut = right ? strstr(start, right) : end;
    ck_assert_msg(cut && cut <= end, "the manual's %s has no '%s'", name, right);
    const char *rest = right ? cut + strlen(right) : end;
    snprintf(text, sizeof text, "%.*s%s%.*s", (int)(cut - start), start, right ? wrong : "", (int)(end - rest), rest);
    test_write(name, text);
}

static void write_example(void) {
    write_from_manual("ford/mod.lua", NULL, NULL);
    write_from_manual(MAP, NULL, NULL);
    write_from_manual(INIT, NULL, NULL);
}

static TestProcess *start_example(void) {
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'wargame','players':2,'seed':1,'mods':['./ford']}");
    return pipe;
}

static void order(TestProcess *pipe, int seat, const char *text) {
    test_do(pipe, "{'cmd':'order','player':%d,'text':'%s'}", seat, text);
}

static json_t *state_of(TestProcess *pipe) { return test_member(test_do(pipe, "{'cmd':'state'}"), "state"); }

static json_t *play_out(TestProcess *pipe) {
    json_t *state = state_of(pipe);
    for (; json_is_null(test_member(state, "result")); state = state_of(pipe))
        test_do(pipe, "{'cmd':'end','player':%d}", (int)test_integer(state, "to_act.0"));
    return state;
}

TEST(the_example_plays_by_its_own_charts_and_has_no_function) {
    write_example();
    ck_assert_ptr_null(strstr(test_read(test_path(INIT)), "function"));
    TestProcess *pipe = start_example();
    order(pipe, 1, "move Guard D3");
    order(pipe, 1, "move Lance D3");
    test_do(pipe, "{'cmd':'end','player':1}");
    test_do(pipe, "{'cmd':'dice','rolls':[1]}");
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'order','player':1,'text':'attack E3 Guard Lance'}"), "events"),
                    "9 against 5 (3:2). Roll 1: defender eliminated");
    order(pipe, 1, "advance Lance");
    test_do(pipe, "{'cmd':'end','player':1}");
    order(pipe, 1, "move Lance G4");
    order(pipe, 1, "move Lance H4");
    order(pipe, 1, "move Lance H3");
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'order','player':1,'text':'exit Lance'}"), "zone of control");
    test_do(pipe, "{'cmd':'end','player':1}");
    for (json_t *state = state_of(pipe); test_integer(state, "turn") < 3; state = state_of(pipe))
        test_do(pipe, "{'cmd':'end','player':%d}", (int)test_integer(state, "to_act.0"));
    order(pipe, 1, "exit Lance");

    json_t *state = play_out(pipe);
    ck_assert_int_eq(test_integer(state, "turn"), 4);
    ck_assert_int_eq(test_integer(state, "players.0.points"), 3 + 2 * 3);
    ck_assert_str_eq(test_string(state, "result.detail"), "crushing");
}

TEST(each_side_may_have_its_own_stacking_limit_and_either_may_begin) {
    write_example();
    write_from_manual(INIT, "turn_limit = 4,", "first = 2,");
    write_from_manual(MAP, "off  owner=2 name=Relief kind=infantry strength=5 allowance=3 entry=H2 arrives=2",
                      "F3 owner=2 name=Relief");
    TestProcess *pipe = start_example();
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'order','player':2,'text':'move Relief E3'}"), "no more than 1");
    test_do(pipe, "{'cmd':'end','player':2}");
    order(pipe, 1, "move Guard B3");
}

TEST(a_chart_may_be_typed_in_other_customary_ways) {
    write_example();
    write_from_manual(INIT, "1:2 1:1 3:2 2:1 3:1\",\n  rows = {\n    \"DR DR DE DE DE",
                      "1-2 | 1-1 | 1.5-1 | 2-1 | 3-1\", rows = { \"Dr, dr,\tDe, \u2014, \u2022");
    TestProcess *pipe = start_example();
    order(pipe, 1, "move Guard D3");
    order(pipe, 1, "move Lance D3");
    test_do(pipe, "{'cmd':'end','player':1}");
    test_do(pipe, "{'cmd':'dice','rolls':[1]}");
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'order','player':1,'text':'attack E3 Guard Lance'}"), "events"),
                    "(1.5-1). Roll 1: defender eliminated");
}

TEST(a_scenario_may_name_a_tiled_map) {
    write_example();
    TestProcess *pipe = start_example();
    const char *from_text = test_string(state_of(pipe), "hash");
    TestExit run = TEST_RUN("map", "export", "wargame", "--mod", "./ford", "-o", "ford/ford.tmx");
    ASSERT_EXITS(run, 0);
    ck_assert_int_eq(remove(test_path(MAP)), 0);
    write_from_manual(INIT, "ford.map", "ford.tmx");
    ck_assert_str_eq(test_string(state_of(start_example()), "hash"), from_text);
}

TEST(bots_play_the_example) {
    write_example();
    TestExit run = TEST_RUN("sim", "wargame", "--mod", "./ford", "--seats", "bot,random", "--games", "10", "--seed",
                            "1", "--json");
    ASSERT_EXITS(run, 0);
    ck_assert_int_ge(test_integer(test_json(run.out), "wins.0"), 8);
}

/* The file; what is right, and what is written instead; and the place and the fault, as they are reported. */
static const char *const MISTAKES[][5] = {
    {MAP, ". . . . T . . .", ". . . T . . .", "ford.map:9: ", "7"},
    {MAP, "terrain=forest", "terrain=forrest", "ford.map:2: ", "did you mean 'forest'"},
    {MAP, ". . . . T . . .", ". . . . t . . .", "ford.map:9: ", "'t'"},
    {MAP, "B2   owner=1", "B9   owner=1", "ford.map:23: ", "B9 is off the board"},
    {MAP, "entry=H2", "entry=K2", "ford.map:26: ", "K2 is off the board"},
    {MAP, "kind=lancers", "kind=lancer", "ford.map:24: ", "did you mean 'lancers'"},
    {MAP, "strength=6", "strenght=6", "ford.map:22: ", "did you mean 'strength'"},
    {MAP, "A3-B3-C3", "A3-C3", "ford.map:18: ", "C3"},
    {MAP, "owner=1 name=Line", "name=Line", "ford.map:23: the counter 'Line' at B2", "has no side"},
    {MAP, "name=Line", "name=guard", "ford.map:23: the counter 'guard' at B2", "the same name"},
    {MAP, "name=Line", "name=\"Old Line\"", "ford.map:23: the counter 'Old Line' at B2", "one word"},
    {MAP, "B2   owner=1", "E3   owner=1", "ford.map:23: the counter 'Line' at E3", "with an enemy"},
    {MAP, "B2   owner=1 name=Line  ", "A3,A3 owner=1", "ford.map:22: the counter 'Guard' at A3", "more than 2"},
    {MAP, "H3  exit=1", "B2  terrain=water", "ford.map:23: the counter 'Line' at B2", "barred"},
    {MAP, "entry=H2 ", "", "ford.map:26: the counter 'Relief' off the map", "needs a hex to come on at"},
    {MAP, "off  owner=2", "H2  owner=2", "ford.map:26: the counter 'Relief' at H2", "write 'off'"},
    {INIT, "\"AR -  DR DR DR\"", "\"AR DR DR DR\"", "ford/init.lua:5: ", "a roll of 4 has 4 results"},
    {INIT, "    \"AR AR EX EX DR\",\n", "", "ford/init.lua:5: ", "it has 5 rows"},
    {INIT, "AR AR EX EX DR", "AR AR EX XE DR", "ford/init.lua:5: ", "column 4 for a roll of 5 cannot be 'XE'"},
    {INIT, "3:2 2:1", "2:1 3:2", "ford/init.lua:5: ", "3:2 follows 2:1"},
    {INIT, "3:2", "3/2", "ford/init.lua:5: ", "column 3 of `ratio` is '3/2'"},
    {INIT, "cost = 2", "cost = \"two\"", "ford/init.lua:1: ", "cost must be movement points"},
    {INIT, "{ lancers = 3 }", "{ lancer = 3 }", "ford/init.lua:1: ", "cannot be 'lancer'"},
    {INIT, "\"move\", \"combat\"", "\"move\", \"fight\"", "ford/init.lua:18: ", "sequence[2] cannot be 'fight'"},
    {INIT, "turn_limit", "turns", "ford/init.lua:18: ", "cannot be 'turns'"},
    {INIT, "{ 2, 1 }", "{ 2, 1, 1 }", "ford/init.lua:18: ", "stacking needs 2 items"},
    {INIT, "combat = \"ford\"", "combat = \"frod\"", "ford/init.lua:18: ", "charts.combat cannot be 'frod'"},
    {INIT, "turn_limit = 4", "combat = \"differential\"", "ford/init.lua:18: ", "no `differential` heading"},
    {INIT, "town = {", "twon = {", "ford/init.lua:18: ", "cannot be 'twon'"},
    {INIT, "  map = \"ford.map\",\n", "", "ford/init.lua:18: ", "needs its `map`"},
    {INIT, "\"ford.map\"", "\"fjord.map\"", "'fjord.map'", "did you mean 'ford.map'"},
};

TEST_EACH(a_mistake_is_reported_with_its_file_and_place, HM_COUNT(MISTAKES)) {
    const char *const *mistake = MISTAKES[_i];
    write_example();
    write_from_manual(mistake[0], mistake[1], mistake[2]);
    TestExit run = TEST_RUN("new", "wargame", "game.hexmoot", "--mod", "./ford");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, mistake[3]);
    ASSERT_CONTAINS(run.err, mistake[4]);
}
