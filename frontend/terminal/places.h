/* What is on sides and corners, for which the map has no room. */
#ifndef HEXMOOT_TERMINAL_PLACES_H
#define HEXMOOT_TERMINAL_PLACES_H

#include "terminal/page.h"

/* A line for all the places that have the same to tell, as in "Owner: Red, Town: 1 at C3/SE D4/E". */
bool hm_write_places(HmPage *page, HmState *view, HmError *error);

#endif
