/* The watchdog where there are no threads. Scripts count down as they loop and call, in a Lua that is built to do so
 * (scripts/web/CMakeLists.txt), and so do the sandbox's own loops. The clock is read only when the count runs out. */
#ifndef HEXMOOT_SANDBOX_WATCHDOG_H
#define HEXMOOT_SANDBOX_WATCHDOG_H

#include <lua.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    _Atomic bool arming;      /* never: no other thread sets the hook */
    const _Atomic bool *stop; /* or NULL; once it is set, time is up */

    lua_State *lua;
    lua_Hook hook;
    double limit, spent; /* seconds, in this step */
    double reading;      /* of the clock, or 0 if it has not been read in this step */
    bool paused;         /* the scripts have returned since that reading */
    bool is_overdue;
} HmWatchdog;

/* These two are Lua's way in. */
extern int hm_watchdog_countdown;
void hm_watchdog_interrupt(lua_State *lua);

/* `watchdog` starts out zeroed. */
bool hm_watchdog_start(HmWatchdog *watchdog, lua_State *lua, lua_Hook hook, double limit);

/* Frees a block of the Lua state. */
void hm_watchdog_free_block(HmWatchdog *watchdog, void *block, size_t size);

static inline void hm_watchdog_stop(HmWatchdog *watchdog) { (void)watchdog; }
static inline void hm_watchdog_enter(HmWatchdog *watchdog) { (void)watchdog; }
static inline void hm_watchdog_leave(HmWatchdog *watchdog) { watchdog->paused = true; }

static inline void hm_watchdog_begin_step(HmWatchdog *watchdog) {
    watchdog->spent = watchdog->reading = 0;
    watchdog->is_overdue = false;
}

static inline bool hm_watchdog_time_is_up(const HmWatchdog *watchdog) {
    if (--hm_watchdog_countdown < 0) hm_watchdog_interrupt(watchdog->lua);
    return watchdog->is_overdue;
}

#endif
