/* A Lua state that is deterministic, bounded in time and memory, and has no way out. It knows nothing of games.
 * All use of the state that can raise an error happens inside hm_sandbox_protect or hm_sandbox_call. */
#ifndef HEXMOOT_SANDBOX_H
#define HEXMOOT_SANDBOX_H

#include "hexmoot/lua_rules.h"
#include "sandbox/inline_api.h"

typedef struct HmSandbox HmSandbox;

/* `options` and `packages` may be NULL. `packages`, and any other package that is run, has to outlive the sandbox. */
HmSandbox *hm_sandbox_new(const HmLuaOptions *options, const HmPackageSet *packages, HmError *error);
void hm_sandbox_free(HmSandbox *sandbox);

/* Outside any call, index 1 of its stack is the sandbox's own: leave it there, or hm_sandbox_call gets slower. */
lua_State *hm_sandbox_lua(const HmSandbox *sandbox);
HmSandbox *hm_sandbox_of(lua_State *lua);

/* The start of a state's extra space is the host's: one pointer, which the sandbox never touches. */
static inline void **hm_sandbox_host(lua_State *lua) { return (void **)lua_getextraspace(lua); }

/* Restarts the time limit, and forgets memory held outside Lua. Cheap enough for every order of a simulation. */
void hm_sandbox_begin_step(HmSandbox *sandbox);

/* Runs `body`, with `data` as a light userdata at index 1, and leaves the stack as it was. An error of any kind becomes
 * an HM_ERROR_SCRIPT whose message starts "package/file.lua:LINE: ", at the innermost line of a package, and whose
 * detail has that source line and a traceback. Calls may nest. */
bool hm_sandbox_protect(HmSandbox *sandbox, lua_CFunction body, void *data, HmError *error);

/* The same as lua_pcall, for hot paths that can push a function and its arguments without allocating. On failure
 * nothing is left in their place. Fastest from outside any call. */
bool hm_sandbox_call(HmSandbox *sandbox, int arguments, int results, HmError *error);

/* Between true and false the thread stays in the C locale, and so calls cost less. Such pairs may nest. */
void hm_sandbox_hold(HmSandbox *sandbox, bool holds);

/* Counts memory that is held outside Lua, until the next step or the next such call. False if that alone passes the
 * limit: the running script is then stopped. Raises no error, and does nothing outside any call. */
bool hm_sandbox_may_hold(HmSandbox *sandbox, size_t bytes);
size_t hm_sandbox_memory_limit(const HmSandbox *sandbox);

/* Once `*stop` is set, a step that goes on for a few hundredths of a second runs out of time. */
void hm_sandbox_stop_on(HmSandbox *sandbox, const _Atomic bool *stop);

/* Notes all that scripts can reach; and later fails, naming it, if any of that has changed. Outside any call. */
bool hm_sandbox_take_fingerprint(HmSandbox *sandbox, HmError *error);
bool hm_sandbox_match_fingerprint(HmSandbox *sandbox, HmError *error);

/* `listener` is called where an error is raised that no script catches, with its HmError as a light userdata. */
void hm_sandbox_on_error(HmSandbox *sandbox, lua_CFunction listener);

/* The rest raise Lua errors, and so belong inside a protected call. */

/* Pops a value, and makes it a read-only global of every package. Before any package runs. */
void hm_sandbox_share(HmSandbox *sandbox, const char *name);

/* Pushes one of the engine's own Lua files as a function. It sees the same libraries as a package. Errors are never
 * placed in it, and tracebacks leave it out. */
void hm_sandbox_load_internal(HmSandbox *sandbox, const char *name, const char *source, size_t size);

/* Runs a file of a package, as `require` would, in that package's own globals, and pushes its result. */
void hm_sandbox_run_file(HmSandbox *sandbox, const HmPackage *package, const char *name);

/* Pushes "package/file.lua:LINE" for the innermost line of a package that is running, or "" if there is none. */
void hm_sandbox_push_where(lua_State *lua);

/* Pushes a list of the packages' functions that are running, innermost first, and returns how many. Each is an hm.Frame
 * of prelude/failed_call.lua. */
int hm_sandbox_push_frames(lua_State *lua);

/* From now on every package's globals are read-only. */
void hm_sandbox_freeze(HmSandbox *sandbox);

/* Pops a function, which `math.random` calls from then on. Until then `math.random` is an error. */
void hm_sandbox_set_random(HmSandbox *sandbox);

/* Pops a function, which from then on gives `print` the text for a table or a userdata that has no __tostring.
 * `is_trial`, which may be NULL, says whether the run is one that the options' `hears_trials` is about. */
void hm_sandbox_set_printing(HmSandbox *sandbox, bool (*is_trial)(lua_State *lua));

/* Replaces the table on top of the stack with a view of it that scripts can index and iterate, but not change. Reading
 * a name that it lacks is an error with a hint, which calls the table `name`. Tables inside it stay as they are. */
void hm_sandbox_make_read_only(lua_State *lua, const char *name);

/* Pushes a list of the keys of the table at `index`, in the order of `pairs`, and returns their number. Use it in place
 * of lua_next wherever the order could show. */
lua_Integer hm_sandbox_push_keys(lua_State *lua, int index);

/* For the engine's own Lua. Takes a list, and two plain lists of keys and of values; and fills the first with the
 * values, in the order of their keys. */
int hm_sandbox_sort_by_keys(lua_State *lua);

/* The iterator that `ipairs` gives. */
int hm_sandbox_next_item(lua_State *lua);

/* Takes a step of an iterator that `pairs` gave, without calling it. False for any other closure, or an unusual step.
 */
bool hm_sandbox_try_iterate(HmLuaClosure *iterator, HmLuaValue results[2]);

/* luaL_tolstring, without addresses. */
const char *hm_sandbox_to_text(lua_State *lua, int index, size_t *length);

/* Raises the time-out if the step's time is up: for loops in C whose length a script chooses. */
void hm_sandbox_check_time(lua_State *lua);

/* Ends the step, as a limit does: a script that could catch this would play differently where memory is short. */
_Noreturn void hm_sandbox_out_of_memory(lua_State *lua);

#endif
