/* Copying a part of a state. */
#ifndef HEXMOOT_COPY_H
#define HEXMOOT_COPY_H

#include "hexmoot/state.h"

/* Copies all that a map can lay: the board, cells, sides, units and names. Not journalled. */
bool hm_state_copy_map(HmState *to, const HmState *from, HmError *error);

#endif
