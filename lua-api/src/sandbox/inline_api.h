/* The commonest of Lua's accessors, under their own names and with their own contracts. Each does the usual case in
 * place, and leaves any other to the library. */
#ifndef HEXMOOT_SANDBOX_INLINE_API_H
#define HEXMOOT_SANDBOX_INLINE_API_H

#include <lauxlib.h>

#include "sandbox/layout.h"

HM_INLINE int hm_inline_gettop(lua_State *lua) {
    return (int)(hm_lua_thread(lua)->top - hm_lua_thread(lua)->frame->function) - 1;
}

HM_INLINE int hm_inline_absindex(lua_State *lua, int index) {
    return index > 0 || index <= LUA_REGISTRYINDEX ? index : hm_inline_gettop(lua) + 1 + index;
}

HM_INLINE int hm_inline_type(lua_State *lua, int index) {
    if (index <= LUA_REGISTRYINDEX) return lua_type(lua, index);
    const HmLuaValue *value = hm_stack_at(lua, index);
    return value ? value->tag & HM_TAG_TYPE : LUA_TNONE;
}

HM_INLINE int hm_inline_isinteger(lua_State *lua, int index) {
    if (index <= LUA_REGISTRYINDEX) return lua_isinteger(lua, index);
    return hm_stack_tagged(lua, index, HM_TAG_INTEGER) != NULL;
}

HM_INLINE lua_Integer hm_inline_tointegerx(lua_State *lua, int index, int *is_whole) {
    const HmLuaValue *value = hm_stack_tagged(lua, index, HM_TAG_INTEGER);
    if (!value) return lua_tointegerx(lua, index, is_whole);
    if (is_whole) *is_whole = 1;
    return value->as.integer;
}

HM_INLINE int hm_inline_toboolean(lua_State *lua, int index) {
    if (index <= LUA_REGISTRYINDEX) return lua_toboolean(lua, index);
    const HmLuaValue *value = hm_stack_at(lua, index);
    return value && !hm_value_is_nil(value) && value->tag != HM_TAG_FALSE;
}

HM_INLINE const char *hm_inline_tolstring(lua_State *lua, int index, size_t *length) {
    const HmLuaValue *value = hm_stack_tagged(lua, index, HM_TAG_SHORT_STRING);
    if (!value) return lua_tolstring(lua, index, length);
    if (length) *length = value->as.string->length;
    return value->as.string->chars;
}

HM_INLINE const void *hm_inline_topointer(lua_State *lua, int index) {
    const HmLuaValue *value = index > LUA_REGISTRYINDEX ? hm_stack_at(lua, index) : NULL;
    bool is_own_address = value && (value->tag == HM_TAG_TABLE || value->tag == HM_TAG_SHORT_STRING);
    return is_own_address ? value->as.object : lua_topointer(lua, index);
}

HM_INLINE void hm_inline_pushvalue(lua_State *lua, int index) {
    const HmLuaValue *value = index > LUA_REGISTRYINDEX ? hm_stack_at(lua, index) : NULL;
    if (value)
        hm_value_copy(hm_stack_push(lua), value);
    else
        lua_pushvalue(lua, index);
}

/* Pushes an item of a table's array, and gives its type; or pushes nothing, and gives LUA_TNIL. */
HM_INLINE int hm_push_item(lua_State *lua, int index, lua_Integer key) {
    const HmLuaValue *table = hm_stack_tagged(lua, index, HM_TAG_TABLE);
    const HmLuaValue *item = table ? hm_table_item(table->as.table, key) : NULL;
    if (!item || hm_value_is_nil(item)) return LUA_TNIL;
    hm_value_copy(hm_stack_push(lua), item);
    return item->tag & HM_TAG_TYPE;
}

HM_INLINE int hm_inline_rawgeti(lua_State *lua, int index, lua_Integer key) {
    int type = hm_push_item(lua, index, key);
    return type != LUA_TNIL ? type : lua_rawgeti(lua, index, key);
}

