/* A bit for each index of a column, which is set if that hex or unit has passed a filter's conditions so far. */
#ifndef HEXMOOT_PRIVATE_FLAGS_H
#define HEXMOOT_PRIVATE_FLAGS_H

#include "hexmoot/filter.h"

enum { HM_FLAGS_A_WORD = 32 };

typedef struct {
    uint32_t *words; /* count / HM_FLAGS_A_WORD + 1 of them */
    int count;
} HmFlags;

void hm_flags_set_all(HmFlags flags);

/* Clears the flag of each value that does not meet the condition; and of each hole. */
void hm_flags_clear_failing(HmFlags flags, const int32_t *values, const HmCondition *condition);
void hm_flags_clear_holes(HmFlags flags, const uint8_t *holes);

int hm_flags_count(HmFlags flags);

/* Appends the indexes that are flagged, in order. */
void hm_flags_list(HmFlags flags, HmInts *found);

#endif
