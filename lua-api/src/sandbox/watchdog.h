/* Times the steps of one Lua state from a thread of its own, and sets a hook only once a step's time is up, so that
 * scripts run at full speed. It adds up the processor time of the ticks at which a script is running, so a busy machine
 * or a suspended process costs a script nothing. While no script runs, the thread sleeps until it is woken. */
#ifndef HEXMOOT_SANDBOX_WATCHDOG_H
#define HEXMOOT_SANDBOX_WATCHDOG_H

#include "platform/clock.h"
#include "platform/thread.h"
#include <lua.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    _Atomic uint64_t step;            /* written by the script's thread */
    _Atomic bool running;             /* likewise */
    _Atomic HmThreadClock clock;      /* likewise: that thread's processor time */
    _Atomic uint64_t overdue_step;    /* the last step that ran out of time */
    _Atomic bool asleep;              /* the next call has to wake the thread */
    _Atomic bool arming;              /* the hook is about to be set: see hm_watchdog_free_block */
    const _Atomic bool *_Atomic stop; /* or NULL; once it is set, time is up */

    lua_State *lua;
    lua_Hook hook;
    double limit; /* seconds */
    bool started, stopping;
    HmThread thread;
    HmMutex mutex;
    HmConditionVariable signal;
} HmWatchdog;

/* `watchdog` starts out zeroed. `hook` may also be called after its step has ended, so it has to ask whether time is
 * up. */
bool hm_watchdog_start(HmWatchdog *watchdog, lua_State *lua, lua_Hook hook, double limit);
void hm_watchdog_stop(HmWatchdog *watchdog);
void hm_watchdog_wake(HmWatchdog *watchdog);

/* Frees a block of the Lua state. Setting a hook walks the state's call frames, which must not be freed meanwhile. */
void hm_watchdog_free_block(HmWatchdog *watchdog, void *block, size_t size);

static inline void hm_watchdog_begin_step(HmWatchdog *watchdog) {
    uint64_t step = atomic_load_explicit(&watchdog->step, memory_order_relaxed);
    atomic_store_explicit(&watchdog->step, step + 1, memory_order_relaxed);
}

static inline HmThreadClock hm_watchdog_thread_clock(void) {
    static _Thread_local HmThreadClock own;
    if (!own) own = hm_thread_clock();
    return own;
}

/* Needs no fence, because the thread lets a whole tick pass between setting `asleep` and its last look at `running`. */
static inline void hm_watchdog_enter(HmWatchdog *watchdog) {
    atomic_store_explicit(&watchdog->clock, hm_watchdog_thread_clock(), memory_order_relaxed);
    atomic_store_explicit(&watchdog->running, true, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst);
    if (atomic_load_explicit(&watchdog->asleep, memory_order_relaxed)) hm_watchdog_wake(watchdog);
}

static inline void hm_watchdog_leave(HmWatchdog *watchdog) {
    atomic_store_explicit(&watchdog->running, false, memory_order_relaxed);
}

static inline bool hm_watchdog_time_is_up(const HmWatchdog *watchdog) {
    return atomic_load_explicit(&watchdog->overdue_step, memory_order_relaxed) ==
           atomic_load_explicit(&watchdog->step, memory_order_relaxed);
}

#endif
