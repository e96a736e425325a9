/* game:march and game:allocate. */
#include <string.h>

#include "bind/bind.h"
#include "hexmoot/march.h"

enum { OPTIONS = 2, BATTLE, MOST_STEPS = 16 * HM_MAX_CELLS };

static int field_option(lua_State *lua, const char *key) {
    if (lua_getfield(lua, OPTIONS, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushstring(lua, key);
    }
    int field = hm_check_field(lua, -1, HM_SCOPE_CELL);
    lua_pop(lua, 1);
    return field;
}

static HmLandFields field_options(lua_State *lua) {
    HmLandFields fields = {.owner = field_option(lua, "owner")};
    fields.strength = field_option(lua, "strength");
    fields.since = field_option(lua, "since");
    return fields;
}

static int32_t int_option(lua_State *lua, const char *key, int32_t otherwise) {
    lua_getfield(lua, OPTIONS, key);
    int32_t value = hm_optional_int(lua, -1, key, otherwise);
    lua_pop(lua, 1);
    return value;
}

static bool bool_option(lua_State *lua, const char *key) {
    if (lua_getfield(lua, OPTIONS, key) != LUA_TNIL && !lua_isboolean(lua, -1))
        hm_raisef(lua, "%s must be true or false, not %s", key, hm_show(lua, -1));
    bool value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

/* Whether an option that is "newest" or "oldest" is the one that it is not by default. */
static bool is_reversed(lua_State *lua, const char *key, const char *usual, const char *reversed) {
    const char *names[] = {usual, reversed};
    const HmArg arg = {.name = key, .type = HM_ARG_CHOICE, .choices = {names, HM_COUNT(names)}};
    bool value = lua_getfield(lua, OPTIONS, key) != LUA_TNIL && hm_check_arg_value(lua, -1, &arg) == 1;
    lua_pop(lua, 1);
    return value;
}

typedef struct {
    HmBattle *battle;
    bool in_function; /* otherwise an error is about its answer */
} Question;

/* Gets the question and the script's function. */
static int ask_about_contenders(lua_State *lua) {
    Question *question = lua_touserdata(lua, 1);
    HmBattle *battle = question->battle;
    for (HmContender *contender = battle->contenders; contender < battle->contenders + battle->count; contender++) {
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hm_vm(lua)->game_ref);
        lua_pushinteger(lua, battle->hex);
        lua_pushinteger(lua, contender->seat);
        lua_pushinteger(lua, contender->total);
        lua_pushboolean(lua, contender->defending);
        question->in_function = true;
        lua_call(lua, 5, 1);
        question->in_function = false;
        contender->counts = hm_check_int(lua, -1, "the total that counts");
        lua_pop(lua, 1);
    }
    return 0;
}

/* The core calls this within `march`, whose stack is still the current one. Nothing here raises an error. */
static bool call_battle_hook(void *context, HmBattle *battle, HmError *error) {
    const HmVm *vm = context;
    Question question = {battle, true};
    lua_pushcfunction(vm->lua, ask_about_contenders);
    lua_pushlightuserdata(vm->lua, &question);
    lua_pushvalue(vm->lua, BATTLE);
    if (hm_sandbox_call(vm->sandbox, 2, 0, error)) return true;
    lua_pushvalue(vm->lua, BATTLE);
    return hm_blame_function(vm, !question.in_function, error);
}

/* Reads `{ from, step1, step2... }` from the top of the stack. */
static HmMarch check_march(lua_State *lua, int number, int owner) {
    HmInts *hexes = hm_start_list(lua);
    hm_check_hexes(lua, -1, hexes);
    if (hexes->failed) hm_sandbox_out_of_memory(lua);
    if (hexes->count < 2) hm_raisef(lua, "march %d needs a hex to start from and at least one step", number);
    if (hexes->count > HM_MAX_ORDER_VALUES)
        hm_raisef(lua, "march %d is past the limit of %d hexes", number, HM_MAX_ORDER_VALUES);
    HmHex *route = hm_take(lua, (size_t)hexes->count, sizeof *route);
    memcpy(route, hexes->items, (size_t)hexes->count * sizeof *route);
    return (HmMarch){route + 1, hexes->count - 1, route[0], hm_get(hm_vm(lua)->state, owner, route[0])};
}

static const HmMarch *check_marches(lua_State *lua, int owner, int *count) {
    if (!lua_istable(lua, -1)) hm_raisef(lua, "marches must be a list of lists of hexes, not %s", hm_show(lua, -1));
    lua_Unsigned length = lua_rawlen(lua, -1);
    if (length > HM_MAX_CELLS) hm_raisef(lua, "there are more marches than the limit of %d", HM_MAX_CELLS);
    *count = (int)length;
    HmMarch *marches = hm_take(lua, length, sizeof *marches);
    for (int i = 0, steps = 0; i < *count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        marches[i] = check_march(lua, i + 1, owner);
        lua_pop(lua, 1);
        steps += marches[i].length;
        if (steps > MOST_STEPS) hm_raisef(lua, "the marches are past the limit of %d steps in all", MOST_STEPS);
    }
    return marches;
}

static int check_order_kind(lua_State *lua, int index) {
    HmVm *vm = hm_vm(lua);
    int kind = hm_rules_order(vm->rules, hm_check_text(lua, index, "order"), &vm->error);
    if (kind < 0) hm_raise(lua);
    return kind;
}

/* Leaves the script's function, or nil, at BATTLE. */
static HmMarchPolicy check_march_policy(lua_State *lua) {
    lua_settop(lua, OPTIONS);
    int battle = lua_getfield(lua, OPTIONS, "battle");
    if (battle != LUA_TNIL && battle != LUA_TFUNCTION)
        hm_raisef(lua, "battle must be a function, not %s", hm_show(lua, BATTLE));
    HmMarchPolicy policy = {.battle = battle == LUA_TNIL ? NULL : call_battle_hook, .context = hm_vm(lua)};
    policy.fields = field_options(lua);
    policy.leave = int_option(lua, "leave", 1);
    policy.attrition = bool_option(lua, "attrition");
    return policy;
}

static int march(lua_State *lua) {
    static const char *const keys[] = {"order", "marches",   "owner",  "strength", "since",
                                       "leave", "attrition", "battle", NULL};
    HmVm *vm = hm_vm(lua);
    HmState *state = hm_check_board(lua, HM_MAY_CHANGE);
    hm_check_options(lua, OPTIONS, "game:march", keys);
    HmMarchPolicy policy = check_march_policy(lua);
    bool has_order = lua_getfield(lua, OPTIONS, "order") != LUA_TNIL;
    bool has_list = lua_getfield(lua, OPTIONS, "marches") != LUA_TNIL;
    if (has_order == has_list) hm_raisef(lua, "game:march takes either an `order`'s name or a list of `marches`");

    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    int count = 0;
    int kind = has_order ? check_order_kind(lua, -2) : -1;
    const HmMarch *marches = has_list ? check_marches(lua, policy.fields.owner, &count) : NULL;
    bool setting_up = state->setting_up;
    state->setting_up = false; /* so that the hook cannot choose another board */
    bool ok = has_order ? hm_march_resolve_orders(state, &policy, kind, &vm->error)
                        : hm_march_resolve(state, &policy, marches, count, &vm->error);
    state->setting_up = setting_up;
    hm_arena_release(&vm->rules->scratch, mark);
    if (!ok) hm_raise(lua);
    return 0;
}

static int allocate(lua_State *lua) {
    static const char *const keys[] = {"cap", "owner", "strength", "since", "add_to", "take_from", NULL};
    HmState *state = hm_check_board(lua, HM_MAY_PLAN);
    lua_settop(lua, OPTIONS);
    if (lua_isnil(lua, OPTIONS)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS);
    }
    hm_check_options(lua, OPTIONS, "game:allocate", keys);
    HmStrengthPolicy policy = {.fields = field_options(lua)};
    policy.cap = int_option(lua, "cap", INT32_MAX);
    policy.adds_to_oldest = is_reversed(lua, "add_to", "newest", "oldest");
    policy.takes_from_newest = is_reversed(lua, "take_from", "oldest", "newest");
    if (!hm_strength_allocate(state, &policy, &hm_vm(lua)->error)) hm_raise(lua);
    return 0;
}

const luaL_Reg hm_march_methods[] = {{"march", march}, {"allocate", allocate}, {0}};
