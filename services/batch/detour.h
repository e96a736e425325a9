/* The way round water, walls and the like. Only the rules know what bars a move, so the unit is put down on one hex
 * after another, in a copy of the game, and they are asked where it could go from there. */
#ifndef HEXMOOT_BATCH_DETOUR_H
#define HEXMOOT_BATCH_DETOUR_H

#include "batch/probe.h"

enum { HM_DETOUR_HEXES = 400 }; /* how many it tries */

/* `start` is that of the unit's move. Fills the empty `route` with where each of the fewest moves ends, up to a hex
 * that is fewer than `steps` from the goal. It stays empty if none is found, or the board is too large to
 * rehearse on. */
void hm_find_detour(HmProbe *probe, HmUnit unit, const HmOrder *start, HmHex goal, int steps, HmInts *route);

#endif
