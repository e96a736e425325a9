/* Going back. A rewind's line is a snapshot of the earlier game, so nothing leaves the file and running it needs
 * nothing from before. */
#ifndef HEXMOOT_MATCH_REFEREE_REWIND_H
#define HEXMOOT_MATCH_REFEREE_REWIND_H

#include "match/step.h"

/* Makes the game that of `past`, whose seats it brings up to date. */
bool hm_match_step_rewind_to(HmMatchStep *step, HmMatchState *past, HmError *error);

#endif
