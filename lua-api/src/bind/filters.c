/* Reads scripts' filters, and runs them over whole columns. */
#include "bind/filters.h"

#include <string.h>

#include "private/flags.h"

/* It holds no column's address, since a range's metamethod may make a column grow while the rest is read. */
typedef struct {
    HmFilter filter;
    int *parts; /* for each condition, which board's worth of a per_seat column it tests, from 0 */
    int room;
} Query;

static const char *key_of(lua_State *lua) { return lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : ""; }

/* An empty list, which nothing is in; or a table whose metatable may have bounds. */
static void read_unusual_range(lua_State *lua, HmCondition *condition) {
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
    if (!bounds || hm_stack_at(lua, range)->as.table->metatable) read_unusual_range(lua, condition);
}

/* The value on top of the stack, without a call for the usual ones. */
HM_INLINE int32_t read_value(lua_State *lua, int field) {
    const HmVm *vm = hm_vm(lua);
    const HmLuaValue *given = hm_stack_at(lua, -1);
    HmType type = vm->rules->fields[field].type;
    if (type == HM_TYPE_BOOL && (given->tag & HM_TAG_TYPE) == LUA_TBOOLEAN) return given->tag == HM_TAG_TRUE;
    lua_Integer seat = type == HM_TYPE_SEAT ? hm_peek_integer(lua, -1) : -1;
    if (seat >= HM_NOBODY && seat <= vm->state->seats) return (int32_t)seat;
    int choice = type == HM_TYPE_ENUM ? hm_find_name(vm, given, HM_CHOICES_OF + field) : -1;
    return choice >= 0 ? choice : hm_check_value(lua, -1, field);
}

static void read_list(lua_State *lua, HmCondition *condition, int count) {
    int32_t *allowed = hm_take(lua, (size_t)count, sizeof *allowed);
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        allowed[i] = read_value(lua, condition->field);
    }
    condition->allowed = allowed;
    condition->allowed_count = count;
}

static void read_table(lua_State *lua, HmCondition *condition) {
    int count = (int)(lua_rawlen(lua, -1) & INT32_MAX);
    if (count > 1) {
        read_list(lua, condition, count);
    } else if (count == 0) {
        read_range(lua, condition);
    } else {
        lua_rawgeti(lua, -1, 1);
        condition->min = condition->max = read_value(lua, condition->field);
        lua_pop(lua, 1);
    }
}

/* From the wanted value, on top of the stack. */
HM_INLINE void read_condition(lua_State *lua, int field, HmCondition *condition) {
    *condition = (HmCondition){.field = field};
    if (lua_istable(lua, -1))
        read_table(lua, condition);
    else
        condition->min = condition->max = read_value(lua, field);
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
            read_condition(lua, field, condition);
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
    query->filter.conditions = hm_take(lua, (size_t)query->room, sizeof *old.filter.conditions + sizeof *old.parts);
    query->parts = (int *)(query->filter.conditions + query->room);
    for (int i = 0; i < old.filter.count; i++) {
        query->filter.conditions[i] = old.filter.conditions[i];
        query->parts[i] = old.parts[i];
    }
}

/* From a field's name and what is wanted of it, on top of the stack. */
HM_INLINE void add_condition(lua_State *lua, Query *query, HmScope scope, bool takes_per_seat) {
    if (lua_type(lua, -2) != LUA_TSTRING)
        hm_raisef(lua, "a filter's keys are the names of fields, not %s", hm_show(lua, -2));
    const HmState *state = hm_vm(lua)->state;
    int index = hm_check_field(lua, -2, scope);
    const HmField *field = &state->rules->fields[index];
    if (field->type == HM_TYPE_NAME || field->type == HM_TYPE_PILE)
        hm_raisef(lua, "a filter cannot test '%s': do that in a loop", field->name);
    if (field->per_seat && !takes_per_seat)
        hm_raisef(lua, "a filter cannot test '%s' here: use game:hexes, or a loop", field->name);
    if (query->filter.count == query->room) make_room(lua, query);
    int place = query->filter.count++;
    HmCondition *condition = &query->filter.conditions[place];
    query->parts[place] = 0;
    if (field->per_seat)
        query->parts[place] = read_per_seat(lua, index, condition) - 1;
    else
        read_condition(lua, index, condition);
}

HM_INLINE Query read_query(lua_State *lua, int index, HmScope scope, bool takes_per_seat) {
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

/* In the scratch arena. */
static HmFlags run_query(lua_State *lua, const HmState *state, HmScope scope, const Query *query) {
    int count = scope == HM_SCOPE_CELL ? state->board->size : hm_scalar(state, HM_UNIT_SLOTS);
    HmFlags flags = {hm_take(lua, (size_t)count / HM_FLAGS_A_WORD + 1, sizeof *flags.words), count};
    hm_flags_set_all(flags);
    for (int i = 0; i < query->filter.count && count > 0; i++) {
        const HmCondition *condition = &query->filter.conditions[i];
        hm_flags_clear_failing(flags, hm_values(state, condition->field) + (ptrdiff_t)query->parts[i] * count,
                               condition);
    }
    if (scope == HM_SCOPE_CELL && state->board->holes) hm_flags_clear_holes(flags, state->board->holes);
    if (scope == HM_SCOPE_UNIT && count > hm_scalar(state, HM_UNIT_COUNT))
        hm_flags_clear_failing(flags, state->columns[HM_COLUMN_UNIT_IN_SLOT].values,
                               &(HmCondition){.min = 1, .max = INT32_MAX});
    return flags;
}

HmInts *hm_select(lua_State *lua, HmScope scope, int filter_at) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Query query = read_query(lua, filter_at, scope, true);
    HmInts *found = hm_start_list(lua);
    hm_flags_list(run_query(lua, state, scope, &query), found);
    if (found->failed) hm_sandbox_out_of_memory(lua);
    hm_arena_release(&state->rules->scratch, mark);
    return found;
}

/* The usual filter, on one cell field's value or range, needs no flags. */
int hm_select_count(lua_State *lua, HmScope scope, int filter_at) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    if (scope == HM_SCOPE_CELL && lua_isnoneornil(lua, filter_at)) return state->board->hex_count;
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Query query = read_query(lua, filter_at, scope, true);
    const HmCondition *only = scope == HM_SCOPE_CELL && query.filter.count == 1 ? query.filter.conditions : NULL;
    int count = only && !only->allowed && !state->rules->fields[only->field].per_seat
                    ? hm_count_hexes(state, only->field, only->min, only->max)
                    : hm_flags_count(run_query(lua, state, scope, &query));
    hm_arena_release(&state->rules->scratch, mark);
    return count;
}
