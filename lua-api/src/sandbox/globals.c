/* Globals and other tables that scripts may not change. Each is an empty table in front of one that holds the values,
 * so that reading stays inside Lua's virtual machine, and every assignment comes here. */
#include <string.h>

#include "sandbox/internal.h"

/* Raises `problem`, with the key of the table at index 1 that is closest to `wrong`. */
static int raise_with_hint(lua_State *lua, const char *problem, const char *wrong, bool or_list_names) {
    HmHint hint = {.wrong = wrong};
    lua_Integer count = hm_sandbox_push_keys(lua, 1);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING) hm_hint_offer(&hint, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    HmError error;
    hm_fail(&error, HM_ERROR_SCRIPT, "%s", problem);
    if (hint.closest[0] || or_list_names) hm_hint_append(&hint, &error);
    return luaL_error(lua, "%s", error.message);
}

/* Pushes a global that is there for libraries' sake, or nothing. A package may set one of its own by the same name. */
static bool push_fallback(lua_State *lua, const char *name) {
    int top = lua_gettop(lua);
    if (strcmp(name, "rawset") == 0) lua_pushcfunction(lua, hm_sandbox_raw_set);
    if (strcmp(name, "coroutine") == 0) hm_sandbox_push_coroutine_stand_in(lua);
    return lua_gettop(lua) > top;
}

/* (_G, name). Upvalue: the values. Through `_G`, a name that was never set is nil. */
static int read_global_leniently(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL || lua_type(lua, 2) != LUA_TSTRING) return 1;
    push_fallback(lua, lua_tostring(lua, 2));
    return 1;
}

/* (values, name). Upvalues: the set of names that have been assigned, which read as nil; a package's `_G`. */
static int read_missing_global(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 0;
    const char *name = hm_sandbox_to_text(lua, 2, NULL);
    if (strcmp(name, "_G") == 0 && !lua_isnone(lua, lua_upvalueindex(2))) {
        lua_pushvalue(lua, lua_upvalueindex(2));
        return 1;
    }
    if (push_fallback(lua, name)) return 1;
    if (hm_sandbox_is_probed(name) || hm_sandbox_is_passed_on(lua, name)) return 0;
    return raise_with_hint(lua, lua_pushfstring(lua, "'%s' is not defined", name), name, false);
}

static bool is_built_in(lua_State *lua, const char *name) {
    lua_getfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);
    lua_pushstring(lua, name);
    bool found = lua_rawget(lua, -2) != LUA_TNIL;
    lua_pop(lua, 2);
    return found || strcmp(name, "require") == 0;
}

/* (globals, name, value). Upvalues: the set of names that have been assigned; the values. */
static int write_global(lua_State *lua) {
    if (lua_type(lua, 2) != LUA_TSTRING) return luaL_error(lua, "the name of a global has to be a string");
    const char *name = lua_tostring(lua, 2);
    if (is_built_in(lua, name)) return luaL_error(lua, "cannot change '%s': it is built in (use a local)", name);
    if (hm_sandbox_of(lua)->frozen)
        return luaL_error(lua,
                          "cannot set the global '%s' once the rules have loaded (use a local, or a field of the game "
                          "for what has to last)",
                          name);
    lua_pushboolean(lua, true);
    lua_setfield(lua, lua_upvalueindex(1), name);
    lua_rawset(lua, lua_upvalueindex(2));
    return 0;
}

/* (values, key). Upvalue: the table's name. */
static int read_missing_member(lua_State *lua) {
    if (lua_type(lua, 2) != LUA_TSTRING) return 0;
    const char *table = lua_tostring(lua, lua_upvalueindex(1)), *key = lua_tostring(lua, 2);
    if (hm_sandbox_is_probed(lua_pushfstring(lua, "%s.%s", table, key)) || hm_sandbox_is_library_local(lua)) return 0;
    return raise_with_hint(lua, lua_pushfstring(lua, "there is no '%s' in '%s'", key, table), key, true);
}

/* (view, key, value). Upvalues: the table's name; the values. `table.unpack = table.unpack or unpack` changes nothing.
 */
static int write_member(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(2)) == LUA_TFUNCTION && lua_rawequal(lua, -1, 3)) return 0;
    const char *table = lua_tostring(lua, lua_upvalueindex(1));
    return luaL_error(lua, "cannot set '%s': '%s' is read-only", hm_sandbox_to_text(lua, 2, NULL), table);
}

static int iterate_values(lua_State *lua) {
    hm_sandbox_push_iterator(lua, lua_upvalueindex(1));
    return 1;
}

static int count_values(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, lua_upvalueindex(1)));
    return 1;
}

/* Pops a function, which is called for the keys that the table at `values` lacks. */
static void set_missing_handler(lua_State *lua, int values) {
    lua_createtable(lua, 0, 1);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, values);
}

/* Replaces the function on top of the stack, which is to take assignments, with a view of the table at `values`. */
static void make_view(lua_State *lua, int values) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 4);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushvalue(lua, values);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, values);
    lua_pushcclosure(lua, iterate_values, 1);
    lua_setfield(lua, -2, "__pairs");
    lua_pushvalue(lua, values);
    lua_pushcclosure(lua, count_values, 1);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, -2);
}

static void push_view(lua_State *lua, int values, const char *name) {
    lua_pushstring(lua, name);
    lua_pushvalue(lua, values);
    lua_pushcclosure(lua, write_member, 2);
    make_view(lua, values);
}

void hm_sandbox_make_read_only(lua_State *lua, const char *name) {
    int values = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (lua_getmetatable(lua, values)) {
        lua_pop(lua, 1); /* it has its own way with missing keys */
    } else {
        lua_pushstring(lua, name);
        lua_pushcclosure(lua, read_missing_member, 1);
        set_missing_handler(lua, values);
    }
    push_view(lua, values, name);
    lua_replace(lua, values);
}

static void push_copy_of_shared(lua_State *lua) {
    lua_newtable(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_pop(lua, 1);
}

static void push_globals_view(lua_State *lua, int values, int assigned) {
    lua_pushvalue(lua, assigned);
    lua_pushvalue(lua, values);
    lua_pushcclosure(lua, write_global, 2);
    make_view(lua, values);
}

static void push_lenient_view(lua_State *lua, int values, int assigned) {
    push_globals_view(lua, values, assigned);
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, values);
    lua_pushcclosure(lua, read_global_leniently, 1);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

void hm_sandbox_push_globals(lua_State *lua) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    push_copy_of_shared(lua);
    lua_newtable(lua);
    int assigned = lua_gettop(lua), values = assigned - 1;
    lua_pushvalue(lua, assigned);
    push_lenient_view(lua, values, assigned);
    lua_pushcclosure(lua, read_missing_global, 2);
    set_missing_handler(lua, values);
    push_globals_view(lua, values, assigned);
    lua_remove(lua, assigned);
    lua_insert(lua, values);
}

/* The engine's files read the shared globals directly, and so see what is shared after they have loaded. */
void hm_sandbox_push_engine_globals(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);
    int values = lua_gettop(lua);
    lua_newtable(lua);
    lua_pushcclosure(lua, read_missing_global, 1);
    set_missing_handler(lua, values);
    push_view(lua, values, "_ENV");
    lua_replace(lua, values);
}

void hm_sandbox_share(HmSandbox *sandbox, const char *name) {
    lua_State *lua = sandbox->lua;
    lua_getfield(lua, LUA_REGISTRYINDEX, HM_SHARED_GLOBALS);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void hm_sandbox_freeze(HmSandbox *sandbox) { sandbox->frozen = true; }
