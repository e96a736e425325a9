/* A failure's frames are in Lua's registry, under its address. It is known by the start of its message, to which the
 * core may add. */
#include "private/failures.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "rules/rules.h"

enum { KEPT = 4, MESSAGE_BYTES = 160 };

typedef struct {
    HmState *state; /* NULL in an empty one */
    char message[MESSAGE_BYTES];
    int depth;
    int64_t serial; /* 0 in an empty one */
} Failure;

struct HmFailures {
    Failure kept[KEPT], *open;
    int64_t count, count_when_watched;
    int level; /* that a line of the console is running at; or 0 */
};

static HmFailures *failures_of(HmRules *rules) { return ((HmVm *)rules->script_self)->failures; }

static void drop(lua_State *lua, Failure *failure) {
    if (!failure->state) return;
    lua_pushnil(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, failure);
    hm_state_free(failure->state);
    *failure = (Failure){0};
}

static Failure *find_latest(HmFailures *failures, const HmError *error) {
    Failure *found = NULL;
    for (int i = 0; failures && error && i < KEPT; i++) {
        Failure *failure = &failures->kept[i];
        if (failure->serial > (found ? found->serial : 0) && strstr(error->message, failure->message)) found = failure;
    }
    return found;
}

static Failure *find_room(HmFailures *failures) {
    Failure *oldest = NULL;
    for (Failure *failure = failures->kept; failure < failures->kept + KEPT; failure++)
        if (failure != failures->open && (!oldest || failure->serial < oldest->serial)) oldest = failure;
    return oldest;
}

/* An error comes here again at each call that it leaves, and a look's comes for every hex: the first is kept. */
static int keep(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    HmFailures *failures = vm->failures;
    const HmError *error = lua_touserdata(lua, 1);
    const Failure *same = find_latest(failures, error);
    if (!vm->state || vm->refused || failures->level || (same && same->serial > failures->count_when_watched)) return 0;
    int depth = hm_sandbox_push_frames(lua);
    if (depth == 0) return 0;
    Failure *failure = find_room(failures);
    drop(lua, failure);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, failure);
    *failure = (Failure){hm_state_clone(vm->state, &(HmError){0}), .depth = depth};
    if (failure->state) failure->serial = ++failures->count;
    hm_utf8_copy(failure->message, sizeof failure->message, error->message);
    return 0;
}

void hm_failures_watch(HmRules *rules, const HmError *wanted) {
    HmVm *vm = rules->script_self;
    if (!vm->failures && !(vm->failures = calloc(1, sizeof *vm->failures))) return;
    HmFailures *failures = vm->failures;
    const Failure *spared = find_latest(failures, wanted);
    for (Failure *failure = failures->kept; failure < failures->kept + KEPT; failure++)
        if (failure != spared && failure != failures->open) drop(vm->lua, failure);
    failures->count_when_watched = failures->count;
    hm_sandbox_on_error(vm->sandbox, keep);
}

void hm_failures_free(HmFailures *failures) {
    for (int i = 0; failures && i < KEPT; i++) hm_state_free(failures->kept[i].state);
    free(failures);
}

bool hm_failures_have(HmRules *rules, const HmError *error) { return find_latest(failures_of(rules), error); }

bool hm_failure_open(HmRules *rules, const HmError *error) {
    Failure *failure = find_latest(failures_of(rules), error);
    if (failure) failures_of(rules)->open = failure;
    return failure;
}

void hm_failure_close(HmRules *rules) {
    if (failures_of(rules)) failures_of(rules)->open = NULL;
}

int hm_failure_depth(HmRules *rules) {
    const HmFailures *failures = failures_of(rules);
    return failures && failures->open ? failures->open->depth : 0;
}

int hm_push_failed_call(lua_State *lua) {
    const HmFailures *failures = hm_vm(lua)->failures;
    if (!failures || !failures->level) return 0;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, failures->open);
    lua_rawgeti(lua, -1, failures->level);
    return 1;
}

/* Gives the game as it stood. */
static HmState *enter(HmRules *rules, int level, HmError *error) {
    if (level < 1 || level > hm_failure_depth(rules)) {
        hm_refuse(error, "that call is no longer kept");
        return NULL;
    }
    failures_of(rules)->level = level;
    return failures_of(rules)->open->state;
}

bool hm_failure_ask(HmRules *rules, int level, HmConsole *console, const char *code, HmError *error) {
    HmState *state = enter(rules, level, error);
    bool ok = state && hm_console_ask(console, state, code, error);
    if (state) failures_of(rules)->level = 0;
    return ok;
}

bool hm_failure_complete(HmRules *rules, int level, const HmConsole *console, const char *code, HmText *names,
                         HmError *error) {
    HmState *state = enter(rules, level, error);
    bool ok = state && hm_console_complete(console, state, code, names, error);
    if (state) failures_of(rules)->level = 0;
    return ok;
}
