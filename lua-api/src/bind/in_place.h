/* The usual reads and writes of fields and properties, and the usual step of a loop over a list, on values in place.
 * None raises an error or allocates. Each returns false, having done nothing, for whatever is unusual or wrong: the
 * metamethod then takes the long way, which explains. */
#ifndef HEXMOOT_BIND_IN_PLACE_H
#define HEXMOOT_BIND_IN_PLACE_H

#include "bind/bind.h"

/* What `game.cells.owner` holds, or with only a scope, `game.vars`. */
typedef struct {
    int field;
    int seat; /* whose part of a per_seat field this is, or 0 */
    HmScope scope;
    HmType type;
    int32_t min, max; /* of an int */
} HmAccessor;

/* The metamethods. */
int hm_read_column(lua_State *lua);
int hm_write_column(lua_State *lua);
int hm_read_record(lua_State *lua);
int hm_read_property(lua_State *lua);
int hm_next_value(lua_State *lua); /* which is also item 1 of the lists' metatable */

bool hm_try_read_property(const HmVm *vm, const HmLuaValue *key, HmLuaValue *result);

HM_INLINE const HmAccessor *hm_accessor_in(const HmLuaValue *value) {
    return (const HmAccessor *)&value->as.userdata->contents;
}

/* The column's index for a key, or -1. */
HM_INLINE int hm_column_index(const HmState *state, const HmAccessor *column, const HmLuaValue *key) {
    if (key->tag != HM_TAG_INTEGER) return -1;
    lua_Integer number = key->as.integer;
    if (column->scope == HM_SCOPE_UNIT) return hm_unit_slot(state, number);
    if (column->scope == HM_SCOPE_PLAYER) return number >= 1 && number <= state->seats ? (int)number : -1;
    if (column->scope != HM_SCOPE_CELL || !state->board || !hm_board_has(state->board, number)) return -1;
    if (!column->seat) return (int)number;
    return column->seat <= state->seats ? (column->seat - 1) * state->board->size + (int)number : -1;
}

HM_INLINE bool hm_try_give_value(const HmVm *vm, int field, HmType type, int32_t value, HmLuaValue *result) {
    if (__builtin_expect(type == HM_TYPE_INT || type == HM_TYPE_SEAT, true)) {
        hm_value_set_integer(result, value);
        return true;
    }
    if (type == HM_TYPE_NAME || type == HM_TYPE_PILE) return false;
    if (type == HM_TYPE_ENUM)
        hm_value_copy(result, &vm->choices[field][value]);
    else if (type == HM_TYPE_BOOL)
        hm_value_set_boolean(result, value);
    else if ((type == HM_TYPE_HEX && value == HM_NO_HEX) ||
             (type == HM_TYPE_UNIT && hm_unit_slot(vm->state, value) < 0))
        result->tag = HM_TAG_NIL;
    else
        hm_value_set_integer(result, value);
    return true;
}

HM_INLINE bool hm_try_read_column(const HmVm *vm, const HmAccessor *column, const HmLuaValue *key, HmLuaValue *result) {
    int index = vm->may >= HM_MAY_READ ? hm_column_index(vm->state, column, key) : -1;
    return index >= 0 &&
           hm_try_give_value(vm, column->field, column->type, hm_get(vm->state, column->field, index), result);
}

HM_INLINE bool hm_try_read_record(const HmVm *vm, const HmAccessor *record, const HmLuaValue *key, HmLuaValue *result) {
    int field = vm->may >= HM_MAY_READ ? hm_find_name(vm, key, (int)record->scope) : -1;
    return field >= 0 &&
           hm_try_give_value(vm, field, vm->rules->fields[field].type, hm_get(vm->state, field, 0), result);
}

HM_INLINE bool hm_try_take_value(const HmVm *vm, const HmAccessor *column, const HmLuaValue *given, int32_t *value) {
    if (given->tag == HM_TAG_INTEGER) {
        lua_Integer number = given->as.integer;
        *value = (int32_t)number;
        if (column->type == HM_TYPE_SEAT) return number >= HM_NOBODY && number <= vm->state->seats;
        return column->type == HM_TYPE_INT && number >= column->min && number <= column->max;
    }
    if (column->type == HM_TYPE_ENUM) return (*value = hm_find_name(vm, given, HM_CHOICES_OF + column->field)) >= 0;
    *value = given->tag == HM_TAG_TRUE;
    return column->type == HM_TYPE_BOOL && (given->tag & HM_TAG_TYPE) == LUA_TBOOLEAN;
}

/* A journal that has to grow asks the memory limit, whose error is placed by the call stack: that is left too. */
HM_INLINE bool hm_try_write_column(const HmVm *vm, const HmAccessor *column, const HmLuaValue *key,
                                   const HmLuaValue *given) {
    HmState *state = vm->state;
    int32_t value;
    int index = vm->may >= HM_MAY_PLAN ? hm_column_index(state, column, key) : -1;
    if (index < 0 || !hm_try_take_value(vm, column, given, &value)) return false;
    if (state->journal.on && state->journal.count == state->journal.capacity) return false;
    hm_set(state, column->field, index, value);
    return true;
}

/* Where a loop over the list last was. It only saves searching: the values all differ, so it cannot change an answer.
 */
HM_INLINE lua_Integer *hm_list_hint(HmVm *vm, const void *list) {
    return &vm->list_hints[((uint32_t)((uintptr_t)list >> 4) * 0x9E3779B1U >> 24) % HM_LIST_HINTS];
}

/* The value after `previous` in a list of numbers. */
HM_INLINE bool hm_try_next_value(HmVm *vm, const HmLuaTable *list, const HmLuaValue *previous, HmLuaValue *result) {
    lua_Integer *hint = hm_list_hint(vm, list), index = 0;
    if (!hm_value_is_nil(previous)) {
        const HmLuaValue *item = hm_table_item(list, index = *hint);
        if (!item || previous->tag != HM_TAG_INTEGER || item->tag != HM_TAG_INTEGER ||
            item->as.integer != previous->as.integer)
            return false;
    }
    const HmLuaValue *next = hm_table_item(list, index + 1);
    if (!next && !hm_table_ends_at_limit(list)) return false;
    *hint = index + 1;
    if (next && !hm_value_is_nil(next))
        hm_value_copy(result, next);
    else
        result->tag = HM_TAG_NIL;
    return true;
}

#endif
