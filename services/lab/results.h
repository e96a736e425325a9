/* The results of a run, as JSON. Every report is made from these alone, so a merge of shards has all that a run has.
 *
 *   design      all that shards have to agree on, with what is known of each variant before it is played
 *   variants    for each: `counts` (see counts.h), `signature` and `failures`
 *   shard, interrupted, threads, seconds */
#ifndef HEXMOOT_RESULTS_H
#define HEXMOOT_RESULTS_H

#include "lab/counts.h"
#include "lab/simulator.h"

/* From a simulator for each variant, just opened. */
json_t *hm_design_of(const HmSimulator *simulators, HmError *error);

/* Adds one list of variants to another. */
bool hm_results_add(json_t *variants, const json_t *more, HmError *error);

/* A hash of all that a merge reads, so that a shard that has been altered is known. NULL if memory has run out. */
json_t *hm_results_check(const json_t *results);

#endif
