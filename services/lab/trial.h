/* One simulated game. It depends on its variant, the run's seed and its own number, and on nothing else: not on the
 * thread, the shard, or the games before it. */
#ifndef HEXMOOT_TRIAL_H
#define HEXMOOT_TRIAL_H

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
} HmBench;

/* Loads the variant's rules, unless it is lent `rules`, and refuses a set-up that they do not accept. The game is then
 * at the start of the first that can be set up. Close the bench whatever happens. */
bool hm_bench_open(HmBench *bench, const HmExperiment *experiment, int variant, HmRules *rules, HmError *error);
void hm_bench_close(HmBench *bench);

HmSetup hm_bench_setup(const HmBench *bench, int64_t number);
HmPlayerKind hm_bench_player(const HmBench *bench, int64_t number, int seat);

/* The finished game is the bench's until the next. After a failure the bench can go on to other games. */
bool hm_bench_play(HmBench *bench, int64_t number, HmBotWatch *watch, HmError *error);

#endif
