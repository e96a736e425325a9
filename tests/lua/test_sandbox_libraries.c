/* The idioms of portable pure-Lua libraries. */
#include "test_sandbox_support.h"

TEST(a_required_file_gets_its_name_and_finds_its_neighbours_by_it) {
    box_add("game", "lib/init.lua", "local here = ... return require(here .. '.inner')");
    box_add("game", "lib/inner.lua", "#!/usr/bin/env lua\nreturn table.concat({...}, ' ')");
    ASSERT_SHOWS("require 'lib', select('#', ...)", "lib.inner lib/inner.lua\t0");
}

TEST(probing_for_another_lua_finds_nil) {
    ASSERT_SHOWS("(unpack or table.unpack) {1}, (math.atan2 or math.atan)(0, 1), os and os.clock, setfenv, jit",
                 "1\t0.0\tnil\tnil\tnil");
    ASSERT_OK(box_run("table.unpack = table.unpack or unpack unpack = unpack or table.unpack"));
    ASSERT_SHOWS("unpack {7}", "7");
}

TEST(using_what_is_not_there_says_what_would_work) {
    ASSERT_FAILS(box_run("\nunpack {1}"), ":2: 'unpack' is not available: use 'table.unpack'");
    ASSERT_FAILS(box_run("math.pow(2, 3)"), "'math.pow' is not available: use the operator ^");
    ASSERT_FAILS(box_run("local wrap = coroutine.wrap\nwrap(print)"), ":2: 'coroutine' is not available");
}

TEST(a_misspelt_name_is_still_an_error) {
    ASSERT_FAILS(box_run("local spread = table.unpak or unpack"), "there is no 'unpak' in 'table'");
    ASSERT_FAILS(box_run("local spread = unpak or table.unpack"), "'unpak' is not defined");
    ASSERT_FAILS(box_run("local n = math.flor(1)"), "there is no 'flor' in 'math'");
    ASSERT_FAILS(box_run("local floor = math.flor hm.rules.set('n', floor)"), "there is no 'flor' in 'math'");
    ASSERT_FAILS(box_run("local t = { income = incme }"), "'incme' is not defined");
    ASSERT_FAILS(box_run("local t = { cost = costs }"), "'costs' is not defined");
    ASSERT_FAILS(box_run("local function f() return { seat = seat } end f()"), "'seat' is not defined");
    ASSERT_FAILS(box_run("local order = { apply = apply } hm.rules.order 'go' (order)"), "'apply' is not defined");
}

TEST(a_library_may_pass_on_a_name_that_it_never_set) {
    box_add("game", "set.lua",
            "local abs, unused = math.abs, math.lerp\nSet = Set or { size = 3 }\nreturn {\n  gone   = gone,\n  set = "
            "Set,\n}");
    ASSERT_SHOWS("require('set').gone, require('set').set.size", "nil\t3");
}

TEST(_G_is_the_packages_own_and_may_be_probed) {
    box_add("mod", "init.lua", "print(_G.gold)");
    ASSERT_OK(box_run("_G.gold = 5"));
    ASSERT_SHOWS("gold, _G.gold, _G.silver, _G.type == type, rawget(_G, 'jit')", "5\t5\tnil\ttrue\tnil");
    hm_text_clear(&box.printed);
    ASSERT_OK(box_run_file("mod", "init.lua"));
    ck_assert_str_eq(box.printed.chars, "nil\n");
    hm_sandbox_freeze(box.sandbox);
    ASSERT_FAILS(box_run("_G.gold = 6"), "once the rules have loaded");
}

TEST(a_weak_table_keeps_what_it_holds) {
    ASSERT_OK(box_run("cache = setmetatable({ {} }, { __mode = 'v' }) for _ = 1, 1e5 do local _ = {} end"));
    ASSERT_SHOWS("cache[1]", "table");
}

TEST(rawset_goes_past_newindex) { ASSERT_SHOWS("rawset(setmetatable({}, { __newindex = error }), 'a', 1).a", "1"); }
