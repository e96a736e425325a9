/* Lua's interpreter reaches a metamethod, or the iterator of a `for` loop, through these four of its own functions.
 * Where Lua is linked statically, the linker sends those calls here (see CMakeLists.txt), and the usual ones are
 * answered without a call frame, which is two thirds of their cost. Otherwise nothing uses this file, and the
 * metamethods give the same answers. The state need not be a sandbox's until a function has been recognised. */
#include "bind/in_place.h"

typedef const HmLuaValue *Find(lua_State *lua, const HmLuaValue *object, unsigned event);
typedef void Index(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object, const HmLuaValue *key,
                   HmLuaValue *result);
typedef void Assign(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object, const HmLuaValue *key,
                    const HmLuaValue *value);
typedef void Call(lua_State *lua, HmLuaValue *function, int results);

Find real_find __asm__("__real_luaT_gettmbyobj"), hm_shortcut_find __asm__("__wrap_luaT_gettmbyobj");
Index real_index __asm__("__real_luaT_callTMres"), hm_shortcut_index __asm__("__wrap_luaT_callTMres");
Assign real_assign __asm__("__real_luaT_callTM"), hm_shortcut_assign __asm__("__wrap_luaT_callTM");
Call real_call __asm__("__real_luaD_call"), hm_shortcut_call __asm__("__wrap_luaD_call");

HM_INLINE bool is_function(const HmLuaValue *value, lua_CFunction function) {
    return value->tag == HM_TAG_C_FUNCTION && value->as.function == function;
}

/* Lua's first two events are __index and __newindex, which an accessor's metatable also has as its items. */
const HmLuaValue *hm_shortcut_find(lua_State *lua, const HmLuaValue *object, unsigned event) {
    const HmLuaTable *metatable = object->tag == HM_TAG_USERDATA ? object->as.userdata->metatable : NULL;
    bool is_accessor = metatable && metatable->limit == 2 &&
                       (is_function(metatable->items, hm_read_column) || is_function(metatable->items, hm_read_record));
    return is_accessor && event < 2 ? &metatable->items[event] : real_find(lua, object, event);
}

/* It may raise an error for want of memory, but takes no step of the collector, and so leaves the stack in place. */
HmLuaShortString *new_string(lua_State *lua, const char *text) __asm__("luaS_new");

static bool try_read_name(lua_State *lua, const HmAccessor *column, const HmLuaValue *key, HmLuaValue *result) {
    const HmVm *vm = hm_vm(lua);
    int index = column->type == HM_TYPE_NAME && vm->may >= HM_MAY_READ ? hm_column_index(vm->state, column, key) : -1;
    if (index < 0) return false;
    HmLuaShortString *name = new_string(lua, hm_state_name(vm->state, hm_get(vm->state, column->field, index)));
    hm_value_copy(result, &(HmLuaValue){{.string = name}, name->type | HM_TAG_COLLECTED});
    return true;
}

__attribute__((noinline)) static void index_by_name(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object,
                                                    const HmLuaValue *key, HmLuaValue *result) {
    if (is_function(method, hm_read_record) && hm_try_read_record(hm_vm(lua), hm_accessor_in(object), key, result))
        return;
    if (is_function(method, hm_read_property) && hm_try_read_property(hm_vm(lua), key, result)) return;
    if (is_function(method, hm_read_column) && try_read_name(lua, hm_accessor_in(object), key, result)) return;
    real_index(lua, method, object, key, result);
}

void hm_shortcut_index(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object, const HmLuaValue *key,
                       HmLuaValue *result) {
    if (!is_function(method, hm_read_column) || !hm_try_read_column(hm_vm(lua), hm_accessor_in(object), key, result))
        index_by_name(lua, method, object, key, result);
}

__attribute__((noinline)) static void assign(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object,
                                             const HmLuaValue *key, const HmLuaValue *value) {
    if (!is_function(method, hm_write_column) || !hm_try_write_column(hm_vm(lua), hm_accessor_in(object), key, value))
        real_assign(lua, method, object, key, value);
}

/* The same, compiled apart for a number in a simulation, which takes half the registers and calls nothing. */
void hm_shortcut_assign(lua_State *lua, const HmLuaValue *method, const HmLuaValue *object, const HmLuaValue *key,
                        const HmLuaValue *value) {
    if (is_function(method, hm_write_column) && value->tag == HM_TAG_INTEGER) {
        const HmVm *vm = hm_vm(lua);
        const HmAccessor *column = hm_accessor_in(object);
        bool is_usual =
            vm->may >= HM_MAY_PLAN && !vm->state->journal.on && column->scope == HM_SCOPE_CELL && !column->seat;
        if (is_usual && hm_try_write_column(vm, column, key, value)) return;
    }
    assign(lua, method, object, key, value);
}

HM_INLINE bool is_list(const HmLuaValue *value) {
    const HmLuaTable *metatable = value->tag == HM_TAG_TABLE ? value->as.table->metatable : NULL;
    return metatable && metatable->limit && is_function(metatable->items, hm_next_value);
}

/* `call` is the iterator, its state and the previous value. Returns whether a key and a value have taken their place.
 */
HM_INLINE bool try_next_item(HmLuaValue *call) {
    if (call[1].tag != HM_TAG_TABLE || call[2].tag != HM_TAG_INTEGER) return false;
    const HmLuaTable *table = call[1].as.table;
    lua_Integer key = (lua_Integer)((lua_Unsigned)call[2].as.integer + 1);
    const HmLuaValue *item = hm_table_item(table, key);
    if (item && !hm_value_is_nil(item)) {
        hm_value_set_integer(&call[0], key);
        hm_value_copy(&call[1], item);
        return true;
    }
    if ((!item && !hm_table_ends_at_limit(table)) || (table->metatable && !is_list(&call[1]))) return false;
    call[0].tag = call[1].tag = HM_TAG_NIL;
    return true;
}

HM_INLINE void finish_call(lua_State *lua, HmLuaValue *function, int results) {
    hm_lua_thread(lua)->top = function + results;
}

__attribute__((noinline)) static void call_closure(lua_State *lua, HmLuaValue *function, int results) {
    if (hm_sandbox_try_iterate(function->as.closure, function))
        finish_call(lua, function, results);
    else
        real_call(lua, function, results);
}

HM_INLINE bool try_step(lua_State *lua, HmLuaValue *call) {
    if (!is_list(call)) return is_function(call, hm_sandbox_next_item) && try_next_item(call);
    if (!hm_try_next_value(hm_vm(lua), call[0].as.table, &call[2], &call[0])) return false;
    call[1].tag = HM_TAG_NIL;
    return true;
}

void hm_shortcut_call(lua_State *lua, HmLuaValue *function, int results) {
    bool is_step = hm_lua_thread(lua)->top == function + 3 && (results == 1 || results == 2);
    if (is_step && try_step(lua, function))
        finish_call(lua, function, results);
    else if (is_step && function->tag == HM_TAG_C_CLOSURE)
        call_closure(lua, function, results);
    else
        real_call(lua, function, results);
}
