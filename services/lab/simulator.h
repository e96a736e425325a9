/* One simulated game. It depends on its variant, the run's seed and its own number, and on nothing else: not on the
 * thread, the shard, or the games before it. */
#ifndef HEXMOOT_SIMULATOR_H
#define HEXMOOT_SIMULATOR_H

#include "lab/experiment.h"

/* A thread's own rules for one variant, and the game whose memory it uses over and over. */
typedef struct {
    const HmExperiment *experiment;
    int variant;
    HmRules *rules;
    bool borrows_rules;
    HmGame *game;
    json_t *settings;         /* a copy, so that no two threads count references to one value */
    const _Atomic bool *stop; /* or NULL; once it is set, games fail soon */
    bool seats_programs;
    bool has_broken_program; /* a game has failed because one ended, hung or sent what is no request */
} HmSimulator;

/* Loads the variant's rules, unless it is lent `rules`, and refuses a set-up that they do not accept. The game is then
 * at the start of the first that can be set up. Close the simulator whatever happens. */
bool hm_simulator_open(HmSimulator *simulator, const HmExperiment *experiment, int variant, HmRules *rules,
                       HmError *error);
void hm_simulator_close(HmSimulator *simulator);

HmSetup hm_simulator_setup(const HmSimulator *simulator, int64_t number);

/* Which of the experiment's `players` has that seat in that game. */
int hm_simulator_player(const HmSimulator *simulator, int64_t number, int seat);

/* The finished game is the simulator's until the next. After a failure the simulator can go on to other games. */
bool hm_simulator_play(HmSimulator *simulator, int64_t number, HmBotWatch *watch, HmError *error);

#endif
