/* What an author's steps look up in a match's record. */
#ifndef HEXMOOT_MATCH_AUTHOR_HISTORY_H
#define HEXMOOT_MATCH_AUTHOR_HISTORY_H

#include "hexmoot/match.h"

/* The set-up, with `map` or else the latest version of the player's map that the record has, which `store` keeps. */
bool hm_match_latest_setup(const HmMatch *match, const char *map, HmText *store, HmSetup *setup, HmError *error);

#endif
