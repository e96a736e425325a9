/* Profiles parts of a match that is being played, without changing it. Each gives the report of findings.h, or NULL. */
#ifndef HEXMOOT_LAB_MATCH_PROFILE_H
#define HEXMOOT_LAB_MATCH_PROFILE_H

#include <jansson.h>

#include "hexmoot/lua_rules.h"
#include "hexmoot/match.h"

/* Plays the last finished turn again, on a copy, under the present rules. Its scripts print nothing. The report also
 * has the `turn`, and how many orders were `left_out` because the rules now refuse them. */
json_t *hm_profile_last_turn(const HmMatch *match, HmLuaOptions options, HmError *error);

/* Asks for every look of the viewer's screen, as `hm_try_looks` does. */
json_t *hm_profile_looks(HmGame *game, int viewer, HmError *error);

#endif
