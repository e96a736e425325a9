/* Asks for every look, as a window would, to find the ones that fail or are slow. */
#ifndef HEXMOOT_HOST_TRY_LOOKS_H
#define HEXMOOT_HOST_TRY_LOOKS_H

#include "hexmoot/game.h"

/* All that the viewer's screen shows. On a large board, a sample of the hexes. */
bool hm_try_looks(HmGame *game, int viewer, HmError *error);

/* All that is shown while this legal order is put together. */
bool hm_try_order_looks(HmGame *game, const HmOrder *order, HmError *error);

#endif
