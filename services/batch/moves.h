/* Which orders are moves, and the move that takes something nearer to a goal.
 *
 * No ruleset says which order is a move. It is one that takes a hex or unit, then a place, and perhaps a number, and
 * that in turn puts the first on the second when it is tried on a copy of the game. A sealed order cannot be tried:
 * there it is one whose place is a path or directions, or can be a hex that no enemy holds. */
#ifndef HEXMOOT_BATCH_MOVES_H
#define HEXMOOT_BATCH_MOVES_H

#include "batch/probe.h"

/* A unit or, where the rules have none, whatever is on a hex. */
typedef struct {
    HmUnit unit;
    HmHex at;
} HmMover;

/* `order` is legal, and has at least its first value. */
bool hm_is_move(HmProbe *probe, const HmOrder *order);

/* Whether it could move now. If so, `order` is the start of that move. */
bool hm_move_start(HmProbe *probe, HmMover mover, HmOrder *order);

/* Completes that start. `*closest` is how near it has been to the goal: where the way is barred, a unit goes round, to
 * the first hex that is nearer than that. It goes round neither enemies nor its own kind, and with `has_moved` it
 * begins no way round. False if it can get no nearer. */
bool hm_move_towards(HmProbe *probe, HmMover mover, HmHex goal, bool has_moved, int *closest, HmOrder *order);

#endif
