/* Where an order's values lie on the board. */
#ifndef HEXMOOT_VALUE_HEX_H
#define HEXMOOT_VALUE_HEX_H

#include "hexmoot/units.h"
#include "private/order_places.h"
#include "private/place_state.h"

static inline bool arg_is_on_board(const HmArg *arg) {
    return arg && (arg->type == HM_ARG_HEX || arg->type == HM_ARG_PATH || arg->type == HM_ARG_UNIT ||
                   hm_arg_is_side_or_corner(arg));
}

/* The hex that a value names, or that its unit is on; or HM_NO_HEX. */
static inline HmHex value_hex(const HmState *view, const HmArg *arg, int32_t value) {
    return arg_is_on_board(arg) ? hm_value_hex(view, arg, value, HM_NO_HEX) : HM_NO_HEX;
}

/* The same, but a side or a corner stays what it is. */
static inline HmPlaceId value_place(const HmState *view, const HmArg *arg, int32_t value) {
    if (!arg_is_on_board(arg)) return HM_NO_PLACE;
    if (arg->type != HM_ARG_UNIT) return value;
    return hm_unit_slot(view, value) < 0 ? HM_NO_PLACE : hm_unit_whereabouts(view, value);
}

/* Whether an ascending list holds the item. */
static inline bool sorted_has(const HmInts *ints, int32_t item) {
    int low = 0, high = ints->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (ints->items[middle] < item)
            low = middle + 1;
        else
            high = middle;
    }
    return low < ints->count && ints->items[low] == item;
}

#endif
