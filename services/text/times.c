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
    const char *at = strptime(text, "%Y-%m-%d", parts);
    if (at) at = strptime(at + (toupper((unsigned char)*at) == 'T' || *at == ','), " %H", parts);
    if (!at) return NULL;
    const char *hour_end = at;
    if (*at == ':') at = strptime(at, ":%M", parts);
    if (at && *at == ':') {
        at = strptime(at, ":%S", parts);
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
    struct tm parts = {.tm_isdst = -1}, named = {0};
    long offset = 0;
    const char *date = strptime(text, " %a", &named);
    const char *zone = read_parts(date ? date + (*date == ',') : text, &parts);
    int day = parts.tm_mday;
    if (!zone || !read_zone(zone, &offset)) return false;
    *moment = *zone ? hm_moment_of_utc(&parts) - offset : mktime(&parts);
    return parts.tm_mday == day && (!date || named.tm_wday == parts.tm_wday) && *moment > 0 &&
           *moment <= HM_LATEST_TIME;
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
