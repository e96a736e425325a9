/* The draw that is on offer. It is kept beside the game, so it is no part of a hash. */
#ifndef HEXMOOT_MATCH_STATE_DRAW_OFFER_H
#define HEXMOOT_MATCH_STATE_DRAW_OFFER_H

#include <jansson.h>

#include "hexmoot/state.h"

/* A zeroed one is ready. */
typedef struct {
    HmSeats agreed;                       /* 0 if there is no offer */
    HmSeats in_play;                      /* as it was made */
    int32_t turn;                         /* in which it was */
    int32_t offered_in[HM_MAX_SEATS + 1]; /* the turn of each seat's latest offer, or 0 */
} HmDrawOffer;

/* Makes a new one. Refuses a seat that has made one lately. */
bool hm_draw_offer_make(HmDrawOffer *offer, const HmState *state, int seat, HmError *error);

/* Whether its time is up, or the seats in play have changed. */
bool hm_draw_offer_is_stale(const HmDrawOffer *offer, const HmState *state);

/* As the member "draw" of a JSON object, which is absent until somebody has made an offer: see hm_json_put. */
void hm_draw_offer_put(const HmDrawOffer *offer, int seats, json_t **object);
bool hm_draw_offer_read(HmDrawOffer *offer, int seats, const json_t *object, HmError *error);

#endif
