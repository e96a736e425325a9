/* Reads and writes moments and spans. */
#include "text/times.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "platform/clock.h"
#include "private/strings.h"
#include "text/pasted_text.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY, LONGEST_SPAN = 3650 * DAY };

static const struct {
    const char *name;
    int seconds;
} UNITS[] = {{"weeks", WEEK}, {"days", DAY}, {"hours", HOUR}, {"minutes", MINUTE}};

int64_t hm_now(void) {
    const char *set = getenv("HEXMOOT_NOW");
    int64_t moment = 0;
    HmError unreadable;
    return set && hm_read_moment(set, &moment, &unreadable) ? moment : time(NULL);
}

static int64_t read_clock(void *self) {
    (void)self;
    return hm_now();
}

HmClock hm_system_clock(void) { return (HmClock){.now = read_clock}; }

static const char *skip_spaces(const char *at) { return at + strspn(at, " \t"); }

static const char DIGITS[] = "0123456789";

static const char *skip_white_space(const char *at) { return at + strspn(at, " \t\n\v\f\r"); }

/* Reads as many digits as a number up to `most` can have. Gives what follows; or NULL, as it does for a NULL `at`. */
static const char *read_number(const char *at, int least, int most, int *number) {
    if (!at || !isdigit((unsigned char)*(at = skip_white_space(at)))) return NULL;
    *number = 0;
    for (int room = most; room > 0 && *number * 10 <= most && isdigit((unsigned char)*at); room /= 10)
        *number = *number * 10 + (*at++ - '0');
    return *number >= least && *number <= most ? at : NULL;
}

static const char *skip_dash(const char *at) { return at && *at == '-' ? at + 1 : NULL; }

static const char *read_date(const char *at, struct tm *parts) {
    int year = 0, month = 0;
    at = skip_dash(read_number(at, 0, 9999, &year));
    at = skip_dash(read_number(at, 1, 12, &month));
    parts->tm_year = year - 1900;
    parts->tm_mon = month - 1;
    return read_number(at, 1, 31, &parts->tm_mday);
}

