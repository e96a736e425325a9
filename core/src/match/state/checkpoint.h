/* A match's state as members of a `snapshot` or `rewind` line, from which it can go on without what came before. */
#ifndef HEXMOOT_MATCH_STATE_CHECKPOINT_H
#define HEXMOOT_MATCH_STATE_CHECKPOINT_H

#include "match/state/match_state.h"

/* Writing a line's `hash`, and comparing a game with it. */
json_t *hm_hash_json(const HmGame *game);
bool hm_check_hash(const HmGame *game, const json_t *line, HmError *error);

/* Adds the members to a line, as hm_json_put does. */
void hm_checkpoint_put(const HmMatchState *current, json_t **line, HmError *error);

/* A failure may leave the state half restored. */
bool hm_checkpoint_restore(HmMatchState *current, const json_t *line, HmError *error);

/* Whether the line's game can be restored under those rules. */
bool hm_checkpoint_verify(HmRules *rules, const json_t *line, HmError *error);

#endif
