/* Where a game stands. */
#include "match/state/go_id.h"

#include <string.h>

HmGoId hm_current_go(const HmState *state) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    return (HmGoId){hm_scalar(state, HM_TURN), hm_scalar(state, HM_PHASE),
                    hm_scalar(state, HM_STEP), hm_scalar(state, HM_ACTIVE),
                    hm_scalar(state, HM_OVER), decisions ? hm_decision_at(state, decisions - 1).seat : 0};
}

bool hm_same_go(HmGoId a, HmGoId b) { return memcmp(&a, &b, sizeof a) == 0; }

bool hm_is_sealed(const HmState *state) { return hm_current_phase(state)->mode == HM_MODE_SEALED; }

int hm_turn_progress(const HmState *state) { return hm_scalar(state, HM_TURN) + (hm_scalar(state, HM_OVER) != 0); }
