/* Plays an experiment's games, the same ones as `sim`, to see where their time goes. */
#ifndef HEXMOOT_LAB_PROFILE_H
#define HEXMOOT_LAB_PROFILE_H

#include "lab/experiment.h"

/* Plays the first variant until its games are done, `seconds` (unless 0) have passed, `*stop` is set or a game fails.
 * Gives the report of findings.h, with `rules`, `seed`, `seats`, `games` and perhaps `error`; or NULL if no game could
 * begin. `error` also has a failed game's, and otherwise no kind. The loader's scripts have to heed `stop`, which this
 * sets itself if a game overruns the time. */
json_t *hm_profile_experiment(const HmExperiment *experiment, double seconds, _Atomic bool *stop, HmError *error);

#endif
