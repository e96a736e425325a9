/* States and events as JSON, for programs to read. */
#include "hexmoot/json.h"

#include <stdlib.h>

#include "hexmoot/units.h"
#include "private/place_state.h"
#include "store/pile_values.h"
#include "store/position.h"
#include "store/progress.h"
#include "store/values.h"

/* On a larger board, a run of equal cells or sides shares one object, which saves most of the memory. */
enum { LARGEST_UNSHARED_BOARD = 16384 };

typedef struct {
    const HmState *state;
    int32_t *places; /* for each slot, its unit's place in `units`, from 1; or 0 */
} Writer;

static json_t *write_value(const Writer *writer, int field, int index) {
    const HmState *state = writer->state;
    const HmField *declared = &state->rules->fields[field];
    if (hm_is_hidden(state, field, index)) return json_null();
    if (declared->type == HM_TYPE_PILE) return hm_pile_write(state, field, index);
    int32_t value = hm_get(state, field, index);
    if (declared->type != HM_TYPE_UNIT) return hm_value_write(state, declared, value);
    int slot = hm_unit_slot(state, value);
    return json_integer(slot < 0 ? 0 : writer->places[slot]);
}

static json_t *write_per_seat(const Writer *writer, int field, HmHex hex) {
    json_t *list = json_array();
    for (int i = 0; i < writer->state->seats; i++)
        hm_json_push(&list, write_value(writer, field, i * writer->state->board->size + hex));
    return list;
}

static json_t *write_fields(const Writer *writer, HmScope scope, int index) {
    const HmRules *rules = writer->state->rules;
    json_t *object = json_object();
    for (int field = 0; field < rules->field_count; field++) {
        const HmField *declared = &rules->fields[field];
        if (declared->scope != scope || hm_field_is_fog_copy(declared)) continue;
        hm_json_put(&object, declared->name, (declared->per_seat ? write_per_seat : write_value)(writer, field, index));
    }
    return object;
}

static bool have_equal_fields(const HmState *state, HmScope scope, int a, int b) {
    for (int field = 0; field < state->rules->field_count; field++) {
        const HmField *declared = &state->rules->fields[field];
        if (declared->scope != scope) continue;
        for (int i = 0; i < (declared->per_seat ? state->seats : 1); i++) {
            int base = i * state->board->size;
            if (hm_get(state, field, base + a) != hm_get(state, field, base + b) ||
                hm_is_hidden(state, field, base + a) != hm_is_hidden(state, field, base + b))
                return false;
        }
    }
    return true;
}

/* The place that was written last. */
typedef struct {
    HmScope scope;
    int index;
    json_t *fields; /* borrowed; NULL before the first */
} Run;

static json_t *write_in_run(const Writer *writer, Run *run, int index) {
    const HmState *state = writer->state;
    if (run->fields && state->board->size > LARGEST_UNSHARED_BOARD &&
        have_equal_fields(state, run->scope, run->index, index))
        return json_incref(run->fields);
    run->index = index;
    run->fields = write_fields(writer, run->scope, index);
    return run->fields;
}

static json_t *write_cells(const Writer *writer) {
    const HmBoard *board = writer->state->board;
    json_t *cells = json_object();
    Run run = {.scope = HM_SCOPE_CELL};
    for (HmHex hex = 0; cells && hex < board->size; hex++)
        if (hm_board_has(board, hex))
            hm_json_put(&cells, hm_hex_name(board, hex).text, write_in_run(writer, &run, hex));
    return cells;
}

/* Sides or corners. */
static json_t *write_places(const Writer *writer, HmScope scope) {
    const HmState *state = writer->state;
    json_t *places = json_object();
    Run run = {.scope = scope};
    int field = 0;
    while (state->rules->fields[field].scope != scope) field++;
    for (int index = 0, length = hm_field_length(state, field); places && index < length; index++)
        if (hm_field_has_index(state, field, index))
            hm_json_put(&places, hm_place_name(state->board, hm_place_of(scope, index)).text,
                        write_in_run(writer, &run, index));
    return places;
}

static json_t *write_unit(Writer *writer, HmUnit unit) {
    const HmState *state = writer->state;
    json_t *object = write_fields(writer, HM_SCOPE_UNIT, hm_unit_slot(state, unit));
    if (!hm_first_cargo(state, unit) || json_object_get(object, "cargo")) return object;
    json_t *cargo = json_array();
    for (HmUnit inner = hm_first_cargo(state, unit); inner; inner = hm_next_unit(state, inner))
        hm_json_push(&cargo, write_unit(writer, inner));
    hm_json_put(&object, "cargo", cargo);
    return object;
}

static json_t *write_units(Writer *writer) {
    json_t *units = json_array();
    for (int slot = 0; slot < hm_scalar(writer->state, HM_UNIT_SLOTS); slot++)
        if (writer->places[slot]) hm_json_push(&units, write_unit(writer, hm_unit_in_slot(writer->state, slot)));
    return units;
}

static json_t *write_players(const Writer *writer) {
    json_t *players = json_array();
    for (int seat = 1; seat <= writer->state->seats; seat++)
        hm_json_push(&players, write_fields(writer, HM_SCOPE_PLAYER, seat));
    return players;
}

