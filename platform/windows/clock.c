#include "platform/clock.h"

#include <math.h>

#include "windows/system.h"

const double HM_THREAD_CLOCK_GRAIN = 1.0 / 64;

DWORD hm_win_milliseconds(double seconds) { return (DWORD)fmin(ceil(fmax(seconds, 0) * 1000), INT32_MAX); }

double hm_clock_steady(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

/* Sleep may return early, by part of the system's tick. */
void hm_clock_sleep(double seconds) {
    double until = hm_clock_steady() + seconds;
    while (hm_clock_steady() < until) Sleep(hm_win_milliseconds(until - hm_clock_steady()));
}

HmThreadClock hm_thread_clock(void) { return (HmThreadClock)GetCurrentThreadId(); }

static double seconds_of(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

bool hm_thread_clock_read(HmThreadClock clock, double *seconds) {
    FILETIME began, ended, system, user;
    HANDLE thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, (DWORD)clock);
    if (!thread) return false;
    bool ok = GetThreadTimes(thread, &began, &ended, &system, &user);
    CloseHandle(thread);
    if (ok) *seconds = seconds_of(system) + seconds_of(user);
    return ok;
}

bool hm_calendar_local(int64_t moment, struct tm *parts) { return _localtime64_s(parts, &moment) == 0; }

/* The C library knows only the years from 1970 to 3000. The calendar repeats every 400, so others are moved there. */
enum { CYCLE_YEARS = 400 };
static const int64_t CYCLE_SECONDS = INT64_C(146097) * 24 * 3600;

bool hm_calendar_utc(int64_t moment, struct tm *parts) {
    int64_t cycles = moment / CYCLE_SECONDS - (moment < 0),
            rest = moment % CYCLE_SECONDS + (moment < 0) * CYCLE_SECONDS;
    if (llabs(cycles) > INT_MAX / CYCLE_YEARS - 2 || _gmtime64_s(parts, &rest) != 0) return false;
    parts->tm_year += (int)cycles * CYCLE_YEARS;
    return true;
}

int64_t hm_moment_of_utc(struct tm *parts) {
    int cycles = parts->tm_year / CYCLE_YEARS - 1 - (parts->tm_year < 0);
    struct tm moved = *parts;
    moved.tm_year -= cycles * CYCLE_YEARS;
    int64_t moment = _mkgmtime64(&moved) + cycles * CYCLE_SECONDS;
    hm_calendar_utc(moment, parts);
    return moment;
}
