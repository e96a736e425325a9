/* Passes a match's game through a snapshot to other rules. Both functions take over `rules`. */
#ifndef HEXMOOT_MATCH_STATE_MIGRATION_H
#define HEXMOOT_MATCH_STATE_MIGRATION_H

#include "match/state/match_state.h"

/* `rules` is NULL if they could not be loaded. `revived` is that member of a `reload` line, or NULL. */
bool hm_migrate(HmMatchState *current, HmRules *rules, const json_t *revived, HmError *error);

/* What reloads drop is remembered until the next step of any other kind, so that a misspelt name or a half-written
 * file loses nothing. A zeroed one is ready. */
typedef struct {
    json_t *snapshot; /* from before the latest run of reloads */
    int64_t version;  /* of the match, as that ended */
} HmReloadMemory;

/* Also brings back the lost fields and orders that `rules` can use, and moves the version on. `*revived` becomes what
 * was brought back, for the reload's line; or NULL. */
bool hm_migrate_reviving(HmMatchState *current, HmReloadMemory *memory, HmRules *rules, json_t **revived,
                         HmError *error);

void hm_reload_memory_free(HmReloadMemory *memory);

#endif
