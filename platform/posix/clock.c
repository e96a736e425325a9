#include "platform/clock.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <unistd.h>

const double HM_THREAD_CLOCK_GRAIN = 0;

static double seconds_of(struct timespec time) { return (double)time.tv_sec + (double)time.tv_nsec / 1e9; }

double hm_clock_steady(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return seconds_of(now);
}

void hm_clock_sleep(double seconds) {
    if (seconds <= 0) return;
    struct timespec left = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}

/* Without a clock for each thread, the steady one stands in. */
HmThreadClock hm_thread_clock(void) {
    clockid_t own = CLOCK_MONOTONIC;
#if defined(_POSIX_THREAD_CPUTIME) && _POSIX_THREAD_CPUTIME >= 0
    pthread_getcpuclockid(pthread_self(), &own);
#endif
    return (HmThreadClock)own;
}

bool hm_thread_clock_read(HmThreadClock clock, double *seconds) {
    struct timespec now;
    if (clock_gettime((clockid_t)clock, &now) != 0) return false;
    *seconds = seconds_of(now);
    return true;
}

bool hm_calendar_local(int64_t moment, struct tm *parts) { return localtime_r(&(time_t){moment}, parts) != NULL; }
bool hm_calendar_utc(int64_t moment, struct tm *parts) { return gmtime_r(&(time_t){moment}, parts) != NULL; }
int64_t hm_moment_of_utc(struct tm *parts) { return timegm(parts); }
