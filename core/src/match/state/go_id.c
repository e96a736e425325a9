/* Where a game stands. */
#include "match/state/go_id.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "private/decisions.h"

/* A question to several seats stays the same go as they answer, and a late answer must not count for the next. */
static int32_t decider_of(const HmState *state, HmDecision decision) {
    const HmPhase *phase = &state->rules->phases[decision.phase];
    if (!phase->is_together) return decision.seat;
    const char *details = hm_decision_details(state, decision);
    uint32_t code =
        XXH32(details, strlen(details), XXH32(phase->name, strlen(phase->name), (uint32_t)decision.subject));
    return -1 - (int32_t)(code % 9999);
}

HmGoId hm_current_go(const HmState *state) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    return (HmGoId){hm_scalar(state, HM_TURN), hm_scalar(state, HM_PHASE),
                    hm_scalar(state, HM_STEP), hm_scalar(state, HM_ACTIVE),
                    hm_scalar(state, HM_OVER), decisions ? decider_of(state, hm_decision_at(state, decisions - 1)) : 0};
}

bool hm_same_go(HmGoId a, HmGoId b) { return memcmp(&a, &b, sizeof a) == 0; }

bool hm_is_sealed(const HmState *state) { return hm_current_phase(state)->mode == HM_MODE_SEALED; }

int hm_turn_progress(const HmState *state) { return hm_scalar(state, HM_TURN) + (hm_scalar(state, HM_OVER) != 0); }