/* Its whole name, or three letters. Gives what follows, or NULL. */
static const char *read_weekday(const char *at, int *day) {
    static const char *const names[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    at = skip_white_space(at);
    for (*day = 0; *day < HM_COUNT(names); ++*day) {
        size_t length = strlen(names[*day]);
        if (hm_ncasecmp(at, names[*day], 3) == 0) return at + (hm_ncasecmp(at, names[*day], length) == 0 ? length : 3);
    }
    return NULL;
}

/* What follows "am" or "pm", or `at` if that is neither; NULL if the hour cannot have one. */
static const char *read_half_day(const char *at, struct tm *parts) {
    bool is_late = hm_ncasecmp(at, "pm", 2) == 0;
    if (!is_late && hm_ncasecmp(at, "am", 2) != 0) return at;
    if (parts->tm_hour < 1 || parts->tm_hour > 12) return NULL;
    parts->tm_hour = parts->tm_hour % 12 + (is_late ? 12 : 0);
    return skip_spaces(at + 2);
}

/* What follows the date and time; or NULL. A fraction of a second is dropped. */
static const char *read_parts(const char *text, struct tm *parts) {
    const char *at = read_date(text, parts);
    if (at) at = read_number(at + (toupper((unsigned char)*at) == 'T' || *at == ','), 0, 23, &parts->tm_hour);
    if (!at) return NULL;
    const char *hour_end = at;
    if (*at == ':') at = read_number(at + 1, 0, 59, &parts->tm_min);
    if (at && *at == ':') {
        at = read_number(at + 1, 0, 61, &parts->tm_sec);
        if (at && (*at == '.' || *at == ',') && isdigit((unsigned char)at[1])) at += 1 + strspn(at + 1, DIGITS);
    }
    const char *zone = at ? read_half_day(skip_spaces(at), parts) : NULL;
    return at == hour_end && zone == skip_spaces(at) ? NULL : zone;
}

/* "+1", "-05:30", "+0530" or "+530": east of Greenwich is positive. Gives what follows, or NULL. */
static const char *read_offset(const char *at, long *offset) {
    int sign = *at == '-' ? -1 : 1;
    at = skip_spaces(at + 1);
    size_t digits = strspn(at, DIGITS);
    if (!digits || digits > 4) return NULL;
    long hours = strtol(at, NULL, 10), minutes = 0;
    at += digits;
    if (digits > 2) {
        minutes = hours % 100;
        hours /= 100;
    } else if (*at == ':' && strspn(at + 1, DIGITS) == 2) {
        minutes = strtol(at + 1, NULL, 10);
        at += 3;
    }
    *offset = sign * (hours * HOUR + minutes * MINUTE);
    return hours <= 24 && minutes < 60 ? at : NULL;
}

/* Names such as CST or IST are refused, since each stands for several zones. */
static bool read_zone(const char *zone, long *offset) {
    bool is_bracketed = *zone == '(';
    const char *at = zone + is_bracketed;
    if (hm_ncasecmp(at, "UTC", 3) == 0 || hm_ncasecmp(at, "GMT", 3) == 0) at = skip_spaces(at + 3);
    if (toupper((unsigned char)*at) == 'Z')
        at++;
    else if (*at == '+' || *at == '-')
        at = read_offset(at, offset);
    if (!at || (is_bracketed && (at == zone + 1 || *at != ')'))) return false;
    return !*skip_spaces(at + is_bracketed);
}

/* As hm_moment_text writes it, a moment starts with its day of the week. */
static bool read_plain_moment(const char *text, int64_t *moment) {
    struct tm parts = {.tm_isdst = -1};
    int weekday = 0;
    long offset = 0;
    const char *date = read_weekday(text, &weekday);
    const char *zone = read_parts(date ? date + (*date == ',') : text, &parts);
    int day = parts.tm_mday;
    if (!zone || !read_zone(zone, &offset)) return false;
    *moment = *zone ? hm_moment_of_utc(&parts) - offset : mktime(&parts);
    return parts.tm_mday == day && (!date || weekday == parts.tm_wday) && *moment > 0 && *moment <= HM_LATEST_TIME;
}

bool hm_read_moment(const char *text, int64_t *moment, HmError *error) {
    HmText plain = {0};
    hm_paste_decode(&plain, text);
    bool ok = plain.failed ? hm_out_of_memory(error)
                           : read_plain_moment(plain.chars, moment) ||
                                 hm_refuse(error,
                                           "'%.60s' is not a time: write it as 2027-01-31 18:00, and add UTC, UTC+1 or "
                                           "-05:30 unless it is local",
                                           text);
    hm_text_free(&plain);
    return ok;
}

/* Any start of a unit's name will do. */
static int unit_seconds(const char *word, size_t length) {
    for (int i = 0; length && i < HM_COUNT(UNITS); i++)
        if (hm_ncasecmp(word, UNITS[i].name, length) == 0) return UNITS[i].seconds;
    return 0;
}

bool hm_read_span(const char *text, int64_t *seconds, HmError *error) {
    const char *at = skip_spaces(text);
    *seconds = 0;
    while (isdigit((unsigned char)*at)) {
        char *end = NULL;
        long long count = strtoll(at, &end, 10);
        const char *unit = skip_spaces(end);
        size_t length = 0;
        while (isalpha((unsigned char)unit[length])) length++;
        if (!unit_seconds(unit, length) || count > LONGEST_SPAN) break;
        *seconds += count * unit_seconds(unit, length);
        at = skip_spaces(unit + length);
    }
    return (!*at && *seconds > 0 && *seconds <= LONGEST_SPAN) ||
           hm_refuse(error, "'%.60s' is not a span of up to ten years: write it as 90m, 48h or 2d12h", text);
}

static HmTimeText format_moment(int64_t moment, bool iso) {
    HmTimeText text = {0};
    struct tm parts;
    if (hm_calendar_utc(moment, &parts))
        strftime(text.text, sizeof text.text, iso ? "%Y-%m-%dT%H:%M:%SZ" : "%a %Y-%m-%d %H:%M UTC", &parts);
    return text;
}

HmTimeText hm_moment_text(int64_t moment) { return format_moment(moment, false); }
HmTimeText hm_moment_iso(int64_t moment) { return format_moment(moment, true); }

HmTimeText hm_span_text(int64_t seconds) {
    HmTimeText text = {"less than a minute"};
    int unit = 1;
    while (unit < HM_COUNT(UNITS) && seconds < UNITS[unit].seconds) unit++;
    for (int used = 0, last = unit + 1; unit <= last && unit < HM_COUNT(UNITS); unit++) {
        int64_t count = seconds / UNITS[unit].seconds;
        seconds %= UNITS[unit].seconds;
        if (count)
            used += snprintf(text.text + used, sizeof text.text - (size_t)used, "%s%" PRId64 " %.*s", used ? " " : "",
                             count, (int)strlen(UNITS[unit].name) - (count == 1), UNITS[unit].name);
    }
    return text;
}
