/* A state's columns: their lengths, defaults and copies. What lies past a column's length is stale, so whatever
 * lengthens a column writes all the new places. */
#include "hexmoot/state.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/region.h"
#include "hexmoot/units.h"
#include "private/place_state.h"
#include "private/script_guard.h"
#include "state/copy.h"
#include "state/waiting.h"

enum { SHORTEST_MEASURED = 4096 }; /* a shorter column grows without a look at the scripts' memory limit */

static int column_count(const HmState *state) { return HM_ENGINE_COLUMNS + state->rules->field_count; }

static int board_size(const HmState *state) { return state->board ? state->board->size : 0; }

static inline int field_length(const HmState *state, int field) {
    const HmField *declared = &state->rules->fields[field];
    switch (declared->scope) {
    case HM_SCOPE_CELL: return board_size(state) * (declared->per_seat ? state->seats : 1);
    case HM_SCOPE_SIDE: return board_size(state) * (hm_has_places(state->rules) ? HM_DIRECTIONS : HM_SIDES_PER_HEX);
    case HM_SCOPE_CORNER: return board_size(state) * HM_DIRECTIONS;
    case HM_SCOPE_UNIT: return hm_scalar(state, HM_UNIT_SLOTS);
    case HM_SCOPE_PLAYER: return state->seats + 1;
    default: return 1;
    }
}

int hm_field_length(const HmState *state, int field) { return field_length(state, field); }

static inline int column_length(const HmState *state, int column) {
    switch (column) {
    case HM_COLUMN_SCALARS: return HM_SCALARS;
    case HM_COLUMN_NAMES: return (hm_scalar(state, HM_NAMES_USED) + 3) / 4;
    case HM_COLUMN_WAITING: return hm_scalar(state, HM_WAITING_USED);
    case HM_COLUMN_WAITING_INDEX: return hm_waiting_buckets(state);
    case HM_COLUMN_GIVEN_DICE: return hm_scalar(state, HM_GIVEN_DICE_USED);
    case HM_COLUMN_DECISIONS: return hm_scalar(state, HM_DECISION_COUNT) * (int)(sizeof(HmDecision) / sizeof(int32_t));
    case HM_COLUMN_PEOPLE: return hm_scalar(state, HM_PEOPLE_USED);
    case HM_COLUMN_LISTS: return hm_scalar(state, HM_LISTS_USED);
    case HM_COLUMN_SLOT_OF_UNIT: return hm_scalar(state, HM_UNITS_EVER) + 1;
    case HM_COLUMN_UNIT_IN_SLOT:
    case HM_COLUMN_CARRIER:
    case HM_COLUMN_NEXT_UNIT:
    case HM_COLUMN_FIRST_CARGO: return hm_scalar(state, HM_UNIT_SLOTS);
    case HM_COLUMN_FIRST_UNIT: return state->rules->has_units ? board_size(state) : 0;
    default: return hm_field_length(state, column - HM_ENGINE_COLUMNS);
    }
}

bool hm_field_has_index(const HmState *state, int field, int index) {
    if (index < 0 || index >= hm_field_length(state, field)) return false;
    HmHex a;
    HmHex b;
    switch (state->rules->fields[field].scope) {
    case HM_SCOPE_CELL: return !state->board->holes || hm_board_has(state->board, index % state->board->size);
    case HM_SCOPE_SIDE:
        return hm_has_places(state->rules) ? hm_board_has_place(state->board, HM_FIRST_SIDE + index)
                                           : hm_side_hexes(state->board, index, &a, &b);
    case HM_SCOPE_CORNER: return hm_board_has_place(state->board, HM_FIRST_CORNER + index);
    case HM_SCOPE_UNIT: return hm_unit_in_slot(state, index) != HM_NO_UNIT;
    case HM_SCOPE_PLAYER: return index > 0;
    default: return true;
    }
}

int32_t hm_field_default(const HmState *state, int field, int index) {
    const HmField *declared = &state->rules->fields[field];
    return declared->kind_values ? declared->kind_values[hm_get(state, state->rules->unit_kind, index)]
                                 : declared->initial;
}

bool hm_column_reserve(HmState *state, int column, int length) {
    HmColumn *grown = &state->columns[column];
    if (length <= grown->capacity) return true;
    if (length >= SHORTEST_MEASURED && !hm_guard_allows_memory(state, 0)) return false;
    int hidden_capacity = grown->capacity;
    if (grown->hidden && !hm_grow(&grown->hidden, &hidden_capacity, length, 1)) return false;
    return hm_grow(&grown->values, &grown->capacity, length, sizeof *grown->values);
}

static void unmark(uint8_t **marks) {
    if (!*marks) return;
    free(*marks);
    *marks = NULL;
}

static void fill_column(HmState *state, int column) {
    int32_t value = column < HM_ENGINE_COLUMNS ? 0 : state->rules->fields[column - HM_ENGINE_COLUMNS].initial;
    int32_t *values = state->columns[column].values;
    int length = column_length(state, column);
    if (value == 0 && length > 0)
        memset(values, 0, (size_t)length * sizeof *values);
    else
        for (int i = 0; i < length; i++) values[i] = value;
    unmark(&state->columns[column].hidden);
}

static bool follows_board(const HmState *state, int column) {
    if (column < HM_ENGINE_COLUMNS) return column == HM_COLUMN_WAITING_INDEX || column == HM_COLUMN_FIRST_UNIT;
    return hm_scope_is_place(state->rules->fields[column - HM_ENGINE_COLUMNS].scope);
}

