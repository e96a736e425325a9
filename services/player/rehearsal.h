/* Trying things out on a copy of one seat's view, in which whatever is hidden holds its default and nobody else gives
 * orders. Nothing that comes of it can tell a secret or the real dice. */
#ifndef HEXMOOT_PLAYER_REHEARSAL_H
#define HEXMOOT_PLAYER_REHEARSAL_H

#include "player/player.h"

/* Each rehearsal copies the board, so on a larger one nothing is rehearsed order by order. */
enum { HM_MOST_REHEARSED_HEXES = 20000 };

HmGame *hm_rehearsal_new(const HmPlayer *player, HmError *error);

/* A copy of a rehearsal in a sealed phase, after that has resolved with those dice. `log` may be NULL, and outlives the
 * copy. */
HmGame *hm_rehearsal_resolve(const HmGame *rehearsal, uint64_t dice_seed, HmLog *log, HmError *error);

/* Whether any dice have been drawn in it. */
bool hm_rehearsal_used_dice(const HmGame *rehearsal);

#endif
