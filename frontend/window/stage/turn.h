/* Whether a game is waiting for the person at the window, who may be looking elsewhere. */
#ifndef HEXMOOT_WINDOW_TURN_H
#define HEXMOOT_WINDOW_TURN_H

#include "hexmoot/order.h"

typedef enum {
    TURN_NONE, /* there is nobody to wait for: no game, a finished or a watched one, or everybody is at this screen */
    TURN_OTHERS,
    TURN_YOURS,
} WhoseTurn;

/* Zeroed, there is no game. */
typedef struct {
    const HmRules *rules;
    WhoseTurn whose;
    int number, phase;
} Turn;

/* `mine` are the seats that are played at this window. */
static inline Turn turn_in(const HmState *state, HmSeats mine) {
    bool has_others = mine && __builtin_popcount(mine) < state->seats && !hm_scalar(state, HM_OVER);
    WhoseTurn whose = hm_to_act(state) & mine ? TURN_YOURS : TURN_OTHERS;
    return (Turn){state->rules, has_others ? whose : TURN_NONE, hm_scalar(state, HM_TURN), hm_scalar(state, HM_PHASE)};
}

#endif
