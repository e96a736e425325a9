/* Scoring candidates with a network, in integers, so that every machine gets the same scores. */
#ifndef HEXMOOT_LEARN_NET_H
#define HEXMOOT_LEARN_NET_H

#include "learn/model.h"

typedef struct {
    int16_t *inputs; /* NULL if they are all 0 */
    uint16_t patterns[HM_PATTERNS_AT_A_HEX];
    bool has_patterns;
    int tag;
    int32_t value; /* what it stands for */
    int32_t score; /* in a choice, one more HM_WEIGHT_ONE doubles its chance */
} HmCandidate;

typedef struct {
    int net;
    int16_t *context;
    HmCandidate *items;
    int count;
} HmCandidates;

enum { HM_MOST_CANDIDATES = 512 };

/* In a choice: HM_TAG_STOP, HM_TAG_DECLINE, or HM_TAG_VALUE for all the rest. */
static inline int hm_group_of(const HmCandidate *candidate) {
    return candidate->tag < HM_TAG_CHOICES ? candidate->tag : HM_TAG_VALUE;
}

/* A candidate has many patterns, so each counts as half an input. */
enum { HM_PATTERN_INPUT = HM_INPUT_ONE / 2 };

typedef struct {
    int32_t sums[HM_MOST_LANES];
} HmLanes;

/* The context's part of the sums. */
HmLanes hm_net_begin(const HmModel *model, const int16_t *weights, const HmCandidates *candidates);

/* One candidate's score, by the network of that index. It leaves in `lanes`, which came from hm_net_begin, what the
 * head has weighed. */
int32_t hm_net_finish(const HmModel *model, const int16_t *weights, int index, const HmCandidate *candidate,
                      HmLanes *lanes);

void hm_net_score(const HmModel *model, const int16_t *weights, HmCandidates *candidates);

/* A candidate's odds against the best one, which has HM_BEST_ODDS. None is below 1. */
enum { HM_BEST_ODDS = 1 << 16 };
int32_t hm_odds(int64_t score_below_best);

#endif
