/* A simulated game in which outside programs have seats. */
#ifndef HEXMOOT_LAB_PROGRAM_GAME_H
#define HEXMOOT_LAB_PROGRAM_GAME_H

#include "lab/simulator.h"

/* As hm_game_restart and then hm_bot_play_out, but that each seat with HM_HUMAN is played by its contestant's program.
 * Only the bots' steps reach the listener of `watch`. */
bool hm_play_with_programs(HmSimulator *simulator, int64_t number, const HmPlayOut *play, HmBotWatch *watch,
                           HmError *error);

#endif
