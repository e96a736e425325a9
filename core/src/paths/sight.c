/* Line of sight. */
#include "hexmoot/paths.h"

static bool is_clear(const HmState *state, HmHex from, HmHex to, int lean, const HmFilter *opaque) {
    int length = hm_hex_distance(state->board, from, to);
    for (int step = 1; step < length; step++) {
        HmHex hex = hm_hex_along(state->board, from, to, step, lean);
        if (hex != HM_NO_HEX && hm_filter_passes(state, opaque, hex)) return false;
    }
    return true;
}

bool hm_line_of_sight(const HmState *state, HmHex from, HmHex to, const HmFilter *opaque) {
    return is_clear(state, from, to, 1, opaque) || is_clear(state, from, to, -1, opaque);
}
