/* What the seat's marches will bring to each hex, on the board and in its tooltips. */
#ifndef HEXMOOT_PLAY_FORECAST_H
#define HEXMOOT_PLAY_FORECAST_H

#include "player/arrivals.h"

/* A zeroed one is ready. */
typedef struct {
    HmArrivals arrivals;
    bool is_current;
    uint64_t in_hand; /* a hash of the order in hand that they include */
    int failed_turn; /* in which the rules failed to resolve: they may have been slow to, so they are not asked again */
} Forecast;

#endif
