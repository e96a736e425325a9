/* What the parts of the sandbox share. */
#ifndef HEXMOOT_SANDBOX_INTERNAL_H
#define HEXMOOT_SANDBOX_INTERNAL_H

#include "hexmoot/buffer.h"
#include "platform/text.h"
#include "sandbox/sandbox.h"
#include "sandbox/spares.h"
#include "sandbox/watchdog.h"

/* Starts the chunk names of the engine's own Lua files. */
#define HM_ENGINE_CHUNK "[engine] "

/* Keys in Lua's registry. */
#define HM_SHARED_GLOBALS "hexmoot.shared"
#define HM_RANDOM_FUNCTION "hexmoot.random"
#define HM_FORMAT_FUNCTION "hexmoot.format"

/* A package's file that has been compiled. */
typedef struct {
    char *name; /* "package/file.lua" */
    HmText text;
} HmSource;

struct HmSandbox {
    lua_State *lua;
    int depth;     /* of protected calls */
    bool breached; /* a limit was passed: until the outermost call ends, nothing may catch the error or run on */
    bool frozen;
    int holds;              /* see hm_sandbox_hold */
    HmLocale *outer_locale; /* before the first of them */
    int steps_to_watch;     /* until the fingerprint is next compared; 0: never */
    HmLocale *c_locale;
    size_t memory_used, memory_limit;
    uint64_t blocks_made;
    HmSpares spares;
    HmWatchdog watchdog;
    HmLuaOptions options; /* with the defaults filled in */
    const HmPackageSet *packages;
    HmSource *sources;
    int source_count, source_capacity;
    bool (*is_trial)(lua_State *lua); /* or NULL */
    lua_CFunction on_error;           /* or NULL */
    HmError report;                   /* the error that is on its way out */
    HmError refusal;                  /* the last allocation that was refused, which Lua may yet recover from */
};

enum { HM_HANDLER_INDEX = 1 }; /* of the stack, outside any call */

/* sandbox.c. Hands over the error of a call, and takes away its message or its results. Returns false. */
bool hm_sandbox_fail_call(HmSandbox *sandbox, int status, int results, HmError *error);

/* sandbox.c. Brings the next comparison of the fingerprint a step nearer, and makes it if it is due. */
void hm_sandbox_count_step(HmSandbox *sandbox);

static inline void hm_sandbox_begin_step_inline(HmSandbox *sandbox) {
    sandbox->memory_limit = sandbox->options.memory_limit;
    hm_watchdog_begin_step(&sandbox->watchdog);
    if (sandbox->steps_to_watch) hm_sandbox_count_step(sandbox);
}

/* Restarts the time limit from inside a call that takes many steps. False if a limit has been passed: the call then
 * has to return. */
static inline bool hm_sandbox_next_step(HmSandbox *sandbox) {
    if (sandbox->breached) return false;
    if (sandbox->steps_to_watch > 1) sandbox->steps_to_watch--;
    hm_watchdog_begin_step(&sandbox->watchdog);
    return true;
}

/* hm_sandbox_call, with the case of a simulation inline. */
HM_INLINE bool hm_sandbox_call_inline(HmSandbox *sandbox, int arguments, int results, HmError *error) {
    if (sandbox->depth || !sandbox->holds) return hm_sandbox_call(sandbox, arguments, results, error);
    sandbox->depth = 1;
    hm_watchdog_enter(&sandbox->watchdog);
    int status = lua_pcall(sandbox->lua, arguments, results, HM_HANDLER_INDEX);
    hm_watchdog_leave(&sandbox->watchdog);
    sandbox->depth = 0;
    return (status == LUA_OK && !sandbox->breached) || hm_sandbox_fail_call(sandbox, status, results, error);
}

/* limits.c */
void *hm_sandbox_allocate(void *data, void *block, size_t old_size, size_t new_size);

/* Rises in the order in which a sandbox's tables and closures were made. `object` is what lua_topointer gives. */
uint64_t hm_sandbox_serial(const void *object);
void hm_sandbox_limit_hook(lua_State *lua, lua_Debug *event);

/* Takes the status of a protected call, and returns whether a limit has been passed. */
bool hm_sandbox_is_breached(HmSandbox *sandbox, int status);

static inline void hm_sandbox_poll(HmSandbox *sandbox) {
    if (hm_watchdog_time_is_up(&sandbox->watchdog)) hm_sandbox_check_time(sandbox->lua);
}

/* fingerprint.c. Prints a warning if it no longer matches, and then stops watching. */
void hm_sandbox_watch_fingerprint(HmSandbox *sandbox);

/* report.c. Describes `message` as an error of the code that is running, without using Lua's memory or stack. */
void hm_sandbox_describe(const HmSandbox *sandbox, const char *message, HmError *error);
int hm_sandbox_message_handler(lua_State *lua);

/* The file whose main part has called the running C function, and its text from that line on; or NULL. */
const HmSource *hm_sandbox_top_level_caller(lua_State *lua, const char **line);

/* globals.c. Pushes a fresh globals table for a package, and then the table that holds its values. */
void hm_sandbox_push_globals(lua_State *lua);
void hm_sandbox_push_engine_globals(lua_State *lua);

/* unassigned.c. Takes the package's globals on top of the stack, and makes quick to read what it never assigns to. */
void hm_sandbox_expose_unassigned(lua_State *lua, const HmPackage *package);

/* absent.c. Whether "unpack" or "math.pow", say, is a name that portable code looks for, and so reads as nil. */
bool hm_sandbox_is_probed(const char *name);

/* Whether a global that was never set is being read by `name = name`, in the main part of a file that makes no use of
 * the engine. Libraries do so to keep what is there (`Set = Set or {}`), and to export what they have since dropped. */
bool hm_sandbox_is_passed_on(lua_State *lua, const char *name);

/* Whether a missing member is being read by `local floor, pow = math.floor, math.pow` in the main part of such a file,
 * other than the package's init.lua. A library need never use that local. */
bool hm_sandbox_is_library_local(lua_State *lua);

/* Adds what would work to Lua's message about the use of such a nil. */
void hm_sandbox_explain_absence(HmError *error);

/* Pushes a `coroutine` library whose functions can be put in locals, but not called. */
void hm_sandbox_push_coroutine_stand_in(lua_State *lua);

/* base.c. `rawset`, for the tables whose metatable a script could take off anyway. */
int hm_sandbox_raw_set(lua_State *lua);

/* frames.c. From the message handler, once `report` is written. */
void hm_sandbox_tell_of_error(HmSandbox *sandbox);

/* print.c */
int hm_sandbox_print(lua_State *lua);

/* libraries.c. Makes the shared globals. */
int hm_sandbox_open_libraries(lua_State *lua);

/* Each adds its functions to the table on top of the stack. */
void hm_sandbox_add_base(lua_State *lua);
void hm_sandbox_add_iteration(lua_State *lua);
void hm_sandbox_add_lists(lua_State *lua);
void hm_sandbox_add_strings(lua_State *lua);
void hm_sandbox_add_searches(lua_State *lua);

/* iteration.c. Pushes an iterator over the table at `index` that needs no arguments. */
void hm_sandbox_push_iterator(lua_State *lua, int index);

#endif
