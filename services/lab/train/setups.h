/* The set-ups that a training is spread over: a game's, with every combination of the values of some sweeps. */
#ifndef HEXMOOT_LAB_TRAIN_SETUPS_H
#define HEXMOOT_LAB_TRAIN_SETUPS_H

#include "new_game/new_game.h"

/* Starts zeroed, and has to be freed whatever happens. Each has its own settings, and borrows the rest from the game.
 */
typedef struct {
    HmSetup *items;
    int count, capacity;
    bool is_miswritten; /* set by a failure that lies in a sweep's text */
} HmSetups;

/* A sweep is written as for `sim`. The name "players" stands for the number of seats. */
bool hm_setups_sweep(const HmNewGame *game, const char *const *sweeps, int sweep_count, HmSetups *setups,
                     HmError *error);
void hm_setups_free(HmSetups *setups);

#endif
