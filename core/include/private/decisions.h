/* Decisions that are asked of several seats, and subjects that are more than a number. */
#ifndef HEXMOOT_PRIVATE_DECISIONS_H
#define HEXMOOT_PRIVATE_DECISIONS_H

#include <jansson.h>

#include "hexmoot/order.h"

enum { HM_DECISION_ENDED = 2 }; /* as `begun`: the answer that is being given is the last */

void hm_decision_put(HmState *state, int index, HmDecision decision);

static inline void hm_decision_ask(HmDecision *decision, HmSeats seats) {
    decision->seat = __builtin_ctz(seats);
    decision->others = (int32_t)(seats & (seats - 1));
}

/* Those seats have answered. Gives the ones that have yet to: if there are none, the decision is gone. */
HmSeats hm_decision_excuse(HmState *state, int index, HmSeats seats);

/* The index of the one that is being answered, even if the answer has asked others; or -1. */
int hm_decision_in_hand(const HmState *state);

/* Gives a decision that is about to be pushed an object for its subject. It is kept as text. */
bool hm_decision_keep_details(HmState *state, HmDecision *decision, const json_t *details, HmError *error);

/* That text, or "". It lasts until a pile or a decision changes. */
const char *hm_decision_details(const HmState *state, HmDecision decision);

#endif
