/* `print` shows tables, and is heard once for each real step, and not while anything is only tried out. */
#include <stdio.h>

#include "cli/games.h"

#define FIELDS                                                                                                         \
    "rules.unit_field 'hp' { default = 3 } rules.kind 'cow' {} rules.game_field 'rain' { default = 2 }\n"              \
    "rules.cell_field 'aim' { default = 0, per_seat = true }\n"                                                        \
    "rules.game_field 'deck' { type = 'pile', choices = { 'ace', 'king' }, visible = 'referee' }\n"

static const char *printed_in_set_up(const char *code) {
    char source[1024];
    snprintf(source, sizeof source,
             FIELDS "rules.on('setup', 'mine', function(game) game.vars.deck:add { 'king', 'ace' }\n"
                    "game.cells.owner[game:hex 'B2'] = 2 game:add_unit { kind = 'cow', owner = 1 } %s end)",
             code);
    write_stones(source);
    TestExit run = TEST_RUN("new", "./stones", "g.hexmoot");
    ASSERT_EXITS(run, 0);
    return run.err;
}

static const char *const SHOWN[][2] = {
    {"print('a', 1, nil, true, print)", "a\t1\tnil\ttrue\tfunction\n"},
    {"print({ 7, 'x\\n', z = { to = 3 }, a = {}, [1.5] = print, ['two words'] = false })",
     "{ 7, \"x\\n\", [1.5] = <function>, a = {}, [\"two words\"] = false, z = { to = 3 } }\n"},
    {"local t, twice = {}, { 1 } t.me, t.a, t.b = t, twice, twice print(t)",
     "{ a = { 1 }, b = { 1 }, me = <cycle> }\n"},
    {"print({ { { { { { 1 } } } } } })", "{ { { { { { ... } } } } } }\n"},
    {"local v = setmetatable({}, { __tostring = function() return 'mine' end }) print(v, { v })", "mine\t{ mine }\n"},
    {"print({ setmetatable({}, { __pairs = error }) })", "{ <table that cannot be listed> }\n"},
    {"print(game.cells.owner, game.units.hp, game:seats())", "{ B2 = 2 }\t{ 3 }\t{ 1, 2 }\n"},
    {"print(game.vars, game.vars.deck)", "{ deck = { \"king\", \"ace\" }, rain = 2 }\t{ \"king\", \"ace\" }\n"},
    {"print({ game, game.units.hp, game.cells.aim[2] })", "{ <game>, <game.units.hp>, <game.cells.aim[2]> }\n"},
};

TEST_EACH(values_read_well, HM_COUNT(SHOWN)) { ck_assert_str_eq(printed_in_set_up(SHOWN[_i][0]), SHOWN[_i][1]); }

TEST(a_huge_value_is_cut_short) {
    const char *shown = printed_in_set_up("local t = { ('x'):rep(1e6) }\n"
                                          "for _ = 1, 4 do local more = {} for i = 1, 500 do more[i] = t end t = more "
                                          "end print(t)");
    ASSERT_CONTAINS(shown, "... 999800 more bytes");
    ASSERT_CONTAINS(shown, "... 499 more,\n}\n");
    ck_assert_uint_lt(strlen(shown), 40000);
}

TEST(tables_show_while_the_rules_load_and_in_tests_and_leave_no_hidden_state) {
    write_stones("print({ 'loading' }) rules.on('setup', 'mine', function(game) print({ game.turn }) end)");
    test_write("stones/tests/a.lua", "test('a', function() print(new_game().to_act) end)");
    TestExit run = TEST_RUN("test", "./stones");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(run.err, "{ \"loading\" }\n{ 1 }\n{ 1 }\n");
}

TEST(printing_a_hidden_pile_does_not_make_an_order_final) {
    write_stones(FIELDS "rules.order.wrap('place', 'apply', function(_, game) print(game.vars.deck) end)");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
    test_do(pipe, "{'cmd':'undo','player':1}");
    ck_assert_str_eq(test_finish(pipe).err, "{}\n");
}

