/* Where play stands, in the JSON that states, positions and snapshots share: phase, orders, decisions and result.
 * Writers return a new reference, or NULL if memory has run out. */
#ifndef HEXMOOT_STORE_PROGRESS_H
#define HEXMOOT_STORE_PROGRESS_H

#include <jansson.h>

#include "hexmoot/game.h"

/* [{"player": 1, "text": "move C3 C4"}] */
json_t *hm_waiting_write(const HmState *state);

/* One entry of that list. */
bool hm_waiting_read(const HmState *state, const json_t *entry, int *seat, const char **text, HmError *error);

/* Gives an order whose text is read as by hm_game_parse_either. */
bool hm_game_submit_text(HmGame *game, int seat, const char *text, HmError *error);

/* [{"phase": "retreat", "player": 2, "subject": 5}], oldest first. A subject may be a unit's serial number. */
json_t *hm_decisions_write(const HmState *state, bool with_subjects);
bool hm_decisions_read(HmState *state, const json_t *decisions, HmError *error);

/* HM_STAGE, which is 0 unless there are decisions. */
bool hm_stage_read(HmState *state, const json_t *stage, HmError *error);

/* {"winners": [1], "detail": "..."}, or null. */
json_t *hm_result_write(const HmState *state);
bool hm_result_read(HmState *state, const json_t *result, HmError *error);

#endif
