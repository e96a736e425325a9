/* Game files for the games that failed. */
#ifndef HEXMOOT_FAILURES_H
#define HEXMOOT_FAILURES_H

#include "lab/experiment.h"

/* Plays each of the results' failures again under `careful`, with a record, and saves it in `folder`. The failure gets
 * the `file`, or why it is `unsaved`; and the `error` and `detail` that a real game would give. Once `*stop` is
 * set, the rest go unsaved. */
void hm_save_failures(const HmExperiment *experiment, HmLoader careful, const char *folder, const _Atomic bool *stop,
                      json_t *results);

#endif
