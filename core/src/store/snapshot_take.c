/* Takes snapshots: a column of runs for each field, with enum values and names in a table beside it. */
#include "store/snapshot.h"

#include "hexmoot/dice.h"
#include "hexmoot/people.h"
#include "hexmoot/units.h"
#include "private/piles.h"
#include "store/progress.h"
#include "store/runs.h"
#include "store/values.h"

const char *hm_snapshot_mode_name(HmPhaseMode mode) {
    static const char *const names[] = {[HM_MODE_SEALED] = "sealed",
                                        [HM_MODE_IN_TURN] = "in_turn",
                                        [HM_MODE_AUTO] = "auto",
                                        [HM_MODE_DECISION] = "decision"};
    return names[mode];
}

void hm_snapshot_indexes(const HmState *state, int field, HmInts *indexes) {
    bool of_units = state->rules->fields[field].scope == HM_SCOPE_UNIT;
    for (int index = 0, length = hm_field_length(state, field); index < length; index++)
        if (!of_units || hm_unit_in_slot(state, index)) hm_ints_push(indexes, index);
}

/* Writes `numbers` and frees them. */
static json_t *finish_runs(HmInts *numbers) {
    json_t *runs = hm_runs_write(numbers);
    hm_ints_free(numbers);
    return runs;
}

static json_t *write_marks(const uint8_t *marks, int count) {
    HmInts numbers = {0};
    for (int i = 0; i < count; i++) hm_ints_push(&numbers, marks[i]);
    return finish_runs(&numbers);
}

static json_t *write_choices(const HmChoices *choices) {
    json_t *names = json_array();
    for (int i = 0; i < choices->count; i++) hm_json_push(&names, json_string(choices->names[i]));
    return names;
}

/* Turns each value into an index into the table that it returns. */
static json_t *tabulate_names(const HmState *state, HmInts *values) {
    json_t *names = json_array();
    json_t *places = json_object();
    for (int i = 0; names && i < values->count; i++) {
        const char *name = hm_state_name(state, values->items[i]);
        const json_t *place = json_object_get(places, name);
        values->items[i] = (int32_t)(place ? (size_t)json_integer_value(place) : json_array_size(names));
        if (place) continue;
        hm_json_put(&places, name, json_integer(values->items[i]));
        hm_json_push(&names, json_string(name));
    }
    json_decref(places);
    return names;
}

static json_t *write_hidden(const HmState *state, int field, const HmInts *indexes) {
    HmInts marks = {.failed = indexes->failed};
    for (int i = 0; i < indexes->count; i++) hm_ints_push(&marks, hm_is_hidden(state, field, indexes->items[i]));
    return finish_runs(&marks);
}

/* Those of all the field's piles, end to end. */
static json_t *write_cards(const HmState *state, int field) {
    HmInts cards = {0};
    for (int index = 0; index < hm_field_length(state, field); index++) {
        HmPile pile = hm_pile(state, field, index);
        if (pile.size) hm_ints_append(&cards, pile.cards, pile.size);
    }
    return finish_runs(&cards);
}

static json_t *write_field(const HmState *state, int field) {
    const HmField *declared = &state->rules->fields[field];
    json_t *json = json_pack("{ss}", "type", hm_type_names[declared->type]);
    if (declared->per_seat) hm_json_put(&json, "per_seat", json_true());

    HmInts column = {0};
    hm_snapshot_indexes(state, field, &column);
    if (state->viewer != HM_REFEREE && state->columns[HM_ENGINE_COLUMNS + field].hidden)
        hm_json_put(&json, "hidden", write_hidden(state, field, &column));
    for (int i = 0; i < column.count; i++) {
        int32_t value = hm_get(state, field, column.items[i]);
        column.items[i] = declared->type == HM_TYPE_UNIT && hm_unit_slot(state, value) < 0 ? HM_NO_UNIT : value;
    }
    if (declared->type == HM_TYPE_PILE) hm_json_put(&json, "cards", write_cards(state, field));
    if (declared->choices.count) hm_json_put(&json, "names", write_choices(&declared->choices));
    if (declared->type == HM_TYPE_NAME) hm_json_put(&json, "names", tabulate_names(state, &column));
    hm_json_put(&json, "values", finish_runs(&column));
    return json;
}

static json_t *write_fields(const HmState *state) {
    const HmRules *rules = state->rules;
    json_t *scopes = json_object();
    for (HmScope scope = 0; scope < HM_SCOPES; scope++) {
        json_t *fields = json_object();
        for (int field = 0; field < rules->field_count; field++)
            if (rules->fields[field].scope == scope)
                hm_json_put(&fields, rules->fields[field].name, write_field(state, field));
        if (scope > HM_SCOPE_SETTING && fields && !json_object_size(fields))
            json_decref(fields);
        else
            hm_json_put(&scopes, hm_scope_names[scope], fields);
    }
    return scopes;
}

