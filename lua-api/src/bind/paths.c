/* The game's methods for reach, cheapest paths, zones of control and line of sight. */
#include "hexmoot/paths.h"

#include <string.h>

#include "bind/bind.h"

enum { MOST_PRICED_FIELDS = 16 };

/* Copies the VM's list to the scratch arena, where a script that runs during the search cannot disturb it. */
static HmInts keep_list(lua_State *lua) {
    const HmInts *list = &hm_vm(lua)->ints;
    if (list->failed) hm_sandbox_out_of_memory(lua);
    HmInts kept = {.items = hm_take(lua, (size_t)list->count, sizeof *list->items), .count = list->count};
    if (list->count) memcpy(kept.items, list->items, (size_t)list->count * sizeof *list->items);
    return kept;
}

static HmInts check_places(lua_State *lua, int index) {
    HmInts *hexes = hm_start_list(lua);
    if (lua_istable(lua, index))
        hm_check_hexes(lua, index, hexes);
    else
        hm_ints_push(hexes, hm_check_hex(lua, index));
    return keep_list(lua);
}

/* The price on top of the stack: false bars the way. */
static inline int32_t check_price(lua_State *lua, const char *what, int32_t lowest) {
    lua_Integer usual = hm_peek_integer(lua, -1);
    if (usual >= lowest && usual <= HM_MAX_PRICE) return (int32_t)usual;
    if (lua_isboolean(lua, -1) && !lua_toboolean(lua, -1)) return HM_BARRED;
    int32_t price = hm_check_int(lua, -1, what);
    if (price < lowest || price > HM_MAX_PRICE)
        hm_raisef(lua, "%s must be from %d to %d, or false to bar the way, not %d", what, lowest, HM_MAX_PRICE, price);
    return price;
}

/* From a field's name and its price or prices, on top of the stack. */
static HmPrices check_prices(lua_State *lua, HmScope scope, int32_t lowest) {
    int index = hm_check_field(lua, -2, scope);
    const HmField *field = &hm_vm(lua)->rules->fields[index];
    if (field->per_seat || (field->type != HM_TYPE_BOOL && field->type != HM_TYPE_ENUM))
        hm_raisef(lua, "only a field that is true or false, or has choices, can be priced: use `step` for '%s'",
                  field->name);
    size_t count = field->type == HM_TYPE_BOOL ? 2 : (size_t)field->choices.count;
    int32_t *by_value = memset(hm_take(lua, count, sizeof *by_value), 0, count * sizeof *by_value);
    if (field->type == HM_TYPE_BOOL) {
        by_value[1] = check_price(lua, "a price", lowest);
        return (HmPrices){index, by_value};
    }
    if (!lua_istable(lua, -1))
        hm_raisef(lua, "the prices of %s go by its choices, as in { %s = 2 }", field->name, field->choices.names[0]);
    for (HmPairs pairs = hm_pairs(lua, -1); hm_next_pair(&pairs); lua_pop(lua, 1)) {
        int choice = hm_find_name(hm_vm(lua), hm_stack_at(lua, -2), HM_CHOICES_OF + index);
        by_value[choice >= 0 ? choice : hm_check_value(lua, -2, index)] = check_price(lua, "a price", lowest);
    }
    return (HmPrices){index, by_value};
}

static HmTariff check_tariff(lua_State *lua, const char *key, HmScope scope, int32_t lowest) {
    if (!lua_istable(lua, -1))
        hm_raisef(lua, "%s is a table of fields and their prices, not %s", key, hm_show(lua, -1));
    HmPrices *items = hm_take(lua, MOST_PRICED_FIELDS, sizeof *items);
    int count = 0;
    for (HmPairs pairs = hm_pairs(lua, -1); hm_next_pair(&pairs); lua_pop(lua, 1)) {
        if (count == MOST_PRICED_FIELDS) hm_raisef(lua, "%s is past the limit of %d fields", key, MOST_PRICED_FIELDS);
        if (lua_type(lua, -2) != LUA_TSTRING) hm_raisef(lua, "the keys of %s are the names of fields", key);
        items[count++] = check_prices(lua, scope, lowest);
    }
    return (HmTariff){items, count};
}

