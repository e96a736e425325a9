/* `pairs` and `next` in an order that is the same in every process: whole numbers, fractions, strings byte by byte,
 * false, true, and then tables and scripts' functions as they were made. The engine's own objects are refused. */
#include <stdlib.h>
#include <string.h>

#include "sandbox/internal.h"

enum { FEW_KEYS = 32 };
enum { TABLE = 1, KEYS, COUNT, POSITION }; /* an iterator's upvalues; KEYS is nil for the keys 1 to COUNT */

typedef enum { WHOLE, FRACTION, STRING, BOOLEAN, OBJECT } KeyKind;

typedef struct {
    KeyKind kind;
    union {
        lua_Integer whole; /* or a boolean, or an object's serial number */
        lua_Number fraction;
        const char *chars; /* kept alive by the table */
    };
    size_t length;
    HmLuaValue value; /* of a string */
} Key;

static Key read_object_key(lua_State *lua, int index) {
    if (!lua_istable(lua, index) && (!lua_isfunction(lua, index) || lua_iscfunction(lua, index)))
        luaL_error(lua, "cannot go through a table with built-in functions or objects as keys: they have no "
                        "repeatable order (use a list, or names as keys)");
    return (Key){.kind = OBJECT, .whole = (lua_Integer)hm_sandbox_serial(lua_topointer(lua, index))};
}

static inline Key read_key(lua_State *lua, int index) {
    Key key = {.kind = WHOLE};
    int is_whole = 0;
    switch (lua_type(lua, index)) {
    case LUA_TSTRING:
        key.kind = STRING;
        key.chars = lua_tolstring(lua, index, &key.length);
        hm_value_copy(&key.value, hm_stack_at(lua, index));
        return key;
    case LUA_TNUMBER:
        key.whole = lua_tointegerx(lua, index, &is_whole);
        return is_whole ? key : (Key){.kind = FRACTION, .fraction = lua_tonumber(lua, index)};
    case LUA_TBOOLEAN: return (Key){.kind = BOOLEAN, .whole = lua_toboolean(lua, index)};
    default: return read_object_key(lua, index);
    }
}

/* An object cannot be found from its number, so `false` holds its place. */
static void push_key(lua_State *lua, const Key *key) {
    switch (key->kind) {
    case WHOLE: lua_pushinteger(lua, key->whole); break;
    case FRACTION: lua_pushnumber(lua, key->fraction); break;
    case STRING: hm_value_copy(hm_stack_push(lua), &key->value); break;
    case BOOLEAN: lua_pushboolean(lua, (int)key->whole); break;
    case OBJECT: lua_pushboolean(lua, false); break;
    }
}

static inline int compare_keys(const void *first, const void *second) {
    const Key *a = first, *b = second;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->kind == FRACTION) return (a->fraction > b->fraction) - (a->fraction < b->fraction);
    if (a->kind != STRING) return (a->whole > b->whole) - (a->whole < b->whole);
    if (*a->chars != *b->chars) return (unsigned char)*a->chars - (unsigned char)*b->chars;
    int order = memcmp(a->chars, b->chars, a->length < b->length ? a->length : b->length);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

static void sort_keys(Key *keys, int count) {
    if (count > FEW_KEYS) {
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
        return;
    }
    for (int i = 1; i < count; i++) {
        Key key = keys[i];
        int to = i;
        for (; to > 0 && compare_keys(&key, &keys[to - 1]) < 0; to--) keys[to] = keys[to - 1];
        keys[to] = key;
    }
}

/* One pass over a table. */
typedef struct {
    int count;
    bool is_list;      /* its keys are 1 to `count` */
    Key few[FEW_KEYS]; /* the first that were met */
} Survey;

static void survey_table(lua_State *lua, int table, Survey *survey) {
    lua_Integer highest = 0;
    survey->count = 0;
    survey->is_list = true;
    for (HmPairs each = hm_pairs(lua, table); hm_next_pair(&each); lua_pop(lua, 1)) {
        Key key = read_key(lua, -2);
        if (key.kind != WHOLE || key.whole < 1)
            survey->is_list = false;
        else if (key.whole > highest)
            highest = key.whole;
        if (survey->count < FEW_KEYS) survey->few[survey->count] = key;
        survey->count++;
    }
    if (highest != survey->count) survey->is_list = false;
}

/* Pushes the block that holds them. */
static Key *read_many_keys(lua_State *lua, int table, int *count) {
    Key *keys = lua_newuserdatauv(lua, (size_t)*count * sizeof *keys, 0);
    int found = 0;
    for (HmPairs each = hm_pairs(lua, table); hm_next_pair(&each); lua_pop(lua, 1))
        if (found < *count) keys[found++] = read_key(lua, -2);
    *count = found; /* fewer if the table is one of the engine's weak ones */
    return keys;
}

/* Puts the table's object keys in their places in the list on top of the stack. */
static void place_objects(lua_State *lua, int table, const Key *keys, int count) {
    int list = lua_gettop(lua);
    for (HmPairs each = hm_pairs(lua, table); hm_next_pair(&each); lua_pop(lua, 1)) {
        Key key = read_key(lua, -2);
        const Key *place = key.kind == OBJECT ? bsearch(&key, keys, (size_t)count, sizeof key, compare_keys) : NULL;
        if (!place) continue;
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, list, place - keys + 1);
    }
}

