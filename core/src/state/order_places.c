#include "private/order_places.h"

#include <string.h>

#include "hexmoot/units.h"
#include "private/place_state.h"

HmHex hm_directions_end(const HmBoard *board, HmHex from, const char *word) {
    size_t length = strlen(word);
    HmHex end = HM_NO_HEX;
    for (size_t first = 0; first < length && end == HM_NO_HEX; first++) {
        end = from;
        for (size_t i = 0; i < length && end != HM_NO_HEX; i++)
            end = board->neighbours[end][word[(first + i) % length] - '1'];
    }
    return end;
}

HmHex hm_value_hex(const HmState *state, const HmArg *arg, int32_t value, HmHex before) {
    if (arg->type == HM_ARG_HEX || arg->type == HM_ARG_PATH) return value;
    if (hm_arg_is_side_or_corner(arg)) return hm_place_hex(state->board, value);
    if (arg->type == HM_ARG_UNIT) return hm_unit_slot(state, value) < 0 ? HM_NO_HEX : hm_unit_hex(state, value);
    return arg->directions ? hm_directions_end(state->board, before, arg->choices.names[value]) : HM_NO_HEX;
}
