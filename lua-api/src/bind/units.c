/* The game's methods that make, remove and find units. */
#include "bind/filters.h"
#include "bind/places.h"
#include "hexmoot/paths.h"
#include "private/stacks.h"

static int check_kind(lua_State *lua, const HmRules *rules) {
    if (rules->unit_kind == HM_NO_FIELD) return 0;
    lua_getfield(lua, 2, "kind");
    int kind = hm_check_value(lua, -1, rules->unit_kind);
    lua_pop(lua, 1);
    return kind;
}

static int add_unit(lua_State *lua) {
    HmState *state = hm_check_board(lua, HM_MAY_PLAN);
    if (!state->rules->has_units) hm_raisef(lua, "this game has no units: declare a rules.kind or a rules.unit_field");
    if (!lua_istable(lua, 2)) hm_raisef(lua, "write game:add_unit { owner = seat, at = hex, ... }");
    HmUnit unit = hm_unit_add(state, check_kind(lua, state->rules), HM_NOBODY, &hm_vm(lua)->error);
    if (!unit) hm_raise(lua);
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            hm_raisef(lua, "a unit's keys are the names of fields, not %s", hm_show(lua, -2));
        hm_assign(lua, hm_check_field(lua, -2, HM_SCOPE_UNIT), hm_unit_slot(state, unit), -1);
    }
    int depth = hm_private_rules(state->rules)->unit_depth; /* may have come before `at` */
    if (hm_has_stacks(state->rules) && lua_pushstring(lua, state->rules->fields[depth].name) &&
        lua_rawget(lua, 2) != LUA_TNIL)
        hm_assign(lua, depth, hm_unit_slot(state, unit), -1);
    lua_pushinteger(lua, unit);
    return 1;
}

static int remove_unit(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_PLAN);
    hm_unit_remove(state, hm_check_unit(lua, 2));
    return 0;
}

static int has_unit(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    lua_pushboolean(lua, hm_unit_slot(state, hm_optional_int(lua, 2, "a unit", HM_NO_UNIT)) >= 0);
    return 1;
}

/* Fills the VM's list from `first` on, with the units that pass the filter at stack index 3. */
static const HmInts *gather(lua_State *lua, const HmState *state, HmUnit first) {
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, 3, HM_SCOPE_UNIT);
    HmInts *units = hm_start_list(lua);
    if (hm_unit_slot(state, first) < 0) first = HM_NO_UNIT; /* the filter's metamethod has removed it */
    for (HmUnit unit = first; unit; unit = hm_next_unit(state, unit))
        if (hm_filter_passes(state, &filter, hm_unit_slot(state, unit))) hm_ints_push(units, unit);
    hm_arena_release(&state->rules->scratch, mark);
    return units;
}

/* The same for those on the side or corner at stack index 2. */
static const HmInts *gather_on_place(lua_State *lua, const HmState *state) {
    HmPlaceId place = hm_check_place(lua, 2);
    HmInts *units = hm_select(lua, HM_SCOPE_UNIT, 3);
    int kept = 0;
    for (int i = 0; i < units->count; i++) {
        HmUnit unit = units->items[kept] = hm_unit_in_slot(state, units->items[i]);
        kept += hm_unit_side_or_corner(state, unit) == place;
    }
    units->count = kept;
    return units;
}

static int units_at(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    if (hm_peek_side_or_corner(lua, 2))
        gather_on_place(lua, state);
    else
        gather(lua, state, hm_first_unit_at(state, hm_check_hex(lua, 2)));
    return hm_push_list(lua);
}

static int unit_at(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    bool is_off_hexes = hm_peek_side_or_corner(lua, 2);
    HmUnit unit = is_off_hexes ? HM_NO_UNIT : hm_first_unit_at(state, hm_check_hex(lua, 2));
    if (is_off_hexes || !lua_isnoneornil(lua, 3)) {
        const HmInts *units = is_off_hexes ? gather_on_place(lua, state) : gather(lua, state, unit);
        unit = units->count ? units->items[units->count - 1] : HM_NO_UNIT;
    } else if (unit) {
        for (HmUnit next; (next = hm_next_unit(state, unit));) unit = next;
    }
    hm_push_unit(lua, unit);
    return 1;
}

static HmInts *occupied_among(lua_State *lua, const HmState *state) {
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, 2, HM_SCOPE_UNIT);
    HmInts *hexes = hm_start_list(lua);
    hm_check_hexes(lua, 3, hexes);
    int kept = 0;
    for (int i = 0; i < hexes->count; i++)
        if (hm_is_occupied(state, hexes->items[i], &filter)) hexes->items[kept++] = hexes->items[i];
    hexes->count = kept;
    hm_arena_release(&state->rules->scratch, mark);
    return hexes;
}

static HmInts *occupied_anywhere(lua_State *lua, const HmState *state) {
    HmInts *found = hm_select(lua, HM_SCOPE_UNIT, 2);
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        HmHex hex = found->items[kept] = hm_get(state, state->rules->unit_at, found->items[i]);
        kept += hex != HM_NO_HEX;
    }
    found->count = kept;
    return found;
}

static int occupied(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    hm_ints_sort_unique(lua_isnoneornil(lua, 3) ? occupied_anywhere(lua, state) : occupied_among(lua, state));
    return hm_push_list(lua);
}

static int load_unit(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_PLAN);
    if (!hm_unit_load(state, hm_check_unit(lua, 2), hm_check_unit(lua, 3), &hm_vm(lua)->error)) hm_raise(lua);
    int place = hm_place_rules(state->rules)->unit_place;
    if (place != HM_NO_FIELD) hm_set(state, place, hm_unit_slot(state, hm_check_unit(lua, 2)), HM_NO_PLACE);
    return 0;
}

static int cargo(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    gather(lua, state, hm_first_cargo(state, hm_check_unit(lua, 2)));
    return hm_push_list(lua);
}

static int carrier(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    hm_push_unit(lua, hm_unit_carrier(state, hm_check_unit(lua, 2)));
    return 1;
}

const luaL_Reg hm_unit_methods[] = {
    {"add_unit", add_unit}, {"remove_unit", remove_unit},
    {"has_unit", has_unit}, {"units_at", units_at},
    {"unit_at", unit_at},   {"load_unit", load_unit},
    {"cargo", cargo},       {"carrier", carrier},
    {"occupied", occupied}, {0},
};
