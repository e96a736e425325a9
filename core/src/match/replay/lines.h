/* Running one line of a record, whatever its kind. */
#ifndef HEXMOOT_MATCH_REPLAY_LINES_H
#define HEXMOOT_MATCH_REPLAY_LINES_H

#include "match/state/match_state.h"

bool hm_run_line(HmMatchState *current, const json_t *line, HmError *error);

/* Does what the order's line does, without reading it. */
bool hm_run_order(HmMatchState *current, const HmOrder *order, HmError *error);

#endif
