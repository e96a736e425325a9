/* The basic functions that differ from Lua's own: protected calls, metatables and tostring. */
#include <math.h>
#include <string.h>

#include "sandbox/internal.h"

/* Its address is the key under which the copy of a script's metatable keeps the original. */
static const char ORIGINAL = 0;

/* Calls the function at `index` with all that is above it. A passed limit goes on up. */
static bool try_call(lua_State *lua, int index, int results) {
    int status = lua_pcall(lua, lua_gettop(lua) - index, results, 0);
    if (status == LUA_OK) return true;
    if (hm_sandbox_is_breached(hm_sandbox_of(lua), status)) lua_error(lua);
    return false;
}

static int return_outcome(lua_State *lua, bool succeeded) {
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, succeeded);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static int protected_call(lua_State *lua) {
    luaL_checkany(lua, 1);
    return return_outcome(lua, try_call(lua, 1, LUA_MULTRET));
}

/* The handler runs after the stack has unwound, as ordinary code that the limits apply to. */
static int protected_call_with_handler(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 1);
    lua_copy(lua, 2, 1);
    lua_replace(lua, 2);
    bool succeeded = try_call(lua, 2, LUA_MULTRET);
    if (succeeded)
        lua_remove(lua, 1);
    else
        try_call(lua, 1, 1);
    return return_outcome(lua, succeeded);
}

/* Pushes what scripts see of a value's metatable, and returns whether they may replace it. One that the engine has set
 * is always locked. */
static bool push_visible_metatable(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return true;
    }
    if (luaL_getmetafield(lua, index, "__metatable") != LUA_TNIL) return false;
    if (lua_rawgetp(lua, -1, &ORIGINAL) != LUA_TNIL) return true;
    lua_pushliteral(lua, "locked");
    return false;
}

static int get_metatable(lua_State *lua) {
    luaL_checkany(lua, 1);
    push_visible_metatable(lua, 1);
    return 1;
}

static bool is_unsafe_event(const char *name) { return strcmp(name, "__gc") == 0 || strcmp(name, "__close") == 0; }

/* It lacks __mode, so a weak table keeps what it holds: as it would in Lua, if the collector never came. */
static void push_copy_of_metatable(lua_State *lua, int original) {
    lua_createtable(lua, 0, 2);
    int copy = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, original); lua_settop(lua, copy + 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || strncmp(lua_tostring(lua, -2), "__", 2) != 0) continue;
        if (strcmp(lua_tostring(lua, -2), "__mode") == 0) continue;
        if (is_unsafe_event(lua_tostring(lua, -2)))
            luaL_error(lua, "a metatable cannot have __gc or __close: games could not be replayed or stopped");
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, copy);
    }
    lua_pushvalue(lua, original);
    lua_rawsetp(lua, copy, &ORIGINAL);
}

static int set_metatable(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    if (!push_visible_metatable(lua, 1)) return luaL_error(lua, "cannot change a protected metatable");
    lua_settop(lua, 2);
    if (lua_istable(lua, 2)) push_copy_of_metatable(lua, 2);
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

int hm_sandbox_raw_set(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    if (!push_visible_metatable(lua, 1))
        return luaL_error(lua, "rawset cannot change a table with a protected metatable");
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 1;
}

const char *hm_sandbox_to_text(lua_State *lua, int index, size_t *length) {
    index = lua_absindex(lua, index);
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) {
        lua_pushliteral(lua, "nan"); /* its sign depends on the processor */
    } else if (type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING) {
        luaL_tolstring(lua, index, NULL);
    } else if (luaL_callmeta(lua, index, "__tostring")) {
        if (!lua_isstring(lua, -1)) luaL_error(lua, "'__tostring' must return a string");
    } else {
        int name = luaL_getmetafield(lua, index, "__name");
        if (name != LUA_TSTRING && name != LUA_TNIL) lua_pop(lua, 1);
        if (name != LUA_TSTRING) lua_pushstring(lua, lua_typename(lua, type));
    }
    return lua_tolstring(lua, -1, length);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    hm_sandbox_to_text(lua, 1, NULL);
    return 1;
}

void hm_sandbox_add_base(lua_State *lua) {
    static const luaL_Reg FUNCTIONS[] = {
        {"pcall", protected_call},
        {"xpcall", protected_call_with_handler},
        {"getmetatable", get_metatable},
        {"setmetatable", set_metatable},
        {"tostring", to_string},
        {"print", hm_sandbox_print},
        {NULL, NULL},
    };
    luaL_setfuncs(lua, FUNCTIONS, 0);
}
