/* The core's table of functions: each entry calls a script's function, and reads its answer. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "rules/rules.h"

/* Reads the results, which are on top of the stack; or raises an error. */
typedef void Reader(lua_State *lua, void *answer);

/* Reads one result without raising an error or taking memory. False if it cannot. */
typedef bool QuickReader(lua_State *lua, void *answer);

typedef struct {
    const HmCall *call;
    HmPermission may;
    int results;
    Reader *read;
    QuickReader *try_read; /* or NULL; `read` is then only for what this fails on */
    void *answer;
    bool returned;    /* so any error since is about its answer */
    HmNextCall *next; /* for a run of calls, with `answer` as its data */
} Invocation;

/* A table of the arguments that it has so far, by name. */
static void push_order_in_hand(const HmVm *vm, const HmOrder *order) {
    lua_State *lua = vm->lua;
    const HmOrderKind *kind = &vm->rules->orders[order->kind];
    lua_newtable(lua);
    int table = lua_gettop(lua);
    for (int i = hm_push_args(lua, kind, order->values, order->count); i-- > 0;) {
        if (i < order->count) lua_setfield(lua, table, kind->args[i].name);
        lua_settop(lua, table + i);
    }
    lua_pushstring(lua, kind->name);
    lua_setfield(lua, table, "name");
    lua_pushinteger(lua, order->seat);
    lua_setfield(lua, table, "seat");
}

static int push_focus(const HmVm *vm, const HmFocus *focus) {
    if (focus->order)
        push_order_in_hand(vm, focus->order);
    else
        lua_pushnil(vm->lua);
    hm_push_hex(vm->lua, focus->hex);
    hm_push_unit(vm->lua, focus->unit);
    return 3;
}

__attribute__((always_inline)) static inline int push_args(const HmVm *vm, const HmOrder *order) {
    const HmOrderKind *kind = &vm->rules->orders[order->kind];
    if (!kind->is_plain || order->count != kind->arg_count)
        return hm_push_args(vm->lua, kind, order->values, order->count);
    for (int i = 0; i < order->count; i++) lua_pushinteger(vm->lua, order->values[i]);
    return order->count;
}

__attribute__((always_inline)) static inline int push_call(const HmVm *vm, const HmCall *call) {
    lua_State *lua = vm->lua;
    int count = 1 + (call->seat != HM_REFEREE) + call->has_subject + (call->text != NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, call->hook);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, vm->game_ref);
    if (call->seat != HM_REFEREE) lua_pushinteger(lua, call->seat);
    if (call->order) count += push_args(vm, call->order);
    if (call->text) lua_pushstring(lua, call->text);
    if (call->has_subject) lua_pushinteger(lua, call->subject);
    if (call->focus) count += push_focus(vm, call->focus);
    return count;
}

static int call_and_read(lua_State *lua) {
    Invocation *invocation = lua_touserdata(lua, 1);
    lua_call(lua, push_call(hm_vm(lua), invocation->call), invocation->results);
    invocation->returned = true;
    if (invocation->read) invocation->read(lua, invocation->answer);
    return 0;
}

static int call_each(lua_State *lua) {
    const Invocation *invocation = lua_touserdata(lua, 1);
    HmVm *vm = hm_vm(lua);
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    int seat;
    int32_t value;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, invocation->call->hook);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, vm->game_ref);
    while (!vm->refused && hm_sandbox_next_step(vm->sandbox) && invocation->next(invocation->answer, &seat, &value)) {
        lua_pushvalue(lua, 2);
        lua_pushvalue(lua, 3);
        lua_pushinteger(lua, seat);
        lua_pushinteger(lua, value);
        lua_call(lua, 3, 0);
        hm_arena_release(&vm->rules->scratch, mark);
    }
    return 0;
}

/* Whether all that the call passes is numbers: those are pushed without taking memory, and so need no protection. */
static inline bool passes_only_numbers(const HmVm *vm, const HmCall *call) {
    return !call->text && !call->focus && (!call->order || vm->rules->orders[call->order->kind].is_plain);
}

static int read_answer(lua_State *lua) {
    const Invocation *invocation = lua_touserdata(lua, 1);
    invocation->read(lua, invocation->answer);
    return 0;
}

