/* Lists that a `for` loop can walk directly: `for hex in game:hexes() do`. They are plain tables, so `#`, indexing
 * and ipairs work too. Calling one gives the value after the previous one, which is all that `for` needs. */
#include "bind/bind.h"

static bool holds_at(lua_State *lua, lua_Integer index) {
    lua_rawgeti(lua, 1, index);
    bool holds = lua_rawequal(lua, -1, 3);
    lua_pop(lua, 1);
    return holds;
}

/* The hint only saves searching: since the values all differ, it cannot change the answer. */
static int next_value(lua_State *lua) {
    lua_settop(lua, 3);
    uint32_t bucket = (uint32_t)((uintptr_t)lua_topointer(lua, 1) >> 4) * 0x9E3779B1U >> 24;
    lua_Integer *hint = &hm_vm(lua)->list_hints[bucket % HM_LIST_HINTS];
    lua_Integer index = lua_isnil(lua, 3) ? 0 : *hint;
    if (!lua_isnil(lua, 3) && !holds_at(lua, index)) {
        lua_Integer length = (lua_Integer)lua_rawlen(lua, 1);
        for (index = 1; index <= length && !holds_at(lua, index);) index++;
        if (index > length) hm_raisef(lua, "a value was taken out of this list during the loop over it");
    }
    *hint = index + 1;
    lua_rawgeti(lua, 1, index + 1);
    return 1;
}

void hm_open_lists(lua_State *lua) {
    lua_createtable(lua, 0, 2);
    lua_pushcfunction(lua, next_value);
    lua_setfield(lua, -2, "__call");
    lua_pushliteral(lua, "list");
    lua_setfield(lua, -2, "__metatable");
    hm_vm(lua)->list_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void hm_make_walkable(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, hm_vm(lua)->list_ref);
    lua_setmetatable(lua, -2);
}

HmInts *hm_start_list(lua_State *lua) {
    HmInts *ints = &hm_vm(lua)->ints;
    ints->count = 0;
    ints->failed = false;
    return ints;
}

int hm_push_list(lua_State *lua) {
    const HmInts *ints = &hm_vm(lua)->ints;
    if (ints->failed) hm_sandbox_out_of_memory(lua);
    lua_createtable(lua, ints->count, 0);
    for (int i = 0; i < ints->count; i++) {
        lua_pushinteger(lua, ints->items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    hm_make_walkable(lua);
    return 1;
}