static json_t *write_board(const HmBoard *board) {
    json_t *object = json_pack("{si si}", "cols", board->cols, "rows", board->rows);
    if (board->layout != HM_LAYOUT_COLUMNS) hm_json_put(&object, "layout", json_string(hm_layout_names[board->layout]));
    if (board->wrap) hm_json_put(&object, "wrap", json_string(hm_wrap_names[board->wrap]));
    if (!board->holes) return object;
    json_t *holes = json_array();
    for (HmHex hex = 0; hex < board->size; hex++)
        if (board->holes[hex]) hm_json_push(&holes, json_string(hm_hex_name(board, hex).text));
    hm_json_put(&object, "holes", holes);
    return object;
}

static json_t *write_unseen(const HmState *view) {
    json_t *hexes = json_array();
    for (HmHex hex = 0; view->unseen && hex < view->board->size; hex++)
        if (view->unseen[hex]) hm_json_push(&hexes, json_string(hm_hex_name(view->board, hex).text));
    return hexes;
}

static json_t *write_state(Writer *writer) {
    const HmState *state = writer->state;
    json_t *json = json_object();
    hm_json_put(&json, "turn", json_integer(hm_scalar(state, HM_TURN)));
    hm_json_put(&json, "phase", json_string(state->rules->phases[hm_scalar(state, HM_PHASE)].name));
    hm_json_put(&json, "active", json_integer(hm_scalar(state, HM_ACTIVE)));
    hm_json_put(&json, "to_act", hm_seats_write(hm_to_act(state)));
    hm_json_put(&json, "result", hm_result_write(state));
    hm_json_put(&json, "hash", json_string(hm_hash_text(hm_state_hash(state)).text));
    hm_json_put(&json, "board", write_board(state->board));
    hm_json_put(&json, "settings", write_fields(writer, HM_SCOPE_SETTING, 0));
    hm_json_put(&json, "game", write_fields(writer, HM_SCOPE_GAME, 0));
    hm_json_put(&json, "cells", write_cells(writer));
    if (state->viewer != HM_REFEREE && hm_private_rules(state->rules)->fog.remembers)
        hm_json_put(&json, "unseen", write_unseen(state));
    if (state->rules->has_sides) hm_json_put(&json, "sides", write_places(writer, HM_SCOPE_SIDE));
    if (hm_has_places(state->rules)) hm_json_put(&json, "corners", write_places(writer, HM_SCOPE_CORNER));
    hm_json_put(&json, "units", write_units(writer));
    hm_json_put(&json, "players", write_players(writer));
    hm_json_put(&json, "orders", hm_waiting_write(state));
    if (hm_scalar(state, HM_DECISION_COUNT))
        hm_json_put(&json, "decisions", hm_decisions_write(state, state->viewer == HM_REFEREE));
    if (hm_scalar(state, HM_STAGE)) hm_json_put(&json, "stage", json_integer(hm_scalar(state, HM_STAGE)));
    return json;
}

static int32_t *place_units(const HmState *state) {
    int slots = hm_scalar(state, HM_UNIT_SLOTS);
    int32_t *places = calloc((size_t)slots + 1, sizeof *places);
    for (int slot = 0, place = 0; places && slot < slots; slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (unit && !hm_unit_carrier(state, unit)) places[slot] = ++place;
    }
    return places;
}

json_t *hm_state_to_json(const HmState *state, HmError *error) {
    Writer writer = {.state = state, .places = place_units(state)};
    json_t *json = writer.places ? write_state(&writer) : NULL;
    free(writer.places);
    if (!json) hm_out_of_memory(error);
    return json;
}

static json_t *event_rows_to_json(const HmBoard *board, const HmEvent *event) {
    json_t *list = json_array();
    for (const HmEventRow *row = event->rows; row < event->rows + event->row_count; row++) {
        json_t *json = json_pack("{ss ss}", "text", row->text, "value", row->value);
        if (row->seat != HM_NOBODY) hm_json_put(&json, "player", json_integer(row->seat));
        if (row->at != HM_NO_HEX) hm_json_put(&json, "at", json_string(hm_hex_name(board, row->at).text));
        if (row->bold) hm_json_put(&json, "bold", json_true());
        if (json_array_append_new(list, json) == 0) continue;
        json_decref(list);
        return NULL;
    }
    return list;
}

json_t *hm_event_to_json(const HmBoard *board, const HmEvent *event) {
    json_t *json =
        json_pack("{ss ss si si}", "kind", event->kind, "text", event->text, "turn", event->turn, "beat", event->beat);
    if (event->seat != HM_NOBODY) hm_json_put(&json, "player", json_integer(event->seat));
    if (event->from != HM_NO_HEX) hm_json_put(&json, "from", json_string(hm_hex_name(board, event->from).text));
    if (event->at != HM_NO_HEX) hm_json_put(&json, "at", json_string(hm_hex_name(board, event->at).text));
    hm_json_put(&json, "amount", json_integer(event->amount));
    if (event->given) hm_json_put(&json, "given", json_true());
    if (event->row_count > 0) hm_json_put(&json, "rows", event_rows_to_json(board, event));
    return json;
}
