/* When a go began, and when it is due. Times are only ever read from the record, so a replay needs no clock. */
#ifndef HEXMOOT_MATCH_STATE_DEADLINES_H
#define HEXMOOT_MATCH_STATE_DEADLINES_H

#include <jansson.h>

#include "hexmoot/state.h"

/* A zeroed one is ready. The last two can also be HM_USUAL_DEADLINE or HM_NO_DEADLINE. */
typedef struct {
    int64_t began, due; /* of this go */
    int64_t allowance;  /* seconds for every go */
} HmDeadlines;

void hm_deadlines_next_go(HmDeadlines *deadlines);

/* When the go is due, or HM_NO_DEADLINE. Fails only if a script does. */
bool hm_deadlines_due(const HmDeadlines *deadlines, HmState *state, int64_t *due, HmError *error);

/* These take in a `time` line and a `deadline` line. */
bool hm_deadlines_set_began(HmDeadlines *deadlines, const json_t *line, HmError *error);
bool hm_deadlines_set_due(HmDeadlines *deadlines, const json_t *line, HmError *error);

/* As members of a JSON object: see hm_json_put. */
void hm_deadlines_put(const HmDeadlines *deadlines, json_t **object);
bool hm_deadlines_read(HmDeadlines *deadlines, const json_t *object, HmError *error);

#endif
