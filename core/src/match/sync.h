/* Brings a match back into line with its record, and its record with its file. */
#ifndef HEXMOOT_MATCH_SYNC_H
#define HEXMOOT_MATCH_SYNC_H

#include "match/file.h"
#include "match/match.h"

/* Runs the record again if the game has diverged from it. */
bool hm_match_recover(HmMatch *match, HmError *error);

/* Cuts the record to `length`, and recovers. If that fails too, the next step tries once more. */
void hm_match_take_back(HmMatch *match, size_t length);

/* Recovers, and then runs what other programs have added to the file. Refuses a file that holds another game. */
bool hm_match_catch_up(HmMatch *match, const HmLockedFile *file, HmError *error);

#endif
