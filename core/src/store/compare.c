/* Comparing states that are under different versions of the rules. */
#include "store/compare.h"

#include <string.h>

#include "hexmoot/order.h"
#include "hexmoot/units.h"
#include "hexmoot/value_text.h"
#include "private/piles.h"
#include "private/places.h"

bool hm_fields_pair(const HmState *old, const HmState *now, int field, HmFieldPair *pair) {
    const HmField *declared = &now->rules->fields[field];
    int found = hm_rules_field(old->rules, declared->scope, declared->name, NULL);
    if (found < 0 && declared->was) found = hm_rules_field(old->rules, declared->scope, declared->was, NULL);
    *pair = (HmFieldPair){old, now, found, field};
    return found >= 0 && old->rules->fields[found].type == declared->type &&
           old->rules->fields[found].per_seat == declared->per_seat;
}

static bool read_the_same(const HmFieldPair *pair, int32_t was, int32_t is) {
    const HmField *field = &pair->now->rules->fields[pair->field];
    if (field->type == HM_TYPE_NAME) return strcmp(hm_state_name(pair->old, was), hm_state_name(pair->now, is)) == 0;
    if (!field->choices.count) return was == is;
    const char *name = pair->old->rules->fields[pair->old_field].choices.names[was];
    return strcmp(name, field->choices.names[is]) == 0 ||
           (field->former_choices.count && strcmp(name, field->former_choices.names[is]) == 0);
}

static bool piles_agree(const HmFieldPair *pair, int index) {
    HmPile was = hm_pile(pair->old, pair->old_field, index), is = hm_pile(pair->now, pair->field, index);
    bool has_names = pair->now->rules->fields[pair->field].choices.count > 0;
    bool agree = was.size == is.size && has_names == (pair->old->rules->fields[pair->old_field].choices.count > 0);
    for (int i = 0; agree && i < is.size; i++)
        agree = was.cards[i] == HM_UNSEEN_CARD || is.cards[i] == HM_UNSEEN_CARD
                    ? was.cards[i] == is.cards[i]
                    : read_the_same(pair, was.cards[i], is.cards[i]);
    return agree;
}

bool hm_values_agree(const HmFieldPair *pair, int old_index, int index) {
    if (pair->now->rules->fields[pair->field].type == HM_TYPE_PILE) return piles_agree(pair, index);
    int32_t is = hm_get(pair->now, pair->field, index);
    if (old_index >= hm_field_length(pair->old, pair->old_field))
        return is == hm_field_default(pair->now, pair->field, index);
    int32_t was = hm_get(pair->old, pair->old_field, old_index);
    return read_the_same(pair, was, is) || (was == hm_field_default(pair->old, pair->old_field, old_index) &&
                                            is == hm_field_default(pair->now, pair->field, index));
}

bool hm_boards_equal(const HmBoard *a, const HmBoard *b) {
    if (a->layout != b->layout || a->wrap != b->wrap || a->cols != b->cols || a->rows != b->rows ||
        a->hex_count != b->hex_count)
        return false;
    for (HmHex hex = 0; a->holes && hex < a->size; hex++)
        if (hm_board_has(a, hex) != hm_board_has(b, hex)) return false;
    return true;
}

static bool refuse_value(const HmFieldPair *pair, int old_index, int index, HmError *error) {
    const HmState *state = pair->now;
    const HmField *field = &state->rules->fields[pair->field];
    hm_refuse(error, "'%s' ", field->name);
    if (field->scope == HM_SCOPE_CELL)
        hm_error_append(error, "at %s ", hm_hex_name(state->board, index % state->board->size).text);
    if (field->scope == HM_SCOPE_SIDE || field->scope == HM_SCOPE_CORNER)
        hm_error_append(error, "at %s ", hm_place_name(state->board, hm_place_of(field->scope, index)).text);
    if (field->scope == HM_SCOPE_UNIT) hm_error_append(error, "of unit %d ", hm_unit_in_slot(state, index));
    if (field->scope == HM_SCOPE_PLAYER) hm_error_append(error, "of player %d ", index);
    if (old_index >= hm_field_length(pair->old, pair->old_field)) return hm_error_append(error, "is new");
    return hm_error_append(error, "is %s, not %s", hm_field_text(state, pair->field, index).text,
                           hm_field_text(pair->old, pair->old_field, old_index).text);
}

static bool columns_agree(const HmFieldPair *pair, HmError *error) {
    bool is_unit = pair->now->rules->fields[pair->field].scope == HM_SCOPE_UNIT;
    for (int index = 0, length = hm_field_length(pair->now, pair->field); index < length; index++) {
        if (!hm_field_has_index(pair->now, pair->field, index)) continue;
        int old_index = is_unit ? hm_unit_slot(pair->old, hm_unit_in_slot(pair->now, index)) : index;
        if (!hm_values_agree(pair, old_index, index)) return refuse_value(pair, old_index, index, error);
    }
    return true;
}

static bool units_agree(const HmState *old, const HmState *now, HmError *error) {
    int were = hm_scalar(old, HM_UNIT_COUNT), are = hm_scalar(now, HM_UNIT_COUNT);
    if (were != are) return hm_refuse(error, "the number of units is %d, not %d", are, were);
    for (int slot = 0; slot < hm_scalar(now, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(now, slot);
        if (!unit) continue;
        if (hm_unit_slot(old, unit) < 0) return hm_refuse(error, "unit %d is in play, and was not", unit);
        if (hm_unit_carrier(old, unit) != hm_unit_carrier(now, unit))
            return hm_refuse(error, "unit %d is not carried as it was", unit);
    }
    return true;
}

static bool progress_agrees(const HmState *old, const HmState *now, HmError *error) {
    if (hm_scalar(old, HM_OVER) != hm_scalar(now, HM_OVER))
        return hm_refuse(error, hm_scalar(now, HM_OVER) ? "the game ends, and did not" : "the game no longer ends");
    if (hm_scalar(old, HM_WINNERS) != hm_scalar(now, HM_WINNERS)) return hm_refuse(error, "the winners are others");
    if (hm_scalar(old, HM_TURN) != hm_scalar(now, HM_TURN))
        return hm_refuse(error, "the game is in turn %d, not %d", hm_scalar(now, HM_TURN), hm_scalar(old, HM_TURN));
    return hm_to_act(old) == hm_to_act(now) || hm_refuse(error, "the game waits for other players");
}

bool hm_states_agree(const HmState *old, const HmState *now, HmError *error) {
    if (old->seats != now->seats) return hm_refuse(error, "there are %d players, not %d", now->seats, old->seats);
    if (!hm_boards_equal(old->board, now->board)) return hm_refuse(error, "the board has another shape");
    if (!units_agree(old, now, error)) return false;
    for (int field = 0; field < now->rules->field_count; field++) {
        HmFieldPair pair;
        if (now->rules->fields[field].scope != HM_SCOPE_SETTING && hm_fields_pair(old, now, field, &pair) &&
            !columns_agree(&pair, error))
            return false;
    }
    return progress_agrees(old, now, error);
}
