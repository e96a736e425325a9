/* What scripts cannot reach or change, and what they get instead. */
#include "test_sandbox_support.h"

TEST(only_the_allowed_globals_exist) {
    ASSERT_OK(box_run("for name in pairs(_ENV) do print(name) end"));
    for (char *at = box.printed.chars; (at = strchr(at, '\n'));) *at = ' ';
    ck_assert_str_eq(box.printed.chars,
                     "_VERSION assert error getmetatable ipairs math next pairs pcall print rawequal "
                     "rawget rawlen require select setmetatable string table tonumber tostring type "
                     "utf8 xpcall ");
    ASSERT_SHOWS("('').dump, ('').name, getmetatable(''), getmetatable(math), getmetatable(_ENV)",
                 "nil\tnil\tlocked\tlocked\tlocked");
}

/* Each is alone in its package, since one file that could assign to a name keeps it guarded for all. */
static const char *const ASSIGNMENTS[] = {
    "type = 1",
    "type, x = 1, 2",
    "x, type = 1, 2",
    "type -- a remark\n --[=[ and ]] another ]=] = 1",
    "function --[[ ]] type() end",
    "local a = ...type = 1",
    "local a = 1.\ntype = 1",
    "local a = '\\'--' type = 1",
    "local a = [[ -- \" ]] type = 1",
    "-- a remark\rtype = 1",
    "#!/bin/it's\ntype = 1",
    "::top:: type = 1",
    "local a <const> type, x = 1, 2",
    "local globals = _ENV; globals.type = 1",
    "math.max = 1",
    "math . max, x = 1, 2",
    "x, math.max, y = 1, 2, 3",
    "function math.max() end",
    "function math:max() end",
    "math['max'] = 1",
    "(math).max = 1",
    "local alias = math; alias.max = 1",
    "_G.math.max = 1",
};

TEST_EACH(no_spelling_assigns_to_what_is_built_in, HM_COUNT(ASSIGNMENTS)) {
    ck_assert(!box_run(ASSIGNMENTS[_i]));
    ASSERT_CONTAINS(test_error.message, strstr(ASSIGNMENTS[_i], "max") ? "'math' is read-only" : "it is built in");
}

static const struct {
    const char *script, *message;
} REFUSED[] = {
    {"io.write('x')", "'io' is not available: scripts cannot reach outside the game"},
    {"load('return 1')", "'load' is not available: use 'require'"},
    {"coroutine.wrap(print)", "'coroutine' is not available"},
    {"collectgarbage('count')", "'collectgarbage' is not available"},
    {"rawset(math, 'pi', 3)", "protected metatable"},
    {"rawset(_ENV, 'pairs', 3)", "protected metatable"},
    {"rawset(_G, 'pairs', 3)", "protected metatable"},
    {"_G.pairs = ipairs", "cannot change 'pairs': it is built in"},
    {"_G.os.exit()", "attempt to index a nil value"},
    {"math.randomseed(1)", "'math.randomseed' is not available"},
    {"math.random(6)", "cannot be used while the rules are loading"},
    {"string.dump(print)", "there is no 'dump' in 'string'"},
    {"math.flor(1)", "(did you mean 'floor'?)"},
    {"income = 5 print(incme)", "'incme' is not defined (did you mean 'income'?)"},
    {"string.upper = print", "cannot set 'upper': 'string' is read-only"},
    {"table.insert(math, 1)", "'math' is read-only"},
    {"table.move({1}, 1, 1, 1, utf8)", "'utf8' is read-only"},
    {"local _, state = pairs(math) state.pi = 3", "attempt to index a nil value"},
    {"pairs = ipairs", "cannot change 'pairs': it is built in"},
    {"require = nil", "cannot change 'require'"},
    {"_ENV[1] = 1", "has to be a string"},
    {"setmetatable(math, nil)", "protected metatable"},
    {"setmetatable(_ENV, {})", "protected metatable"},
    {"setmetatable(setmetatable({}, {__metatable = false}), {})", "protected metatable"},
    {"setmetatable({}, {__gc = print})", "cannot have __gc"},
    {"setmetatable({}, {__close = print})", "__close"},
    {"local m = {} local t = setmetatable({}, m) getmetatable(t).__close = print local c <close> = t", "non-closable"},
    {"string.format('%-8p', {})", "'%p' is not available"},
    {"pairs({[tostring] = 1})", "no repeatable order"},
    {"next({[print] = 1})", "no repeatable order"},
};

TEST(the_ways_out_are_closed) {
    for (int i = 0; i < HM_COUNT(REFUSED); i++) ASSERT_FAILS(box_run(REFUSED[i].script), REFUSED[i].message);
}

