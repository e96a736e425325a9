/* Lists that a `for` loop can walk directly: `for hex in game:hexes() do`. They are plain tables, so `#`, indexing
 * and ipairs work too. Calling one gives the value after the previous one, which is all that `for` needs. */
#include "bind/in_place.h"

/* Leaves the value at that index on the stack. */
static inline bool holds_at(lua_State *lua, lua_Integer index) {
    lua_rawgeti(lua, 1, index);
    return lua_rawequal(lua, -1, 3);
}

__attribute__((noinline)) static lua_Integer search_for_previous(lua_State *lua) {
    lua_Integer length = (lua_Integer)lua_rawlen(lua, 1);
    for (lua_Integer index = 1; index <= length; index++, lua_pop(lua, 1))
        if (holds_at(lua, index)) return index;
    hm_raisef(lua, "a value was taken out of this list during the loop over it");
}

int hm_next_value(lua_State *lua) {
    lua_Integer *hint = hm_list_hint(hm_vm(lua), lua_topointer(lua, 1));
    lua_Integer index = 0;
    if (!lua_isnoneornil(lua, 3)) index = holds_at(lua, *hint) ? *hint : search_for_previous(lua);
    *hint = index + 1;
    lua_rawgeti(lua, 1, index + 1);
    return 1;
}

void hm_open_lists(lua_State *lua) {
    lua_createtable(lua, 1, 2);
    lua_pushcfunction(lua, hm_next_value);
    lua_rawseti(lua, -2, 1);
    lua_pushcfunction(lua, hm_next_value);
    lua_setfield(lua, -2, "__call");
    lua_pushliteral(lua, "list");
    lua_setfield(lua, -2, "__metatable");
    hm_vm(lua)->list_metatable = hm_stack_at(lua, -1)->as.table;
    luaL_ref(lua, LUA_REGISTRYINDEX);
}

void hm_make_walkable(lua_State *lua) {
    hm_value_copy(hm_stack_push(lua), &(HmLuaValue){{.table = hm_vm(lua)->list_metatable}, HM_TAG_TABLE});
    lua_setmetatable(lua, -2);
}

int hm_push_values(lua_State *lua, const int32_t *values, int count) {
    lua_createtable(lua, count, 0);
    HmLuaTable *list = hm_stack_at(lua, -1)->as.table;
    HmLuaValue *items = list->items;
    for (int i = 0; i < count; i++) hm_value_set_integer(&items[i], values[i]);
    list->metatable = hm_vm(lua)->list_metatable; /* the registry keeps it, so the collector need not be told */
    return 1;
}

int hm_push_list(lua_State *lua) {
    const HmInts *ints = &hm_vm(lua)->ints;
    if (ints->failed) hm_sandbox_out_of_memory(lua);
    return hm_push_values(lua, ints->items, ints->count);
}
