/* Where bases are built and razed, a count of units misleads: a wall adds as much to it as a soldier. The army is
 * the units that do move, and it advances by coming nearer to what the enemy has built. */
#ifndef HEXMOOT_LEARN_ARMY_H
#define HEXMOOT_LEARN_ARMY_H

#include "learn/scan.h"

typedef struct {
    int64_t units;
    int64_t advance; /* in steps, from as far away as the board is wide */
} HmArmy;

static inline int hm_span_of(const HmBoard *board) { return board->cols > board->rows ? board->cols : board->rows; }

/* Adds to `armies`, by relation. The model has to have fixed kinds. */
void hm_count_armies(const HmScan *scan, HmArmy armies[HM_RELATIONS]);

#endif