static const HmFilter *keep_filter(lua_State *lua, HmScope scope) {
    HmFilter *filter = hm_take(lua, 1, sizeof *filter);
    *filter = hm_check_filter(lua, -1, scope);
    return filter;
}

static void read_never(lua_State *lua, HmMovement *movement) {
    static const char *const keys[] = {"from", "to", NULL};
    hm_check_options(lua, -1, "never", keys);
    lua_getfield(lua, -1, "from");
    movement->never_from = keep_filter(lua, HM_SCOPE_CELL);
    lua_getfield(lua, -2, "to");
    movement->never_to = keep_filter(lua, HM_SCOPE_CELL);
    lua_pop(lua, 2);
}

/* The function is on top of the stack. */
static int32_t call_step(void *context, HmHex from, HmHex to, int32_t price) {
    lua_State *lua = context;
    lua_pushvalue(lua, -1);
    lua_pushinteger(lua, from);
    lua_pushinteger(lua, to);
    lua_pushinteger(lua, price);
    lua_call(lua, 3, 1);
    price = lua_toboolean(lua, -1) ? check_price(lua, "what `step` returns", 1) : HM_BARRED;
    lua_pop(lua, 1);
    return price;
}

enum { BUDGET, COST, CELLS, SIDES, ROADS, BARRED, STOPS, BLOCKED_BY, ZONES_OF, NEVER, STEP, OPTIONS };
static const char *const KEYS[] = {"budget", "cost",       "cells",    "sides", "roads", "barred",
                                   "stops",  "blocked_by", "zones_of", "never", "step",  NULL};

static void read_option(lua_State *lua, int key, HmMovement *movement) {
    switch (key) {
    case BUDGET: movement->budget = hm_check_int(lua, -1, "budget"); break;
    case COST: movement->cost = check_price(lua, "cost", 1); break;
    case CELLS: movement->cells = check_tariff(lua, "cells", HM_SCOPE_CELL, 1); break;
    case SIDES: movement->sides = check_tariff(lua, "sides", HM_SCOPE_SIDE, 0); break;
    case ROADS: movement->roads = check_tariff(lua, "roads", HM_SCOPE_SIDE, 1); break;
    case BARRED: movement->barred = check_places(lua, -1); break;
    case STOPS: movement->stops = check_places(lua, -1); break;
    case BLOCKED_BY: movement->blockers = keep_filter(lua, HM_SCOPE_UNIT); break;
    case ZONES_OF: movement->controllers = keep_filter(lua, HM_SCOPE_UNIT); break;
    case NEVER: read_never(lua, movement); break;
    default:
        if (!lua_isfunction(lua, -1)) hm_raisef(lua, "step must be a function, not %s", hm_show(lua, -1));
        movement->step = call_step;
    }
}

/* Leaves the `step` function, if there is one, on top of the stack. */
static HmMovement check_movement(lua_State *lua, int index) {
    HmMovement movement = {.budget = HM_NO_BUDGET, .cost = 1, .context = lua};
    if (lua_isnoneornil(lua, index)) return movement;
    int first = lua_gettop(lua) + 1;
    luaL_checkstack(lua, OPTIONS + LUA_MINSTACK, NULL);
    hm_push_options(lua, index, "a movement", KEYS);
    for (int key = 0; key < OPTIONS; key++) {
        if (lua_isnil(lua, first + key)) continue;
        if (key == ZONES_OF && lua_rawequal(lua, first + key, first + BLOCKED_BY)) {
            movement.controllers = movement.blockers;
            continue;
        }
        lua_pushvalue(lua, first + key);
        read_option(lua, key, &movement);
        lua_pop(lua, 1);
    }
    return movement;
}

/* Room for a search's answer that no script can disturb, and that need not be freed. */
static HmInts answer_room(lua_State *lua, int count) {
    return (HmInts){.items = hm_take(lua, (size_t)count, sizeof(int32_t)), .capacity = count};
}

