/* The game's methods that list, count and sum the hexes, units and seats that pass a filter. */
#include "bind/filters.h"
#include "bind/places.h"

static int hexes(lua_State *lua) {
    if (hm_peek_integer(lua, 2) >= 0 && hm_has_places(hm_vm(lua)->rules))
        return hm_push_places_around(lua, HM_SCOPE_CELL);
    hm_select(lua, HM_SCOPE_CELL, 2);
    return hm_push_list(lua);
}

static int units(lua_State *lua) {
    HmInts *found = hm_select(lua, HM_SCOPE_UNIT, 2);
    for (int i = 0; i < found->count; i++) found->items[i] = hm_unit_in_slot(hm_vm(lua)->state, found->items[i]);
    return hm_push_list(lua);
}

static int count_units(lua_State *lua) {
    lua_pushinteger(lua, hm_select_count(lua, HM_SCOPE_UNIT, 2));
    return 1;
}

static int sum(lua_State *lua, HmScope scope) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    int field = hm_check_field(lua, 2, scope);
    if (state->rules->fields[field].type != HM_TYPE_INT || state->rules->fields[field].per_seat)
        hm_raisef(lua, "'%s' is not a plain number field, so it has no sum", state->rules->fields[field].name);
    const HmInts *found = hm_select(lua, scope, 3);
    lua_Integer total = 0;
    for (int i = 0; i < found->count; i++) total += hm_get(state, field, found->items[i]);
    lua_pushinteger(lua, total);
    return 1;
}

static int count_hexes(lua_State *lua) {
    lua_pushinteger(lua, hm_select_count(lua, HM_SCOPE_CELL, 2));
    return 1;
}

static int sum_hexes(lua_State *lua) { return sum(lua, HM_SCOPE_CELL); }
static int sum_units(lua_State *lua) { return sum(lua, HM_SCOPE_UNIT); }

static int list_seats(lua_State *lua, bool with_those_out) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    HmFilter filter = hm_check_filter(lua, 2, HM_SCOPE_PLAYER);
    HmInts *found = hm_start_list(lua);
    for (int seat = 1; seat <= state->seats; seat++)
        if ((with_those_out || !hm_is_out(state, seat)) && hm_filter_passes(state, &filter, seat))
            hm_ints_push(found, seat);
    return hm_push_list(lua);
}

static int seats(lua_State *lua) { return list_seats(lua, false); }
static int all_seats(lua_State *lua) { return list_seats(lua, true); }

static int allied(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    lua_pushboolean(lua,
                    hm_allied(state, hm_check_seat_number(lua, 2, HM_NOBODY), hm_check_seat_number(lua, 3, HM_NOBODY)));
    return 1;
}

static int list_by_alliance(lua_State *lua, bool allies) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    int seat = hm_check_seat_number(lua, 2, HM_NOBODY);
    HmInts *found = hm_start_list(lua);
    for (int other = 1; other <= state->seats; other++)
        if (hm_allied(state, seat, other) == allies && (allies || !hm_is_out(state, other))) hm_ints_push(found, other);
    return hm_push_list(lua);
}

static int team(lua_State *lua) { return list_by_alliance(lua, true); }
static int enemies(lua_State *lua) { return list_by_alliance(lua, false); }

const luaL_Reg hm_query_methods[] = {
    {"hexes", hexes}, {"count_hexes", count_hexes}, {"sum_hexes", sum_hexes},
    {"units", units}, {"count_units", count_units}, {"sum_units", sum_units},
    {"seats", seats}, {"all_seats", all_seats},     {"allied", allied},
    {"team", team},   {"enemies", enemies},         {0},
};
