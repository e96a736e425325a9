#ifndef HEXMOOT_BOT_GO_H
#define HEXMOOT_BOT_GO_H

#include "hexmoot/state.h"

/* Tells one seat's spell of giving orders from the next. */
typedef struct {
    int32_t turn, phase, step, active, decisions;
} HmGo;

static inline HmGo hm_go_of(const HmState *state) {
    return (HmGo){hm_scalar(state, HM_TURN), hm_scalar(state, HM_PHASE), hm_scalar(state, HM_STEP),
                  hm_scalar(state, HM_ACTIVE), hm_scalar(state, HM_DECISION_COUNT)};
}

/* Whether that go is still on, even if a decision has interrupted it. */
static inline bool hm_go_continues(HmGo go, const HmState *state) {
    HmGo now = hm_go_of(state);
    return now.active == go.active && now.turn == go.turn && now.phase == go.phase && now.step == go.step &&
           !hm_scalar(state, HM_OVER);
}

#endif
