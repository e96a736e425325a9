/* The learnt prior over orders. An order is drawn a word at a time. Instead of a value the seat may decline, and then
 * leaves that piece, or that kind of order, alone for the rest of its go. The go ends when nothing else is left. */
#ifndef HEXMOOT_LEARN_POLICY_H
#define HEXMOOT_LEARN_POLICY_H

#include "learn/next_words.h"

enum { HM_PLAIN_SHARPNESS = 4 };

typedef struct {
    HmScan *scan;
    const int16_t *weights;
    HmRandom *random;
    int breadth;               /* see HmListing */
    int sharpness;             /* more than HM_PLAIN_SHARPNESS favours the likeliest; 0 favours none */
    int32_t reluctance;        /* is added to the score of declining */
    int64_t candidates_scored; /* a measure of its work */

    /* Changes the scores of what can follow the start of an order; or NULL. */
    void (*bias)(void *listener, const HmOrder *start, HmCandidates *candidates);

    /* Hears of each choice among two or more that has led to an order, or to declining; or NULL. */
    void (*on_choice)(void *listener, const HmCandidates *candidates, int chosen);
    void *listener;

    /* Of this go. */
    HmStarts declined, impossible;
    int given, given_since_doubt; /* the second since `impossible` was emptied */
    bool is_scanned;
} HmPolicy;

void hm_policy_begin_go(HmPolicy *policy);

/* Call after each order of the go, and whenever the scan has been used for anything else. */
void hm_policy_note_order(HmPolicy *policy);

typedef enum { HM_DRAWN_ORDER, HM_DRAWN_DECLINE, HM_DRAWN_END, HM_DRAWN_NOTHING, HM_DRAWN_FAILURE } HmDrawn;

/* The seat's next order, not yet given; or that it has declined one, would finish its go, or can do nothing. */
HmDrawn hm_policy_draw(HmPolicy *policy, HmGame *game, int seat, HmOrder *order, HmError *error);

/* Completes an order that holds a kind, a seat and any first values, without declining. */
HmDrawn hm_policy_complete(HmPolicy *policy, HmGame *game, HmOrder *order, HmError *error);

/* Tells of the seat's orders whose chance is at least `least`, and of some others. */
typedef void HmLikelyOrder(void *listener, const HmOrder *order, double chance);
bool hm_policy_list(HmPolicy *policy, HmGame *game, int seat, double least, HmLikelyOrder *heard, void *listener,
                    HmError *error);

#endif
