/* Offers: decisions that have terms for their subject, and only plain answers, such as "accept" and "decline". A prior
 * cannot tell a good offer from a bad one nearly as well as the judge can tell what each answer leads to. */
#ifndef HEXMOOT_LEARN_ANSWERS_H
#define HEXMOOT_LEARN_ANSWERS_H

#include "hexmoot/game.h"
#include "learn/scan.h"

/* Whether that is what the game is waiting for. */
bool hm_offer_is_open(const HmState *state);

/* Fill in the first three. It keeps games to try things in. */
typedef struct {
    HmScan *scan;
    const int16_t *weights;
    int standing_weight; /* the plain lead in standing is added to the judgement so many times */
    HmGame *answered, *offered;
} HmAnswerer;

void hm_answerer_free(HmAnswerer *answerer);

/* The legal answer after which the seat stands best, if all who are asked after it answer alike. It spoils the scan. */
bool hm_best_answer(HmAnswerer *answerer, const HmState *state, int seat, HmOrder *answer, bool *found, HmError *error);

/* Gives each seat's best answer for as long as an offer is open. */
bool hm_settle_offers(HmAnswerer *answerer, HmGame *game, HmError *error);

/* The first argument that is a bundle from a pile; or NULL. */
const HmArg *hm_offered_cards(const HmOrderKind *kind);

/* Whether the order offers such cards, and nobody would clearly gain by taking them. It spoils the scan. */
bool hm_offer_is_futile(HmAnswerer *answerer, const HmState *state, const HmOrder *order, bool *is_futile,
                        HmError *error);

#endif
