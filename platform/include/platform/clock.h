/* Clocks, in seconds, and the calendar. */
#ifndef HEXMOOT_PLATFORM_CLOCK_H
#define HEXMOOT_PLATFORM_CLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* From some fixed moment. It never jumps. */
double hm_clock_steady(void);

void hm_clock_sleep(double seconds);

/* A thread's processor time, which any thread may read. Never 0. */
typedef intptr_t HmThreadClock;

HmThreadClock hm_thread_clock(void); /* the calling thread's */

/* False if the thread has gone, or the system keeps no such time. */
bool hm_thread_clock_read(HmThreadClock clock, double *seconds);

/* The seconds by which such a reading may be behind. */
extern const double HM_THREAD_CLOCK_GRAIN;

/* A moment is seconds since 1970. Unlike the standard library's, these are safe on any thread. */
bool hm_calendar_local(int64_t moment, struct tm *parts);
bool hm_calendar_utc(int64_t moment, struct tm *parts);

/* Like mktime, it carries over parts that are out of range. */
int64_t hm_moment_of_utc(struct tm *parts);

#endif
