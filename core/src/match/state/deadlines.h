/* When a go began, and when it is due. Times are only ever read from the record, so a replay needs no clock. */
#ifndef HEXMOOT_MATCH_STATE_DEADLINES_H
#define HEXMOOT_MATCH_STATE_DEADLINES_H

#include <jansson.h>

#include "hexmoot/state.h"

/* A zeroed one is ready. `due` and `allowance` can also be HM_USUAL_DEADLINE or HM_NO_DEADLINE. */
typedef struct {
    int64_t began, due; /* of this go */
    int64_t allowance;  /* seconds for every go */
    int64_t paused_at;  /* or 0 while the clock runs */
    int64_t paused_for; /* the seconds of this go's finished pauses */
} HmDeadlines;

void hm_deadlines_next_go(HmDeadlines *deadlines);

/* When the go is due, unless the clock is paused; and the seconds that it has left, if it is. Otherwise each gives
 * HM_NO_DEADLINE. They fail only if a script does. */
bool hm_deadlines_due(const HmDeadlines *deadlines, HmState *state, int64_t *due, HmError *error);
bool hm_deadlines_paused_time_left(const HmDeadlines *deadlines, HmState *state, int64_t *seconds, HmError *error);

/* These take in a `time` line, a `deadline` line and a `pause` line. */
bool hm_deadlines_set_began(HmDeadlines *deadlines, const json_t *line, HmError *error);
bool hm_deadlines_set_due(HmDeadlines *deadlines, const json_t *line, HmError *error);
bool hm_deadlines_set_paused(HmDeadlines *deadlines, const json_t *line, HmError *error);

/* As members of a JSON object: see hm_json_put. */
void hm_deadlines_put(const HmDeadlines *deadlines, json_t **object);
bool hm_deadlines_read(HmDeadlines *deadlines, const json_t *object, HmError *error);

#endif
