/* Finding things in a record without running it. */
#include "match/record/search.h"

#include <stdint.h>

bool hm_record_line_is_any(const HmText *record, HmLine place, const char *const *kinds) {
    while (*kinds && !hm_record_line_is(record, place, *kinds)) kinds++;
    return *kinds;
}

int hm_record_number(const HmText *record, HmLine place, const char *key) {
    HmError ignored; /* a damaged line counts for nothing */
    json_t *line = hm_record_parse(record, place, &ignored);
    json_int_t number = json_integer_value(json_object_get(line, key));
    json_decref(line);
    return number > 0 && number < INT32_MAX ? (int)number : 0;
}

/* An undo may have started the turn twice. A rewind to an earlier turn counts as the end of one, so that what it took
 * back is never reached. */
size_t hm_record_find_turn(const HmText *record, int turn) {
    size_t end = 0;
    for (HmLine place = {0}; hm_record_next(record, place.end, &place);) {
        if (hm_record_line_is(record, place, "setup") || hm_record_line_is(record, place, "online")) end = place.end;
        if (!hm_record_line_is(record, place, "hash") && !hm_record_line_is(record, place, "rewind")) continue;
        HmError ignored; /* running the line reports it */
        json_t *line = hm_record_parse(record, place, &ignored);
        if (json_integer_value(json_object_get(line, "turn")) < turn) end = place.end;
        json_decref(line);
    }
    return end;
}

size_t hm_record_find_snapshot(const HmText *record, size_t end) {
    HmLine last = {0};
    for (HmLine place = {0}; hm_record_next(record, place.end, &place) && place.end <= end;)
        if (hm_record_line_is(record, place, "snapshot")) last = place;
    return last.start && hm_record_is_intact(record, last) ? last.start : 0;
}
