/* Noticing, wherever the program itself plays, a phase that cannot be brought to an end. */
#ifndef HEXMOOT_STUCK_H
#define HEXMOOT_STUCK_H

#include "hexmoot/game.h"

/* A zeroed one is ready. */
typedef struct {
    int32_t go[5]; /* turn, phase, step, active seat, and who has ended */
    int64_t steps;
    int64_t asked_at; /* the steps at which the rules were last asked why the go cannot end; or 0 */
    uint64_t reason;  /* a hash of their answer */
} HmStuckWatch;

/* A step that a bot has thought about counts as this many, since it takes so much longer. */
enum { HM_STEPS_IN_A_THOUGHT = 4 };

/* Counts `steps` towards the go in which `seat` is about to act. Fails as hm_fail_stuck once that has taken thousands
 * of steps, or more on a large board, and the rules' reason why it cannot end stays the same. */
bool hm_stuck_watch_count(HmStuckWatch *watch, HmGame *game, int seat, int steps, HmError *error);

/* An HM_ERROR_SCRIPT that names the seat and the phase, and gives the rules' reason. Returns false. */
bool hm_fail_stuck(HmGame *game, int seat, HmError *error);

#endif
