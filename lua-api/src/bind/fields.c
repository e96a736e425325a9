/* Fields as scripts see them: `game.cells.owner[hex]`, `game.vars.storm`, `game.settings.size`. */
#include <string.h>

#include "bind/cards.h"
#include "bind/in_place.h"
#include "bind/places.h"
#include "private/stacks.h"

static int check_side(lua_State *lua, const HmState *state, int index) {
    HmHex a;
    HmHex b;
    if (hm_has_places(state->rules)) return hm_place_index(hm_check_place_of(lua, index, HM_SCOPE_SIDE));
    if (lua_isinteger(lua, index) && state->board && hm_side_hexes(state->board, lua_tointeger(lua, index), &a, &b))
        return (int)lua_tointeger(lua, index);
    hm_raisef(lua, "%s is not a side: game:side(a, b) gives the one between two hexes", hm_show(lua, index));
}

/* The column's index for the key at stack index 2. */
static int check_index(lua_State *lua, const HmState *state, const HmAccessor *column) {
    switch (column->scope) {
    case HM_SCOPE_CELL:
        if (column->seat > state->seats)
            hm_raisef(lua, "%d is not a seat: this game has 1 to %d", column->seat, state->seats);
        HmHex hex = hm_check_hex(lua, 2);
        return column->seat ? (column->seat - 1) * hm_vm(lua)->state->board->size + hex : hex;
    case HM_SCOPE_SIDE: return check_side(lua, state, 2);
    case HM_SCOPE_CORNER: return hm_place_index(hm_check_place_of(lua, 2, HM_SCOPE_CORNER));
    case HM_SCOPE_UNIT: return hm_unit_slot(state, hm_check_unit(lua, 2));
    default: return hm_check_seat_number(lua, 2, 1);
    }
}

static int push_field(lua_State *lua, const HmState *state, int field, int index) {
    if (state->rules->fields[field].type == HM_TYPE_PILE)
        hm_push_pile(lua, (HmPilePlace){field, index});
    else
        hm_push_value(lua, field, hm_get(state, field, index));
    return 1;
}

int hm_read_column(lua_State *lua) {
    HmLuaValue *key = hm_stack_at(lua, -1);
    const HmAccessor *column = hm_accessor_in(key - 1);
    if (hm_try_read_column(hm_vm(lua), column, key, key)) return 1;
    const HmState *state = hm_state_for(lua, HM_MAY_READ);
    return push_field(lua, state, column->field, check_index(lua, state, column));
}

void hm_assign(lua_State *lua, int field, int index, int value_at) {
    HmVm *vm = hm_vm(lua);
    HmState *state = hm_state_for(lua, HM_MAY_PLAN);
    const HmField *declared = &vm->rules->fields[field];
    if (declared->type == HM_TYPE_PILE) {
        hm_assign_pile(lua, (HmPilePlace){field, index}, value_at);
        return;
    }
    if (declared->type == HM_TYPE_NAME &&
        strcmp(hm_check_text(lua, value_at, declared->name), hm_state_name(state, hm_get(state, field, index))) == 0)
        return;
    int32_t value = hm_check_value(lua, value_at, field);
    if (declared->type == HM_TYPE_INT && !hm_field_accepts(declared, value, &vm->error)) hm_raise(lua);
    if (field == vm->rules->unit_at || (field == hm_place_rules(vm->rules)->unit_place && value != HM_NO_PLACE))
        hm_unit_put(state, hm_unit_in_slot(state, index), value);
    else if (hm_is_depth_field(vm->rules, field))
        hm_unit_set_depth(state, hm_unit_in_slot(state, index), value);
    else
        hm_set(state, field, index, value);
}

int hm_write_column(lua_State *lua) {
    const HmLuaValue *value = hm_stack_at(lua, -1);
    const HmAccessor *column = hm_accessor_in(value - 2);
    if (!hm_try_write_column(hm_vm(lua), column, value - 1, value))
        hm_assign(lua, column->field, check_index(lua, hm_state_for(lua, HM_MAY_PLAN), column), 3);
    return 0;
}

int hm_read_record(lua_State *lua) {
    int field = hm_check_field(lua, 2, hm_accessor_in(hm_stack_at(lua, -2))->scope);
    return push_field(lua, hm_state_for(lua, HM_MAY_READ), field, 0);
}

static int write_record(lua_State *lua) {
    const HmAccessor *record = lua_touserdata(lua, 1);
    int field = hm_check_field(lua, 2, record->scope);
    if (record->scope == HM_SCOPE_SETTING) hm_raisef(lua, "a setting cannot change during a game: use a game field");
    hm_assign(lua, field, 0, 3);
    return 0;
}

static void make_metatable(lua_State *lua, const char *type, lua_CFunction read, lua_CFunction write) {
    const luaL_Reg metamethods[] = {{"__index", read}, {"__newindex", write}, {0}};
    lua_createtable(lua, 2, 4);
    luaL_setfuncs(lua, metamethods, 0);
    for (int i = 0; metamethods[i].name; i++) { /* for shortcuts.c */
        lua_pushcfunction(lua, metamethods[i].func);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushstring(lua, type);
    lua_setfield(lua, -2, "__name");
    lua_pushstring(lua, type);
    lua_setfield(lua, -2, "__metatable");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, type);
}

static int push_accessor(lua_State *lua, HmAccessor column, const char *type, lua_CFunction read, lua_CFunction write) {
    *(HmAccessor *)lua_newuserdatauv(lua, sizeof column, 0) = column;
    if (luaL_getmetatable(lua, type) == LUA_TNIL) {
        lua_pop(lua, 1);
        make_metatable(lua, type, read, write);
    }
    lua_setmetatable(lua, -2);
    return 1;
}

static int new_column(lua_State *lua) {
    int index = (int)lua_tointeger(lua, 1);
    const HmField *field = &hm_vm(lua)->rules->fields[index];
    HmAccessor column = {
        .field = index, .seat = (int)lua_tointeger(lua, 2), .scope = field->scope, .type = field->type};
    column.min = field->min > -INT32_MAX ? field->min : -INT32_MAX;
    column.max = hm_is_depth_field(hm_vm(lua)->rules, index) ? -1 : field->max; /* so that hm_assign has every write */
    return push_accessor(lua, column, "field", hm_read_column, hm_write_column);
}

static int new_record(lua_State *lua) {
    bool is_settings = strcmp(luaL_checkstring(lua, 1), hm_scope_names[HM_SCOPE_SETTING]) == 0;
    return push_accessor(lua, (HmAccessor){.scope = is_settings ? HM_SCOPE_SETTING : HM_SCOPE_GAME}, "fields",
                         hm_read_record, write_record);
}

const luaL_Reg hm_field_natives[] = {{"column", new_column}, {"record", new_record}, {0}};
