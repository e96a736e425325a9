/* A seat at a copy of a game, for seeing what orders would do. It keeps no log, and takes nothing but orders. */
#ifndef HEXMOOT_BATCH_TRIAL_PLAYER_H
#define HEXMOOT_BATCH_TRIAL_PLAYER_H

#include "player/player.h"

/* Zero it and set `game`. It has to outlast the player. */
typedef struct {
    HmGame *game;
    int64_t version;
} HmTrialTable;

HmPlayer *hm_player_at_trial(HmTrialTable *table, int seat, HmError *error);

#endif
