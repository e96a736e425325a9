/* Where an order's values lie on the board. */
#ifndef HEXMOOT_PRIVATE_ORDER_PLACES_H
#define HEXMOOT_PRIVATE_ORDER_PLACES_H

#include "hexmoot/order.h"

/* Where a word of direction digits, such as "23", leads, even if it cuts a corner of the board; or HM_NO_HEX. */
HmHex hm_directions_end(const HmBoard *board, HmHex from, const char *word);

/* The hex that a value names, that its unit is on, that its side or corner belongs to, or that its directions lead to
 * from `before`; or HM_NO_HEX. */
HmHex hm_value_hex(const HmState *state, const HmArg *arg, int32_t value, HmHex before);

#endif
