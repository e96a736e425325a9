#include "train/league.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool hm_league_add(HmLeague *league, const HmModel *model, const int16_t *weights, HmRandom *random) {
    size_t size = (size_t)model->weight_count * sizeof *weights;
    int index = league->count < HM_PAST_SELVES ? league->count : hm_random_below(random, HM_PAST_SELVES);
    if (!league->weights[index]) league->weights[index] = malloc(size);
    if (!league->weights[index]) return false;
    memcpy(league->weights[index], weights, size);
    league->ratings[index] = league->rating;
    league->count += index == league->count;
    return true;
}

void hm_league_free(HmLeague *league) {
    for (int i = 0; i < league->count; i++) free(league->weights[i]);
}

/* Early results move the rating most, as the learner then changes fastest. */
void hm_league_rate(HmLeague *league, double opponent, double result) {
    double expected = 1 / (1 + pow(10, (opponent - league->rating) / 400));
    league->rating += (6 + 600 / (10 + (double)league->results++ / 4)) * ((result + 1) / 2 - expected);
}

void hm_league_recall(const HmLeague *league, HmChallenger *other, HmRandom *random) {
    const HmChallenger *best = &league->challengers[hm_random_below(random, HM_CHALLENGERS)];
    const HmChallenger *second = &league->challengers[hm_random_below(random, HM_CHALLENGERS)];
    if (second->credit > best->credit) best = second;
    if (best->credit > 0 && hm_random_below(random, 100) < 30 + 5 * best->credit) *other = *best;
}

void hm_league_credit(HmLeague *league, const HmChallenger *other, bool has_won) {
    enum { MOST_CREDIT = 8 };
    HmChallenger *weakest = league->challengers;
    for (HmChallenger *kept = league->challengers; kept < league->challengers + HM_CHALLENGERS; kept++) {
        if (other->serial && kept->serial == other->serial) kept->credit += has_won ? kept->credit < MOST_CREDIT : -2;
        if (kept->credit < weakest->credit) weakest = kept;
    }
    if (!other->serial && has_won && weakest->credit <= 1)
        *weakest = (HmChallenger){other->role, 1, ++league->challengers_ever};
}
