/* Runs an experiment's games on several threads. Only the time that it takes depends on how many. */
#ifndef HEXMOOT_RUN_H
#define HEXMOOT_RUN_H

#include "lab/experiment.h"

/* The processors that this process may use. */
int hm_core_count(void);

/* Gives the results (see results.h), in which games that fail are counted apart. Once `*stop` is set, it drops the
 * games that are being played, and gives the results so far. */
json_t *hm_run_experiment(const HmExperiment *experiment, int threads, _Atomic bool *stop, HmError *error);

#endif
