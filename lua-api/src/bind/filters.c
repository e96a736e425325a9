/* Reads scripts' filters, and runs them over whole columns. */
#include "bind/filters.h"

#include <string.h>

/* Conditions, each with the column that it tests. For a per_seat field, that is one seat's part of the column. */
typedef struct {
    HmFilter filter;
    const int32_t **columns;
    int room;
} Query;

static const char *key_of(lua_State *lua) { return lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : ""; }

/* A table with no keys of its own: an empty list, which nothing is in; or one whose metatable has the bounds. */
static void read_keyless_range(lua_State *lua, HmCondition *condition) {
    lua_getfield(lua, -1, "min");
    lua_getfield(lua, -2, "max");
    bool is_open = lua_isnil(lua, -2) && lua_isnil(lua, -1);
    condition->min = hm_optional_int(lua, -2, "min", is_open ? INT32_MAX : INT32_MIN);
    condition->max = hm_optional_int(lua, -1, "max", is_open ? INT32_MIN : INT32_MAX);
    lua_pop(lua, 2);
}

static void read_range(lua_State *lua, HmCondition *condition) {
    static const char *const keys[] = {"min", "max", NULL};
    int range = lua_gettop(lua), bounds = 0;
    condition->min = INT32_MIN;
    condition->max = INT32_MAX;
    for (HmPairs pairs = hm_pairs(lua, range); hm_next_pair(&pairs); lua_pop(lua, 1), bounds++) {
        const char *key = key_of(lua);
        if (strcmp(key, "min") == 0)
            condition->min = hm_check_int(lua, -1, "min");
        else if (strcmp(key, "max") == 0)
            condition->max = hm_check_int(lua, -1, "max");
        else
            hm_check_options(lua, range, "a filter's range", keys);
    }
    if (!bounds) read_keyless_range(lua, condition);
}

static void read_list(lua_State *lua, HmCondition *condition, int count) {
    int32_t *allowed = hm_take(lua, (size_t)count, sizeof *allowed);
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        allowed[i] = hm_check_value(lua, -1, condition->field);
    }
    condition->allowed = allowed;
    condition->allowed_count = count;
}

/* From the wanted value, on top of the stack. */
static HmCondition read_condition(lua_State *lua, int field) {
    HmCondition condition = {.field = field};
    int count = lua_istable(lua, -1) ? (int)(lua_rawlen(lua, -1) & INT32_MAX) : -1;
    if (count > 1) {
        read_list(lua, &condition, count);
    } else if (count == 0) {
        read_range(lua, &condition);
    } else {
        if (count == 1) lua_rawgeti(lua, -1, 1);
        condition.min = condition.max = hm_check_value(lua, -1, field);
        lua_pop(lua, count == 1);
    }
    return condition;
}

_Noreturn static void refuse_without_seat(lua_State *lua, int field) {
    const char *name = hm_vm(lua)->rules->fields[field].name;
    hm_raisef(lua, "a filter cannot test '%s' without a seat: write %s = { seat = seat, value = ... }", name, name);
}

/* From `{ seat = 2, value = true }`, on top of the stack. Gives the seat. */
static int read_per_seat(lua_State *lua, int field, HmCondition *condition) {
    static const char *const keys[] = {"seat", "value", NULL};
    int top = lua_gettop(lua), seat = 0, values = 0;
    if (!lua_istable(lua, top)) refuse_without_seat(lua, field);
    for (HmPairs pairs = hm_pairs(lua, top); hm_next_pair(&pairs); lua_pop(lua, 1)) {
        const char *key = key_of(lua);
        if (strcmp(key, "seat") == 0) {
            seat = hm_check_seat_number(lua, -1, 1);
        } else if (strcmp(key, "value") == 0) {
            *condition = read_condition(lua, field);
            values++;
        } else {
            hm_check_options(lua, top, "a filter on a per_seat field", keys);
        }
    }
    if (!seat || !values) refuse_without_seat(lua, field);
    return seat;
}

static void make_room(lua_State *lua, Query *query) {
    Query old = *query;
    query->room = 2 * old.room + 6;
    query->filter.conditions = hm_take(lua, (size_t)query->room, sizeof *old.filter.conditions);
    query->columns = hm_take(lua, (size_t)query->room, sizeof *old.columns);
    for (int i = 0; i < old.filter.count; i++) {
        query->filter.conditions[i] = old.filter.conditions[i];
        query->columns[i] = old.columns[i];
    }
}

/* From a field's name and what is wanted of it, on top of the stack. */
static void add_condition(lua_State *lua, Query *query, HmScope scope, bool takes_per_seat) {
    if (lua_type(lua, -2) != LUA_TSTRING)
        hm_raisef(lua, "a filter's keys are the names of fields, not %s", hm_show(lua, -2));
    const HmState *state = hm_vm(lua)->state;
    int index = hm_check_field(lua, -2, scope);
    const HmField *field = &state->rules->fields[index];
    if (field->type == HM_TYPE_NAME) hm_raisef(lua, "a filter cannot test '%s': do that in a loop", field->name);
    if (field->per_seat && !takes_per_seat)
        hm_raisef(lua, "a filter cannot test '%s' here: use game:hexes, or a loop", field->name);
    if (query->filter.count == query->room) make_room(lua, query);
    int place = query->filter.count++;
    HmCondition *condition = &query->filter.conditions[place];
    query->columns[place] = hm_values(state, index);
    if (field->per_seat)
        query->columns[place] += (ptrdiff_t)(read_per_seat(lua, index, condition) - 1) * state->board->size;
    else
        *condition = read_condition(lua, index);
}

