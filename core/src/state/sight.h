/* What seats can see, for the engine's own use. */
#ifndef HEXMOOT_SIGHT_H
#define HEXMOOT_SIGHT_H

#include "private/unmarked_view.h"

/* Sets the viewer's bit at each hex that the rules' `sight` gives it. */
bool hm_sight_mark(HmState *state, int viewer, HmSeats *seen_by, HmError *error);

/* The same as hm_view_fill, but without even the viewer's own waiting orders. */
bool hm_view_fill_bare(HmState *view, HmState *state, int viewer, HmError *error);

/* Whether a seat's view `after` shows anything that was hidden in `before`. */
bool hm_view_shows_more(const HmState *before, const HmState *after);

/* Takes the logged events from that one on away from viewers to whom they would betray a hidden unit. */
bool hm_conceal_units(HmState *state, int first_event, HmError *error);

#endif
