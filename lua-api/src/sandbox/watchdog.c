/* The watchdog's thread. It holds the mutex except while it waits. Each flag that the script's thread reads without a
 * fence (`asleep`, `arming`) is set one tick before it is relied on. */
#include "sandbox/watchdog.h"

#include <stdlib.h>

enum { TICKS_PER_LIMIT = 20 };
static const double SHORTEST_TICK = 0.001, LONGEST_TICK = 0.025;

typedef struct {
    uint64_t step;
    double spent;   /* seconds for which scripts have run in that step */
    double reading; /* of the script's clock, at the last tick */
} Tally;

static double tick_for(double limit) {
    double tick = limit / TICKS_PER_LIMIT;
    if (tick < SHORTEST_TICK) return SHORTEST_TICK;
    return tick > LONGEST_TICK ? LONGEST_TICK : tick;
}

static void wait_one_tick(HmWatchdog *watchdog, double tick) {
    double until = hm_clock_steady() + tick;
    while (!watchdog->stopping && hm_condition_wait_until(&watchdog->signal, &watchdog->mutex, until)) continue;
}

static void stop_the_script(HmWatchdog *watchdog, uint64_t step) {
    watchdog->overdue_step = step;
    if (watchdog->arming) lua_sethook(watchdog->lua, watchdog->hook, LUA_MASKCOUNT, 1);
    watchdog->arming = true;
}

/* The processor time that the script's thread has had in the last tick. All of it, if the clock makes no sense: the
 * script has moved to another thread, or the process has forked. */
static double time_used(const HmWatchdog *watchdog, Tally *tally, double tick) {
    double before = tally->reading;
    if (!hm_thread_clock_read(watchdog->clock, &tally->reading)) return tick;
    double used = tally->reading - before;
    return used >= 0 && used < tick ? used : tick;
}

/* Accounts for the tick that has passed, and returns whether scripts were at work in it. */
static bool count_tick(HmWatchdog *watchdog, Tally *tally, double tick) {
    double used = time_used(watchdog, tally, tick);
    uint64_t step = watchdog->step;
    if (step != tally->step) {
        *tally = (Tally){.step = step, .reading = tally->reading};
        watchdog->arming = false;
        return true;
    }
    if (!watchdog->running) return false;
    tally->spent += used;
    const _Atomic bool *stop = watchdog->stop;
    if (tally->spent >= watchdog->limit || (stop && *stop)) stop_the_script(watchdog, step);
    return true;
}

static void watch(void *data) {
    HmWatchdog *watchdog = data;
    double tick = tick_for(watchdog->limit);
    Tally tally = {0};
    hm_mutex_lock(&watchdog->mutex);
    while (!watchdog->stopping) {
        wait_one_tick(watchdog, tick);
        if (count_tick(watchdog, &tally, tick)) {
            watchdog->asleep = false;
        } else if (!watchdog->asleep) {
            watchdog->asleep = true;
        } else {
            while (watchdog->asleep && !watchdog->stopping) hm_condition_wait(&watchdog->signal, &watchdog->mutex);
        }
    }
    hm_mutex_unlock(&watchdog->mutex);
}

static void destroy_locks(HmWatchdog *watchdog) {
    hm_condition_destroy(&watchdog->signal);
    hm_mutex_destroy(&watchdog->mutex);
}

bool hm_watchdog_start(HmWatchdog *watchdog, lua_State *lua, lua_Hook hook, double limit) {
    watchdog->lua = lua;
    watchdog->hook = hook;
    watchdog->limit = limit;
    watchdog->step = 1;

    hm_condition_init(&watchdog->signal);
    hm_mutex_init(&watchdog->mutex);

    watchdog->started = hm_thread_start(&watchdog->thread, watch, watchdog);
    if (!watchdog->started) destroy_locks(watchdog);
    return watchdog->started;
}

void hm_watchdog_stop(HmWatchdog *watchdog) {
    if (!watchdog->started) return;
    hm_mutex_lock(&watchdog->mutex);
    watchdog->stopping = true;
    hm_condition_signal(&watchdog->signal);
    hm_mutex_unlock(&watchdog->mutex);
    hm_thread_join(&watchdog->thread);
    destroy_locks(watchdog);
    watchdog->started = false;
    watchdog->arming = false;
}

void hm_watchdog_wake(HmWatchdog *watchdog) {
    hm_mutex_lock(&watchdog->mutex);
    watchdog->asleep = false;
    hm_condition_signal(&watchdog->signal);
    hm_mutex_unlock(&watchdog->mutex);
}

void hm_watchdog_free_block(HmWatchdog *watchdog, void *block, size_t size) {
    (void)size;
    bool arming = atomic_load_explicit(&watchdog->arming, memory_order_relaxed);
    if (arming) hm_mutex_lock(&watchdog->mutex);
    free(block);
    if (arming) hm_mutex_unlock(&watchdog->mutex);
}
