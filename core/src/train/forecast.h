/* A first guess at a game's result, from the plain leads in hexes, units and standing. Results alone are too few to
 * learn from in minutes, so each turn also counts a little towards this. It starts by trusting every lead, and is
 * fitted to the results, so it comes to ignore one that misleads. */
#ifndef HEXMOOT_TRAIN_FORECAST_H
#define HEXMOOT_TRAIN_FORECAST_H

#include "learn/kernels.h"
#include "learn/value.h"

typedef struct {
    float weights[HM_PLAIN_LEADS];
} HmForecast;

static inline HmForecast hm_forecast_start(void) { return (HmForecast){{0.7F, 0.7F, 1}}; }

static inline float hm_forecast(const HmForecast *forecast, const int16_t leads[HM_PLAIN_LEADS]) {
    double sum = 0;
    for (int i = 0; i < HM_PLAIN_LEADS; i++) sum += forecast->weights[i] * leads[i];
    return (float)hm_expected_result(sum);
}

/* Learns from the leads at some moment of a game that was won or lost, the less the more `games` there have been. */
static inline void hm_forecast_fit(HmForecast *forecast, const int16_t leads[HM_PLAIN_LEADS], float result,
                                   int64_t games) {
    const float CAUTION = 0.03F;
    float error = result - hm_forecast(forecast, leads), rate = 0.001F + 0.02F / (1 + (float)games / 200);
    for (int i = 0; i < HM_PLAIN_LEADS; i++)
        if (leads[i])
            forecast->weights[i] += rate * (error * (float)leads[i] / HM_WEIGHT_ONE - CAUTION * forecast->weights[i]);
}

#endif
