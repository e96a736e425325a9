/* The game's methods that list, count and sum the hexes, units and seats that pass a filter. */
#include "bind/bind.h"

static void read_range(lua_State *lua, HmCondition *condition) {
    static const char *const keys[] = {"min", "max", NULL};
    hm_check_options(lua, -1, "a filter's range", keys);
    lua_getfield(lua, -1, "min");
    lua_getfield(lua, -2, "max");
    bool is_open = lua_isnil(lua, -2) && lua_isnil(lua, -1); /* an empty list, which nothing is in */
    condition->min = hm_optional_int(lua, -2, "min", is_open ? INT32_MAX : INT32_MIN);
    condition->max = hm_optional_int(lua, -1, "max", is_open ? INT32_MIN : INT32_MAX);
    lua_pop(lua, 2);
}

/* From the field's name and the wanted value, on top of the stack. */
static HmCondition read_condition(lua_State *lua, HmScope scope) {
    HmCondition condition = {.field = hm_check_field(lua, -2, scope)};
    const HmField *field = &hm_vm(lua)->rules->fields[condition.field];
    if (field->per_seat || field->type == HM_TYPE_NAME)
        hm_raisef(lua, "a filter cannot test '%s': do that in a loop", field->name);
    if (!lua_istable(lua, -1)) {
        condition.min = condition.max = hm_check_value(lua, -1, condition.field);
    } else if (lua_rawlen(lua, -1) == 0) {
        read_range(lua, &condition);
    } else {
        condition.allowed_count = (int)(lua_rawlen(lua, -1) & INT32_MAX);
        int32_t *allowed = hm_take(lua, (size_t)condition.allowed_count, sizeof *allowed);
        for (int i = 0; i < condition.allowed_count; i++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, -1, i + 1);
            allowed[i] = hm_check_value(lua, -1, condition.field);
        }
        condition.allowed = allowed;
    }
    return condition;
}

static void make_room(lua_State *lua, HmFilter *filter, int room) {
    HmCondition *conditions = hm_take(lua, (size_t)room, sizeof *conditions);
    for (int i = 0; i < filter->count; i++) conditions[i] = filter->conditions[i];
    filter->conditions = conditions;
}

HmFilter hm_check_filter(lua_State *lua, int index, HmScope scope) {
    HmFilter filter = {0};
    if (lua_isnoneornil(lua, index)) return filter;
    if (!lua_istable(lua, index))
        hm_raisef(lua, "a filter is a table such as { owner = 1 }, not %s", hm_show(lua, index));
    index = lua_absindex(lua, index);
    int room = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            hm_raisef(lua, "a filter's keys are the names of fields, not %s", hm_show(lua, -2));
        if (filter.count == room) make_room(lua, &filter, room = 2 * room + 4);
        filter.conditions[filter.count++] = read_condition(lua, scope);
    }
    return filter;
}

/* Keeps the indexes at which the condition is met, without a branch on the answer. */
static void narrow(HmInts *indexes, const HmState *state, HmCondition condition) {
    const int32_t *values = hm_values(state, condition.field);
    int32_t *items = indexes->items;
    int kept = 0;
    for (int i = 0, count = indexes->count; i < count; i++) {
        int32_t value = values[items[i]];
        items[kept] = items[i];
        kept += condition.allowed ? hm_condition_met(&condition, value)
                                  : (value >= condition.min) & (value <= condition.max);
    }
    indexes->count = kept;
}

/* Writes the indexes below `length` that meet a condition on a range, or all if that is NULL. Returns how many. */
static int list_in_range(int32_t *items, int length, const HmState *state, const HmCondition *range) {
    int count = 0;
    if (!range) {
        for (; count < length; count++) items[count] = count;
    } else if (range->min <= range->max) {
        const int32_t *values = hm_values(state, range->field);
        uint32_t min = (uint32_t)range->min, span = (uint32_t)range->max - min;
        for (int i = 0; i < length; i++)
            if ((uint32_t)values[i] - min <= span) items[count++] = i;
    }
    return count;
}

static void drop_holes_and_dead_units(HmInts *indexes, const HmState *state, HmScope scope) {
    if (scope == HM_SCOPE_CELL && !state->board->holes) return;
    int32_t *items = indexes->items;
    int kept = 0;
    for (int i = 0, count = indexes->count; i < count; i++) {
        int32_t index = items[kept] = items[i];
        kept += scope == HM_SCOPE_CELL ? !state->board->holes[index] : hm_unit_in_slot(state, index) != HM_NO_UNIT;
    }
    indexes->count = kept;
}

/* Fills the VM's list with the hexes, or the units' slots, that pass the filter. */
static HmInts *select_passing(lua_State *lua, const HmState *state, HmScope scope, const HmFilter *filter) {
    HmInts *found = hm_start_list(lua);
    int length = scope == HM_SCOPE_CELL ? state->board->size : hm_scalar(state, HM_UNIT_SLOTS);
    if (!hm_ints_reserve(found, length)) hm_sandbox_out_of_memory(lua);
    const HmCondition *range = filter->count && !filter->conditions->allowed ? filter->conditions : NULL;
    found->count = list_in_range(found->items, length, state, range);
    for (int i = range != NULL; i < filter->count; i++) narrow(found, state, filter->conditions[i]);
    drop_holes_and_dead_units(found, state, scope);
    return found;
}

/* The same for the filter at a stack index. */
static HmInts *select_indexes(lua_State *lua, HmScope scope, int filter_at) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, filter_at, scope);
    HmInts *found = select_passing(lua, state, scope, &filter);
    hm_arena_release(&state->rules->scratch, mark);
    return found;
}

static int hexes(lua_State *lua) {
    select_indexes(lua, HM_SCOPE_CELL, 2);
    return hm_push_list(lua);
}

static int units(lua_State *lua) {
    HmInts *found = select_indexes(lua, HM_SCOPE_UNIT, 2);
    for (int i = 0; i < found->count; i++) found->items[i] = hm_unit_in_slot(hm_vm(lua)->state, found->items[i]);
    return hm_push_list(lua);
}

static int count_units(lua_State *lua) {
    lua_pushinteger(lua, select_indexes(lua, HM_SCOPE_UNIT, 2)->count);
    return 1;
}

static int sum(lua_State *lua, HmScope scope) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    int field = hm_check_field(lua, 2, scope);
    if (state->rules->fields[field].type != HM_TYPE_INT || state->rules->fields[field].per_seat)
        hm_raisef(lua, "'%s' is not a plain number field, so it has no sum", state->rules->fields[field].name);
    const HmInts *found = select_indexes(lua, scope, 3);
    lua_Integer total = 0;
    for (int i = 0; i < found->count; i++) total += hm_get(state, field, found->items[i]);
    lua_pushinteger(lua, total);
    return 1;
}

/* The usual filter, on one field's value or range, is counted without making a list. */
static int count_hexes(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, 2, HM_SCOPE_CELL);
    HmCondition first = {.field = state->rules->cell_owner, .min = INT32_MIN, .max = INT32_MAX};
    if (filter.count) first = *filter.conditions;
    lua_pushinteger(lua, filter.count <= 1 && !first.allowed
                             ? hm_count_hexes(state, first.field, first.min, first.max)
                             : select_passing(lua, state, HM_SCOPE_CELL, &filter)->count);
    hm_arena_release(&state->rules->scratch, mark);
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
