/* A view for scripts to run on, which may be made in the middle of a step. */
#ifndef HEXMOOT_PRIVATE_UNMARKED_VIEW_H
#define HEXMOOT_PRIVATE_UNMARKED_VIEW_H

#include "hexmoot/state.h"

/* As hm_view_fill, but with no waiting orders, and hm_is_hidden cannot tell which values are secrets. Scripts never ask
 * that. */
bool hm_view_fill_unmarked(HmState *view, HmState *state, int viewer, HmError *error);

#endif