/* Pops the one result. */
static bool read_under_protection(const HmVm *vm, Invocation *invocation, HmError *error) {
    invocation->returned = true;
    lua_pushcfunction(vm->lua, read_answer);
    lua_pushlightuserdata(vm->lua, invocation);
    lua_rotate(vm->lua, -3, 2);
    return hm_sandbox_call(vm->sandbox, 2, 0, error);
}

/* Enters the script's function with no C function in between, which is much of the cost of a short one. */
__attribute__((always_inline)) static inline bool call_directly(const HmVm *vm, Invocation *invocation,
                                                                HmError *error) {
    if (!hm_sandbox_call(vm->sandbox, push_call(vm, invocation->call), invocation->results, error)) return false;
    if (!invocation->read) return true;
    if (!invocation->try_read(vm->lua, invocation->answer)) return read_under_protection(vm, invocation, error);
    lua_pop(vm->lua, 1);
    return true;
}

__attribute__((always_inline)) static inline bool invoke(HmVm *vm, Invocation invocation, HmError *error) {
    HmState *outer_state = vm->state;
    HmPermission outer_may = vm->may;
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    vm->state = invocation.call->state;
    vm->may = invocation.may;
    bool is_simple = !invocation.next && (!invocation.read || invocation.try_read);
    bool ok = is_simple && outer_may == HM_MAY_NOTHING && passes_only_numbers(vm, invocation.call)
                  ? call_directly(vm, &invocation, error)
                  : hm_sandbox_protect(vm->sandbox, invocation.next ? call_each : call_and_read, &invocation, error);
    vm->state = outer_state;
    vm->may = outer_may;
    hm_arena_release(&vm->rules->scratch, mark);
    if (vm->refused && outer_may == HM_MAY_NOTHING) {
        *error = vm->refusal;
        vm->refused = false;
        return false;
    }
    if (ok) return true;
    lua_rawgeti(vm->lua, LUA_REGISTRYINDEX, invocation.call->hook);
    return hm_blame_function(vm, invocation.returned, error);
}

static bool ask(void *self, const HmCall *call, Reader *read, void *answer, HmError *error) {
    return invoke(self, (Invocation){call, HM_MAY_READ, 1, read, .answer = answer}, error);
}

__attribute__((always_inline)) static inline bool ask_quickly(void *self, const HmCall *call, QuickReader *try_read,
                                                              Reader *read, void *answer, HmError *error) {
    return invoke(self, (Invocation){call, HM_MAY_READ, 1, read, try_read, .answer = answer}, error);
}

static bool run(void *self, const HmCall *call, HmError *error) {
    return invoke(self, (Invocation){.call = call, .may = HM_MAY_CHANGE}, error);
}

static bool run_each(void *self, const HmCall *call, HmNextCall *next, void *data, HmError *error) {
    return invoke(self, (Invocation){.call = call, .may = HM_MAY_CHANGE, .answer = data, .next = next}, error);
}

static bool plan(void *self, const HmCall *call, HmError *error) {
    return invoke(self, (Invocation){.call = call, .may = HM_MAY_PLAN}, error);
}

typedef struct {
    bool refused;
    HmError *error;
} Verdict;

static inline bool try_reason(lua_State *lua, void *answer) {
    Verdict *verdict = answer;
    if (!lua_toboolean(lua, -1)) return true;
    if (lua_type(lua, -1) != LUA_TSTRING || lua_rawlen(lua, -1) == 0) return false;
    verdict->refused = true;
    verdict->error->kind = HM_ERROR_INPUT;
    verdict->error->detail[0] = '\0';
    hm_utf8_copy(verdict->error->message, sizeof verdict->error->message, lua_tostring(lua, -1));
    return true;
}

static void read_reason(lua_State *lua, void *answer) {
    if (!try_reason(lua, answer))
        hm_raisef(lua, "a check gives its reason against as text, or nothing if all is well, not %s", hm_show(lua, -1));
}

static bool check(void *self, const HmCall *call, HmError *error) {
    Verdict verdict = {false, error};
    return ask_quickly(self, call, try_reason, read_reason, &verdict, error) && !verdict.refused;
}

