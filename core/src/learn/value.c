#include "learn/value.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/look.h"
#include "hexmoot/order.h"
#include "learn/army.h"

/* Of more held hexes than this, an even sample is judged. */
enum { MOST_PLACES = 320 };

int hm_value_viewpoint(const HmState *state, int seat) {
    HmSeats to_act = hm_to_act(state);
    if (!to_act || (to_act & hm_seat_bit(seat))) return seat;
    int mover = __builtin_ctz(to_act);
    for (int other = 1; other <= state->seats; other++)
        if (!hm_is_out(state, other) && !hm_allied(state, other, seat) && !hm_allied(state, other, mover)) return seat;
    return mover;
}

static int32_t total_of(const HmScan *scan, int possible) {
    int plane = scan->model->planes.place[possible];
    return plane == HM_NO_PLANE ? 0 : scan->totals[plane];
}

/* Of things that each count for `one`. */
static int16_t lead_of(int64_t own, int64_t rival, int64_t one) {
    return (int16_t)(HM_WEIGHT_ONE * (own - rival) / (llabs(own) + llabs(rival) + 4 * one));
}

/* By the seat, of which the sides have so many. A unit of an army counts up to twice, as it advances. */
static int16_t lead_in_units(const HmScan *scan, int64_t own, int64_t enemies) {
    if (!scan->model->fixed_kinds)
        return lead_of(total_of(scan, HM_PLANE_UNITS) * enemies, total_of(scan, HM_PLANE_UNITS + HM_OF_ENEMY) * own, 1);
    HmArmy armies[HM_RELATIONS] = {0};
    hm_count_armies(scan, armies);
    int64_t span = hm_span_of(scan->state->board);
    return lead_of((armies[HM_OF_OWN].units * span + armies[HM_OF_OWN].advance) * enemies,
                   (armies[HM_OF_ENEMY].units * span + armies[HM_OF_ENEMY].advance) * own, span);
}

static void count_leads(const HmScan *scan, const int64_t *standings, int16_t *leads) {
    int64_t seats[HM_RELATIONS] = {0}, standing[HM_RELATIONS] = {0};
    for (int seat = 1; seat <= scan->state->seats; seat++) {
        if (hm_is_out(scan->state, seat)) continue;
        seats[scan->relations.of[seat]]++;
        standing[scan->relations.of[seat]] += standings[seat];
    }
    int64_t own = seats[HM_OF_OWN], enemies = seats[HM_OF_ENEMY];
    for (int i = 0; i < HM_PLAIN_LEADS; i++) leads[i] = (int16_t)(HM_WEIGHT_ONE * (!enemies - !own));
    if (!own || !enemies) return;
    leads[HM_LEAD_HEXES] =
        lead_of(total_of(scan, HM_PLANE_HEXES) * enemies, total_of(scan, HM_PLANE_HEXES + HM_OF_ENEMY) * own, 1);
    leads[HM_LEAD_UNITS] = lead_in_units(scan, own, enemies);
    leads[HM_LEAD_STANDING] = lead_of(standing[HM_OF_OWN] / own, standing[HM_OF_ENEMY] / enemies, 1);
}

/* Where there are units, land that has nothing on it but terrain counts only in the totals. */
static void mark_places(const HmScan *scan, uint8_t *is_place) {
    const HmState *state = scan->state;
    const HmRules *rules = state->rules;
    int size = state->board->size;
    memset(is_place, !rules->has_units, (size_t)size);
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot) && hm_get(state, rules->unit_at, slot) != HM_NO_HEX)
            is_place[hm_get(state, rules->unit_at, slot)] = true;
    for (int index = 0; index < rules->field_count && rules->has_units; index++) {
        const HmField *field = &rules->fields[index];
        if (!scan->model->planes.is_used[index] || field->scope != HM_SCOPE_CELL || field->type == HM_TYPE_ENUM ||
            field->per_seat)
            continue;
        const int32_t *values = hm_values(state, index);
        for (HmHex hex = 0; hex < size; hex++) is_place[hex] |= values[hex] != field->initial;
    }
    for (HmHex hex = 0; hex < size; hex++) is_place[hex] &= scan->holders[hex] != HM_OF_NOBODY;
}

