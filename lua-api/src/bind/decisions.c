/* The game's methods for decisions, and their subjects. */
#include "private/decisions.h"

#include "bind/bind.h"
#include "prelude/json.h"
#include "private/json_read.h"

static void check_part(lua_State *lua, const HmPhase *phase) {
    const HmArg parts = {.name = "part of the subject", .type = HM_ARG_CHOICE, .choices = phase->subject_parts};
    const char *name = parts.choices.names[hm_check_arg_value(lua, -2, &parts)];
    if (lua_isuserdata(lua, -1)) hm_raisef(lua, "a subject's '%s' cannot be a pile or a field: give its values", name);
    if (lua_type(lua, -1) == LUA_TNUMBER) hm_check_int(lua, -1, name);
}

static void check_subject(lua_State *lua, HmState *state, HmDecision *decision) {
    HmVm *vm = hm_vm(lua);
    const HmPhase *phase = &state->rules->phases[decision->phase];
    if (!phase->subject_parts.count) {
        if (lua_istable(lua, 4))
            hm_raisef(lua, "for a table as its subject, the phase '%s' needs `subject`, a list of the keys",
                      phase->name);
        decision->subject = hm_optional_int(lua, 4, "the subject", 0);
        return;
    }
    if (!lua_istable(lua, 4))
        hm_raisef(lua, "the subject of '%s' is a table, with such keys as '%s'", phase->name,
                  phase->subject_parts.names[0]);
    for (HmPairs pairs = hm_pairs(lua, 4); hm_next_pair(&pairs); lua_pop(lua, 1)) check_part(lua, phase);
    const json_t *details = hm_to_json(lua, 4, &vm->json);
    if (json_is_object(details) && !hm_decision_keep_details(state, decision, details, &vm->error)) hm_raise(lua);
}

static int ask(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    HmError *error = &hm_vm(lua)->error;
    HmSeats seats = hm_check_seats(lua, 2);
    HmDecision decision = {.phase = hm_rules_phase(state->rules, hm_check_text(lua, 3, "a decision's phase"), error)};
    if (decision.phase < 0) hm_raise(lua);
    const HmPhase *phase = &state->rules->phases[decision.phase];
    if (phase->mode != HM_MODE_DECISION)
        hm_raisef(lua, "the phase '%s' cannot be asked: its mode is not \"decision\"", phase->name);
    if (lua_istable(lua, 2) && !phase->is_together)
        hm_raisef(lua, "to be asked of a list of seats, the phase '%s' needs `together = true`", phase->name);
    check_subject(lua, state, &decision);
    if (!seats) return 0;
    hm_decision_ask(&decision, seats);
    if (!hm_decision_push(state, decision, error)) hm_raise(lua);
    return 0;
}

static int end_decision(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    int index = hm_decision_in_hand(state);
    if (index < 0) hm_raisef(lua, "no decision is being answered");
    HmDecision decision = hm_decision_at(state, index);
    decision.begun = HM_DECISION_ENDED;
    hm_decision_put(state, index, decision);
    return 0;
}

/* JSON has null for an empty table. */
static void restore_empty_tables(lua_State *lua) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_istable(lua, -1)) restore_empty_tables(lua);
        if (!lua_islightuserdata(lua, -1)) continue;
        lua_pushvalue(lua, -2);
        lua_newtable(lua);
        lua_rawset(lua, -5);
    }
}

void hm_push_subject(lua_State *lua, HmDecision decision) {
    HmVm *vm = hm_vm(lua);
    if (!vm->rules->phases[decision.phase].subject_parts.count) {
        lua_pushinteger(lua, decision.subject);
        return;
    }
    json_error_t problem;
    json_decref(vm->json);
    vm->json = hm_json_parse_string(decision.details ? hm_decision_details(vm->state, decision) : "{}", JSON_ALLOW_NUL,
                                    &problem);
    if (!vm->json) hm_sandbox_out_of_memory(lua);
    hm_push_json(lua, vm->json);
    restore_empty_tables(lua);
}

const luaL_Reg hm_decision_methods[] = {{"ask", ask}, {"end_decision", end_decision}, {0}};
