/* Counting hexes by a field's value. */
#include "base/passes.h"
#include "hexmoot/state.h"

int hm_count_hexes(const HmState *state, int field, int32_t min, int32_t max) {
    const HmBoard *board = state->board;
    if (min == INT32_MIN && max == INT32_MAX) return board->hex_count;
    const int32_t *values = hm_values(state, field);
    if (!board->holes) return hm_pass_count(values, (HmRange){min, max}, board->size);
    return hm_pass_count_around(values, board->holes, (HmRange){min, max}, board->size);
}
