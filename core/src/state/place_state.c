/* Who owns a side or a corner, who sees it, and which units stand on it. Those are in no list, since a game has few. */
#include "private/place_state.h"

int hm_owner_field(const HmRules *rules, HmScope scope) {
    if (scope == HM_SCOPE_CELL) return rules->cell_owner;
    if (!hm_has_places(rules) || !hm_scope_is_place(scope)) return HM_NO_FIELD;
    return scope == HM_SCOPE_SIDE ? hm_place_rules(rules)->side_owner : hm_place_rules(rules)->corner_owner;
}

int hm_place_owner(const HmState *state, HmPlaceId place) {
    int field = hm_owner_field(state->rules, hm_place_scope(place));
    return field == HM_NO_FIELD ? HM_NOBODY : hm_get(state, field, hm_place_index(place));
}

bool hm_field_takes_place(const HmState *state, const HmField *field, int64_t place) {
    return place == HM_NO_PLACE || (field->any_place ? hm_board_has_place : hm_board_has)(state->board, place);
}

bool hm_sees_place(const HmState *view, HmPlaceId place) {
    if (place == HM_NO_PLACE || !view->unseen) return place != HM_NO_PLACE;
    if (!hm_is_side_or_corner(place)) return !view->unseen[place];
    HmAround hexes = hm_places_around(view->board, place, HM_SCOPE_CELL);
    for (int i = 0; i < hexes.count; i++)
        if (!view->unseen[hexes.items[i]]) return true;
    return false;
}

HmPlaceId hm_unit_side_or_corner(const HmState *state, HmUnit unit) {
    int field = hm_place_rules(state->rules)->unit_place;
    if (field == HM_NO_FIELD) return HM_NO_PLACE;
    HmPlaceId place = hm_unit_get(state, unit, field);
    bool is_elsewhere = hm_unit_carrier(state, unit) || hm_unit_get(state, unit, state->rules->unit_at) != HM_NO_HEX;
    return hm_is_side_or_corner(place) && !is_elsewhere ? place : HM_NO_PLACE;
}

HmPlaceId hm_unit_whereabouts(const HmState *state, HmUnit unit) {
    while (hm_unit_carrier(state, unit)) unit = hm_unit_carrier(state, unit);
    HmHex hex = hm_unit_get(state, unit, state->rules->unit_at);
    return hex != HM_NO_HEX ? hex : hm_unit_side_or_corner(state, unit);
}

HmUnit hm_next_unit_on(const HmState *state, HmPlaceId place, HmUnit after) {
    if (!hm_is_side_or_corner(place)) return after ? hm_next_unit(state, after) : hm_first_unit_at(state, place);
    for (int slot = hm_unit_slot(state, after) + 1; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (unit && hm_unit_side_or_corner(state, unit) == place) return unit;
    }
    return HM_NO_UNIT;
}

void hm_unit_put(HmState *state, HmUnit unit, HmPlaceId place) {
    int field = hm_place_rules(state->rules)->unit_place;
    hm_unit_place(state, unit, hm_is_side_or_corner(place) ? HM_NO_HEX : place);
    if (field != HM_NO_FIELD)
        hm_set(state, field, hm_unit_slot(state, unit), hm_is_side_or_corner(place) ? place : HM_NO_PLACE);
}