static bool list_places(HmScan *scan, HmCandidates *places) {
    int size = scan->state->board->size, count = 0;
    uint8_t *is_place = hm_arena_take(&scan->scratch, (size_t)size, 1);
    if (!is_place) return false;
    mark_places(scan, is_place);
    for (HmHex hex = 0; hex < size; hex++) count += is_place[hex];
    int stride = 1 + count / MOST_PLACES;
    if (!hm_candidates_open(scan, HM_NET_JUDGE, 2 + count / stride, places)) return false;
    hm_candidates_add(places, HM_TAG_WHOLE, HM_NO_HEX)->inputs = NULL;
    for (HmHex hex = 0, seen = 0; hex < size; hex++)
        if (is_place[hex] && seen++ % stride == 0)
            hm_scan_describe(scan, (HmSpot){hex, HM_NO_UNIT}, HM_NO_HEX, NULL,
                             hm_candidates_add(places, scan->holders[hex], hex));
    return true;
}

bool hm_value_describe(HmScan *scan, HmState *state, int seat, HmValuation *valuation, HmError *error) {
    int64_t standings[HM_MAX_SEATS + 1] = {0};
    for (int other = 1; other <= state->seats && state->rules->looks.standing; other++)
        if (!hm_is_out(state, other) && !hm_look_standing(state, other, &standings[other], error)) return false;
    if (!hm_scan(scan, state, seat, standings) || !list_places(scan, &valuation->places))
        return hm_out_of_memory(error);
    count_leads(scan, standings, valuation->leads);
    return true;
}

int32_t hm_value_of(const HmModel *model, const int16_t *weights, const HmValuation *valuation) {
    const HmCandidates *places = &valuation->places;
    int64_t sum = 0;
    int32_t plain = 0;
    for (int i = 0; i < HM_PLAIN_LEADS; i++) plain += weights[model->first_lead + i] * valuation->leads[i];
    for (int i = 1; i < places->count; i++) sum += places->items[i].score;
    return plain / HM_WEIGHT_ONE + places->items[0].score + (int32_t)(sum * HM_PLACES_WORTH / hm_place_divisor(places));
}

bool hm_value(HmScan *scan, const int16_t *weights, HmState *state, int seat, HmValuation *valuation, HmError *error) {
    int viewpoint = hm_value_viewpoint(state, seat), sign = hm_allied(state, seat, viewpoint) ? 1 : -1;
    HmCandidates *places = &valuation->places;
    if (!hm_value_describe(scan, state, viewpoint, valuation, error)) return false;
    hm_net_score(scan->model, weights, places);
    valuation->value = sign * hm_value_of(scan->model, weights, valuation);
    for (int i = 0; i < HM_PLAIN_LEADS; i++) valuation->leads[i] = (int16_t)(sign * valuation->leads[i]);
    return true;
}

bool hm_result_for(const HmState *state, int seat, int *result) {
    HmSeats winners = (HmSeats)hm_scalar(state, HM_WINNERS);
    *result = -1;
    if (hm_scalar(state, HM_OVER)) {
        *result = !winners ? 0 : winners & hm_seat_bit(seat) ? 1 : -1;
        return true;
    }
    for (int other = 1; other <= state->seats; other++)
        if (!hm_is_out(state, other) && hm_allied(state, seat, other)) return false;
    return true;
}

double hm_expected_result(double value) {
    double x = value / HM_WEIGHT_ONE;
    return x >= 3 ? 1 : x <= -3 ? -1 : x * (27 + x * x) / (27 + 9 * x * x);
}
