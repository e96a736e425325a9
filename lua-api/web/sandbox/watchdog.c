#include "sandbox/watchdog.h"

#include <math.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "sandbox/internal.h"

enum { COUNTS_PER_READING = 256, BYTES_PER_COUNT = 4096 };

/* The most that is charged between two readings if the scripts returned meanwhile, and the page may have been idle. */
static const double LONGEST_WITH_PAUSE = 0.001;

int hm_watchdog_countdown;

bool hm_watchdog_start(HmWatchdog *watchdog, lua_State *lua, lua_Hook hook, double limit) {
    watchdog->lua = lua;
    watchdog->hook = hook;
    watchdog->limit = limit;
    return true;
}

/* A page has no clock of processor time. No one interval can use up the limit, since the device may have slept. */
void hm_watchdog_interrupt(lua_State *lua) {
    HmWatchdog *watchdog = &hm_sandbox_of(lua)->watchdog;
    hm_watchdog_countdown = COUNTS_PER_READING;
    double now = hm_clock_steady();
    if (watchdog->reading > 0)
        watchdog->spent += fmin(now - watchdog->reading, watchdog->paused ? LONGEST_WITH_PAUSE : watchdog->limit / 2);
    watchdog->reading = now;
    watchdog->paused = false;
    if (watchdog->spent < watchdog->limit && !(watchdog->stop && *watchdog->stop)) return;
    watchdog->is_overdue = true;
    lua_sethook(lua, watchdog->hook, LUA_MASKCOUNT, 1);
}

/* A loop that makes huge strings goes round slowly, so they count too. */
void hm_watchdog_free_block(HmWatchdog *watchdog, void *block, size_t size) {
    (void)watchdog;
    if (hm_watchdog_countdown >= 0) hm_watchdog_countdown -= (int)(size / BYTES_PER_COUNT);
    free(block);
}
