/* What a seat remembers: the last that it saw of every value and unit that can be hidden. It is made of the seat's
 * views alone, and is no part of the state. It is plain numbers, so it outlives its rules and can go to another thread.
 * One that was made for other fields or another board counts as empty. */
#ifndef HEXMOOT_STATE_MEMORY_H
#define HEXMOOT_STATE_MEMORY_H

#include "hexmoot/units.h"

enum { HM_NEVER_SEEN = INT32_MIN, HM_IN_SIGHT = INT32_MAX };

/* A zeroed one is empty. Free `words` with hm_ints_free. */
typedef struct {
    HmInts words;
} HmMemory;

/* Whether a seat can ever lose sight of something that it has seen. */
bool hm_memory_matters(const HmRules *rules);

/* Its own values: never those of a pile, which are sizes. */
bool hm_field_can_hide(const HmRules *rules, int field);

/* Adds what the view shows. `after_own_order` says that nobody else has acted since the last one. On failure the
 * memory is as it was. */
bool hm_memory_observe(HmMemory *memory, const HmState *view, bool after_own_order, HmError *error);

/* The rest read a memory that has observed `view`. Whatever it does not know is HM_NEVER_SEEN. */

/* For each hex, the last turn in which it was seen, or HM_IN_SIGHT; and 1 if a unit has been seen on it. */
const int32_t *hm_memory_turns_seen(const HmMemory *memory);
const int32_t *hm_memory_occupied(const HmMemory *memory, const HmState *view);

/* A field's column; NULL for a field of units, of names, or that is never hidden. */
const int32_t *hm_memory_values(const HmMemory *memory, const HmState *view, int field);

/* A unit as it was last seen. Names are not remembered. */
typedef struct {
    HmUnit unit, carrier;
    int32_t turn;
    int32_t is_gone;  /* it was seen to leave the game */
    int32_t values[]; /* by field, for the fields of units */
} HmSighting;

/* They are in order of creation. */
int hm_memory_sighting_count(const HmMemory *memory, const HmState *view);
const HmSighting *hm_memory_sighting(const HmMemory *memory, const HmState *view, int index);

#endif