/* Each unit is written as its step from the one before, which is nearly always 1. */
static json_t *write_units(const HmState *state) {
    HmInts steps = {0};
    HmInts carriers = {0};
    HmUnit last = HM_NO_UNIT;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (!unit) continue;
        hm_ints_push(&steps, unit - last);
        hm_ints_push(&carriers, hm_unit_carrier(state, unit));
        last = unit;
    }
    json_t *json = json_pack("{si}", "ever", hm_scalar(state, HM_UNITS_EVER));
    hm_json_put(&json, "steps", finish_runs(&steps));
    hm_json_put(&json, "carriers", finish_runs(&carriers));
    return json;
}

static json_t *write_board(const HmBoard *board) {
    json_t *json =
        json_pack("{si si ss}", "cols", board->cols, "rows", board->rows, "layout", hm_layout_names[board->layout]);
    if (board->wrap) hm_json_put(&json, "wrap", json_string(hm_wrap_names[board->wrap]));
    if (board->holes) hm_json_put(&json, "holes", write_marks(board->holes, board->size));
    return json;
}

static json_t *write_dice(const HmState *state) {
    HmInts generator = {0};
    for (HmScalar scalar = HM_SEED_LOW; scalar <= HM_DRAWS_HIGH; scalar++)
        hm_ints_push(&generator, hm_scalar(state, scalar));
    int count = 0;
    const int32_t *rolls = hm_dice_given(state, &count);
    HmInts given = {0};
    hm_ints_append(&given, rolls, count);
    json_t *json = json_object();
    hm_json_put(&json, "generator", finish_runs(&generator));
    hm_json_put(&json, "given", finish_runs(&given));
    int32_t seats[HM_MAX_SEATS];
    HmInts order = {.items = seats, .count = hm_dice_given_order(state, seats)};
    if (order.count) hm_json_put(&json, "order", hm_runs_write(&order));
    return json;
}

static json_t *write_people(const HmState *state) {
    json_t *names = json_array();
    for (int seat = 1; seat <= state->seats; seat++) hm_json_push(&names, json_string(hm_person_name(state, seat)));
    return names;
}

static void put_progress(json_t **json, const HmState *state) {
    const HmPhase *phase = &state->rules->phases[hm_scalar(state, HM_PHASE)];
    hm_json_put(json, "turn", json_integer(hm_scalar(state, HM_TURN)));
    hm_json_put(json, "phase", json_string(phase->name));
    hm_json_put(json, "mode", json_string(hm_snapshot_mode_name(phase->mode)));
    hm_json_put(json, "active", json_integer(hm_scalar(state, HM_ACTIVE)));
    hm_json_put(json, "step", json_integer(hm_scalar(state, HM_STEP)));
    hm_json_put(json, "stage", json_integer(hm_scalar(state, HM_STAGE)));
    hm_json_put(json, "must_act", hm_seats_write((HmSeats)hm_scalar(state, HM_MUST_ACT)));
    hm_json_put(json, "may_act", hm_seats_write((HmSeats)hm_scalar(state, HM_MAY_ACT)));
    hm_json_put(json, "ended", hm_seats_write((HmSeats)hm_scalar(state, HM_ENDED)));
    hm_json_put(json, "orders_given", json_integer(hm_scalar(state, HM_ORDERS_GIVEN)));
    hm_json_put(json, "orders", hm_waiting_write(state));
    hm_json_put(json, "decisions", hm_decisions_write(state, true));
    hm_json_put(json, "result", hm_result_write(state));
}

json_t *hm_snapshot_take(const HmState *state, HmError *error) {
    json_t *json = json_pack("{si}", "seats", state->seats);
    put_progress(&json, state);
    hm_json_put(&json, "board", write_board(state->board));
    if (state->viewer == HM_REFEREE) {
        hm_json_put(&json, "dice", write_dice(state));
    } else {
        hm_json_put(&json, "viewer", json_integer(state->viewer));
        if (state->unseen) hm_json_put(&json, "unseen", write_marks(state->unseen, state->board->size));
    }
    if (hm_scalar(state, HM_PEOPLE_USED)) hm_json_put(&json, "people", write_people(state));
    hm_json_put(&json, "units", write_units(state));
    hm_json_put(&json, "fields", write_fields(state));
    if (!json) hm_out_of_memory(error);
    return json;
}
