/* Compares layout.h with what the library's own functions make. No pointer is followed before one near it has been
 * seen to be right. */
#include "sandbox/layout.h"

enum { NIL = 1, NO, YES, INTEGER, FUNCTION, STRING, USERDATA, CLOSURE, TABLE, METATABLE, VALUES = METATABLE };
enum { SOME_NUMBER = 12345, NODE_BITS = 1, RESULTS = 3 };

static void push_samples(lua_State *lua) {
    lua_pushnil(lua);
    lua_pushboolean(lua, false);
    lua_pushboolean(lua, true);
    lua_pushinteger(lua, SOME_NUMBER);
    lua_pushcfunction(lua, lua_error);
    lua_pushliteral(lua, "key");
    lua_newuserdatauv(lua, 1, 0);
    lua_pushinteger(lua, SOME_NUMBER);
    lua_pushcclosure(lua, lua_error, 1);
    lua_createtable(lua, 2, 1 << NODE_BITS);
    lua_pushinteger(lua, SOME_NUMBER);
    lua_rawseti(lua, TABLE, 2);
    lua_pushinteger(lua, SOME_NUMBER);
    lua_setfield(lua, TABLE, "key");
    lua_newtable(lua);
    lua_pushvalue(lua, METATABLE);
    lua_setmetatable(lua, TABLE);
    lua_pushvalue(lua, METATABLE);
    lua_setmetatable(lua, USERDATA);
}

static bool table_matches(const HmLuaTable *table, const void *metatable, const HmLuaShortString *key) {
    if (table->metatable != metatable || table->limit != 2 || table->node_bits != NODE_BITS) return false;
    const HmLuaNode *node = &table->nodes[!hm_node_is_used(table->nodes)];
    return hm_value_is_nil(&table->items[0]) && table->items[1].tag == HM_TAG_INTEGER &&
           table->items[1].as.integer == SOME_NUMBER && node->tag == HM_TAG_INTEGER &&
           node->value.integer == SOME_NUMBER && node->key_tag == HM_TAG_SHORT_STRING && node->key.string == key &&
           hm_table_node(table, key) == node;
}

static bool samples_match(lua_State *lua, const HmLuaValue *at) {
    static const uint8_t TAGS[] = {HM_TAG_NIL,      HM_TAG_FALSE,      HM_TAG_TRUE,
                                   HM_TAG_INTEGER,  HM_TAG_C_FUNCTION, HM_TAG_SHORT_STRING,
                                   HM_TAG_USERDATA, HM_TAG_C_CLOSURE,  HM_TAG_TABLE};
    for (int index = NIL; index <= TABLE; index++)
        if (at[index].tag != TAGS[index - NIL]) return false;
    return at[INTEGER].as.integer == SOME_NUMBER && at[FUNCTION].as.function == lua_tocfunction(lua, FUNCTION) &&
           at[STRING].as.string->chars == lua_tostring(lua, STRING) &&
           at[STRING].as.string->length == lua_rawlen(lua, STRING) &&
           &at[USERDATA].as.userdata->contents == lua_touserdata(lua, USERDATA) &&
           at[CLOSURE].as.closure->function == lua_tocfunction(lua, CLOSURE) &&
           at[CLOSURE].as.closure->upvalues->as.integer == SOME_NUMBER &&
           at[USERDATA].as.userdata->metatable == lua_topointer(lua, METATABLE) &&
           at[TABLE].as.table == lua_topointer(lua, TABLE) &&
           table_matches(at[TABLE].as.table, lua_topointer(lua, METATABLE), at[STRING].as.string);
}

static int compare(lua_State *lua) {
    const HmLuaThread *thread = hm_lua_thread(lua);
    const HmLuaValue *bottom = thread->top;
    push_samples(lua);
    lua_pushboolean(lua, thread->top == bottom + VALUES && thread->frame->function == bottom - 1 &&
                             thread->frame->results == RESULTS && samples_match(lua, bottom - 1));
    return 1;
}

bool hm_layout_check(lua_State *lua, HmError *error) {
    lua_gc(lua, LUA_GCSTOP); /* which could move the stack */
    lua_pushcfunction(lua, compare);
    if (lua_pcall(lua, 0, RESULTS, 0) != LUA_OK) return hm_out_of_memory(error);
    bool matches = lua_toboolean(lua, -RESULTS);
    lua_pop(lua, RESULTS);
    lua_gc(lua, LUA_GCRESTART);
    return matches || hm_fail(error, HM_ERROR_SYSTEM,
                              "this Lua library keeps its values differently from Lua 5.4.0 to 5.4.8: build Hexmoot "
                              "with one of those, unmodified");
}
