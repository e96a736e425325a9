/* Choices whose words are direction digits, such as "23": steps from the hex or unit of the argument before. */
#ifndef HEXMOOT_DIRECTIONS_H
#define HEXMOOT_DIRECTIONS_H

#include "private/order_places.h"

/* The place that `value` would stand for as the next of `start`: its own, its unit's, or where its directions lead.
 * HM_NO_HEX if it stands for none. */
HmHex next_value_hex(const HmState *view, const HmOrder *start, int32_t value);

#endif
