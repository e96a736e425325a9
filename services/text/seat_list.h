/* A set of seats as a JSON list of their numbers. */
#ifndef HEXMOOT_TEXT_SEAT_LIST_H
#define HEXMOOT_TEXT_SEAT_LIST_H

#include <jansson.h>

#include "hexmoot/rules.h"

static inline json_t *hm_seat_list(HmSeats seats) {
    json_t *list = json_array();
    for (; seats; seats &= seats - 1) json_array_append_new(list, json_integer(__builtin_ctz(seats)));
    return list;
}

#endif
