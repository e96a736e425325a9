/* A state as one seat sees it, ready to be turned into a network's inputs. */
#ifndef HEXMOOT_LEARN_SCAN_H
#define HEXMOOT_LEARN_SCAN_H

#include "learn/net.h"

/* A zeroed one with a model is ready. Each table by hex also has a row for HM_NO_HEX. */
typedef struct {
    const HmModel *model;
    const HmState *state;
    HmRelations relations;
    int32_t totals[HM_MOST_PLANES];
    int16_t cheapest[HM_CROSSINGS];

    int16_t *amounts; /* of each plane, by hex */
    uint8_t *steps;   /* to the nearest amount of each plane, by hex */
    uint8_t *holders; /* by hex: the HmRelation of its last unit, or else of its owner */
    HmCrossingCosts *crossings, *space;
    int16_t *context; /* with nothing of an origin */
    int room;         /* in hexes */
    HmArena memory;
    HmArena scratch; /* for candidates; each scan empties it */
} HmScan;

/* `standings` has one for each seat, or is NULL. False if memory has run out. */
bool hm_scan(HmScan *scan, const HmState *state, int seat, const int64_t *standings);
void hm_scan_free(HmScan *scan);

/* Room for so many candidates, in a copy of the context; and the next of them, with its inputs still to be filled in.
 */
bool hm_candidates_open(HmScan *scan, int net, int most, HmCandidates *candidates);
HmCandidate *hm_candidates_add(HmCandidates *candidates, int tag, int32_t value);

/* A hex, or one unit there, or a unit that is on no hex. */
typedef struct {
    HmHex hex;
    HmUnit unit;
} HmSpot;

/* What is there: a plane's worth of amounts. */
void hm_scan_amounts(const HmScan *scan, HmSpot spot, int16_t *amounts);

/* Adds to a copy of the context where an order starts from. */
void hm_scan_origin(const HmScan *scan, HmSpot origin, int16_t *context);

/* Fills in a candidate's inputs and patterns. `before` is the order's last place so far, or HM_NO_HEX. `named` has the
 * amounts at all its places so far, against which the spot's are balanced; with NULL, its surroundings are. */
void hm_scan_describe(const HmScan *scan, HmSpot spot, HmHex before, const int32_t *named, HmCandidate *candidate);

static inline int16_t *hm_extras_of(const HmModel *model, const HmCandidate *candidate) {
    return candidate->inputs + HM_CANDIDATE_BLOCKS * model->planes.width;
}

#endif
