/* The learner's past selves, and its rating against them; and the simple strategies that have beaten it. Those are
 * played again for as long as they mostly win, and one that keeps winning is imitated: small steps would never find a
 * plan that pays only when it is carried out whole. */
#ifndef HEXMOOT_TRAIN_LEAGUE_H
#define HEXMOOT_TRAIN_LEAGUE_H

#include "train/roles.h"

enum { HM_PAST_SELVES = 8, HM_CHALLENGERS = 6, HM_CREDIT_TO_TEACH = 4 };

typedef struct {
    HmRole role;
    int credit;     /* a point for a win, and two off for anything else; at 0 its place is free */
    int64_t serial; /* 0 until it has won */
} HmChallenger;

typedef struct {
    int16_t *weights[HM_PAST_SELVES];
    double ratings[HM_PAST_SELVES];
    int count;
    double rating; /* the learner's */
    int64_t results;
    HmChallenger challengers[HM_CHALLENGERS];
    int64_t challengers_ever;
} HmLeague;

/* Keeps a copy of the weights, in place of some older one if the league is full. False if memory has run out. */
bool hm_league_add(HmLeague *league, const HmModel *model, const int16_t *weights, HmRandom *random);
void hm_league_free(HmLeague *league);

/* The learner's result, from -1 to 1, against a past self of that rating. */
void hm_league_rate(HmLeague *league, double opponent, double result);

/* Now and then, puts one of the challengers in place of `other`. */
void hm_league_recall(const HmLeague *league, HmChallenger *other, HmRandom *random);
void hm_league_credit(HmLeague *league, const HmChallenger *other, bool has_won);

#endif
