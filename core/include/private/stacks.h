/* Stacks that have an order. Rules ask for them with a unit field, the depth, in which the engine keeps how many units
 * lie on top of each. The units on a hex are then walked from the bottom up, and one that is placed goes on top.
 * Whatever stores, hashes or shows fields thus has the order too. */
#ifndef HEXMOOT_PRIVATE_STACKS_H
#define HEXMOOT_PRIVATE_STACKS_H

#include "hexmoot/units.h"
#include "private/places.h"
#include "private/rules.h"

static inline bool hm_has_stacks(HmRules *rules) { return hm_private_rules(rules)->has_stacks; }

static inline bool hm_is_depth_field(HmRules *rules, int field) {
    return hm_has_stacks(rules) && field == hm_private_rules(rules)->unit_depth;
}

static inline bool hm_is_covered(const HmState *state, int slot) {
    return hm_has_stacks(state->rules) && hm_get(state, hm_private_rules(state->rules)->unit_depth, slot) > 0;
}

/* The unit that stands for all those on a place: the top of a stack, or else the oldest; or HM_NO_UNIT. */
HmUnit hm_foremost_unit(const HmState *state, HmPlaceId place);

/* Moves a unit within its stack, to where that many lie on it, or else to the bottom. */
void hm_unit_set_depth(HmState *state, HmUnit unit, int32_t depth);

/* For loading: places a unit in order of creation, and leaves every depth as it is. Once all are placed, settling puts
 * each stack in the order of its depths, the newer of two equals on top, and numbers them afresh. */
void hm_unit_lay(HmState *state, HmUnit unit, HmHex hex);
void hm_stacks_settle(HmState *state);

#endif
