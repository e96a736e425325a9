/* Where a game stands. A go is a sealed phase, one side's part of an in-turn phase, or a decision. */
#ifndef HEXMOOT_MATCH_STATE_GO_ID_H
#define HEXMOOT_MATCH_STATE_GO_ID_H

#include "hexmoot/game.h"

/* Tells one go from another. */
typedef struct {
    int32_t turn, phase, step, active, over;
    int32_t decider; /* the seat that has a decision to make; below 0 for one that is made together; or 0 */
} HmGoId;

HmGoId hm_current_go(const HmState *state);
bool hm_same_go(HmGoId a, HmGoId b);

/* Whether orders are sealed just now. */
bool hm_is_sealed(const HmState *state);

/* The turn that is being played, or one more once the game is over. */
int hm_turn_progress(const HmState *state);

#endif