TEST(each_package_has_its_own_globals_until_they_freeze) {
    box_add("mod", "init.lua", "print(gold)");
    ASSERT_OK(box_run("gold, empty = 5, nil gold = gold + 1"));
    ASSERT_FAILS(box_run_file("mod", "init.lua"), "mod/init.lua:1: 'gold' is not defined");
    hm_sandbox_freeze(box.sandbox);
    ASSERT_FAILS(box_run("gold = 7"), "cannot set the global 'gold' once the rules have loaded");
    ASSERT_FAILS(box_run("silver = 7"), "cannot set the global 'silver'");
    ASSERT_SHOWS("gold, empty", "6\tnil");
}

TEST(classes_work_on_copied_metatables) {
    ASSERT_OK(box_run("Class = {} Class.__index = Class thing = setmetatable({}, Class)\n"
                      "function Class.late() return 'late' end Class.__mode = 'v' thing.kept = {}\n"
                      "for _ = 1, 1e5 do local _ = {} end"));
    ASSERT_SHOWS("thing.late(), thing.kept, getmetatable(thing) == Class", "late\ttable\ttrue");
    ASSERT_SHOWS("getmetatable(setmetatable(thing, {__metatable = 'mine'})), getmetatable({})", "mine\tnil");
}

static int roll_loaded_dice(lua_State *lua) {
    lua_pushinteger(lua, luaL_checkinteger(lua, 2));
    return 1;
}

static int set_dice(lua_State *lua) {
    lua_pushcfunction(lua, roll_loaded_dice);
    hm_sandbox_set_random(box.sandbox);
    return 0;
}

TEST(math_random_is_the_hosts) {
    box_lua();
    ASSERT_OK(hm_sandbox_protect(box.sandbox, set_dice, NULL, &test_error));
    ASSERT_SHOWS("math.random(1, 600)", "600");
}

TEST(print_reaches_the_listener_as_plain_text) { ASSERT_SHOWS("1, nil, 'a\\27[2J\\255'", "1\tnil\ta?[2J?"); }

TEST(require_runs_a_file_of_its_package_once) {
    box_add("game", "rules/storms.lua", "print('loading') return {}");
    box_add("game", "units/init.lua", "return false");
    box_add("game", "silent.lua", "");
    ASSERT_SHOWS("require 'rules.storms' == require 'rules/storms', require 'units', require 'silent'",
                 "loading\ntrue\tfalse\ttrue");
}

TEST(require_explains_what_it_cannot_find) {
    box_add("game", "rules/storms.lua", "");
    box_add("other", "secret.lua", "");
    ASSERT_FAILS(box_run("require 'rules.strms'"), "game has no file rules/strms.lua (did you mean 'rules.storms'?)");
    ASSERT_FAILS(box_run("require 'rules/storms.lua'"), "without its '.lua'");
    ASSERT_FAILS(box_run("require 'secret'"), "other has one, but a package can only require its own files");
    ASSERT_FAILS(box_run("require '../other/secret'"), "cannot require");
    ASSERT_FAILS(box_run_file("game", "absent.lua"), "game has no file absent.lua");
}

TEST(require_finds_circles_and_only_those) {
    box_add("game", "a.lua", "local function load_b() return require 'b' end return load_b()");
    box_add("game", "b.lua", "\nrequire 'a'");
    box_add("game", "flaky.lua", "assert(ready) return 'loaded'");
    ASSERT_FAILS(box_run("require 'a'"),
                 "game/b.lua:2: files require each other in a circle: game/a.lua -> game/b.lua -> game/a.lua");
    ASSERT_OK(box_run("ready = false assert(not pcall(require, 'flaky')) ready = true"));
    ASSERT_SHOWS("require 'flaky'", "loaded");
}

TEST(a_source_reads_the_same_however_it_was_saved) {
    static const char UTF16[] = "\xFF\xFEr\0e\0t\0u\0r\0n\0 \0[\0[\0\xE9\0\r\0\n\0]\0]\0";
    box_add("game", "windows.lua", "\xEF\xBB\xBFreturn [[\xC3\xA9\r\n]]\r\n");
    box_add("game", "latin.lua", "return [[\xE9\r]]");
    ASSERT_OK(hm_package_add_file(&box.packages->packages[0], "wide.lua", UTF16, sizeof UTF16 - 1, &test_error));
    ASSERT_SHOWS("require 'windows' .. require 'latin' .. require 'wide'", "\xC3\xA9\n\xC3\xA9\n\xC3\xA9\n");
}
