/* Runs an experiment's games on several threads. Only the time that it takes depends on how many. */
#ifndef HEXMOOT_RUN_H
#define HEXMOOT_RUN_H

#include "lab/experiment.h"

/* The games of all variants. Any thread may read it. */
typedef struct {
    int64_t games;
    _Atomic int64_t played, failed;
} HmProgress;

/* Both are called on the run's own thread, once the rules have loaded. `progress` can be read between the two, so the
 * games never wait for whoever shows it. */
typedef struct {
    void (*begin)(void *self, const HmProgress *progress);
    void (*end)(void *self);
    void *self;
} HmProgressListener;

/* Gives the results (see results.h), in which games that fail are counted apart. Once `*stop` is set, it drops the
 * games that are being played, and gives the results so far. `listener` may be NULL. */
json_t *hm_run_experiment(const HmExperiment *experiment, int threads, _Atomic bool *stop,
                          const HmProgressListener *listener, HmError *error);

#endif
