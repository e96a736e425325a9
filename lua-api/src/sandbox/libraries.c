/* The allow-list: which of Lua's own functions scripts get. The rest are left out, or replaced by the other files. */
#include <lualib.h>

#include "sandbox/internal.h"

static const char *const BASE[] = {"_VERSION", "assert", "error",    "rawequal", "rawget",
                                   "rawlen",   "select", "tonumber", "type",     NULL};
static const char *const MATH[] = {"abs",  "acos", "asin", "atan", "ceil",       "cos",  "deg",        "exp",  "floor",
                                   "fmod", "huge", "log",  "max",  "maxinteger", "min",  "mininteger", "modf", "pi",
                                   "rad",  "sin",  "sqrt", "tan",  "tointeger",  "type", "ult",        NULL};
static const char *const STRING[] = {"byte", "char", "format", "len", "lower", "rep", "reverse", "sub", "upper", NULL};
static const char *const TABLE[] = {"pack", NULL};
static const char *const UTF8[] = {"char", "charpattern", "codepoint", "codes", "len", "offset", NULL};

/* Pushes a table with the `names` from the library that `open` makes. */
static void push_allowed(lua_State *lua, lua_CFunction open, const char *const *names) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (; *names; names++) {
        lua_getfield(lua, -1, *names);
        lua_setfield(lua, -3, *names);
    }
    lua_pop(lua, 1);
}

static void share_library(lua_State *lua, const char *name) {
    hm_sandbox_make_read_only(lua, name);
    hm_sandbox_share(hm_sandbox_of(lua), name);
}

static int draw_random(lua_State *lua) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, HM_RANDOM_FUNCTION) == LUA_TNIL)
        return luaL_error(lua, "math.random rolls the game's dice, so it cannot be used while the rules are loading");
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    return 1;
}

void hm_sandbox_set_random(HmSandbox *sandbox) { lua_setfield(sandbox->lua, LUA_REGISTRYINDEX, HM_RANDOM_FUNCTION); }

static void push_string_library(lua_State *lua) {
    push_allowed(lua, luaopen_string, STRING);
    hm_sandbox_add_strings(lua);
    hm_sandbox_add_searches(lua);
}

/* Strings get a table of their own, in which a missing name is nil: `thing.name or thing` has to work on a string. */
static void set_string_methods(lua_State *lua) {
    push_string_library(lua);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 3);
}

int hm_sandbox_open_libraries(lua_State *lua) {
    push_allowed(lua, luaopen_base, BASE);
    hm_sandbox_add_base(lua);
    hm_sandbox_add_iteration(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);

    push_allowed(lua, luaopen_math, MATH);
    lua_pushcfunction(lua, draw_random);
    lua_setfield(lua, -2, "random");
    share_library(lua, "math");

    push_allowed(lua, luaopen_table, TABLE);
    hm_sandbox_add_lists(lua);
    share_library(lua, "table");

    push_allowed(lua, luaopen_utf8, UTF8);
    share_library(lua, "utf8");

    push_string_library(lua);
    share_library(lua, "string");
    set_string_methods(lua);
    return 0;
}
