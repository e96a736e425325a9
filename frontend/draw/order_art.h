/* An order's arrows, apart from the view that it was read in: for orders that are still some steps away. */
#ifndef HEXMOOT_ORDER_ART_H
#define HEXMOOT_ORDER_ART_H

#include "draw/board_art.h"

/* An arrow; or a ring, from a place to itself. */
typedef struct {
    HmPlaceId from, to;
} Leg;

/* Returns how many. */
int order_legs(const HmState *view, const HmOrderKind *kind, const int32_t *values, int count,
               Leg legs[HM_MAX_ORDER_VALUES]);

/* Legs that follow on from each other join into one arrow. */
void art_draw_legs(const BoardArt *art, const Leg *legs, int count, HmColour colour);

#endif
