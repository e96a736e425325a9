/* Declared filters, and the reasons that they give. */
#include "play/filters.h"

#include <stdio.h>

#include "hexmoot/utf8.h"
#include "private/bundles.h"
#include "private/place_state.h"

const HmCondition *hm_failed_condition(const HmState *state, const HmArg *arg, int index) {
    for (int i = 0; i < arg->condition_count; i++)
        if (!hm_condition_met(&arg->conditions[i], hm_get(state, arg->conditions[i].field, index)))
            return &arg->conditions[i];
    return NULL;
}

/* A unit exists for an order only if the order's text can name it. */
static inline bool can_be_named(const HmState *state, HmUnit unit) {
    const HmRules *rules = state->rules;
    if (hm_unit_slot(state, unit) < 0) return false;
    if (rules->unit_name != HM_NO_FIELD) return hm_unit_get(state, unit, rules->unit_name) != 0;
    return hm_unit_get(state, unit, rules->unit_at) != HM_NO_HEX || hm_unit_side_or_corner(state, unit) != HM_NO_PLACE;
}

static inline bool exists(const HmState *state, const HmArg *arg, int32_t value) {
    switch (arg->type) {
    case HM_ARG_HEX:
    case HM_ARG_PATH: return hm_board_has(state->board, value);
    case HM_ARG_SIDE:
    case HM_ARG_CORNER: return hm_place_scope(value) == hm_arg_scope(arg) && hm_board_has_place(state->board, value);
    case HM_ARG_UNIT: return can_be_named(state, value);
    case HM_ARG_PLAYER: return value >= 1 && value <= state->seats;
    case HM_ARG_CHOICE: return value >= 0 && value < arg->choices.count;
    case HM_ARG_BUNDLE: return hm_bundle_exists(arg, value);
    default: return true;
    }
}

static int index_of(const HmState *state, const HmArg *arg, int32_t value) {
    return arg->type == HM_ARG_UNIT ? hm_unit_slot(state, value) : hm_place_index(value);
}

static inline int owner_of(const HmState *state, const HmArg *arg, int32_t value) {
    if (arg->type == HM_ARG_PLAYER) return value;
    return arg->type == HM_ARG_UNIT ? hm_unit_get(state, value, state->rules->unit_owner)
                                    : hm_place_owner(state, value);
}

bool hm_filters_pass(const HmState *state, const HmArg *arg, int seat, int32_t value) {
    if (!exists(state, arg, value)) return false;
    if (arg->type == HM_ARG_HEX || arg->type == HM_ARG_PATH) return hm_hex_passes(state, arg, seat, value);
    if (arg->type == HM_ARG_NUMBER || arg->type == HM_ARG_CHOICE || arg->type == HM_ARG_BUNDLE) return true;
    return hm_owner_passes(state, arg->owner, seat, owner_of(state, arg, value)) &&
           !hm_failed_condition(state, arg, index_of(state, arg, value)) &&
           !(arg->empty && hm_next_unit_on(state, value, HM_NO_UNIT));
}

/* Appends the indexes below `length` whose owner passes, with no branch on the answer. Gives where they start. */
static int push_by_owner(const HmState *state, const HmArg *arg, int seat, int owner_field, int length, HmInts *found) {
    int first = found->count;
    if (length == 0 || !hm_ints_reserve(found, length)) return first;
    HmSeats passing = 0;
    for (int owner = HM_NOBODY; owner <= state->seats; owner++)
        passing |= (HmSeats)hm_owner_passes(state, arg->owner, seat, owner) << owner;
    const int32_t *owners = hm_values(state, owner_field);
    int32_t *next = found->items + first;
    for (int index = 0; index < length; index++) {
        *next = index;
        next += passing >> owners[index] & 1;
    }
    found->count = (int)(next - found->items);
    return first;
}

void hm_push_passing_hexes(const HmState *state, const HmArg *arg, int seat, HmInts *hexes) {
    int kept = push_by_owner(state, arg, seat, state->rules->cell_owner, state->board->size, hexes);
    if (!arg->empty && !arg->condition_count) return;
    for (int i = kept; i < hexes->count; i++) {
        HmHex hex = hexes->items[kept] = hexes->items[i];
        kept += !(arg->empty && hm_first_unit_at(state, hex)) && !hm_failed_condition(state, arg, hex);
    }
    hexes->count = kept;
}

