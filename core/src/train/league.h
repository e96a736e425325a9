/* The learner's past selves, and its rating against them. */
#ifndef HEXMOOT_TRAIN_LEAGUE_H
#define HEXMOOT_TRAIN_LEAGUE_H

#include "hexmoot/random.h"
#include "learn/model.h"

enum { HM_PAST_SELVES = 8 };

typedef struct {
    int16_t *weights[HM_PAST_SELVES];
    double ratings[HM_PAST_SELVES];
    int count;
    double rating; /* the learner's */
    int64_t results;
} HmLeague;

/* Keeps a copy of the weights, in place of some older one if the league is full. False if memory has run out. */
bool hm_league_add(HmLeague *league, const HmModel *model, const int16_t *weights, HmRandom *random);
void hm_league_free(HmLeague *league);

/* The learner's result, from -1 to 1, against a past self of that rating. */
void hm_league_rate(HmLeague *league, double opponent, double result);

#endif
