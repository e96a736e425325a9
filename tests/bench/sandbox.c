/* What the sandbox costs: the same Lua function, called in it and in a stock Lua state. */
#include "sandbox/sandbox.h"

#include <lualib.h>
#include <string.h>

#include "bench/bench.h"
#include "hexmoot/buffer.h"

enum { CALLS = 200 };

static const struct {
    const char *what, *source;
} CASES[] = {
    {"a call of an empty function", "return function() end"},
    {"arithmetic in a loop", "return function() local n = 0 for i = 1, 200 do n = n + i % 7 end end"},
    {"pairs over a list of 8", "local t = {1, 2, 3, 4, 5, 6, 7, 8} return function() for _ in pairs(t) do end end"},
    {"pairs over 5 names",
     "local t = {a = 1, b = 2, c = 3, d = 4, e = 5} return function() for _ in pairs(t) do end end"},
    {"a sort of 8 numbers", "return function() table.sort {5, 3, 8, 1, 9, 2, 7, 4} end"},
    {"a pattern match", "return function() return ('move C3 C4'):match('^(%a+) (%w+)') end"},
};

/* These two take a state with the function on top of its stack. */
static void call_in_sandbox(void *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    for (int i = 0; i < CALLS; i++) {
        hm_sandbox_begin_step(sandbox);
        lua_pushvalue(lua, -1);
        bench_need(hm_sandbox_call(sandbox, 0, 0, &bench_error));
    }
}

static void call_in_stock(void *lua) {
    for (int i = 0; i < CALLS; i++) {
        lua_pushvalue(lua, -1);
        bench_need(lua_pcall(lua, 0, 0, 0) == LUA_OK || hm_refuse(&bench_error, "%s", lua_tostring(lua, -1)));
    }
}

static int make_function(lua_State *lua) {
    const char *source = lua_touserdata(lua, 1);
    hm_sandbox_load_internal(hm_sandbox_of(lua), "benchmark", source, strlen(source));
    lua_call(lua, 0, 1);
    return 1;
}

static double seconds_in_sandbox(const char *source) {
    HmSandbox *sandbox = hm_sandbox_new(NULL, NULL, &bench_error);
    bench_need(sandbox);
    lua_State *lua = hm_sandbox_lua(sandbox);
    lua_pushcfunction(lua, make_function);
    lua_pushlightuserdata(lua, (void *)source);
    bench_need(hm_sandbox_call(sandbox, 1, 1, &bench_error));
    double seconds = bench_seconds((BenchTask){.run = call_in_sandbox, .data = lua});
    hm_sandbox_free(sandbox);
    return seconds;
}

static double seconds_in_stock(const char *source) {
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    bench_need(!luaL_dostring(lua, source) || hm_refuse(&bench_error, "%s", lua_tostring(lua, -1)));
    double seconds = bench_seconds((BenchTask){.run = call_in_stock, .data = lua});
    lua_close(lua);
    return seconds;
}

BENCH(sandbox, "The sandbox") {
    for (int i = 0; i < HM_COUNT(CASES); i++)
        bench_note(seconds_in_sandbox(CASES[i].source) / seconds_in_stock(CASES[i].source),
                   "times stock Lua's time for %s", CASES[i].what);
}