static void push_sorted_keys(lua_State *lua, int table, Survey *survey) {
    bool many = survey->count > FEW_KEYS;
    Key *keys = many ? read_many_keys(lua, table, &survey->count) : survey->few;
    sort_keys(keys, survey->count);
    lua_createtable(lua, survey->count, 0);
    for (int i = 0; i < survey->count; i++) {
        push_key(lua, &keys[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    if (survey->count && keys[survey->count - 1].kind == OBJECT) place_objects(lua, table, keys, survey->count);
    if (many) lua_remove(lua, -2);
}

lua_Integer hm_sandbox_push_keys(lua_State *lua, int index) {
    Survey survey;
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 5, NULL);
    survey_table(lua, index, &survey);
    push_sorted_keys(lua, index, &survey);
    return survey.count;
}

/* Passes over keys that have been removed since the loop began. */
static int iterate(lua_State *lua) {
    lua_Integer count = lua_tointeger(lua, lua_upvalueindex(COUNT));
    bool is_list = lua_isnil(lua, lua_upvalueindex(KEYS));
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(POSITION)) + 1; at <= count; at++) {
        lua_pushinteger(lua, at);
        lua_copy(lua, -1, lua_upvalueindex(POSITION));
        if (!is_list) lua_rawget(lua, lua_upvalueindex(KEYS));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(TABLE)) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    lua_pushnil(lua);
    return 1;
}

bool hm_sandbox_try_iterate(HmLuaClosure *iterator, HmLuaValue results[2]) {
    if (iterator->function != iterate) return false;
    const HmLuaValue *keys = &iterator->upvalues[KEYS - 1];
    const HmLuaTable *table = iterator->upvalues[TABLE - 1].as.table;
    lua_Integer *position = &iterator->upvalues[POSITION - 1].as.integer;
    if (*position >= iterator->upvalues[COUNT - 1].as.integer) {
        results[0].tag = results[1].tag = HM_TAG_NIL;
        return true;
    }
    HmLuaValue key = {{.integer = *position + 1}, HM_TAG_INTEGER}, value = {.tag = HM_TAG_NIL};
    if (!hm_value_is_nil(keys)) hm_value_copy(&key, &keys->as.table->items[*position]);
    const HmLuaNode *node = key.tag == HM_TAG_SHORT_STRING ? hm_table_node(table, key.as.string) : NULL;
    const HmLuaValue *item = key.tag == HM_TAG_INTEGER ? hm_table_item(table, key.as.integer) : NULL;
    if (node) value = (HmLuaValue){node->value, node->tag};
    if (item) hm_value_copy(&value, item);
    if (hm_value_is_nil(&value)) return false;
    ++*position;
    hm_value_copy(&results[0], &key);
    hm_value_copy(&results[1], &value);
    return true;
}

/* The length of a table that is all in its array, with no gap; or else -1. */
static int plain_length(const HmLuaTable *table) {
    unsigned length = 0;
    if (!hm_table_ends_at_limit(table)) return -1;
    while (length < table->limit && !hm_value_is_nil(&table->items[length])) length++;
    for (unsigned i = length; i < table->limit; i++)
        if (!hm_value_is_nil(&table->items[i])) return -1;
    return (int)length;
}

void hm_sandbox_push_iterator(lua_State *lua, int index) {
    Survey survey;
    lua_pushvalue(lua, index);
    int table = lua_gettop(lua);
    survey.count = plain_length(hm_stack_at(lua, table)->as.table);
    survey.is_list = survey.count >= 0;
    if (!survey.is_list) survey_table(lua, table, &survey);
    if (survey.is_list)
        lua_pushnil(lua);
    else
        push_sorted_keys(lua, table, &survey);
    lua_pushinteger(lua, survey.count);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, iterate, POSITION);
}

static int pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    const HmLuaValue *table = hm_stack_tagged(lua, 1, HM_TAG_TABLE);
    if ((!table || table->as.table->metatable) && luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    hm_sandbox_push_iterator(lua, 1);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/* Finds the least key of the table at index 1 that is greater than `after`, which may be NULL. */
static bool find_next_key(lua_State *lua, const Key *after, Key *least) {
    if (after && after->kind == WHOLE && after->whole < LUA_MAXINTEGER) {
        *least = (Key){.kind = WHOLE, .whole = after->whole + 1};
        if (lua_rawgeti(lua, 1, least->whole) != LUA_TNIL) return true;
    }
    bool found = false;
    for (HmPairs each = hm_pairs(lua, 1); hm_next_pair(&each); lua_pop(lua, 1)) {
        Key key = read_key(lua, -2);
        if ((after && compare_keys(&key, after) <= 0) || (found && compare_keys(&key, least) >= 0)) continue;
        *least = key;
        found = true;
    }
    return found;
}

static void push_object_key(lua_State *lua, const Key *wanted) {
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        Key key = read_key(lua, -1);
        if (compare_keys(&key, wanted) == 0) return;
    }
}

static int next(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    bool is_first = lua_isnoneornil(lua, 2);
    Key after = is_first ? (Key){0} : read_key(lua, 2), key;
    if (!find_next_key(lua, is_first ? NULL : &after, &key)) {
        lua_pushnil(lua);
        return 1;
    }
    (key.kind == OBJECT ? push_object_key : push_key)(lua, &key);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    return 2;
}

int hm_sandbox_next_item(lua_State *lua) {
    lua_Integer key = (lua_Integer)((lua_Unsigned)luaL_checkinteger(lua, 2) + 1);
    lua_pushinteger(lua, key);
    return lua_geti(lua, 1, key) == LUA_TNIL ? 1 : 2;
}

/* As Lua's own, with an iterator that can be recognised. */
static int ipairs(lua_State *lua) {
    if (lua_isnone(lua, 1)) luaL_checkany(lua, 1);
    lua_pushcfunction(lua, hm_sandbox_next_item);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

void hm_sandbox_add_iteration(lua_State *lua) {
    static const luaL_Reg FUNCTIONS[] = {{"pairs", pairs}, {"ipairs", ipairs}, {"next", next}, {NULL, NULL}};
    luaL_setfuncs(lua, FUNCTIONS, 0);
}