static Query read_query(lua_State *lua, int index, HmScope scope, bool takes_per_seat) {
    Query query = {0};
    if (lua_isnoneornil(lua, index)) return query;
    if (!lua_istable(lua, index))
        hm_raisef(lua, "a filter is a table such as { owner = 1 }, not %s", hm_show(lua, index));
    for (HmPairs pairs = hm_pairs(lua, index); hm_next_pair(&pairs); lua_pop(lua, 1))
        add_condition(lua, &query, scope, takes_per_seat);
    return query;
}

HmFilter hm_check_filter(lua_State *lua, int index, HmScope scope) {
    return read_query(lua, index, scope, false).filter;
}

enum { MASK_BITS = 64 };

/* A list of small values, such as seats or choices, as bits; or else 0. */
static uint64_t mask_of(const HmCondition *condition) {
    uint64_t mask = 0;
    for (int i = 0; i < condition->allowed_count; i++) {
        if ((uint32_t)condition->allowed[i] >= MASK_BITS) return 0;
        mask |= (uint64_t)1 << condition->allowed[i];
    }
    return mask;
}

/* Keeps the indexes at which the condition is met, and gives their count. If `is_first`, all below `count` are tried.
 */
__attribute__((always_inline)) static inline int narrow(int32_t *items, int count, bool is_first, const int32_t *values,
                                                        const HmCondition *condition) {
    uint64_t mask = mask_of(condition);
    uint32_t min = (uint32_t)condition->min, span = (uint32_t)condition->max - min;
    int32_t *kept = items;
    if (mask) {
        for (int i = 0; i < count; i++) {
            uint32_t value = (uint32_t)values[ *kept = is_first ? i : items[i]];
            kept += value < MASK_BITS ? mask >> value & 1 : 0;
        }
    } else if (condition->allowed) {
        for (int i = 0; i < count; i++) kept += hm_condition_met(condition, values[ *kept = is_first ? i : items[i]]);
    } else if (condition->min <= condition->max) {
        for (int i = 0; i < count; i++) kept += (uint32_t)values[ *kept = is_first ? i : items[i]] - min <= span;
    }
    return (int)(kept - items);
}

/* Fewer pass a single value than a range or a list; and fewer one that is not the default. */
static int likely_share(const HmRules *rules, const HmCondition *condition) {
    if (condition->allowed || condition->min < condition->max) return 2;
    return condition->min == rules->fields[condition->field].initial ? 3 : 1;
}

static int narrowest(const HmRules *rules, const HmFilter *filter) {
    int best = 0;
    for (int i = 1; i < filter->count; i++)
        if (likely_share(rules, &filter->conditions[i]) < likely_share(rules, &filter->conditions[best])) best = i;
    return best;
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

static HmInts *run_query(lua_State *lua, const HmState *state, HmScope scope, const Query *query) {
    HmInts *found = hm_start_list(lua);
    int count = scope == HM_SCOPE_CELL ? state->board->size : hm_scalar(state, HM_UNIT_SLOTS);
    if (count == 0) return found;
    if (!hm_ints_reserve(found, count)) hm_sandbox_out_of_memory(lua);
    const HmFilter *filter = &query->filter;
    int first = narrowest(state->rules, filter);
    if (filter->count)
        count = narrow(found->items, count, true, query->columns[first], &filter->conditions[first]);
    else
        for (int i = 0; i < count; i++) found->items[i] = i;
    for (int i = 0; i < filter->count && count; i++)
        if (i != first) count = narrow(found->items, count, false, query->columns[i], &filter->conditions[i]);
    found->count = count;
    drop_holes_and_dead_units(found, state, scope);
    return found;
}

HmInts *hm_select(lua_State *lua, HmScope scope, int filter_at) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Query query = read_query(lua, filter_at, scope, true);
    HmInts *found = run_query(lua, state, scope, &query);
    hm_arena_release(&state->rules->scratch, mark);
    return found;
}

/* The usual filter, on one field's value or range, is counted without making a list. */
int hm_select_count_hexes(lua_State *lua, int filter_at) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Query query = read_query(lua, filter_at, HM_SCOPE_CELL, true);
    HmCondition first = {.field = state->rules->cell_owner, .min = INT32_MIN, .max = INT32_MAX};
    if (query.filter.count) first = *query.filter.conditions;
    bool is_usual = query.filter.count <= 1 && !first.allowed && !state->rules->fields[first.field].per_seat;
    int count = is_usual ? hm_count_hexes(state, first.field, first.min, first.max)
                         : run_query(lua, state, HM_SCOPE_CELL, &query)->count;
    hm_arena_release(&state->rules->scratch, mark);
    return count;
}
