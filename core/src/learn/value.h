/* The learnt judgement of a position: the plain leads, each with a weight; a score for the game as a whole; and the
 * mean score of the places that either side holds. */
#ifndef HEXMOOT_LEARN_VALUE_H
#define HEXMOOT_LEARN_VALUE_H

#include "learn/scan.h"

/* Where two sides remain, a position is judged for one that is to act, and is worth the opposite to the other. */
int hm_value_viewpoint(const HmState *state, int seat);

typedef struct {
    HmCandidates places;           /* the whole game comes first; they last until the next scan */
    int32_t value;                 /* as a score: its tanh is the result to expect, from -1 for a loss to 1 for a win */
    int16_t leads[HM_PLAIN_LEADS]; /* within HM_WEIGHT_ONE of 0 */
} HmValuation;

/* Fills in the places and the leads, for the seat's own viewpoint. */
bool hm_value_describe(HmScan *scan, HmState *state, int seat, HmValuation *valuation, HmError *error);

/* The same for any seat, and the value. */
bool hm_value(HmScan *scan, const int16_t *weights, HmState *state, int seat, HmValuation *valuation, HmError *error);

/* Once they are scored. Each place counts for HM_PLACES_WORTH over the divisor. */
enum { HM_PLACES_WORTH = 4 };
int32_t hm_value_of(const HmModel *model, const int16_t *weights, const HmValuation *valuation);
static inline int hm_place_divisor(const HmCandidates *places) { return places->count + 7; }

/* Whether the game is over for the seat, and if so its result: 1 for a win, 0 for a draw, -1 for a loss. */
bool hm_result_for(const HmState *state, int seat, int *result);

/* Close to tanh, by arithmetic that is the same on every machine. */
double hm_expected_result(double value);

#endif
