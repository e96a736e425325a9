/* What a training has found to matter, in plain words. */
#ifndef HEXMOOT_PRIVATE_TRAINING_FINDINGS_H
#define HEXMOOT_PRIVATE_TRAINING_FINDINGS_H

#include "private/training.h"

/* Plays a few quick games with what has been learnt so far, and gives a list of sentences about them. It plays no more
 * after a few seconds, or once `*stop` is set. NULL if memory has run out. */
json_t *hm_training_findings(HmTraining *training, HmRules *rules, const _Atomic bool *stop);

#endif
