/* The `table` library, with a stable sort, and with loops that are bounded and notice the time limit. */
#include "sandbox/internal.h"

enum { LONGEST_RUN = 1 << 24 };

static void check_list(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TUSERDATA) luaL_checktype(lua, index, LUA_TTABLE);
}

/* The number of items from `first` to `last`. */
static inline int check_run(lua_State *lua, lua_Integer first, lua_Integer last) {
    if (last < first) return 0;
    if ((lua_Unsigned)last - (lua_Unsigned)first >= LONGEST_RUN)
        luaL_error(lua, "the range %I to %I is past the limit of %d items", first, last, LONGEST_RUN);
    return (int)(last - first + 1);
}

static int check_length(lua_State *lua) {
    check_list(lua, 1);
    return check_run(lua, 1, luaL_len(lua, 1));
}

/* The last index of a range: the argument at `index`, or else the length of the list. */
static lua_Integer optional_last(lua_State *lua, int index) {
    return lua_isnoneornil(lua, index) ? luaL_len(lua, 1) : luaL_checkinteger(lua, index);
}

/* Like memmove. */
static void copy_items(lua_State *lua, int source, lua_Integer from, int target, lua_Integer to, int count) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    bool backwards = to > from && to <= from + (count - 1) && lua_rawequal(lua, source, target);
    for (int i = 0; i < count; i++) {
        int offset = backwards ? count - 1 - i : i;
        hm_sandbox_poll(sandbox);
        lua_geti(lua, source, from + offset);
        lua_seti(lua, target, to + offset);
    }
}

static int insert_item(lua_State *lua) {
    const HmLuaValue *list = lua_gettop(lua) == 2 ? hm_stack_tagged(lua, 1, HM_TAG_TABLE) : NULL;
    if (list && !list->as.table->metatable) {
        lua_rawseti(lua, 1, check_run(lua, 1, (lua_Integer)lua_rawlen(lua, 1)) + 1);
        return 0;
    }
    int end = check_length(lua) + 1, arguments = lua_gettop(lua);
    if (arguments != 2 && arguments != 3) return luaL_error(lua, "wrong number of arguments to 'insert'");
    lua_Integer at = arguments == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    if (at < end) copy_items(lua, 1, at, 1, at + 1, end - (int)at);
    lua_seti(lua, 1, at);
    return 0;
}

static int remove_item(lua_State *lua) {
    int length = check_length(lua);
    lua_Integer at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    lua_geti(lua, 1, at);
    if (at < length) copy_items(lua, 1, at + 1, 1, at, length - (int)at);
    lua_pushnil(lua);
    lua_seti(lua, 1, at < length ? length : at);
    return 1;
}

static int move_items(lua_State *lua) {
    int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    check_list(lua, 1);
    check_list(lua, target);
    lua_Integer from = luaL_checkinteger(lua, 2), last = luaL_checkinteger(lua, 3), to = luaL_checkinteger(lua, 4);
    int count = check_run(lua, from, last);
    if (count > 0) {
        luaL_argcheck(lua, to <= LUA_MAXINTEGER - (count - 1), 4, "destination wrap around");
        copy_items(lua, 1, from, target, to, count);
    }
    lua_pushvalue(lua, target);
    return 1;
}

static int join_items(lua_State *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    check_list(lua, 1);
    size_t gap_length = 0;
    const char *gap = luaL_optlstring(lua, 2, "", &gap_length);
    lua_Integer first = luaL_optinteger(lua, 3, 1);
    int count = check_run(lua, first, optional_last(lua, 4));
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (int i = 0; i < count; i++) {
        hm_sandbox_poll(sandbox);
        if (i > 0) luaL_addlstring(&text, gap, gap_length);
        lua_geti(lua, 1, first + i);
        if (!lua_isstring(lua, -1))
            return luaL_error(lua, "cannot join item %I of the list: it is a %s value", first + i,
                              luaL_typename(lua, -1));
        luaL_addvalue(&text);
    }
    luaL_pushresult(&text);
    return 1;
}

