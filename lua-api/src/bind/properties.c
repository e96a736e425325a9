/* What the engine knows about the game, such as `game.turn`. None of it can be assigned to. */
#include "bind/in_place.h"
#include "private/rules.h"

typedef enum {
    TURN,
    PHASE,
    ACTIVE,
    SEAT_COUNT,
    VIEWER,
    OWN_SEAT,
    OVER,
    WINNERS,
    DECISION,
    SUBJECT,
    HAS_MAP,
    LOGGING,
    COLS,
    ROWS,
    BY_POST,
    PROPERTIES
} Property;

const char *const hm_property_names[PROPERTIES + 1] = {"turn",     "phase",   "active",  "seat_count", "viewer",
                                                       "own_seat", "over",    "winners", "decision",   "subject",
                                                       "has_map",  "logging", "cols",    "rows",       "by_post"};

static void give_if(HmLuaValue *result, bool exists, lua_Integer value) {
    result->as.integer = value;
    result->tag = exists ? HM_TAG_INTEGER : HM_TAG_NIL;
}

bool hm_try_read_property(const HmVm *vm, const HmLuaValue *key, HmLuaValue *result) {
    const HmState *state = vm->state;
    switch (vm->may >= HM_MAY_READ ? hm_find_name(vm, key, HM_PROPERTY_NAMES) : -1) {
    case TURN: hm_value_set_integer(result, hm_scalar(state, HM_TURN)); break;
    case ACTIVE: give_if(result, hm_scalar(state, HM_ACTIVE), hm_scalar(state, HM_ACTIVE)); break;
    case SEAT_COUNT: hm_value_set_integer(result, state->seats); break;
    case VIEWER: give_if(result, state->viewer != HM_REFEREE, state->viewer); break;
    case OWN_SEAT: give_if(result, state->viewer > HM_PUBLIC, state->viewer); break;
    case OVER: hm_value_set_boolean(result, hm_scalar(state, HM_OVER)); break;
    case HAS_MAP: hm_value_set_boolean(result, state->setting_up && state->has_map); break;
    case LOGGING: hm_value_set_boolean(result, state->log != NULL); break;
    case COLS: give_if(result, state->board, state->board ? state->board->cols : 0); break;
    case ROWS: give_if(result, state->board, state->board ? state->board->rows : 0); break;
    case BY_POST: hm_value_set_boolean(result, !hm_private_rules(vm->rules)->is_played_by_pointing); break;
    default: return false;
    }
    return true;
}

static void push_winners(lua_State *lua, const HmState *state) {
    HmInts *winners = hm_start_list(lua);
    for (int seat = 1; seat <= state->seats; seat++)
        if ((HmSeats)hm_scalar(state, HM_WINNERS) & hm_seat_bit(seat)) hm_ints_push(winners, seat);
    hm_push_list(lua);
}

/* One of those that hm_try_read_property leaves. */
static void push_property(lua_State *lua, const HmState *state, Property property) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    if (property == PHASE)
        lua_pushstring(lua, state->rules->phases[hm_scalar(state, HM_PHASE)].name);
    else if (property == WINNERS)
        push_winners(lua, state);
    else if (!decisions)
        lua_pushnil(lua);
    else if (property == DECISION)
        lua_pushstring(lua, state->rules->phases[hm_decision_at(state, decisions - 1).phase].name);
    else
        hm_push_subject(lua, hm_decision_at(state, decisions - 1));
}

int hm_read_property(lua_State *lua) {
    HmLuaValue *key = hm_stack_at(lua, -1);
    if (hm_try_read_property(hm_vm(lua), key, key)) return 1;
    int property = hm_find_name(hm_vm(lua), key, HM_PROPERTY_NAMES);
    if (property >= 0) {
        push_property(lua, hm_state_for(lua, HM_MAY_READ), (Property)property);
    } else {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hm_vm(lua)->unknown_member_ref);
        lua_insert(lua, 1);
        lua_call(lua, 2, 1);
    }
    return 1;
}

/* Takes the function that answers any other name. */
static int new_property_reader(lua_State *lua) {
    hm_vm(lua)->unknown_member_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pushcfunction(lua, hm_read_property);
    return 1;
}

void hm_open_properties(lua_State *lua) {
    lua_pushcfunction(lua, new_property_reader);
    lua_setfield(lua, -2, "properties");
    lua_createtable(lua, PROPERTIES, 0);
    for (int property = 0; property < PROPERTIES; property++) {
        lua_pushstring(lua, hm_property_names[property]);
        lua_rawseti(lua, -2, property + 1);
    }
    lua_setfield(lua, -2, "PROPERTIES");
}
