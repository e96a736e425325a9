/* The draw that is on offer. */
#include "match/state/draw_offer.h"

#include "store/values.h"

enum { TURNS_BETWEEN_OFFERS = 3 };

bool hm_draw_offer_make(HmDrawOffer *offer, const HmState *state, int seat, HmError *error) {
    int32_t turn = hm_scalar(state, HM_TURN), last = offer->offered_in[seat];
    if (hm_seats_in_play(state) == hm_seat_bit(seat)) return hm_refuse(error, "there is nobody to offer a draw to");
    if (last && turn - last < TURNS_BETWEEN_OFFERS)
        return hm_refuse(error, "player %d has offered a draw lately, and may do so again in turn %lld", seat,
                         (long long)last + TURNS_BETWEEN_OFFERS);
    offer->agreed = hm_seat_bit(seat);
    offer->in_play = hm_seats_in_play(state);
    offer->turn = offer->offered_in[seat] = turn;
    return true;
}

bool hm_draw_offer_is_stale(const HmDrawOffer *offer, const HmState *state) {
    return hm_scalar(state, HM_TURN) - offer->turn > 1 || hm_seats_in_play(state) != offer->in_play;
}

void hm_draw_offer_put(const HmDrawOffer *offer, int seats, json_t **object) {
    if (!offer->turn) return;
    json_t *turns = json_array();
    for (int seat = 1; seat <= seats; seat++) hm_json_push(&turns, json_integer(offer->offered_in[seat]));
    hm_json_put(object, "draw",
                json_pack("{so so si so}", "agreed", hm_seats_write(offer->agreed), "in_play",
                          hm_seats_write(offer->in_play), "turn", offer->turn, "offered_in", turns));
}

bool hm_draw_offer_read(HmDrawOffer *offer, int seats, const json_t *object, HmError *error) {
    const json_t *draw = json_object_get(object, "draw");
    const json_t *turns = json_object_get(draw, "offered_in");
    if (!draw) return true;
    bool ok = hm_seats_read(json_object_get(draw, "agreed"), seats, &offer->agreed, error) &&
              hm_seats_read(json_object_get(draw, "in_play"), seats, &offer->in_play, error) &&
              hm_json_read_int(json_object_get(draw, "turn"), 1, INT32_MAX, &offer->turn, error);
    for (int seat = 1; ok && seat <= seats; seat++)
        ok = hm_json_read_int(json_array_get(turns, (size_t)seat - 1), 0, INT32_MAX, &offer->offered_in[seat], error);
    return ok || hm_error_at(error, "draw");
}
