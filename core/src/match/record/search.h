/* Finding things in a record without running it. */
#ifndef HEXMOOT_MATCH_RECORD_SEARCH_H
#define HEXMOOT_MATCH_RECORD_SEARCH_H

#include "match/record/record.h"

/* As hm_record_line_is, for a list of kinds that ends with NULL. */
bool hm_record_line_is_any(const HmText *record, HmLine place, const char *const *kinds);

/* A seat or a turn that is a member of the line; 0 if it is missing or damaged. */
int hm_record_number(const HmText *record, HmLine place, const char *key);

/* Where a turn starts: at the end of the set-up, or of the last line that ends an earlier turn. */
size_t hm_record_find_turn(const HmText *record, int turn);

/* The last snapshot before `end`, if the file is as it was written up to there; or 0. */
size_t hm_record_find_snapshot(const HmText *record, size_t end);

#endif
