/* Going on with a game file, and checking one. */
#ifndef HEXMOOT_HOST_STORED_GAME_H
#define HEXMOOT_HOST_STORED_GAME_H

#include "host/host.h"

/* Opens it to play on, and makes it the last game. Unless `kinds` is NULL, it says who plays each seat from now on,
 * seat 1 first; `count` is then the number of seats that it is meant for, or 0 if it suits any. */
HmMatch *hm_stored_game_resume(const HmHost *host, const char *path, const HmPlayerKind *kinds, int count,
                               HmError *error);

/* Lets a seat give sealed orders, even if it has ended its phase. */
bool hm_stored_game_prepare_plotting(HmMatch *match, int seat, HmError *error);

/* Reruns it under its own scripts, or those on disk, and fails where it differs. Gives the turn that it has reached. */
bool hm_stored_game_verify(const HmHost *host, const char *path, bool current_rules, int *turn, HmError *error);

#endif
