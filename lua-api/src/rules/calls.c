/* The core's table of functions: each entry calls a script's function, and reads its answer. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "rules/rules.h"
#include "sandbox/internal.h"

/* Reads the results, which are on top of the stack; or raises an error. */
typedef void Reader(lua_State *lua, void *answer);

typedef struct {
    const HmCall *call;
    HmPermission may;
    int results;
    Reader *read;
    void *answer;
    bool returned;     /* so any error since is about its answer */
    HmNextCall *next;  /* for a run of calls, with `answer` as its data */
    HmLuaValue result; /* of a direct call, which the stack keeps alive */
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

HM_INLINE HmLuaValue *put_hook_and_game(const HmVm *vm, HmHook hook, HmLuaValue *top) {
    hm_value_copy(top, &vm->hooks[hook]);
    hm_value_copy(top + 1, &(HmLuaValue){{.table = vm->game}, HM_TAG_TABLE});
    return top + 2;
}

/* Pushes the function and its arguments, and returns how many those are. */
static int push_call(const HmVm *vm, const HmCall *call) {
    lua_State *lua = vm->lua;
    const HmOrder *order = call->order;
    int count = 1 + (call->seat != HM_REFEREE) + call->has_subject + (call->text != NULL);
    hm_lua_thread(lua)->top = put_hook_and_game(vm, call->hook, hm_lua_thread(lua)->top);
    if (call->seat != HM_REFEREE) lua_pushinteger(lua, call->seat);
    if (order) count += hm_push_args(lua, &vm->rules->orders[order->kind], order->values, order->count);
    if (call->text) lua_pushstring(lua, call->text);
    if (call->has_subject) lua_pushinteger(lua, call->subject);
    if (call->focus) count += push_focus(vm, call->focus);
    return count;
}

/* Writes an order's arguments, and gives their end; or NULL if one is a table, which has to be made. */
__attribute__((noinline)) static HmLuaValue *put_any_args(const HmVm *vm, const HmOrder *order, HmLuaValue *top) {
    const HmOrderKind *kind = &vm->rules->orders[order->kind];
    for (int i = 0; i < kind->arg_count; i++, top++) {
        const HmArg *arg = &kind->args[i];
        if (hm_arg_takes_many(arg) || arg->type == HM_ARG_BUNDLE) return NULL;
        if (i < order->count || arg->has_default)
            hm_give_arg_value(vm->arg_choices[order->kind][i], i < order->count ? order->values[i] : arg->default_value,
                              top);
        else
            top->tag = HM_TAG_NIL;
    }
    return top;
}

HM_INLINE HmLuaValue *put_args(const HmVm *vm, const HmOrder *order, HmLuaValue *top) {
    const HmOrderKind *kind = &vm->rules->orders[order->kind];
    if (!kind->is_plain || order->count != kind->arg_count) return put_any_args(vm, order, top);
    if (order->count == 1) {
        hm_value_set_integer(top, order->values[0]);
        return top + 1;
    }
    for (int i = 0; i < order->count; i++) hm_value_set_integer(top++, order->values[i]);
    return top;
}

/* As push_call, where that takes no memory and so needs no protection. Otherwise it pushes nothing, and returns 0. */
HM_INLINE int try_push_call(const HmVm *vm, const HmCall *call) {
    if (call->text || call->focus) return 0;
    HmLuaThread *thread = hm_lua_thread(vm->lua);
    HmLuaValue *function = thread->top, *top = put_hook_and_game(vm, call->hook, function);
    if (call->seat != HM_REFEREE) hm_value_set_integer(top++, call->seat);
    if (call->order && !(top = put_args(vm, call->order, top))) return 0;
    if (call->has_subject) hm_value_set_integer(top++, call->subject);
    thread->top = top;
    return (int)(top - function) - 1;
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
    while (!vm->refused && hm_sandbox_next_step(vm->sandbox) && invocation->next(invocation->answer, &seat, &value)) {
        HmLuaValue *top = put_hook_and_game(vm, invocation->call->hook, hm_lua_thread(lua)->top);
        hm_value_set_integer(top, seat);
        hm_value_set_integer(top + 1, value);
        hm_lua_thread(lua)->top = top + 2;
        lua_call(lua, 3, 0);
        hm_arena_release(&vm->rules->scratch, mark);
    }
    return 0;
}

/* After a call that has failed, or in which the script has refused its input. Returns false. */
__attribute__((noinline)) static bool explain(HmVm *vm, HmHook hook, bool returned, HmError *error) {
    if (vm->refused && vm->may == HM_MAY_NOTHING) {
        *error = vm->refusal;
        vm->refused = false;
        return false;
    }
    lua_rawgeti(vm->lua, LUA_REGISTRYINDEX, hook);
    return hm_blame_function(vm, returned, error);
}

/* Runs `body` under protection, with the game open to scripts. */
static bool run_body(HmVm *vm, lua_CFunction body, Invocation *invocation, HmError *error) {
    HmState *outer_state = vm->state;
    HmPermission outer_may = vm->may;
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    vm->state = invocation->call->state;
    vm->may = invocation->may;
    bool ok = hm_sandbox_protect(vm->sandbox, body, invocation, error);
    vm->state = outer_state;
    vm->may = outer_may;
    hm_arena_release(&vm->rules->scratch, mark);
    if (ok && (!vm->refused || outer_may != HM_MAY_NOTHING)) return true;
    return explain(vm, invocation->call->hook, invocation->returned, error);
}

static bool invoke(HmVm *vm, Invocation invocation, HmError *error) {
    return run_body(vm, invocation.next ? call_each : call_and_read, &invocation, error);
}

__attribute__((noinline)) static bool ask(void *self, const HmCall *call, Reader *read, void *answer, HmError *error) {
    return invoke(self, (Invocation){call, HM_MAY_READ, 1, read, .answer = answer}, error);
}

__attribute__((noinline)) static bool tell(HmVm *vm, const HmCall *call, HmPermission may, HmError *error) {
    return invoke(vm, (Invocation){.call = call, .may = may}, error);
}

/* Most calls come from outside any other, and pass nothing that has to be made. They enter the script's function with
 * no C function in between, which is much of the cost of a short one. This gives the count of arguments, or 0 for any
 * other call. */
HM_INLINE int push_direct_call(const HmVm *vm, const HmCall *call) {
    return vm->may == HM_MAY_NOTHING ? try_push_call(vm, call) : 0;
}

HM_INLINE bool call_directly(HmVm *vm, const HmCall *call, HmPermission may, int arguments, int results,
                             HmError *error) {
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    vm->state = call->state;
    vm->may = may;
    bool ok = hm_sandbox_call_inline(vm->sandbox, arguments, results, error);
    vm->state = NULL;
    vm->may = HM_MAY_NOTHING;
    hm_arena_release(&vm->rules->scratch, mark);
    if (ok && !vm->refused) return true;
    if (ok) lua_pop(vm->lua, results);
    return explain(vm, call->hook, false, error);
}

HM_INLINE bool tell_quickly(HmVm *vm, const HmCall *call, HmPermission may, HmError *error) {
    int arguments = push_direct_call(vm, call);
    return arguments ? call_directly(vm, call, may, arguments, 0, error) : tell(vm, call, may, error);
}

static int read_result(lua_State *lua) {
    const Invocation *invocation = lua_touserdata(lua, 1);
    hm_value_copy(hm_stack_push(lua), &invocation->result);
    invocation->read(lua, invocation->answer);
    return 0;
}

/* Pops a direct call's result, which `read` may find fault with. */
__attribute__((noinline)) static bool read_under_protection(HmVm *vm, const HmCall *call, Reader *read, void *answer,
                                                            HmError *error) {
    Invocation invocation = {call, HM_MAY_READ, 1, read, answer, .returned = true, .result = *hm_stack_at(vm->lua, -1)};
    bool ok = run_body(vm, read_result, &invocation, error);
    lua_pop(vm->lua, 1);
    return ok;
}

/* Reads one result without raising an error or taking memory. False if it cannot: the Reader is then to do so. */
typedef bool QuickReader(lua_State *lua, void *answer);

HM_INLINE bool ask_quickly(HmVm *vm, const HmCall *call, QuickReader *try_read, Reader *read, void *answer,
                           HmError *error) {
    int arguments = push_direct_call(vm, call);
    if (!arguments) return ask(vm, call, read, answer, error);
    if (!call_directly(vm, call, HM_MAY_READ, arguments, 1, error)) return false;
    if (!try_read(vm->lua, answer)) return read_under_protection(vm, call, read, answer, error);
    lua_pop(vm->lua, 1);
    return true;
}

static bool run(void *self, const HmCall *call, HmError *error) {
    return tell_quickly(self, call, HM_MAY_CHANGE, error);
}

static bool run_each(void *self, const HmCall *call, HmNextCall *next, void *data, HmError *error) {
    return invoke(self, (Invocation){.call = call, .may = HM_MAY_CHANGE, .answer = data, .next = next}, error);
}

static bool plan(void *self, const HmCall *call, HmError *error) {
    return tell_quickly(self, call, HM_MAY_PLAN, error);
}

typedef struct {
    bool refused;
    HmError *error;
} Verdict;

static bool take_reason(lua_State *lua, Verdict *verdict) {
    if (lua_type(lua, -1) != LUA_TSTRING || lua_rawlen(lua, -1) == 0) return false;
    verdict->refused = true;
    verdict->error->kind = HM_ERROR_INPUT;
    verdict->error->detail[0] = '\0';
    hm_utf8_copy(verdict->error->message, sizeof verdict->error->message, lua_tostring(lua, -1));
    return true;
}

HM_INLINE bool try_reason(lua_State *lua, void *answer) { return !lua_toboolean(lua, -1) || take_reason(lua, answer); }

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
    HmInts *words;
    HmText *texts;
} Orders;

