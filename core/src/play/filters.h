/* The part of an argument's legality that is data, and so needs no script; and words for refusals. */
#ifndef HEXMOOT_FILTERS_H
#define HEXMOOT_FILTERS_H

#include "hexmoot/order.h"
#include "hexmoot/units.h"

static inline bool hm_owner_passes(const HmState *state, HmOwnerFilter filter, int seat, int owner) {
    if (filter == HM_OWNER_NOBODY) return owner == HM_NOBODY;
    if (filter == HM_OWNER_OWN) return owner == seat;
    switch (filter) {
    case HM_OWNER_TEAM: return hm_allied(state, seat, owner);
    case HM_OWNER_ENEMY: return owner != HM_NOBODY && !hm_allied(state, seat, owner);
    case HM_OWNER_OTHER: return !hm_allied(state, seat, owner);
    default: return true;
    }
}

/* The first of the argument's conditions that a hex, a unit's slot or a seat does not meet, or NULL. */
const HmCondition *hm_failed_condition(const HmState *state, const HmArg *arg, int index);

static inline bool hm_hex_passes(const HmState *state, const HmArg *arg, int seat, HmHex hex) {
    return hm_owner_passes(state, arg->owner, seat, hm_get(state, state->rules->cell_owner, hex)) &&
           !(arg->empty && hm_first_unit_at(state, hex)) &&
           !(arg->condition_count && hm_failed_condition(state, arg, hex));
}

/* Whether the value exists, and passes the owner, emptiness and field filters. */
bool hm_filters_pass(const HmState *state, const HmArg *arg, int seat, int32_t value);

/* Why it does not. Returns false. */
bool hm_filters_explain(const HmState *state, const HmArg *arg, int seat, int32_t value, HmError *error);

/* These append, in order, all that pass. The hexes include holes. */
void hm_push_passing_hexes(const HmState *state, const HmArg *arg, int seat, HmInts *hexes);
void hm_push_passing_places(const HmState *state, const HmArg *arg, int seat, HmInts *places); /* sides or corners */
void hm_push_passing_units(const HmState *state, const HmArg *arg, int seat, HmInts *units);

typedef struct {
    char text[64];
} HmWord;

/* A value as an order would spell it, or as a sentence would call it: "player 2", "the unit at C3". */
HmWord hm_word_for(const HmState *state, const HmArg *arg, int32_t value);
HmWord hm_phrase_for(const HmState *state, const HmArg *arg, int32_t value);

/* These add to a refusal what would work: the kind's syntax, or the orders of the phase. They return false. */
bool hm_order_refuse_with_syntax(const HmOrderKind *kind, HmError *error);
bool hm_order_suggest_kinds(const HmState *state, HmError *error);

#endif
