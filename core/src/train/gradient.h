/* Which way weights should move, and moving them. Weights are learnt as floats, and every score comes from their
 * rounded copy, so what is trained is what plays. */
#ifndef HEXMOOT_TRAIN_GRADIENT_H
#define HEXMOOT_TRAIN_GRADIENT_H

#include "hexmoot/random.h"
#include "learn/net.h"

typedef struct {
    const HmModel *model;
    const int16_t *weights;
    float *slopes;  /* one for each weight */
    bool *is_moved; /* for each network: whether any of its slopes is set */
} HmGradient;

/* Adds the slope of the sum of each candidate's score times its `pull`. `lanes` are as hm_net_finish left them. */
void hm_gradient_add(HmGradient *gradient, const HmCandidates *candidates, const HmLanes *lanes, const float *pulls);

/* The weights, with Adam's running means of each one's slope and of its square. */
typedef struct {
    float *values, *means, *squares;
} HmParameters;

/* Small random weights, under which every choice is about even. */
void hm_parameters_start(const HmModel *model, int16_t *weights, HmRandom *random);

/* Moves one network up its slopes, and clears them. */
void hm_parameters_step(const HmParameters *parameters, const HmNet *net, float *slopes, float rate, float decay);

void hm_parameters_round(int16_t *weights, const float *values, int count);

/* Moves `average` that share of the way to `values`. */
void hm_parameters_blend(float *average, const float *values, int count, float share);

#endif