void hm_state_reset(HmState *state) {
    for (int column = 0; column < column_count(state); column++) fill_column(state, column);
    state->scalars[HM_TURN] = 1;
    state->scalars[HM_NAMES_USED] = 1; /* name 0 is the empty one */
    unmark(&state->unseen);
    state->journal.count = 0;
    state->failed = state->has_map = false;
    state->viewer = HM_REFEREE;
    state->replacing = state->wanted_cols = state->wanted_rows = 0;
}

static bool reserve_columns(HmState *state) {
    for (int column = 0; column < column_count(state); column++)
        if (!hm_column_reserve(state, column, column_length(state, column) + (column == HM_COLUMN_NAMES))) return false;
    return true;
}

HmState *hm_state_new(HmRules *rules, int seats, HmError *error) {
    if (seats < 1 || seats > HM_MAX_SEATS) {
        hm_refuse(error, "a game has from 1 to %d seats, not %d", HM_MAX_SEATS, seats);
        return NULL;
    }
    HmState *state = calloc(1, sizeof *state);
    if (state) {
        *state = (HmState){.rules = rules, .seats = seats};
        state->columns = calloc((size_t)column_count(state), sizeof *state->columns);
    }
    if (state && state->columns) {
        state->column_count = column_count(state);
        state->columns[HM_COLUMN_SCALARS] = (HmColumn){state->scalars, HM_SCALARS, NULL};
    }
    if (!state || !state->columns || !reserve_columns(state)) {
        hm_state_free(state);
        hm_out_of_memory(error);
        return NULL;
    }
    hm_state_reset(state);
    return state;
}

void hm_state_free(HmState *state) {
    if (!state) return;
    for (int column = 0; column < state->column_count; column++) {
        if (column != HM_COLUMN_SCALARS) free(state->columns[column].values);
        free(state->columns[column].hidden);
    }
    hm_edge_cache_free(state->edge_cache);
    hm_board_release(state->board);
    free(state->columns);
    free(state->journal.changes);
    free(state->unseen);
    free(state);
}

static void swap_board(HmState *state, HmBoard *board) {
    if (state->board == board) return;
    hm_board_release(state->board);
    state->board = board ? hm_board_retain(board) : NULL;
    unmark(&state->unseen);
}

bool hm_state_use_board(HmState *state, HmBoard *board, HmError *error) {
    swap_board(state, board);
    for (int column = 0; column < column_count(state); column++) {
        if (!follows_board(state, column)) continue;
        if (!hm_column_reserve(state, column, column_length(state, column))) {
            swap_board(state, NULL);
            return hm_out_of_memory(error);
        }
        fill_column(state, column);
    }
    return true;
}

static bool copy_marks(uint8_t **to, int capacity, const uint8_t *from, int length) {
    if (!from || length == 0) {
        unmark(to);
        return true;
    }
    if (!*to) *to = malloc((size_t)capacity);
    if (!*to) return false;
    memcpy(*to, from, (size_t)length);
    memset(*to + length, 0, (size_t)(capacity - length));
    return true;
}

static inline bool copy_column(HmState *to, const HmState *from, int column, int length) {
    HmColumn *copy = &to->columns[column];
    const HmColumn *original = &from->columns[column];
    if (length > copy->capacity && !hm_column_reserve(to, column, length)) return false;
    if (length == 1)
        *copy->values = *original->values;
    else if (length > 0)
        memcpy(copy->values, original->values, (size_t)length * sizeof *copy->values);
    return (!copy->hidden && !original->hidden) || copy_marks(&copy->hidden, copy->capacity, original->hidden, length);
}

static bool copy_columns(HmState *to, const HmState *from) {
#pragma GCC unroll 16
    for (int column = 0; column < HM_ENGINE_COLUMNS; column++)
        if (!copy_column(to, from, column, column_length(from, column))) return false;
    for (int field = 0, count = from->rules->field_count; field < count; field++)
        if (!copy_column(to, from, HM_ENGINE_COLUMNS + field, field_length(from, field))) return false;
    return true;
}

bool hm_state_copy(HmState *to, const HmState *from, HmError *error) {
    swap_board(to, from->board);
    if (!copy_columns(to, from)) return hm_out_of_memory(error);
    to->journal.count = 0;
    to->failed = false;
    to->viewer = from->viewer;
    to->replacing = 0;
    return copy_marks(&to->unseen, board_size(from), from->unseen, board_size(from)) || hm_out_of_memory(error);
}

static bool is_laid_by_map(const HmState *state, int column) {
    if (column >= HM_ENGINE_COLUMNS) return hm_scope_is_on_map(state->rules->fields[column - HM_ENGINE_COLUMNS].scope);
    return column == HM_COLUMN_NAMES || column == HM_COLUMN_WAITING_INDEX ||
           (column >= HM_COLUMN_SLOT_OF_UNIT && column != HM_COLUMN_LISTS);
}

bool hm_state_copy_map(HmState *to, const HmState *from, HmError *error) {
    static const HmScalar counts[] = {HM_UNITS_EVER, HM_UNIT_SLOTS, HM_UNIT_COUNT, HM_NAMES_USED};
    if (!hm_state_use_board(to, from->board, error)) return false;
    for (int column = 0; column < column_count(from); column++)
        if (is_laid_by_map(from, column) && !copy_column(to, from, column, column_length(from, column)))
            return hm_out_of_memory(error);
    for (int i = 0; i < HM_COUNT(counts); i++) to->scalars[counts[i]] = from->scalars[counts[i]];
    return true;
}

HmState *hm_state_clone(const HmState *state, HmError *error) {
    HmState *clone = hm_state_new(state->rules, state->seats, error);
    if (clone && hm_state_copy(clone, state, error)) return clone;
    hm_state_free(clone);
    return NULL;
}

size_t hm_state_bytes(const HmState *state) {
    size_t values = 0;
    for (int column = 0; column < column_count(state); column++) values += (size_t)column_length(state, column);
    return values * sizeof(int32_t);
}
