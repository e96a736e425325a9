/* How Lua 5.4 lays out its values, for reading and writing them in place. A binding's work is often less than that of
 * one call into Lua's library. The layout is the same from 5.4.0 to 5.4.8, but is no part of Lua's interface, so
 * hm_layout_check tries it on every state before it is used. Each struct has only the members up to the last that is
 * needed. Nothing here allocates, or stores a collectable value in a table, so the collector has no say. */
#ifndef HEXMOOT_SANDBOX_LAYOUT_H
#define HEXMOOT_SANDBOX_LAYOUT_H

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hexmoot/error.h"

/* A type in the low four bits, then two for its variant, and one that is set if it is collected. */
enum {
    HM_TAG_TYPE = 0x0F,
    HM_TAG_COLLECTED = 0x40,
    HM_TAG_NIL = LUA_TNIL,
    HM_TAG_FALSE = LUA_TBOOLEAN,
    HM_TAG_TRUE = LUA_TBOOLEAN | 0x10,
    HM_TAG_INTEGER = LUA_TNUMBER,
    HM_TAG_SHORT_STRING = LUA_TSTRING | HM_TAG_COLLECTED,
    HM_TAG_TABLE = LUA_TTABLE | HM_TAG_COLLECTED,
    HM_TAG_C_FUNCTION = LUA_TFUNCTION | 0x10, /* without upvalues */
    HM_TAG_C_CLOSURE = LUA_TFUNCTION | 0x20 | HM_TAG_COLLECTED,
    HM_TAG_USERDATA = LUA_TUSERDATA | HM_TAG_COLLECTED,
};

typedef struct HmLuaTable HmLuaTable;
typedef struct HmLuaClosure HmLuaClosure;

typedef struct {
    void *next;
    uint8_t type, marks, reserved, length;
    unsigned hash;
    void *chain;
    char chars[];
} HmLuaShortString;

/* One that has no user values. */
typedef struct {
    void *next;
    uint8_t type, marks;
    unsigned short user_values;
    size_t size;
    HmLuaTable *metatable;
    union {
        LUAI_MAXALIGN;
    } contents;
} HmLuaUserdata;

typedef union {
    void *object;
    HmLuaTable *table;
    HmLuaShortString *string;
    HmLuaUserdata *userdata;
    HmLuaClosure *closure;
    lua_CFunction function;
    lua_Integer integer;
    lua_Number number;
} HmLuaPayload;

/* Lua keeps other things in the padding, so copy one with hm_value_copy. */
typedef struct {
    HmLuaPayload as;
    uint8_t tag;
} HmLuaValue;

typedef struct {
    HmLuaPayload value;
    uint8_t tag, key_tag;
    int next;
    HmLuaPayload key;
} HmLuaNode;

struct HmLuaClosure {
    void *next;
    uint8_t type, marks, upvalue_count;
    void *grey;
    lua_CFunction function;
    HmLuaValue upvalues[];
};

struct HmLuaTable {
    void *next;
    uint8_t type, marks, flags, node_bits;
    unsigned limit; /* `items` has this many at least, of which any may be nil */
    HmLuaValue *items;
    HmLuaNode *nodes, *last_free;
    HmLuaTable *metatable;
};

typedef struct HmLuaFrame {
    HmLuaValue *function, *top;
    struct HmLuaFrame *previous, *next;
    union {
        const void *instruction; /* of a Lua function */
        struct {
            void *continuation;
            ptrdiff_t handler;
            lua_KContext context;
        } of_c_function;
    };
    int transfer;
    short results; /* how many the caller takes, or LUA_MULTRET */
    unsigned short status;
} HmLuaFrame;

typedef struct {
    void *next;
    uint8_t type, marks, status, allows_hook;
    unsigned short frame_count;
    HmLuaValue *top;
    void *shared;
    HmLuaFrame *frame;
} HmLuaThread;

bool hm_layout_check(lua_State *lua, HmError *error);

#define HM_INLINE __attribute__((always_inline)) static inline

HM_INLINE HmLuaThread *hm_lua_thread(lua_State *lua) { return (HmLuaThread *)lua; }

/* Whether the caller of the running C function will see its result of that number, from 1. */
HM_INLINE bool hm_is_result_wanted(lua_State *lua, int number) {
    int results = hm_lua_thread(lua)->frame->results;
    return results < 0 || results >= number;
}

HM_INLINE bool hm_value_is_nil(const HmLuaValue *value) { return (value->tag & HM_TAG_TYPE) == LUA_TNIL; }

HM_INLINE void hm_value_copy(HmLuaValue *to, const HmLuaValue *from) {
    to->as = from->as;
    to->tag = from->tag;
}

HM_INLINE void hm_value_set_integer(HmLuaValue *value, lua_Integer integer) {
    value->as.integer = integer;
    value->tag = HM_TAG_INTEGER;
}

HM_INLINE void hm_value_set_boolean(HmLuaValue *value, bool truth) { value->tag = truth ? HM_TAG_TRUE : HM_TAG_FALSE; }

/* The value at an index of the stack, which is not a pseudo-index; or NULL past the top. */
HM_INLINE HmLuaValue *hm_stack_at(lua_State *lua, int index) {
    const HmLuaThread *thread = hm_lua_thread(lua);
    if (index < 0) return thread->top + index;
    HmLuaValue *value = thread->frame->function + index;
    return value < thread->top ? value : NULL;
}

/* The same, for any index, if the value has that tag. */
HM_INLINE HmLuaValue *hm_stack_tagged(lua_State *lua, int index, int tag) {
    HmLuaValue *value = index > LUA_REGISTRYINDEX ? hm_stack_at(lua, index) : NULL;
    return value && value->tag == tag ? value : NULL;
}

/* Pushes a value that the caller fills in at once. */
HM_INLINE HmLuaValue *hm_stack_push(lua_State *lua) { return hm_lua_thread(lua)->top++; }

/* An item of a table's array, from 1. NULL says nothing: the key may be elsewhere in the table. */
HM_INLINE HmLuaValue *hm_table_item(const HmLuaTable *table, lua_Integer key) {
    return (lua_Unsigned)key - 1 < table->limit ? &table->items[key - 1] : NULL;
}

/* True only if it has no key but those of hm_table_item. */
HM_INLINE bool hm_table_ends_at_limit(const HmLuaTable *table) {
    enum { HAS_ROOM_PAST_LIMIT = 0x80 }; /* in `marks` in 5.4.0, and then in `flags` */
    return !table->last_free && !((table->flags | table->marks) & HAS_ROOM_PAST_LIMIT);
}

HM_INLINE const HmLuaNode *hm_table_nodes_end(const HmLuaTable *table) {
    return table->nodes + ((size_t)1 << table->node_bits);
}

HM_INLINE bool hm_node_is_used(const HmLuaNode *node) { return (node->tag & HM_TAG_TYPE) != LUA_TNIL; }

/* The node that has, or once had, that key; or NULL. */
HM_INLINE const HmLuaNode *hm_table_node(const HmLuaTable *table, const HmLuaShortString *key) {
    for (const HmLuaNode *node = &table->nodes[key->hash & ((1U << table->node_bits) - 1)];; node += node->next) {
        if (node->key_tag == HM_TAG_SHORT_STRING && node->key.string == key) return node;
        if (!node->next) return NULL;
    }
}

#endif
