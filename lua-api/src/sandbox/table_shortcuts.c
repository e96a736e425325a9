/* The usual ways in which a table is given its first room and its first keys, as for a filter such as `{ owner = seat
 * }`. The linker sends the calls here, as for bind/shortcuts.c. This follows ltable.c of Lua 5.4.4 to 5.4.8. */
#include "sandbox/layout.h"

enum { TAG_EMPTY = LUA_TNIL | 0x10, TAG_ABSENT = LUA_TNIL | 0x20 }; /* a slot without a value; and no slot at all */
enum { MARK_BLACK = 1 << 5 };                                       /* the collector has been through it */
enum { MOST_USUAL_SIZE = 1 << 20 };

typedef void Resize(lua_State *lua, HmLuaTable *table, unsigned items, unsigned nodes);
typedef void Store(lua_State *lua, HmLuaTable *table, const HmLuaValue *key, const HmLuaValue *slot,
                   const HmLuaValue *value);
typedef const void *Find(const HmLuaTable *table, const HmLuaShortString *key);

Resize real_resize __asm__("__real_luaH_resize"), hm_shortcut_resize __asm__("__wrap_luaH_resize");
Store real_store __asm__("__real_luaH_finishset"), hm_shortcut_store __asm__("__wrap_luaH_finishset");
Find real_find_name __asm__("__real_luaH_getstr"), hm_shortcut_find_name __asm__("__wrap_luaH_getstr");

/* Raises an error if there is no memory. */
void *allocate(lua_State *lua, size_t size, int type) __asm__("luaM_malloc_");

__attribute__((noinline)) static void make_items(lua_State *lua, HmLuaTable *table, unsigned count) {
    HmLuaValue *items = allocate(lua, count * sizeof *items, 0);
    for (HmLuaValue *item = items; item < items + count; item++) item->tag = TAG_EMPTY;
    table->items = items;
    table->limit = count;
}

__attribute__((noinline)) static void make_nodes(lua_State *lua, HmLuaTable *table, unsigned count) {
    int bits = 31 - __builtin_clz(2 * count - 1);
    HmLuaNode *nodes = allocate(lua, sizeof *nodes << bits, 0), *end = nodes + ((size_t)1 << bits);
    for (HmLuaNode *node = nodes; node < end; node++) {
        node->tag = TAG_EMPTY;
        node->key_tag = HM_TAG_NIL;
        node->next = 0;
    }
    table->nodes = nodes;
    table->node_bits = (uint8_t)bits;
    table->last_free = end;
}

void hm_shortcut_resize(lua_State *lua, HmLuaTable *table, unsigned items, unsigned nodes) {
    if (table->items || table->last_free || !items == !nodes || (items | nodes) > MOST_USUAL_SIZE)
        real_resize(lua, table, items, nodes);
    else if (items)
        make_items(lua, table, items);
    else
        make_nodes(lua, table, nodes);
}

HM_INLINE void fill_node(HmLuaNode *node, const HmLuaValue *key, const HmLuaValue *value) {
    node->key = key->as;
    node->key_tag = key->tag;
    node->value = value->as;
    node->tag = value->tag;
}

/* The table ends up as the library's count of its keys would leave it, which matters to `#` where there are holes. */
__attribute__((noinline)) static void store_first(lua_State *lua, HmLuaTable *table, const HmLuaValue *key,
                                                  const HmLuaValue *value) {
    if (key->as.integer == 1) {
        make_items(lua, table, 1);
        hm_value_copy(table->items, value);
    } else {
        make_nodes(lua, table, 1);
        fill_node(table->nodes, key, value);
    }
}

/* A new name goes straight into its own node, if that is free and the collector need not be told of the key. */
void hm_shortcut_store(lua_State *lua, HmLuaTable *table, const HmLuaValue *key, const HmLuaValue *slot,
                       const HmLuaValue *value) {
    bool is_new = slot->tag == TAG_ABSENT && !hm_value_is_nil(value);
    bool is_name = is_new && key->tag == HM_TAG_SHORT_STRING && table->last_free && !(table->marks & MARK_BLACK);
    HmLuaNode *node = is_name ? &table->nodes[key->as.string->hash & ((1U << table->node_bits) - 1)] : NULL;
    if (node && !hm_node_is_used(node))
        fill_node(node, key, value);
    else if (is_new && key->tag == HM_TAG_INTEGER && !table->last_free && !table->items)
        store_first(lua, table, key, value);
    else
        real_store(lua, table, key, slot, value);
}

/* How a method is found. A node starts with its value. */
const void *hm_shortcut_find_name(const HmLuaTable *table, const HmLuaShortString *key) {
    const HmLuaNode *node = key->type == LUA_TSTRING ? hm_table_node(table, key) : NULL;
    return node ? node : real_find_name(table, key);
}
