/* One kind of order, repeated over a selection.
 *
 * An order with one place is given once for each that is selected. One with two goes from the selected places that can
 * start it, or from any if none can, to the selected places that it can reach, or to any if it can reach none: nearest
 * first. In turn, it goes on for as long as the rules allow, though never twice between the same places. If it is
 * sealed or takes a number, it goes once to each selected place, or else once from each. */
#ifndef HEXMOOT_BATCH_REPEAT_H
#define HEXMOOT_BATCH_REPEAT_H

#include "batch/standing.h"

enum { HM_UNPICKED = -1 }; /* the first value that works is taken */

/* What the orders have in common. `picks` holds, by position, each choice or player, and for a number how far above its
 * least legal value it is to be. */
typedef struct {
    int kind;
    int32_t picks[HM_MAX_ARGS];
} HmPattern;

HmPattern hm_pattern(int kind);

typedef struct {
    int32_t first, second;
    int rank; /* the lowest goes first */
    bool is_selected, is_done;
} HmPlacePair;

/* A zeroed one is ready, and can be begun again. */
typedef struct {
    HmPattern pattern;
    HmOrderShape shape;
    HmPlacePair *pairs;
    int count, capacity;
    bool once_from_each, once_to_each;
    int next;
    bool has_given; /* in this pass over the pairs */
} HmRepeat;

void hm_repeat_free(HmRepeat *repeat);

/* What starts at a rally point goes to the side of its goal. */
void hm_repeat_begin(HmRepeat *repeat, HmProbe *probe, HmPattern pattern, const HmSelection *selection,
                     const HmStandingOrders *standing);

/* The next order, which is legal now and is taken as given. False once there is none. */
bool hm_repeat_next(HmRepeat *repeat, HmProbe *probe, HmOrder *order);

#endif