static int unpack_items(lua_State *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    check_list(lua, 1);
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    int count = check_run(lua, first, optional_last(lua, 3));
    if (!lua_checkstack(lua, count + 1)) return luaL_error(lua, "too many results to unpack");
    for (int i = 0; i < count; i++) {
        hm_sandbox_poll(sandbox);
        lua_geti(lua, 1, first + i);
    }
    return count;
}

/* The stack of a sort. It orders the indexes of a copy of the items, so that the list only changes if all goes well. */
enum { LIST = 1, COMPARISON, ITEMS, VALUES };

static bool comes_before(lua_State *lua, int a, int b) {
    bool plain = lua_isnil(lua, COMPARISON);
    const HmLuaTable *items = hm_stack_at(lua, ITEMS)->as.table;
    const HmLuaValue *first = hm_table_item(items, a), *second = hm_table_item(items, b);
    if (plain && first && second && first->tag == HM_TAG_INTEGER && second->tag == HM_TAG_INTEGER)
        return first->as.integer < second->as.integer;
    if (!plain) lua_pushvalue(lua, COMPARISON);
    lua_rawgeti(lua, ITEMS, a);
    lua_rawgeti(lua, ITEMS, b);
    if (!plain) lua_call(lua, 2, 1);
    bool before = plain ? lua_compare(lua, -2, -1, LUA_OPLT) : lua_toboolean(lua, -1);
    lua_pop(lua, plain ? 2 : 1);
    return before;
}

static void merge(HmSandbox *sandbox, const int *from, int *to, int start, int middle, int end) {
    int left = start, right = middle;
    for (int at = start; at < end; at++) {
        hm_sandbox_poll(sandbox);
        bool take_right = left == middle || (right < end && comes_before(sandbox->lua, from[right], from[left]));
        to[at] = take_right ? from[right++] : from[left++];
    }
}

static int at_most(int value, int limit) { return value < limit ? value : limit; }

/* Returns whichever of the two arrays ends up with the result. */
static const int *merge_sort(HmSandbox *sandbox, int *order, int *spare, int count) {
    for (int width = 1; width < count; width *= 2) {
        for (int start = 0; start < count; start += 2 * width)
            merge(sandbox, order, spare, start, at_most(start + width, count), at_most(start + 2 * width, count));
        int *merged = spare;
        spare = order;
        order = merged;
    }
    return order;
}

/* Fills the list from the table at `source`, in the order that sorts the items. */
static int sort_into_list(lua_State *lua, int source, int count) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    int *order = lua_newuserdatauv(lua, 2 * (size_t)count * sizeof *order, 0);
    for (int i = 0; i < count; i++) order[i] = i + 1;
    const int *sorted = merge_sort(sandbox, order, order + count, count);
    for (int i = 0; i < count; i++) {
        hm_sandbox_poll(sandbox);
        lua_rawgeti(lua, source, sorted[i]);
        lua_seti(lua, LIST, i + 1);
    }
    return 0;
}

static int sort_items(lua_State *lua) {
    int count = check_length(lua);
    if (!lua_isnoneornil(lua, COMPARISON)) luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    if (count < 2) return 0;
    lua_settop(lua, COMPARISON);
    lua_createtable(lua, count, 0);
    copy_items(lua, LIST, 1, ITEMS, 1, count);
    return sort_into_list(lua, ITEMS, count);
}

int hm_sandbox_sort_by_keys(lua_State *lua) {
    lua_pushnil(lua);
    lua_insert(lua, COMPARISON);
    return sort_into_list(lua, VALUES, check_run(lua, 1, (lua_Integer)lua_rawlen(lua, ITEMS)));
}

void hm_sandbox_add_lists(lua_State *lua) {
    static const luaL_Reg FUNCTIONS[] = {
        {"insert", insert_item},  {"remove", remove_item}, {"move", move_items}, {"concat", join_items},
        {"unpack", unpack_items}, {"sort", sort_items},    {NULL, NULL},
    };
    luaL_setfuncs(lua, FUNCTIONS, 0);
}
