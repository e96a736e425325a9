/* Where a match came from. */
#ifndef HEXMOOT_MATCH_ORIGIN_H
#define HEXMOOT_MATCH_ORIGIN_H

#include "hexmoot/match.h"

/* The file that it was read from or last written to, even if it is not attached, as a replay is not; or NULL. */
const char *hm_match_origin(const HmMatch *match);

#endif
