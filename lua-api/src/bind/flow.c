/* The game's methods for waiting orders, and the end of a phase or of the game. */
#include "bind/bind.h"

static int finish(lua_State *lua, HmState *state, HmSeats winners, int detail_at) {
    const char *detail = lua_isnoneornil(lua, detail_at) ? "" : hm_check_text(lua, detail_at, "a result's detail");
    if (!hm_state_finish(state, winners, detail, &hm_vm(lua)->error)) hm_raise(lua);
    return 0;
}

static int win(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    return finish(lua, state, hm_check_seats(lua, 2), 3);
}

static int draw(lua_State *lua) { return finish(lua, hm_check_game(lua, HM_MAY_CHANGE), 0, 2); }

static int end_phase(lua_State *lua) {
    hm_set_scalar(hm_check_game(lua, HM_MAY_CHANGE), HM_ENDING, 1);
    return 0;
}

/* The reason reaches the player as it is, without a script's file and line. */
static int refuse(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    hm_check_game(lua, HM_MAY_READ);
    hm_refuse(&vm->error, "%s", hm_check_text(lua, 2, "the reason"));
    hm_raise_refusal(lua);
}

static int reveal(lua_State *lua) {
    hm_set_scalar(hm_check_game(lua, HM_MAY_CHANGE), HM_REVEALED, 1);
    return 0;
}

/* Pops a value into a table without a metatable. lua_settable is the one that can take a shortcut for a new key. */
static void put(lua_State *lua, int table, const HmLuaValue *key) {
    HmLuaValue *value = hm_stack_push(lua);
    hm_value_copy(value, value - 1);
    hm_value_copy(value - 1, key);
    lua_settable(lua, table);
}

static void push_order(lua_State *lua, const HmOrderKind *kind, const HmWaiting *waiting) {
    const HmOrderNames *names = &hm_vm(lua)->order_names[waiting->kind];
    lua_createtable(lua, 0, 2 + kind->arg_count);
    int order = lua_gettop(lua);
    for (int position = hm_push_args(lua, kind, waiting->values, waiting->count); position > 0; position--)
        put(lua, order, &names->arg_keys[position - 1]);
    hm_value_copy(hm_stack_push(lua), &names->name);
    put(lua, order, &names->name_key);
    lua_pushinteger(lua, waiting->seat);
    put(lua, order, &names->seat_key);
}

/* The kind that argument 2 names, or -1 for any. */
static inline int check_kind(lua_State *lua, const HmRules *rules) {
    if (lua_isnoneornil(lua, 2)) return -1;
    int kind = hm_find_name(hm_vm(lua), hm_stack_at(lua, 2), HM_ORDER_NAMES);
    if (kind < 0) kind = hm_rules_order(rules, hm_check_text(lua, 2, "an order's name"), &hm_vm(lua)->error);
    if (kind < 0) hm_raise(lua);
    return kind;
}

/* Seat by seat, so that no rule can depend on who ordered first. */
static int orders(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    int kind = check_kind(lua, state->rules);
    int only = lua_isnoneornil(lua, 3) ? 0 : hm_check_seat_number(lua, 3, 1), count = 0;
    HmSeats seats = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);) {
        if ((only && waiting.seat != only) || (kind >= 0 && waiting.kind != kind)) continue;
        seats |= hm_seat_bit(waiting.seat);
        count++;
    }
    lua_createtable(lua, count, 0);
    for (int place = 0; seats; seats &= seats - 1) {
        for (HmWaiting waiting = {0}; place < count && hm_waiting_next(state, &waiting);) {
            if (waiting.seat != __builtin_ctz(seats) || (kind >= 0 && waiting.kind != kind)) continue;
            push_order(lua, &state->rules->orders[waiting.kind], &waiting);
            lua_rawseti(lua, -2, ++place);
        }
    }
    hm_make_walkable(lua);
    return 1;
}

static int32_t check_first_value(lua_State *lua, const HmRules *rules, int kind) {
    const HmArg *first = kind >= 0 && rules->orders[kind].arg_count ? rules->orders[kind].args : NULL;
    if (!first || hm_arg_takes_many(first))
        hm_raisef(lua, "to count orders by their first argument, name an order whose first argument is one word");
    return first->choices.count ? hm_check_arg_value(lua, 4, first) : hm_check_int(lua, 4, first->name);
}

static bool starts_with(const HmRules *rules, const HmWaiting *waiting, int32_t value) {
    const HmArg *first = rules->orders[waiting->kind].args;
    return waiting->count ? waiting->values[0] == value : first->has_default && first->default_value == value;
}

static int count_orders(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    int kind = check_kind(lua, state->rules);
    int only = lua_isnoneornil(lua, 3) ? 0 : hm_check_seat_number(lua, 3, 1), count = 0;
    bool is_by_value = !lua_isnoneornil(lua, 4);
    int32_t value = is_by_value ? check_first_value(lua, state->rules, kind) : 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);)
        count += (!only || waiting.seat == only) && (kind < 0 || waiting.kind == kind) &&
                 (!is_by_value || starts_with(state->rules, &waiting, value));
    lua_pushinteger(lua, count);
    return 1;
}

const luaL_Reg hm_flow_methods[] = {
    {"win", win},       {"draw", draw},     {"end_phase", end_phase},       {"refuse", refuse},
    {"reveal", reveal}, {"orders", orders}, {"count_orders", count_orders}, {0},
};
