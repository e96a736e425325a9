/* A `skip_idle` phase searches for an order as each go opens. Random play is about to search anyway, so where nobody
 * watches, the first search waits until the second has found nothing. The games are the same. */
#ifndef HEXMOOT_IDLE_H
#define HEXMOOT_IDLE_H

#include "hexmoot/random.h"
#include "private/rules.h"

/* Whether a go has just opened whose search can wait. */
static inline bool hm_go_may_be_idle(const HmState *state) {
    const HmPhase *phase = &state->rules->phases[hm_scalar(state, HM_PHASE)];
    if (!phase->skip_idle || phase->mode != HM_MODE_IN_TURN || phase->sole_hex) return false;
    int active = hm_scalar(state, HM_ACTIVE);
    return !hm_scalar(state, HM_ORDERS_GIVEN) && !hm_scalar(state, HM_DECISION_COUNT) && !hm_is_out(state, active) &&
           (HmSeats)hm_scalar(state, HM_MUST_ACT) == hm_seat_bit(active) && !hm_private_rules(state->rules)->stalemate;
}

/* Whether ending that go is the same as passing over it, so that it needs no search at all. */
static inline bool hm_idle_go_just_ends(const HmState *state) {
    const HmPhase *phase = &state->rules->phases[hm_scalar(state, HM_PHASE)];
    return hm_go_may_be_idle(state) && !phase->can_end && !phase->order_limit;
}

/* The stream for such a go's first step. Later draws must not depend on whether the go was ended or passed over, so
 * this one takes the place of `random` only if the step is an order. */
static inline HmRandom hm_stream_for_go(HmRandom random, const HmState *state) {
    static const HmScalar place[] = {HM_TURN, HM_STEP, HM_PHASE, HM_ACTIVE, HM_DRAWS_LOW};
    for (int i = 0; i < HM_COUNT(place); i++)
        random.state = hm_random_next(&random) + (uint64_t)hm_scalar(state, place[i]);
    return (HmRandom){hm_random_next(&random)};
}

#endif
