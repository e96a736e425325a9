/* A mod that does not stop, as a player meets it. */
#include <string.h>

#include "games.h"

/* An option that sets a limit; its value; what the mod does; and the error. */
static const char *const RUNAWAYS[][4] = {
    {"--script-seconds", "1", "while true do pcall(function() while true do end end) end", "time limit"},
    {"--script-memory", "16", "local all = {} while true do all[#all + 1] = ('x'):rep(9999) end", "16 MiB"},
};

TEST_EACH(the_mod_is_named_the_step_is_rolled_back_and_play_goes_on, HM_COUNT(RUNAWAYS)) {
    HmText source = {0};
    hm_text_format(&source, "hm.rules.order 'spin' { apply = function(game) game.cells.owner[4] = 1; %s end }",
                   RUNAWAYS[_i][2]);
    write_stones("");
    test_write("greedy/mod.lua", "return { id = 'greedy', version = '1', api = 1, kind = 'mod' }");
    test_write("greedy/init.lua", hm_text_string(&source));
    hm_text_free(&source);

    TestProcess *pipe = test_spawn(TEST_WORDS("pipe", RUNAWAYS[_i][0], RUNAWAYS[_i][1]));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2,'mods':['./greedy']}");
    const char *before = hash_of(pipe);
    const char *error = test_refusal(pipe, "{'cmd':'order','player':1,'text':'spin'}");
    ASSERT_CONTAINS(error, "greedy/init.lua:1:");
    ASSERT_CONTAINS(error, RUNAWAYS[_i][3]);
    ck_assert_str_eq(hash_of(pipe), before);
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
}

static void write_mod(const char *source) {
    test_write("greedy/mod.lua", "return { id = 'greedy', version = '1', api = 1, kind = 'mod' }");
    test_write("greedy/init.lua", source);
}

/* Each makes the engine take memory, and Lua hardly any. */
static const char *const HOARDERS[] = {
    "while true do game:roll() end",
    "while true do game:random(6) end",
    "while true do game:shuffle_seats() end",
    "local text = ('x'):rep(99999) while true do game:log(text) end",
    "while true do pcall(game.emit, game, { kind = 'note' }) end",
    "for i = 1, math.maxinteger do game.cells.owner[4] = i % 2 end",
    "while true do pcall(game.add_unit, game, { owner = 1 }) end",
    "while true do game:remove_unit(game:add_unit { owner = 1 }) end",
    "local a, b = ('a'):rep(200), ('b'):rep(200) while true do game.vars.motto = a game.vars.motto = b end",
    "local many = {} for i = 1, 9999 do many[i] = 1 end while true do game:neighbours(4, { owner = many }) end",
};

TEST_EACH(what_the_engine_holds_for_a_script_counts_toward_its_memory, HM_COUNT(HOARDERS)) {
    HmText source = {0};
    hm_text_format(&source,
                   "hm.rules.unit_field 'size' { default = 0 } hm.rules.game_field 'motto' { type = 'name' } "
                   "hm.rules.order 'spin' { apply = function(game) game.cells.owner[4] = 1; %s end }",
                   HOARDERS[_i]);
    write_stones("");
    write_mod(hm_text_string(&source));
    hm_text_free(&source);

    TestProcess *pipe = test_spawn(TEST_WORDS("pipe", "--script-memory", "4", "--script-seconds", "600"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2,'mods':['./greedy']}");
    const char *before = hash_of(pipe);
    const char *error = test_refusal(pipe, "{'cmd':'order','player':1,'text':'spin'}");
    ASSERT_CONTAINS(error, "greedy/init.lua:1: the scripts need more than their limit of 4 MiB");
    ck_assert_str_eq(hash_of(pipe), before);
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
}

TEST(steps_that_each_fit_in_memory_may_add_up_to_more) {
    write_stones("rules.order 'talk' { apply = function(game) for i = 1, 10000 do game:roll() end end }");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe", "--script-memory", "4"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2}");
    for (int i = 0; i < 8; i++) test_do(pipe, "{'cmd':'order','player':%d,'text':'talk'}", 1 + i % 2);
    test_do(pipe, "{'cmd':'save','path':'game.hexmoot'}");
    ASSERT_EXITS(TEST_RUN("replay", "game.hexmoot", "--verify", "--script-memory", "4"), 0);
}

/* Each answer is small in Lua, where it repeats one value, and large once the engine has read it. */
static const char *const LARGE_ANSWERS[] = {
    "rules.look('seat_name', function() return repeated(('x'):rep(8000), 4000) end)",
    "rules.look('panels', function() return { { rows = repeated({ dice = repeated('1', 4000) }, 4000) } } end)",
    "rules.on('setup', function(game) game:use_board(hm.board.rhombus(1000)) end)",
};

TEST_EACH(so_does_an_answer_or_a_board, HM_COUNT(LARGE_ANSWERS)) {
    HmText source = {0};
    hm_text_format(&source, "local function repeated(x, n) local t = {} for i = 1, n do t[i] = x end return t end %s",
                   LARGE_ANSWERS[_i]);
    write_stones(hm_text_string(&source));
    hm_text_free(&source);
    ASSERT_CONTAINS(TEST_RUN("play", "./stones", "--terminal", "--script-memory", "4").err, "limit of 4 MiB");
}

/* On 26x26 hexes, no one call comes near a second, and all together would take minutes. */
static const char *const SLOW_PICTURES[][4] = {
    {"render", "game.hexmoot", "-o", "game.svg"},
    {"show", "game.hexmoot", "--referee", "--referee"},
    {"check", "./stones", "--games", "1"},
};

TEST_EACH(the_looks_of_one_picture_share_a_time_limit, HM_COUNT(SLOW_PICTURES)) {
    write_stones("rules.set('size', 26) rules.look('cell', function() for i = 1, 1e7 do end end)");
    ASSERT_EXITS(TEST_RUN("new", "./stones", "game.hexmoot"), 0);
    const char *const *words = SLOW_PICTURES[_i];
    TestExit run = TEST_RUN(words[0], words[1], words[2], words[3], "--script-seconds", "1");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err[0] && strstr(run.err, "more.lua") ? run.err : run.out,
                    "stones/more.lua:2: the script ran past its time limit of 1 s");
}
