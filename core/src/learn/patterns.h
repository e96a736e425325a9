/* For games of an order or two a go, where the exact shape counts. A pattern is who holds a few hexes round one, and is
 * the same when turned or mirrored. A crossing is the cheapest way for a side to join two opposite edges. */
#ifndef HEXMOOT_LEARN_PATTERNS_H
#define HEXMOOT_LEARN_PATTERNS_H

#include "learn/planes.h"

enum {
    HM_OFF_BOARD = HM_RELATIONS, /* who holds HM_NO_HEX */
    HM_PATTERNS_AT_A_HEX = 16,   /* a ring, six rays, six diagonals and three lines */
    HM_PATTERN_CODES = 4096 + 64 + 64 + 256,
    HM_CROSSINGS = 4, /* own side's down and across, then the enemy's */
};

typedef struct {
    int count;
    uint16_t of_code[HM_PATTERN_CODES];
    uint16_t codes[HM_PATTERN_CODES]; /* the least of each pattern */
} HmPatterns;

void hm_patterns_list(HmPatterns *patterns);

/* Such as "ring oo.x##": o is the side of the hex in the middle, or else the seat's; x its enemy; # off the board. */
void hm_pattern_name(const HmPatterns *patterns, int pattern, char name[32]);

/* `holders` has an HmRelation for each hex, and HM_OFF_BOARD for HM_NO_HEX. */
void hm_patterns_at(const HmPatterns *patterns, const HmBoard *board, const uint8_t *holders, HmHex hex,
                    uint16_t found[HM_PATTERNS_AT_A_HEX]);

/* For each crossing, the cost from either edge. An empty hex costs HM_CROSSING_STEP, and more if it has no spare. */
enum { HM_CROSSING_STEP = 4, HM_NO_CROSSING = 2000 };
typedef int16_t HmCrossingCosts[2 * HM_CROSSINGS];

/* Fills the costs of each hex and of HM_NO_HEX, and gives those of the cheapest crossings. `space` is twice as
 * long as the costs. */
void hm_crossings_find(const HmBoard *board, const uint8_t *holders, HmCrossingCosts *costs, HmCrossingCosts *space,
                       int16_t cheapest[HM_CROSSINGS]);

/* What the cheapest crossing through a hex costs. */
static inline int hm_crossing_through(const HmCrossingCosts costs, int crossing, bool is_empty) {
    return costs[2 * crossing] + costs[2 * crossing + 1] - (is_empty ? HM_CROSSING_STEP : 0);
}

#endif