static bool try_truth(lua_State *lua, void *answer) {
    *(bool *)answer = lua_toboolean(lua, -1);
    return true;
}

static void read_truth(lua_State *lua, void *answer) { try_truth(lua, answer); }

static bool test(void *self, const HmCall *call, bool *answer, HmError *error) {
    return ask_quickly(self, call, try_truth, read_truth, answer, error);
}

static bool try_number(lua_State *lua, void *answer) {
    if (lua_type(lua, -1) != LUA_TNUMBER) return false;
    *(double *)answer = lua_tonumber(lua, -1);
    return true;
}

static void read_number(lua_State *lua, void *answer) {
    if (!try_number(lua, answer)) hm_raisef(lua, "a number is needed, not %s", hm_show(lua, -1));
}

static bool number(void *self, const HmCall *call, double *answer, HmError *error) {
    return ask_quickly(self, call, try_number, read_number, answer, error);
}

static void append_text(lua_State *lua, HmText *text) {
    size_t start = text->length;
    hm_text_add(text, hm_check_text(lua, -1, "the answer"));
    hm_check_memory(lua, text->length);
    if (text->failed) hm_sandbox_out_of_memory(lua);
    hm_utf8_copy(text->chars + start, text->length - start + 1, text->chars + start);
    text->length = start + strlen(text->chars + start);
}

static void read_lines(lua_State *lua, void *answer) {
    if (!lua_toboolean(lua, -1)) return;
    if (!lua_istable(lua, -1)) hm_raisef(lua, "a list of texts is needed, not %s", hm_show(lua, -1));
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        append_text(lua, answer);
        hm_text_add(answer, "\n");
    }
}

/* A list of lines will do for a text. */
static void read_text(lua_State *lua, void *answer) {
    HmText *text = answer;
    size_t start = text->length;
    if (lua_istable(lua, -1)) {
        read_lines(lua, text);
        if (text->length > start) text->chars[--text->length] = '\0';
    } else if (lua_toboolean(lua, -1)) {
        append_text(lua, text);
    }
}

static bool text(void *self, const HmCall *call, HmText *answer, HmError *error) {
    return ask(self, call, read_text, answer, error);
}

static bool run_for_text(void *self, const HmCall *call, HmText *answer, HmError *error) {
    return invoke(self, (Invocation){call, HM_MAY_CHANGE, 1, read_text, .answer = answer}, error);
}

static bool lines(void *self, const HmCall *call, HmText *answer, HmError *error) {
    return ask(self, call, read_lines, answer, error);
}

typedef struct {
    const HmArg *arg;
    HmInts *into;
} Values;

static void read_values(lua_State *lua, void *answer) {
    const Values *wanted = answer;
    if (!lua_isnil(lua, -1)) hm_check_arg_values(lua, -1, wanted->arg, wanted->into);
}

static bool values(void *self, const HmCall *call, const HmArg *arg, HmInts *answer, HmError *error) {
    return ask(self, call, read_values, &(Values){arg, answer}, error);
}

static void read_seats(lua_State *lua, void *answer) {
    HmSeats **masks = answer;
    if (!lua_isnil(lua, -2)) *masks[0] = hm_check_seats(lua, -2);
    if (!lua_isnil(lua, -1)) *masks[1] = hm_check_seats(lua, -1);
}

static bool seats(void *self, const HmCall *call, HmSeats *must, HmSeats *may, HmError *error) {
    HmSeats *masks[] = {must, may};
    return invoke(self, (Invocation){call, HM_MAY_READ, 2, read_seats, .answer = masks}, error);
}

/* "phase", which if it is in turn stands for a go of each seat; or { "phase", seat }. */
static void read_step(lua_State *lua, HmInts *steps) {
    HmVm *vm = hm_vm(lua);
    int top = lua_gettop(lua);
    int only = 0;
    if (lua_istable(lua, top)) {
        if (lua_geti(lua, top, 2) != LUA_TNIL) only = hm_check_seat_number(lua, -1, 1);
        lua_geti(lua, top, 1);
    }
    int phase = hm_rules_phase(vm->rules, hm_check_text(lua, -1, "a step's phase"), &vm->error);
    if (phase < 0) hm_raise(lua);
    bool in_turn = vm->rules->phases[phase].mode == HM_MODE_IN_TURN;
    for (int seat = only ? only : 1; seat <= (only ? only : vm->state->seats); seat++) {
        hm_ints_push(steps, phase);
        hm_ints_push(steps, in_turn ? seat : 0);
        if (!in_turn) break;
    }
    lua_settop(lua, top);
}

