/* Going on under other rules. */
#ifndef HEXMOOT_MATCH_AUTHOR_RELOAD_H
#define HEXMOOT_MATCH_AUTHOR_RELOAD_H

#include "match/step.h"

/* Takes over `rules`, which are NULL if they could not be loaded. Does nothing if they are the match's own. */
bool hm_match_step_reload(HmMatchStep *step, HmRules *rules, HmError *error);

#endif
