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
