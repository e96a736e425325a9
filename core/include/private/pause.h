/* Pausing a match's clock. Play goes on, but hm_match_deadline gives no deadline, and later goes begin paused too. */
#ifndef HEXMOOT_PRIVATE_PAUSE_H
#define HEXMOOT_PRIVATE_PAUSE_H

#include "hexmoot/referee.h"

/* Needs a match that has a clock. On resuming, the go has the time left that it had. */
bool hm_match_set_paused(HmMatch *match, bool paused, HmError *error);
bool hm_match_is_paused(const HmMatch *match);

/* The seconds that the go will have on resuming; HM_NO_DEADLINE if it has no deadline, or the clock is running. */
bool hm_match_paused_time_left(HmMatch *match, int64_t *seconds, HmError *error);

#endif