static void read_orders(lua_State *lua, void *answer) {
    const Orders *into = answer;
    if (!lua_toboolean(lua, -1)) return;
    if (!lua_istable(lua, -1)) hm_raisef(lua, "a list of orders is needed, not %s", hm_show(lua, -1));
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (lua_istable(lua, -1)) {
            hm_read_order_table(lua, into->words);
            continue;
        }
        size_t start = into->texts->length;
        append_text(lua, into->texts);
        hm_text_add(into->texts, "\n");
        hm_ints_append(into->words, (int32_t[]){-1, (int32_t)(into->texts->length - start)}, 2);
        if (into->texts->failed || into->words->failed) hm_sandbox_out_of_memory(lua);
    }
}

static bool orders(void *self, const HmCall *call, HmInts *words, HmText *texts, HmError *error) {
    return ask(self, call, read_orders, &(Orders){words, texts}, error);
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

static int call_about_event(lua_State *lua) {
    Invocation *invocation = lua_touserdata(lua, 1);
    HmEventLook *look = invocation->answer;
    int arguments = push_call(hm_vm(lua), invocation->call);
    hm_push_event(lua, look->event);
    lua_call(lua, arguments + 1, 1);
    invocation->returned = true;
    hm_read_event_look(lua, look);
    return 0;
}

bool hm_lua_event_look(void *self, const HmCall *call, HmEventLook *look, HmError *error) {
    return run_body(self, call_about_event, &(Invocation){.call = call, .may = HM_MAY_READ, .answer = look}, error);
}

bool hm_lua_warnings(void *self, const HmCall *call, struct HmWarnings *answer, HmError *error) {
    return ask(self, call, hm_read_warnings, answer, error);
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
    if (vm->may == HM_MAY_NOTHING) hm_sandbox_begin_step_inline(vm->sandbox);
}

static void destroy(void *self) { hm_vm_free(self); }

static bool may_hold(void *self, size_t bytes) { return hm_sandbox_may_hold(((HmVm *)self)->sandbox, bytes); }
static size_t memory_limit(void *self) { return hm_sandbox_memory_limit(((HmVm *)self)->sandbox); }
static void stop_on(void *self, const _Atomic bool *stop) { hm_sandbox_stop_on(((HmVm *)self)->sandbox, stop); }
static void hold(void *self, bool holds) { hm_sandbox_hold(((HmVm *)self)->sandbox, holds); }

const HmScriptLimits hm_lua_limits = {may_hold, memory_limit, stop_on, hold};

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
    .orders = orders,
};
