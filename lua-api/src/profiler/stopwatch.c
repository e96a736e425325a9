/* Reading a thread's processor time is a call into the system, too slow to make for each line. So laps go by the steady
 * clock, and only one that is long enough to hide a pause is checked against the other. */
#include <math.h>

#include "profiler/internal.h"

static const double SHORTEST_PAUSE = 50e-6;

/* The seconds for which the thread has not been running, since this was last asked. */
static double time_lost(HmStopwatch *watch) {
    double used;
    if (!hm_thread_clock_read(hm_thread_clock(), &used)) return 0;
    double now = hm_clock_steady(), lost = (watch->reading - watch->steady_at) - (used - watch->used_at);
    *watch = (HmStopwatch){.reading = now, .steady_at = now, .used_at = used};
    return lost > HM_THREAD_CLOCK_GRAIN ? lost : 0;
}

void hm_stopwatch_start(HmStopwatch *watch) {
    *watch = (HmStopwatch){.reading = hm_clock_steady()};
    time_lost(watch);
}

double hm_stopwatch_lap(HmStopwatch *watch) {
    double now = hm_clock_steady(), lap = now - watch->reading;
    watch->reading = now;
    return lap < SHORTEST_PAUSE ? lap : fmax(lap - time_lost(watch), 0);
}
