/* The clock, and times as people write and read them. A time is seconds since 1970. */
#ifndef HEXMOOT_TIMES_H
#define HEXMOOT_TIMES_H

#include "hexmoot/referee.h"

/* The system's, unless HEXMOOT_NOW holds a time. */
HmClock hm_system_clock(void);
int64_t hm_now(void);

/* "2027-01-31 18:00", in local time unless "UTC", "Z" or an offset follows. */
bool hm_read_moment(const char *text, int64_t *moment, HmError *error);

/* "48h", "3 days", "1d12h". */
bool hm_read_span(const char *text, int64_t *seconds, HmError *error);

typedef struct {
    char text[48];
} HmTimeText;

HmTimeText hm_moment_text(int64_t moment); /* "Sun 2027-01-31 18:00 UTC" */
HmTimeText hm_moment_iso(int64_t moment);  /* "2027-01-31T18:00:00Z" */
HmTimeText hm_span_text(int64_t seconds);  /* "2 days 3 hours" */

#endif
