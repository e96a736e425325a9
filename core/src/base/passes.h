/* Passes over columns, of cells or of marchers, written so that compilers turn each into vector instructions. They need
 * nothing but <stdint.h>, so that tests/bench/vectors.sh can compile them for any processor. */
#ifndef HEXMOOT_MARCH_PASSES_H
#define HEXMOOT_MARCH_PASSES_H

#include <stdint.h>

typedef struct {
    int32_t low, high;
} HmRange;

/* `size` is at least 1. */
HmRange hm_pass_range(const int32_t *values, int size);

/* How many values lie within `range`; the second leaves out those at holes. */
int hm_pass_count(const int32_t *values, HmRange range, int size);
int hm_pass_count_around(const int32_t *values, const uint8_t *holes, HmRange range, int size);

/* Brings the strength of each owned hex within 0 to `cap`. */
void hm_pass_cap(int32_t *restrict strength, const int32_t *restrict owner, int32_t cap, int size);

/* Ages are cut into 2^`bits` eras, counted back from `newest`. Each of the first half is one age, since land changes
 * hands in the last few ticks. The ages of any other, counted back likewise, differ only in their lowest `shift` bits.
 */
typedef struct {
    int32_t newest;
    int shift, bits;
} HmEras;

/* Numbers each hex's cohort, which is its owner and era: owner << bits | era. */
void hm_pass_cohorts(uint16_t *restrict cohorts, const int32_t *restrict owner, const int32_t *restrict since,
                     HmEras eras, int size);

enum { HM_FATE_KEEP = 0, HM_FATE_ADD = 1, HM_FATE_EMPTY = 2, HM_FATE_UNDECIDED = 4 };

/* Adds 1 to each hex that is to gain and is below `cap`, and empties each that is to be emptied. */
void hm_pass_fates(int32_t *restrict strength, const uint8_t *restrict fates, int32_t cap, int size);

typedef struct {
    const int32_t *path;
    int32_t length, seat;
} HmMarcher;

enum { HM_MARCHER_BLOCK = 256 };

/* The land, and the terms on which it is entered. */
typedef struct {
    const int32_t *owner, *strength;
    int32_t leave, now, tick;
} HmOccupation;

/* What each marcher of a block does to its hex. `held` and `kept` are all ones or 0. */
typedef struct {
    int32_t owner[HM_MARCHER_BLOCK];
    int32_t held[HM_MARCHER_BLOCK], since[HM_MARCHER_BLOCK];    /* whether it keeps its age; and if not, the new one */
    int32_t kept[HM_MARCHER_BLOCK], strength[HM_MARCHER_BLOCK]; /* whether it keeps its strength; and what is added */
} HmOutcomes;

/* Sets each marcher against the owner of its hex: the stronger has the hex, and a tie leaves it to nobody. One that
 * has won, or is at home, leaves its share and goes on or, if it cannot, leaves everything. `strength` becomes what
 * goes on. A marcher with none changes nothing. */
void hm_pass_occupy(HmOutcomes *restrict outcomes, int32_t *restrict strength, const HmMarcher *restrict marchers,
                    const int32_t *restrict hexes, HmOccupation terms, int size);

#endif