static void push_reached(lua_State *lua, const HmInts *pairs) {
    int starts = 0, count = pairs->count / 2;
    while (starts < count && pairs->items[2 * starts + 1] == 0) starts++;
    HmInts *hexes = hm_start_list(lua);
    if (hm_ints_reserve(hexes, count)) {
        for (int i = starts; i < count; i++) hexes->items[i - starts] = pairs->items[2 * i];
        hexes->count = count - starts;
    }
    hm_push_list(lua);
}

static void push_costs(lua_State *lua, const HmInts *pairs) {
    int size = hm_vm(lua)->state->board->size, count = pairs->count / 2;
    bool is_dense = size <= 8 * count;
    lua_createtable(lua, is_dense ? size : 0, is_dense ? 1 : count);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, pairs->items[2 * i + 1]);
        lua_rawseti(lua, -2, pairs->items[2 * i]);
    }
}

static int reach(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmInts starts = check_places(lua, 2), pairs = answer_room(lua, 2 * state->board->size);
    HmMovement movement = check_movement(lua, 3);
    if (!hm_reach(state, &movement, &starts, &pairs, &hm_vm(lua)->error)) hm_raise(lua);
    bool wants_costs = hm_is_result_wanted(lua, 2);
    push_reached(lua, &pairs);
    if (wants_costs) push_costs(lua, &pairs);
    hm_arena_release(&state->rules->scratch, mark);
    return 1 + wants_costs;
}

static int path(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmHex from = hm_check_hex(lua, 2);
    HmInts goals = check_places(lua, 3), steps = answer_room(lua, state->board->size);
    HmMovement movement = check_movement(lua, 4);
    int32_t cost;
    if (!hm_path(state, &movement, from, &goals, &steps, &cost, &hm_vm(lua)->error)) hm_raise(lua);
    hm_ints_append(hm_start_list(lua), steps.items, steps.count);
    hm_arena_release(&state->rules->scratch, mark);
    if (cost == HM_BARRED) {
        lua_pushnil(lua);
        return 1;
    }
    hm_push_list(lua);
    lua_pushinteger(lua, cost);
    return 2;
}

static int in_zone(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmHex hex = hm_check_hex(lua, 2);
    HmFilter units = hm_check_filter(lua, 3, HM_SCOPE_UNIT);
    lua_pushboolean(lua, hm_is_in_zone(state, hex, &units));
    hm_arena_release(&state->rules->scratch, mark);
    return 1;
}

static HmFilter check_opaque(lua_State *lua, int index) {
    if (lua_isnoneornil(lua, index)) hm_raisef(lua, "say which hexes block sight, as in { terrain = \"forest\" }");
    return hm_check_filter(lua, index, HM_SCOPE_CELL);
}

static int line_of_sight(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmHex from = hm_check_hex(lua, 2), to = hm_check_hex(lua, 3);
    HmFilter opaque = check_opaque(lua, 4);
    lua_pushboolean(lua, hm_line_of_sight(state, from, to, &opaque));
    hm_arena_release(&state->rules->scratch, mark);
    return 1;
}

static int seen_from(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmInts eyes = check_places(lua, 2);
    int distance = hm_check_int(lua, 3, "the distance");
    HmFilter opaque = check_opaque(lua, 4);
    HmInts *seen = hm_start_list(lua);
    for (int eye = 0; eye < eyes.count; eye++) {
        int kept = seen->count;
        hm_hexes_around(state->board, eyes.items[eye], 0, distance, seen);
        for (int i = kept; i < seen->count; i++) {
            hm_sandbox_check_time(lua);
            if (hm_line_of_sight(state, eyes.items[eye], seen->items[i], &opaque)) seen->items[kept++] = seen->items[i];
        }
        seen->count = kept;
        if (seen->count > 2 * state->board->size) hm_ints_sort_unique(seen);
    }
    hm_ints_sort_unique(seen);
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_list(lua);
}

const luaL_Reg hm_path_methods[] = {
    {"reach", reach},         {"path", path},
    {"in_zone", in_zone},     {"line_of_sight", line_of_sight},
    {"seen_from", seen_from}, {0},
};
