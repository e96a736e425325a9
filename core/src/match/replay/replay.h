/* Runs a record, which it only reads. `current` is always what the lines from `origin` to `read` give. */
#ifndef HEXMOOT_MATCH_REPLAY_REPLAY_H
#define HEXMOOT_MATCH_REPLAY_REPLAY_H

#include "match/state/match_state.h"

typedef struct {
    const HmText *record; /* borrowed */
    const char *path;     /* borrowed, for messages; or NULL */
    HmOpenMode mode;
    size_t origin; /* the snapshot line to start from, or 0 */
    size_t read;
    HmMatchState current;
} HmReplay;

/* Free it whether or not this succeeds. */
bool hm_replay_init(HmReplay *replay, HmLoader loader, const HmText *record, HmOpenMode mode, HmError *error);
void hm_replay_free(HmReplay *replay);

/* Mends its pointers, after it or its record has been copied to another address. */
void hm_replay_relocate(HmReplay *replay, const HmText *record);

/* Runs the lines from `read` up to `end`. */
bool hm_replay_run_to(HmReplay *replay, size_t end, HmError *error);

/* Starts afresh from `origin`, and runs up to `end`. */
bool hm_replay_rerun(HmReplay *replay, size_t end, HmError *error);

#endif