static void read_steps(lua_State *lua, void *answer) {
    enum { MOST_STEPS = 4096 };
    if (!lua_istable(lua, -1))
        hm_raisef(lua, "a sequence is a list such as { \"move\", { \"fire\", 2 } }, not %s", hm_show(lua, -1));
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (i > MOST_STEPS) hm_raisef(lua, "a turn is limited to %d steps", MOST_STEPS);
        read_step(lua, answer);
    }
}

static bool sequence(void *self, const HmCall *call, HmInts *steps, HmError *error) {
    return ask(self, call, read_steps, steps, error);
}

typedef struct {
    int field;
    int32_t *value;
} Setting;

static void read_setting(lua_State *lua, void *answer) {
    const Setting *wanted = answer;
    HmVm *vm = hm_vm(lua);
    *wanted->value = hm_check_value(lua, -1, wanted->field);
    if (!hm_field_accepts(&vm->rules->fields[wanted->field], *wanted->value, &vm->error)) hm_raise(lua);
}

static bool setting(void *self, const HmCall *call, int field, int32_t *answer, HmError *error) {
    return ask(self, call, read_setting, &(Setting){field, answer}, error);
}

static bool cell_look(void *self, const HmCall *call, HmCellLook *look, HmError *error) {
    return ask(self, call, hm_read_cell_look, &(HmCellAnswer){look, call->subject}, error);
}

static bool unit_look(void *self, const HmCall *call, HmUnitLook *look, HmError *error) {
    return ask(self, call, hm_read_unit_look, look, error);
}

static bool side_look(void *self, const HmCall *call, HmSideLook *look, HmError *error) {
    return ask(self, call, hm_read_side_look, look, error);
}

static bool marks(void *self, const HmCall *call, HmMarks *answer, HmError *error) {
    return ask(self, call, hm_read_marks, answer, error);
}

static bool rows(void *self, const HmCall *call, HmPanels *answer, HmError *error) {
    return ask(self, call, hm_read_rows, answer, error);
}

static bool option(void *self, const HmCall *call, HmPanels *answer, HmError *error) {
    return ask(self, call, hm_read_option, answer, error);
}

static bool panels(void *self, const HmCall *call, HmPanels *answer, HmError *error) {
    return ask(self, call, hm_read_panels, answer, error);
}

/* A script that calls into the core, which calls a script, is still in the same step. */
static void begin_step(void *self) {
    HmVm *vm = self;
    if (vm->may == HM_MAY_NOTHING) hm_sandbox_begin_step(vm->sandbox);
}

static void destroy(void *self) { hm_vm_free(self); }

static bool may_hold(void *self, size_t bytes) { return hm_sandbox_may_hold(((HmVm *)self)->sandbox, bytes); }
static size_t memory_limit(void *self) { return hm_sandbox_memory_limit(((HmVm *)self)->sandbox); }
static void stop_on(void *self, const _Atomic bool *stop) { hm_sandbox_stop_on(((HmVm *)self)->sandbox, stop); }

const HmScriptLimits hm_lua_limits = {may_hold, memory_limit, stop_on};

const HmScript hm_lua_script = {
    .begin_step = begin_step,
    .run = run,
    .plan = plan,
    .run_each = run_each,
    .run_for_text = run_for_text,
    .check = check,
    .test = test,
    .number = number,
    .text = text,
    .lines = lines,
    .values = values,
    .seats = seats,
    .sequence = sequence,
    .setting = setting,
    .cell_look = cell_look,
    .unit_look = unit_look,
    .side_look = side_look,
    .marks = marks,
    .panels = panels,
    .rows = rows,
    .option = option,
    .destroy = destroy,
};
