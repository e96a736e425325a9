/* The moves of a game: the lines that changed its position. Sealed orders are none until they resolve. */
#ifndef HEXMOOT_MATCH_STATE_MOVE_HISTORY_H
#define HEXMOOT_MATCH_STATE_MOVE_HISTORY_H

#include <jansson.h>

#include "hexmoot/buffer.h"
#include "hexmoot/events.h"

/* A zeroed one is ready. */
typedef struct {
    int32_t count;
    int32_t last_turn; /* of the latest move, or 0 */

    /* These go back only as far as the record has been run. */
    HmInts first_events; /* for each move, the size of the log before it */
    int rewinds;
} HmMoveHistory;

void hm_move_history_clear(HmMoveHistory *moves);
void hm_move_history_free(HmMoveHistory *moves);

/* Adding cannot fail once room is reserved. */
bool hm_move_history_reserve(HmMoveHistory *moves, HmError *error);
void hm_move_history_add(HmMoveHistory *moves, int turn, int first_event);

/* Follows a rewind, which has brought `count` down from `count_before`. The events of the moves that it took back stay
 * in the log, marked, so that those who follow it keep their place. */
void hm_move_history_note_rewind(HmMoveHistory *moves, int count_before, HmLog *log);

/* The first two fields, as members of a JSON object: see hm_json_put. */
void hm_move_history_put(const HmMoveHistory *moves, json_t **object);
bool hm_move_history_read(HmMoveHistory *moves, const json_t *object, HmError *error);

#endif
