/* Units. A unit is a serial number that is never used again, so one that is gone is always known to be gone, and
 * sorting units puts them in order of creation. Its fields are at its slot, which can change between turns. It
 * stands on a hex, rides inside another unit, or is off the board. */
#ifndef HEXMOOT_UNITS_H
#define HEXMOOT_UNITS_H

#include "hexmoot/state.h"

typedef int32_t HmUnit;

enum { HM_NO_UNIT = 0 };

/* The slot, or -1 if there is no such unit. */
static inline int hm_unit_slot(const HmState *state, int64_t unit) {
    if (unit <= 0 || unit > hm_scalar(state, HM_UNITS_EVER)) return -1;
    return state->columns[HM_COLUMN_SLOT_OF_UNIT].values[unit] - 1;
}

/* Slots run from 0 to HM_UNIT_SLOTS - 1 in order of creation; a dead unit's holds HM_NO_UNIT. */
static inline HmUnit hm_unit_in_slot(const HmState *state, int slot) {
    return state->columns[HM_COLUMN_UNIT_IN_SLOT].values[slot];
}

static inline int32_t hm_unit_get(const HmState *state, HmUnit unit, int field) {
    return hm_get(state, field, hm_unit_slot(state, unit));
}

/* A new unit, off the board, with its kind's defaults (`kind` is 0 where the rules have none). */
HmUnit hm_unit_add(HmState *state, int kind, int owner, HmError *error);

/* For loading: makes `count` the highest unit so far, so that the next is `count` + 1. Never lowers it. */
bool hm_units_skip_to(HmState *state, int64_t count, HmError *error);

/* Removes its cargo too. */
void hm_unit_remove(HmState *state, HmUnit unit);

/* Onto a hex, or off the board with HM_NO_HEX. */
void hm_unit_place(HmState *state, HmUnit unit, HmHex hex);

enum { HM_DEEPEST_CARGO = 64 };

/* Its `at` becomes HM_NO_HEX. Refuses to put a unit inside itself, however indirectly, or to nest units deeper. */
bool hm_unit_load(HmState *state, HmUnit unit, HmUnit carrier, HmError *error);
HmUnit hm_unit_carrier(const HmState *state, HmUnit unit);

/* Where it is, or where what carries it is. */
HmHex hm_unit_hex(const HmState *state, HmUnit unit);

/* Walk the units on a hex, or inside a unit, in order of creation; or, on a hex where the rules stack units, from the
 * bottom up. The walk ends at HM_NO_UNIT. */
HmUnit hm_first_unit_at(const HmState *state, HmHex hex);
HmUnit hm_first_cargo(const HmState *state, HmUnit carrier);
HmUnit hm_next_unit(const HmState *state, HmUnit unit);

/* Closes up dead units' slots, if there are many. Only between script calls. */
void hm_units_compact(HmState *state);

#endif
