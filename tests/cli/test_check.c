/* `hexmoot check`, on packages with each kind of fault; and the other tools' eye for hidden state. */
#include "games.h"

#define COUNTER "local turns = 0; rules.on('turn_start', function() turns = turns + 1 end)"
#define NO_WINNER "rules.order.change 'place' { apply = function() end }"
#define RARE "rules.order 'fly' { precheck = function(game) return game.turn < 50 and 'not yet' end }"

/* The length of a table with holes depends on where its string keys happen to fall, and so on the process. Short keys
 * alone would feel only a few bits of its seed, and fall alike in one pair of processes in eight. */
#define HOLES                                                                                                          \
    "rules.game_field 'sum' {}; rules.on('setup', function(game) for n = 1, 200 do\n"                                  \
    "local key = n .. ('-'):rep(n % 30)\n"                                                                             \
    "local t = { 1, nil, 3, nil, nil, nil, nil, 8, [key .. 'a'] = 1, [key .. 'b'] = 1 }\n"                             \
    "t[key .. 'a'] = nil; t[key .. 'c'] = 1; game.vars.sum = (game.vars.sum * 31 + #t) % 9999991 end end)"

/* What is added to a sound ruleset; the kind of problem; and a part of its message. */
static const char *const FAULTS[][3] = {
    {"not Lua", "error", "stones/more.lua:2:"},
    {"rules.on('turn_end', function(game) if game.turn == 2 then print(game.trun) end end)", "error",
     "more.lua:2: game has no 'trun' (did you mean 'turn'?)"},
    {"rules.look('tooltip', function() error('smudged') end)", "error", "smudged"},
    {"rules.hook('score', function() error('unfair') end)", "error", "unfair"},
    {"rules.setting 'hard' { default = false }; rules.on('setup', function(game) assert(not game.settings.hard) end)",
     "error", "assertion failed"},
    {COUNTER, "hidden state", "more.lua:2: 'turns' has changed"},
    {"local cache = { seen = {} }; rules.on('setup', function() cache.seen[1] = true end)", "hidden state",
     "'cache.seen' has changed"},
    {HOLES, "differs", "in a second process"},
    {"rules.on('turn_start', function(game) if game.logging then game:roll() end end)", "differs", "game 1"},
    {NO_WINNER, "no end", "no game ended"},
    {"rules.phase.change 'play' { mode = 'sealed', check_end = function() return 'stay' end }\n"
     "rules.order.change 'place' { precheck = function(game) return game.turn > 1 and 'no' end }",
     "no end", "stuck"},
    {"rules.order.change 'place' { precheck = function(game) return game.turn > 1 and 'no' end }", "no end",
     "orders had run out"},
    {RARE, "never legal", "'fly'"},
    {"rules.order 'look' { args = { hm.arg.number { max = 9, shortlist = function() return { 0, 1 } end } } }", "error",
     "of the order 'look' lacks 9, which is legal"},
};

TEST_EACH(each_kind_of_fault_is_found, HM_COUNT(FAULTS)) {
    write_stones(FAULTS[_i][0]);
    TestExit run = TEST_RUN("check", "stones", "--json", "--max-turns", "40");
    ASSERT_EXITS(run, 1);
    json_t *problems = test_member(test_json(run.out), "problems");
    json_t *last = json_array_get(problems, json_array_size(problems) - 1);
    ck_assert_str_eq(test_string(last, "kind"), FAULTS[_i][1]);
    ASSERT_CONTAINS(test_string(last, "message"), FAULTS[_i][2]);
    ASSERT_CONTAINS(run.err, test_string(problems, "0.message"));
}

TEST(tables_made_while_loading_or_afresh_are_no_fault) {
    write_stones(
        "local squares = {}; for i = 1, 9 do squares[i] = i * i end\n"
        "rules.on('turn_start', function(game) local copy = { table.unpack(squares) }; game:shuffle(copy) end)");
    TestExit run = TEST_RUN("check", "stones");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "stones: no problems in 8 games");
}

TEST(a_problem_comes_with_the_options_that_start_its_game) {
    write_stones("rules.setting 'side' { choices = { 'a', 'b' } }\n"
                 "rules.on('turn_start', function(game) assert(game.settings.side == 'a') end)");
    ASSERT_CONTAINS(TEST_RUN("check", "stones", "--seed", "10").out, "--seed 11 --set side=b");
}

TEST(no_more_games_are_played_after_an_error) {
    write_stones("rules.on('game_end', function() error('late') end)");
    ck_assert_int_eq(test_integer(test_json(TEST_RUN("check", "stones", "--json").out), "games"), 1);
}

TEST(a_test_vouches_for_a_rare_order) {
    write_stones(RARE);
    test_write("stones/tests/fly.lua", "test('it flies', function() position { turn = 50 }:order(1, 'fly') end)");
    TestExit run = TEST_RUN("check", "stones");
    ASSERT_EXITS(run, 0);
}

TEST(a_mod_is_checked_on_top_of_its_ruleset) {
    write_stones("");
    test_write("tally/mod.lua",
               "return { id = 'tally', version = '1', api = 1, kind = 'mod', rulesets = { 'stones' } }");
    test_write("tally/init.lua", "local rules = hm.rules; " COUNTER);
    TestExit run = TEST_RUN("check", "tally");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.out, "hidden state: tally/init.lua:1: 'turns'");
}

TEST(hidden_state_fails_a_test_and_gets_a_warning_in_play) {
    write_stones(COUNTER);
    test_write("stones/tests/start.lua", "test('it starts', function() new_game() end)");
    TestExit run = TEST_RUN("test", "stones");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.out, "'turns' has changed");

    run = test_run("place B2\n", TEST_WORDS("play", "stones", "--seats", "human", "--terminal"));
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.err, "warning: stones/more.lua:2: 'turns' has changed");
}

TEST(what_a_packages_tiled_map_has_in_vain_is_named) {
    ASSERT_EXITS(TEST_RUN("init", "game"), 0);
    test_write("game/isle.tmx", "<map orientation='hexagonal' width='1' height='1' tilewidth='40' tileheight='34'>"
                                "<layer><data encoding='csv'>1</data></layer><imagelayer name='sketch'/></map>");
    TestExit checked = TEST_RUN("check", "./game");
    ASSERT_EXITS(checked, 0);
    ASSERT_CONTAINS(checked.err, "isle.tmx: image layer 'sketch' is not used");
}