HM_INLINE int hm_inline_geti(lua_State *lua, int index, lua_Integer key) {
    int type = hm_push_item(lua, index, key);
    return type != LUA_TNIL ? type : lua_geti(lua, index, key);
}

HM_INLINE void hm_inline_rawseti(lua_State *lua, int index, lua_Integer key) {
    const HmLuaValue *table = hm_stack_tagged(lua, index, HM_TAG_TABLE), *value = hm_stack_at(lua, -1);
    HmLuaValue *item = table && !(value->tag & HM_TAG_COLLECTED) ? hm_table_item(table->as.table, key) : NULL;
    if (item)
        hm_value_copy(item, --hm_lua_thread(lua)->top);
    else
        lua_rawseti(lua, index, key);
}

#define lua_gettop hm_inline_gettop
#define lua_absindex hm_inline_absindex
#define lua_type hm_inline_type
#define lua_isinteger hm_inline_isinteger
#define lua_tointegerx hm_inline_tointegerx
#define lua_toboolean hm_inline_toboolean
#define lua_tolstring hm_inline_tolstring
#define lua_topointer hm_inline_topointer
#define lua_pushvalue hm_inline_pushvalue
#define lua_rawgeti hm_inline_rawgeti
#define lua_geti hm_inline_geti
#define lua_rawseti hm_inline_rawseti

HM_INLINE void hm_inline_pushinteger(lua_State *lua, lua_Integer integer) {
    hm_value_set_integer(hm_stack_push(lua), integer);
}

HM_INLINE void hm_inline_pushboolean(lua_State *lua, int truth) { hm_value_set_boolean(hm_stack_push(lua), truth); }
HM_INLINE void hm_inline_pushnil(lua_State *lua) { hm_stack_push(lua)->tag = HM_TAG_NIL; }

/* It closes nothing, so an unfinished luaL_Buffer has to be dropped with lua_settop. */
HM_INLINE void hm_inline_pop(lua_State *lua, int count) { hm_lua_thread(lua)->top -= count; }

#undef lua_pop
#define lua_pop hm_inline_pop
#define lua_pushinteger hm_inline_pushinteger
#define lua_pushboolean hm_inline_pushboolean
#define lua_pushnil hm_inline_pushnil

/* Goes through a table as lua_next does, but without looking each key up again:
 *     for (HmPairs pairs = hm_pairs(lua, index); hm_next_pair(&pairs); lua_pop(lua, 1))
 * The body finds the key at -2 and the value at -1, and the stack ends as it began. It may run a script's metamethod,
 * which may make the table grow, so no node's address is kept. */
typedef struct {
    lua_State *lua;
    int index;
    const HmLuaTable *table; /* NULL for one with an array, which is left to lua_next */
    size_t next_node;
} HmPairs;

HM_INLINE HmPairs hm_pairs(lua_State *lua, int index) {
    const HmLuaValue *value = hm_stack_tagged(lua, index, HM_TAG_TABLE);
    HmPairs pairs = {lua, lua_absindex(lua, index), value && !value->as.table->items ? value->as.table : NULL, 0};
    lua_pushnil(lua);
    return pairs;
}

HM_INLINE bool hm_next_pair(HmPairs *pairs) {
    if (!pairs->table) return lua_next(pairs->lua, pairs->index);
    lua_pop(pairs->lua, 1);
    while (!(pairs->next_node >> pairs->table->node_bits)) {
        const HmLuaNode *node = &pairs->table->nodes[pairs->next_node++];
        if (!hm_node_is_used(node)) continue;
        hm_value_copy(hm_stack_push(pairs->lua), &(HmLuaValue){node->key, node->key_tag});
        hm_value_copy(hm_stack_push(pairs->lua), &(HmLuaValue){node->value, node->tag});
        return true;
    }
    return false;
}

#endif
