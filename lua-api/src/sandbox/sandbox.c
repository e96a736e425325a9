/* The sandbox's lifetime, and the calls into it. While a call lasts its thread is in the C locale, so that strings
 * compare and numbers print the same whatever the program or a library has set. */
#include <stdlib.h>

#include "sandbox/internal.h"

enum { CALL_SLOTS = 3 };

static HmLuaOptions with_defaults(const HmLuaOptions *given) {
    HmLuaOptions options = given ? *given : (HmLuaOptions){0};
    if (options.memory_limit == 0) options.memory_limit = (size_t)HM_LUA_DEFAULT_MEBIBYTES << 20;
    if (!(options.time_limit > 0)) options.time_limit = HM_LUA_DEFAULT_SECONDS;
    return options;
}

static bool open_state(HmSandbox *sandbox, HmError *error) {
    sandbox->c_locale = hm_locale_plain();
    sandbox->memory_limit = SIZE_MAX; /* until there is a state to stop */
    lua_State *lua = sandbox->lua = lua_newstate(hm_sandbox_allocate, sandbox);
    if (!lua || !sandbox->c_locale) return hm_out_of_memory(error);
    if (!hm_layout_check(lua, error)) return false;
    *hm_sandbox_host(lua) = NULL;
    if (!hm_watchdog_start(&sandbox->watchdog, lua, hm_sandbox_limit_hook, sandbox->options.time_limit))
        return hm_fail(error, HM_ERROR_SYSTEM, "cannot start the thread that times scripts");

    lua_pushcfunction(lua, hm_sandbox_message_handler);
    if (!hm_sandbox_protect(sandbox, hm_sandbox_open_libraries, NULL, error)) return false;
    sandbox->memory_limit = sandbox->options.memory_limit;
    return true;
}

HmSandbox *hm_sandbox_new(const HmLuaOptions *options, const HmPackageSet *packages, HmError *error) {
    HmSandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        hm_out_of_memory(error);
        return NULL;
    }
    sandbox->options = with_defaults(options);
    sandbox->packages = packages;
    if (open_state(sandbox, error)) return sandbox;
    hm_sandbox_free(sandbox);
    return NULL;
}

void hm_sandbox_free(HmSandbox *sandbox) {
    if (!sandbox) return;
    if (sandbox->steps_to_watch) hm_sandbox_watch_fingerprint(sandbox);
    hm_watchdog_stop(&sandbox->watchdog);
    if (sandbox->lua) lua_close(sandbox->lua);
    hm_spares_free(&sandbox->spares);
    for (int i = 0; i < sandbox->source_count; i++) {
        free(sandbox->sources[i].name);
        hm_text_free(&sandbox->sources[i].text);
    }
    free(sandbox->sources);
    free(sandbox);
}

lua_State *hm_sandbox_lua(const HmSandbox *sandbox) { return sandbox->lua; }

HmSandbox *hm_sandbox_of(lua_State *lua) {
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

void hm_sandbox_count_step(HmSandbox *sandbox) {
    if (sandbox->depth || --sandbox->steps_to_watch) return;
    hm_sandbox_watch_fingerprint(sandbox);
    hm_watchdog_begin_step(&sandbox->watchdog); /* that had a step's time of its own */
}

void hm_sandbox_begin_step(HmSandbox *sandbox) { hm_sandbox_begin_step_inline(sandbox); }

void hm_sandbox_stop_on(HmSandbox *sandbox, const _Atomic bool *stop) { sandbox->watchdog.stop = stop; }

static inline int run(HmSandbox *sandbox, int arguments, int results, int handler) {
    bool outermost = sandbox->depth++ == 0;
    HmLocale *locale = outermost && !sandbox->holds ? hm_locale_use(sandbox->c_locale) : NULL;
    if (outermost) hm_watchdog_enter(&sandbox->watchdog);
    int status = lua_pcall(sandbox->lua, arguments, results, handler);
    if (outermost) hm_watchdog_leave(&sandbox->watchdog);
    if (locale) hm_locale_use(locale);
    sandbox->depth--;
    return status;
}

static void recover_from_breach(HmSandbox *sandbox) {
    sandbox->breached = false;
    sandbox->memory_limit = sandbox->options.memory_limit;
    hm_watchdog_begin_step(&sandbox->watchdog);
    lua_gc(sandbox->lua, LUA_GCCOLLECT);
}

/* Hands over the error of a call that failed, and cuts the stack back to `top`. */
static bool fail(HmSandbox *sandbox, int status, int top, HmError *error) {
    bool breached = hm_sandbox_is_breached(sandbox, status);
    if (breached || status == LUA_ERRRUN)
        *error = sandbox->report;
    else
        hm_sandbox_describe(sandbox, "stack overflow", error);
    lua_settop(sandbox->lua, top);
    if (breached && sandbox->depth == 0) recover_from_breach(sandbox);
    return false;
}

__attribute__((noinline)) static bool call_with_new_handler(HmSandbox *sandbox, int arguments, int results,
                                                            HmError *error) {
    lua_State *lua = sandbox->lua;
    int function = lua_gettop(lua) - arguments;
    if (!lua_checkstack(lua, 1)) return fail(sandbox, LUA_ERRERR, function - 1, error);
    lua_pushcfunction(lua, hm_sandbox_message_handler);
    lua_insert(lua, function);
    int status = run(sandbox, arguments, results, function);
    if (status != LUA_OK || sandbox->breached) return fail(sandbox, status, function - 1, error);
    lua_remove(lua, function);
    return true;
}

bool hm_sandbox_fail_call(HmSandbox *sandbox, int status, int results, HmError *error) {
    return fail(sandbox, status, lua_gettop(sandbox->lua) - (status == LUA_OK ? results : 1), error);
}

static bool has_handler(const HmSandbox *sandbox) {
    const HmLuaValue *handler = hm_stack_tagged(sandbox->lua, HM_HANDLER_INDEX, HM_TAG_C_FUNCTION);
    return handler && handler->as.function == hm_sandbox_message_handler;
}

bool hm_sandbox_call(HmSandbox *sandbox, int arguments, int results, HmError *error) {
    if (!has_handler(sandbox)) return call_with_new_handler(sandbox, arguments, results, error);
    int status = run(sandbox, arguments, results, HM_HANDLER_INDEX);
    return (status == LUA_OK && !sandbox->breached) || hm_sandbox_fail_call(sandbox, status, results, error);
}

void hm_sandbox_hold(HmSandbox *sandbox, bool holds) {
    if (sandbox->depth || !has_handler(sandbox)) return;
    if (holds && sandbox->holds++ == 0) sandbox->outer_locale = hm_locale_use(sandbox->c_locale);
    if (!holds && --sandbox->holds == 0) hm_locale_use(sandbox->outer_locale);
}

bool hm_sandbox_protect(HmSandbox *sandbox, lua_CFunction body, void *data, HmError *error) {
    lua_State *lua = sandbox->lua;
    if (!lua_checkstack(lua, CALL_SLOTS)) return fail(sandbox, LUA_ERRERR, lua_gettop(lua), error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, data);
    return hm_sandbox_call(sandbox, 1, 0, error);
}
