/* Fields as scripts see them: `game.cells.owner[hex]`, `game.vars.storm`, `game.settings.size`. */
#include <string.h>

#include "bind/bind.h"

typedef struct {
    int field;
    int seat; /* whose part of a per_seat field this is, or 0 */
    HmScope scope;
    bool is_number, is_bool;
    int32_t min, max; /* of a number, where the seats of the game are not the limit */
    bool is_seat;
} Column;

static int check_side(lua_State *lua, const HmState *state, int index) {
    HmHex a;
    HmHex b;
    if (lua_isinteger(lua, index) && state->board && hm_side_hexes(state->board, lua_tointeger(lua, index), &a, &b))
        return (int)lua_tointeger(lua, index);
    hm_raisef(lua, "%s is not a side: game:side(a, b) gives the one between two hexes", hm_show(lua, index));
}

/* The column's index for the key at stack index 2. */
__attribute__((noinline)) static int explain_index(lua_State *lua, const HmState *state, const Column *column) {
    switch (column->scope) {
    case HM_SCOPE_CELL:
        if (column->seat > state->seats)
            hm_raisef(lua, "%d is not a seat: this game has 1 to %d", column->seat, state->seats);
        HmHex hex = hm_check_hex(lua, 2);
        return column->seat ? (column->seat - 1) * hm_vm(lua)->state->board->size + hex : hex;
    case HM_SCOPE_SIDE: return check_side(lua, state, 2);
    case HM_SCOPE_UNIT: return hm_unit_slot(state, hm_check_unit(lua, 2));
    default: return hm_check_seat_number(lua, 2, 1);
    }
}

/* The same, without a call for the usual keys. */
static inline int check_index(lua_State *lua, const HmState *state, const Column *column) {
    lua_Integer key = hm_peek_integer(lua, 2);
    if (column->scope == HM_SCOPE_CELL && state->board && hm_board_has(state->board, key)) {
        if (!column->seat) return (int)key;
        if (column->seat <= state->seats) return (column->seat - 1) * state->board->size + (int)key;
    }
    int slot = column->scope == HM_SCOPE_UNIT ? hm_unit_slot(state, key) : -1;
    if (slot >= 0) return slot;
    if (column->scope == HM_SCOPE_PLAYER && key >= 1 && key <= state->seats) return (int)key;
    return explain_index(lua, state, column);
}

static int read_column(lua_State *lua) {
    const Column *column = lua_touserdata(lua, 1);
    const HmState *state = hm_state_for(lua, HM_MAY_READ);
    int32_t value = hm_get(state, column->field, check_index(lua, state, column));
    if (column->is_number)
        lua_pushinteger(lua, value);
    else if (column->is_bool)
        lua_pushboolean(lua, value);
    else
        hm_push_value(lua, column->field, value);
    return 1;
}

void hm_assign(lua_State *lua, int field, int index, int value_at) {
    HmVm *vm = hm_vm(lua);
    HmState *state = hm_state_for(lua, HM_MAY_PLAN);
    const HmField *declared = &vm->rules->fields[field];
    if (declared->type == HM_TYPE_NAME &&
        strcmp(hm_check_text(lua, value_at, declared->name), hm_state_name(state, hm_get(state, field, index))) == 0)
        return;
    int32_t value = hm_check_value(lua, value_at, field);
    if (declared->type == HM_TYPE_INT && !hm_field_accepts(declared, value, &vm->error)) hm_raise(lua);
    if (field == vm->rules->unit_at)
        hm_unit_place(state, hm_unit_in_slot(state, index), value);
    else
        hm_set(state, field, index, value);
}

static int write_column(lua_State *lua) {
    const Column *column = lua_touserdata(lua, 1);
    HmState *state = hm_state_for(lua, HM_MAY_PLAN);
    int index = check_index(lua, state, column);
    lua_Integer number = column->is_number ? hm_peek_integer(lua, 3) : LUA_MININTEGER;
    if (number >= column->min && number <= (column->is_seat ? state->seats : column->max))
        hm_set(state, column->field, index, (int32_t)number);
    else if (column->is_bool && lua_isboolean(lua, 3))
        hm_set(state, column->field, index, lua_toboolean(lua, 3));
    else
        hm_assign(lua, column->field, index, 3);
    return 0;
}

static int read_record(lua_State *lua) {
    const Column *record = lua_touserdata(lua, 1);
    int field = hm_check_field(lua, 2, record->scope);
    hm_push_value(lua, field, hm_get(hm_state_for(lua, HM_MAY_READ), field, 0));
    return 1;
}

static int write_record(lua_State *lua) {
    const Column *record = lua_touserdata(lua, 1);
    int field = hm_check_field(lua, 2, record->scope);
    if (record->scope == HM_SCOPE_SETTING) hm_raisef(lua, "a setting cannot change during a game: use a game field");
    hm_assign(lua, field, 0, 3);
    return 0;
}

static int push_accessor(lua_State *lua, Column column, const char *type, lua_CFunction read, lua_CFunction write) {
    *(Column *)lua_newuserdatauv(lua, sizeof column, 0) = column;
    if (luaL_newmetatable(lua, type)) {
        const luaL_Reg metamethods[] = {{"__index", read}, {"__newindex", write}, {0}};
        luaL_setfuncs(lua, metamethods, 0);
        lua_pushstring(lua, type);
        lua_setfield(lua, -2, "__metatable");
    }
    lua_setmetatable(lua, -2);
    return 1;
}

static int new_column(lua_State *lua) {
    int index = (int)lua_tointeger(lua, 1);
    const HmField *field = &hm_vm(lua)->rules->fields[index];
    Column column = {.field = index, .seat = (int)lua_tointeger(lua, 2), .scope = field->scope, .max = field->max};
    column.is_bool = field->type == HM_TYPE_BOOL;
    column.is_seat = field->type == HM_TYPE_SEAT;
    column.is_number = column.is_seat || field->type == HM_TYPE_INT;
    column.min = column.is_seat ? HM_NOBODY : field->min > -INT32_MAX ? field->min : -INT32_MAX;
    return push_accessor(lua, column, "field", read_column, write_column);
}

static int new_record(lua_State *lua) {
    bool is_settings = strcmp(luaL_checkstring(lua, 1), hm_scope_names[HM_SCOPE_SETTING]) == 0;
    return push_accessor(lua, (Column){.scope = is_settings ? HM_SCOPE_SETTING : HM_SCOPE_GAME}, "fields", read_record,
                         write_record);
}

const luaL_Reg hm_field_natives[] = {{"column", new_column}, {"record", new_record}, {0}};
