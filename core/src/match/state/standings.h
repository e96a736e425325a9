/* Each seat's standing at the start of a game and after each turn, for a chart. */
#ifndef HEXMOOT_MATCH_STATE_STANDINGS_H
#define HEXMOOT_MATCH_STATE_STANDINGS_H

#include "hexmoot/state.h"

/* A zeroed one is ready, and counts nothing until `kept` is set. */
typedef struct {
    bool kept;
    int first_turn;
    int64_t (*points)[HM_MAX_SEATS];
    int count, capacity;
} HmStandings;

/* Adds or drops points, to end at the turn that the state has reached. */
void hm_standings_update(HmStandings *standings, HmState *state);

void hm_standings_clear(HmStandings *standings);

/* Clears them if the state is past the next turn, since those between are unknown. */
void hm_standings_skip_to(HmStandings *standings, const HmState *state);

void hm_standings_free(HmStandings *standings);

#endif
