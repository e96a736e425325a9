/* A match's last finished turn, to be played again on the side, under the match's present packages. It has a game and
 * rules of its own, and the match never knows. */
#ifndef HEXMOOT_PRIVATE_LAST_TURN_H
#define HEXMOOT_PRIVATE_LAST_TURN_H

#include "hexmoot/match.h"

typedef struct HmLastTurn HmLastTurn;

typedef struct {
    int64_t given[HM_MAX_ORDER_KINDS];
    int64_t left_out; /* orders that the rules now refuse */
} HmTurnOrders;

/* Refuses unless `hm_match_can_redo_turn`. Free it before the match takes another step. */
HmLastTurn *hm_last_turn_open(const HmMatch *match, HmLoader loader, HmError *error);
void hm_last_turn_free(HmLastTurn *turn);

/* The referee's: as the turn began, until it is played. */
const HmState *hm_last_turn_state(const HmLastTurn *turn);

/* Once only. Adds to `orders`. */
bool hm_last_turn_play(HmLastTurn *turn, HmTurnOrders *orders, HmError *error);

#endif