void hm_push_passing_places(const HmState *state, const HmArg *arg, int seat, HmInts *places) {
    HmScope scope = hm_arg_scope(arg);
    int kept = push_by_owner(state, arg, seat, hm_owner_field(state->rules, scope),
                             hm_place_indexes(state->board, scope), places);
    for (int i = kept; i < places->count; i++) {
        HmPlaceId place = places->items[kept] = hm_place_of(scope, places->items[i]);
        kept += hm_filters_pass(state, arg, seat, place);
    }
    places->count = kept;
}

void hm_push_passing_units(const HmState *state, const HmArg *arg, int seat, HmInts *units) {
    int kept = push_by_owner(state, arg, seat, state->rules->unit_owner, hm_scalar(state, HM_UNIT_SLOTS), units);
    for (int i = kept; i < units->count; i++) {
        int slot = units->items[i];
        HmUnit unit = units->items[kept] = hm_unit_in_slot(state, slot);
        kept += can_be_named(state, unit) && !hm_failed_condition(state, arg, slot);
    }
    units->count = kept;
}

static HmWord word_after(const char *lead, const HmState *state, const HmArg *arg, int32_t value) {
    HmText text = {0};
    HmWord word;
    hm_text_add(&text, lead);
    hm_order_format_value(state, HM_NOBODY, arg, value, &text);
    hm_utf8_copy(word.text, sizeof word.text, hm_text_string(&text));
    hm_text_free(&text);
    return word;
}

HmWord hm_word_for(const HmState *state, const HmArg *arg, int32_t value) { return word_after("", state, arg, value); }

HmWord hm_phrase_for(const HmState *state, const HmArg *arg, int32_t value) {
    if (arg->type == HM_ARG_UNIT && state->rules->unit_name == HM_NO_FIELD)
        return word_after("the unit at ", state, arg, value);
    return word_after(arg->type == HM_ARG_PLAYER ? "player " : "", state, arg, value);
}

static const char *owner_complaint(const HmArg *arg) {
    bool of_player = arg->type == HM_ARG_PLAYER;
    switch (arg->owner) {
    case HM_OWNER_OWN: return of_player ? "is not you" : "is not yours";
    case HM_OWNER_TEAM: return of_player ? "is not on your side" : "is not your side's";
    case HM_OWNER_ENEMY: return of_player ? "is not an enemy" : "is not an enemy's";
    case HM_OWNER_NOBODY: return "is taken: choose one that nobody owns";
    default: return of_player ? "is on your side" : "is your side's already";
    }
}

static void append_value(const HmField *field, int32_t value, HmError *error) {
    if (field->type == HM_TYPE_ENUM)
        hm_error_append(error, "%s", field->choices.names[value]);
    else if (field->type == HM_TYPE_BOOL)
        hm_error_append(error, "%s", value ? "true" : "false");
    else
        hm_error_append(error, "%d", value);
}

static bool explain_condition(const HmState *state, const HmCondition *condition, int index, HmError *error) {
    const HmField *field = &state->rules->fields[condition->field];
    int32_t value = hm_get(state, condition->field, index);
    if (field->type == HM_TYPE_BOOL) return hm_error_append(error, " is %s%s", value ? "" : "not ", field->name);
    hm_error_append(error, " has %s ", field->name);
    append_value(field, value, error);
    hm_error_append(error, ", and needs ");
    if (!condition->allowed && value < condition->min) return hm_error_append(error, "at least %d", condition->min);
    if (!condition->allowed) return hm_error_append(error, "at most %d", condition->max);
    for (int i = 0; i < condition->allowed_count; i++) {
        if (i > 0) hm_error_append(error, "%s", i + 1 < condition->allowed_count ? ", " : " or ");
        append_value(field, condition->allowed[i], error);
    }
    return false;
}

bool hm_filters_explain(const HmState *state, const HmArg *arg, int seat, int32_t value, HmError *error) {
    if (!exists(state, arg, value)) return hm_refuse(error, "there is no such %s", arg->name);
    hm_refuse(error, "%s", hm_phrase_for(state, arg, value).text);
    if (!hm_owner_passes(state, arg->owner, seat, owner_of(state, arg, value)))
        return hm_error_append(error, " %s", owner_complaint(arg));
    int index = index_of(state, arg, value);
    const HmCondition *condition = hm_failed_condition(state, arg, index);
    return condition ? explain_condition(state, condition, index, error) : hm_error_append(error, " is not empty");
}
