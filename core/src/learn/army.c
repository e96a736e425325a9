#include "learn/army.h"

/* The hexes of one side's fixed units. Any more are left out. */
typedef struct {
    HmHex hexes[64];
    int count;
} Base;

static bool is_fixed(const HmScan *scan, int slot) {
    return (scan->model->fixed_kinds & hm_kind_bit(hm_get(scan->state, scan->state->rules->unit_kind, slot))) != 0;
}

static HmRelation side_of(const HmScan *scan, int slot) {
    return scan->relations.of[hm_get(scan->state, scan->state->rules->unit_owner, slot)];
}

static HmHex hex_of(const HmState *state, int slot) {
    HmUnit unit = hm_unit_in_slot(state, slot);
    return unit == HM_NO_UNIT ? HM_NO_HEX : hm_unit_hex(state, unit);
}

/* By its farthest building, since by the nearest an army would lose by every one that it knocks down. */
static int advance_on(const HmBoard *board, HmHex hex, const Base *base) {
    int farthest = 0;
    for (int i = 0; i < base->count; i++) {
        int steps = hm_hex_distance(board, hex, base->hexes[i]);
        if (steps > farthest) farthest = steps;
    }
    return farthest < hm_span_of(board) ? hm_span_of(board) - farthest : 0;
}

void hm_count_armies(const HmScan *scan, HmArmy armies[HM_RELATIONS]) {
    const HmState *state = scan->state;
    Base bases[HM_RELATIONS] = {0};
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmHex hex = hex_of(state, slot);
        if (hex == HM_NO_HEX || !is_fixed(scan, slot)) continue;
        Base *base = &bases[side_of(scan, slot)];
        if (base->count < HM_COUNT(base->hexes)) base->hexes[base->count++] = hex;
    }
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmHex hex = hex_of(state, slot);
        if (hex == HM_NO_HEX || is_fixed(scan, slot)) continue;
        HmRelation side = side_of(scan, slot);
        armies[side].units++;
        armies[side].advance += advance_on(state->board, hex, &bases[side == HM_OF_OWN ? HM_OF_ENEMY : HM_OF_OWN]);
    }
}
