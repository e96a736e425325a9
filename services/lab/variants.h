/* --compare and --sweep. */
#ifndef HEXMOOT_VARIANTS_H
#define HEXMOOT_VARIANTS_H

#include "cli/game_options.h"
#include "lab/experiment.h"

/* Fills in the experiment's variants of `game`. Free them whatever happens. */
bool hm_read_variants(HmInvocation *call, const HmNewGame *game, HmExperiment *experiment, HmError *error);
void hm_variants_free(HmExperiment *experiment);

#endif
