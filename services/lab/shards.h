/* Puts the shards of a run together. */
#ifndef HEXMOOT_SHARDS_H
#define HEXMOOT_SHARDS_H

#include <jansson.h>

#include "hexmoot/buffer.h"

/* Reads "I/N". */
bool hm_read_shard(const char *text, int *shard, int *shards);

/* A zeroed one is ready. */
typedef struct {
    json_t *results; /* of the shards so far */
    json_t *sources; /* where each came from, by its "I/N" */
    const char *first_source;
    int shards;
} HmMerge;

/* Adds a file of one or more reports of `sim --json`; "-" is standard input. Refuses a shard that is altered,
 * interrupted, there already, or of another run than the first. `path` has to outlive the merge. */
bool hm_merge_add(HmMerge *merge, const char *path, HmError *error);

/* Refuses if shards are missing. Otherwise `results` are those of the whole run. */
bool hm_merge_finish(HmMerge *merge, HmError *error);
void hm_merge_free(HmMerge *merge);

#endif