static const char *const PHASES[][2] = {
    {"mode = 'in_turn', skip_idle = true", "check 1\napply 1\ncheck 2\napply 2\n"},
    {"mode = 'sealed'", "check 1\nplan 1\ncheck 2\nplan 2\napply 1\napply 2\n"},
};

static void write_chatty(const char *phase) {
    char source[1024];
    snprintf(source, sizeof source,
             "local rules = hm.rules\n"
             "local function say(what) return function(_, seat) print(what .. ' ' .. seat) end end\n"
             "rules.on('setup', function(game) game:use_board(hm.board.rectangle(3, 3)) end)\n"
             "rules.phase 'play' { %s, orders = 1, check_end = function(game, seat)\n"
             "  return game:count_orders('place', seat) == 0 and 'place first' end }\n"
             "rules.order 'place' { args = { hm.arg.hex {} }, check = say 'check', plan = %s, apply = say 'apply' }\n"
             "rules.on('turn_end', function(game) if game.turn == 3 then game:draw() end end)\n"
             "rules.hook('score', function() print 'score' return 1 end)\n"
             "rules.hook('suggest', function() print 'suggest' end)",
             phase, strstr(phase, "sealed") ? "say 'plan'" : "nil");
    test_write("chatty/mod.lua", "return { id = 'chatty', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("chatty/init.lua", source);
}

static const char *play_a_turn(TestProcess *pipe, bool is_sealed) {
    test_do(pipe, "{'cmd':'new','rules':'./chatty','players':2}");
    test_do(pipe, "{'cmd':'legal','player':1,'prefix':'place'}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
    test_do(pipe, "{'cmd':'state','player':1}");
    if (is_sealed) test_do(pipe, "{'cmd':'end','player':1}");
    test_do(pipe, "{'cmd':'bot','player':2,'level':'easy'}");
    test_do(pipe, "{'cmd':'save','path':'g.hexmoot'}");
    test_do(pipe, "{'cmd':'load','path':'g.hexmoot'}");
    return test_finish(pipe).err;
}

TEST_EACH(a_real_step_is_heard_once, HM_COUNT(PHASES)) {
    write_chatty(PHASES[_i][0]);
    ck_assert_str_eq(play_a_turn(test_spawn(TEST_WORDS("pipe")), _i), PHASES[_i][1]);
    ck_assert_str_eq(TEST_RUN("replay", "g.hexmoot", "--verify").err, "");
    ASSERT_CONTAINS(TEST_RUN("replay", "g.hexmoot", "--verify", "--print-all").err, "apply 2\n");
}

TEST(a_flag_lets_thoughts_be_heard) {
    write_chatty(PHASES[0][0]);
    const char *heard = play_a_turn(test_spawn(TEST_WORDS("pipe", "--print-all")), false);
    ASSERT_CONTAINS(heard, "score\n");
    ASSERT_CONTAINS(heard, "suggest\n");
}

TEST(a_simulation_prints_its_games_and_not_its_thoughts) {
    write_chatty(PHASES[0][0]);
    TestExit run = TEST_RUN("sim", "./chatty", "--games", "1", "--seats", "easy,easy", "--threads", "1");
    char three_turns[256];
    snprintf(three_turns, sizeof three_turns, "%s%s%s", PHASES[0][1], PHASES[0][1], PHASES[0][1]);
    ck_assert_str_eq(run.err, three_turns);
}

TEST(a_hint_is_silent) {
    write_chatty(PHASES[0][0]);
    TestExit run = test_run("hint\nquit\n", TEST_WORDS("play", "./chatty", "--terminal", "--seats", "human,easy"));
    ASSERT_CONTAINS(run.out, "place ");
    ck_assert_ptr_null(strstr(run.err, "apply"));
    ck_assert_ptr_null(strstr(run.err, "check"));
}
