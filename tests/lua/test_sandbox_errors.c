/* Where errors are placed, and what they say. */
#include "test_sandbox_support.h"

static const char HELPER[] = "local helper = {}\n"
                             "function helper.fail() error('no such order') end\n"
                             "function helper.blame() error('bad argument', 2) end\n"
                             "function helper.trip() local t; return t.x end\n"
                             "function helper.where() local at = where(); return at end\n"
                             "return helper";

static int fail_in_c(lua_State *lua) { return luaL_error(lua, "refused in C"); }

static int fail_bare(lua_State *lua) {
    lua_pushliteral(lua, "no position");
    return lua_error(lua);
}

static int push_where(lua_State *lua) {
    hm_sandbox_push_where(lua);
    return 1;
}

static int nest(lua_State *lua) {
    HmError error;
    return hm_sandbox_call(box.sandbox, 0, 0, &error) ? 0 : luaL_error(lua, "%s", error.message);
}

static int share_host(lua_State *lua) {
    static const luaL_Reg FUNCTIONS[] = {
        {"fail_in_c", fail_in_c}, {"fail_bare", fail_bare}, {"where", push_where}, {"nest", nest}};
    for (int i = 0; i < HM_COUNT(FUNCTIONS); i++) {
        lua_pushcfunction(lua, FUNCTIONS[i].func);
        hm_sandbox_share(box.sandbox, FUNCTIONS[i].name);
    }
    hm_sandbox_load_internal(box.sandbox, "helper.lua", HELPER, strlen(HELPER));
    lua_call(lua, 0, 1);
    hm_sandbox_make_read_only(lua, "helper");
    hm_sandbox_share(box.sandbox, "helper");
    return 0;
}

static void open_with_host(void) {
    box_lua();
    ASSERT_OK(hm_sandbox_protect(box.sandbox, share_host, NULL, &test_error));
}

static const struct {
    const char *script, *message;
} ERRORS[] = {
    {"\nerror('boom')", "game/init.lua:2: boom"},
    {"\nerror('boom', 0)", "game/init.lua:2: boom"},
    {"\nerror('at 3:4: boom', 0)", "game/init.lua:2: at 3:4: boom"},
    {"local function f() error('boom', 2) end\n\nf()", "game/init.lua:3: boom"},
    {"\nassert(false, 'boom')", "game/init.lua:2: boom"},
    {"\nerror('two\\nlines\\27[2J')", "game/init.lua:2: two lines?[2J"},
    {"\nerror(42)", "game/init.lua:2: 42"},
    {"\nerror()", "game/init.lua:2: an error was raised without a message"},
    {"\nerror({})", "game/init.lua:2: an error was raised with a table in place of a message"},
    {"\nerror(setmetatable({}, {__tostring = function() return 'boom' end}))", "game/init.lua:2: boom"},
    {"\nerror(setmetatable({}, {__tostring = error}))", "game/init.lua:2: an error was raised"},
    {"local _, e = pcall(function() error('boom') end)\nerror(e)", "game/init.lua:1: boom"},
    {"\nfail_in_c()", "game/init.lua:2: refused in C"},
    {"\nreturn fail_bare()", "game/init.lua:2: no position"},
    {"\nhelper.fail()", "game/init.lua:2: no such order"},
    {"\nhelper.blame()", "game/init.lua:2: bad argument"},
    {"\nhelper.trip()", "game/init.lua:2: attempt to index a nil value (local 't')"},
    {"\nhelper.fial()", "game/init.lua:2: there is no 'fial' in 'helper' (did you mean 'fail'?)"},
    {"nest(function()\n error('inner') end)", "game/init.lua:2: inner"},
    {"\nlocal x = = 1", "game/init.lua:2: unexpected symbol near '='"},
    {"local function f() return 1 + f() end\nf()", "game/init.lua:1: stack overflow"},
    {"\33Lua", "game/init.lua:1: this is compiled Lua, and only source text can be loaded"},
};

TEST_EACH(an_error_has_one_position_in_a_package, HM_COUNT(ERRORS)) {
    open_with_host();
    ck_assert(!box_run(ERRORS[_i].script));
    ck_assert_str_eq(test_error.message, ERRORS[_i].message);
    ck_assert_int_eq(test_error.kind, HM_ERROR_SCRIPT);
    ASSERT_SHOWS("1 + 1", "2");
}

TEST(a_character_from_a_web_page_is_named) {
    ASSERT_FAILS(box_run("local\u00A0x = 1"), "no-break space");
    ASSERT_FAILS(box_run("local x = “a”"), "curly quote");
}

TEST(the_detail_has_the_source_line_and_the_frames_of_packages) {
    box_add("game", "rules/storms.lua",
            "local function strike()\r\n  helper.fail() -- here\r\nend\r\n"
            "return function() strike() end");
    open_with_host();
    ck_assert(!box_run("local storm = require 'rules.storms'\npcall(error)\ntable.sort({1, 2}, storm)"));
    ck_assert_str_eq(test_error.detail, "    2 | helper.fail() -- here\n"
                                        "traceback:\n"
                                        "  game/rules/storms.lua:2: in function 'strike'\n"
                                        "  game/rules/storms.lua:4: in the function at line 4\n"
                                        "  game/init.lua:3: in the main part of the file");
}

TEST(a_syntax_error_quotes_its_line) {
    box_add("game", "broken.lua", "local a = 1\nif a then b( end\n");
    ASSERT_FAILS(box_run("require 'broken'"), "game/broken.lua:2: ");
    ASSERT_CONTAINS(test_error.detail, "2 | if a then b( end\ntraceback:\n  game/init.lua:1:");
}

#define LONG_NAME "a_folder_with_a_long_name/and_another_inside_it/and_a_file_with_a_long_name.lua"

TEST(a_long_file_name_is_given_in_full) {
    box_add("game", LONG_NAME, "error('boom')");
    ck_assert(!box_run_file("game", LONG_NAME));
    ck_assert_str_eq(test_error.message, "game/" LONG_NAME ":1: boom");
}

TEST(where_passes_over_the_engines_files) {
    open_with_host();
    ASSERT_SHOWS("\n\nhelper.where()", "game/init.lua:3");
}

TEST(a_failed_call_leaves_nothing_on_the_stack) {
    lua_State *lua = box_lua();
    for (int pass = 0; pass < 2; pass++) {
        int top = lua_gettop(lua);
        lua_pushcfunction(lua, fail_bare);
        lua_pushinteger(lua, 7);
        ASSERT_FAILS(hm_sandbox_call(box.sandbox, 1, 1, &test_error), "no position");
        ck_assert_int_eq(lua_gettop(lua), top);
        lua_pushcfunction(lua, push_where);
        ASSERT_OK(hm_sandbox_call(box.sandbox, 0, 1, &test_error));
        ck_assert_int_eq(lua_gettop(lua), top + 1);
        ck_assert_str_eq(lua_tostring(lua, -1), "");
        lua_settop(lua, 0); /* the second pass is without the sandbox's own slot */
    }
}
