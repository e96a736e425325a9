/* What seats last saw: noting it after each step, and putting it back into their views. */
#include "private/fog.h"

#include "private/place_state.h"
#include "state/sight.h"

static const HmFog *fog_of(const HmState *state) { return &hm_private_rules(state->rules)->fog; }

static HmScope scope_of(const HmState *state, const HmFogCopy *copy) { return state->rules->fields[copy->field].scope; }

/* Where the seat's values start in a per-seat column. */
static int base_of(const HmState *state, int seat) { return (seat - 1) * state->board->size; }

/* The index in its field's column of what a copy keeps at a hex. */
static int index_at(const HmState *state, const HmFogCopy *copy, HmHex hex) {
    HmScope scope = scope_of(state, copy);
    if (scope != HM_SCOPE_SIDE) return scope == HM_SCOPE_CELL ? hex : hex * HM_DIRECTIONS + copy->part;
    return (copy->part / HM_SIDES_PER_HEX * state->board->size + hex) * HM_SIDES_PER_HEX +
           copy->part % HM_SIDES_PER_HEX;
}

/* The hexes from which that is seen: none, if the board has no such place. */
static HmAround hexes_at(const HmState *state, const HmFogCopy *copy, HmHex hex) {
    HmAround hexes = {{hex}, 1};
    HmScope scope = scope_of(state, copy);
    if (scope == HM_SCOPE_CELL) return hexes;
    if (!hm_field_has_index(state, copy->field, index_at(state, copy, hex))) return (HmAround){0};
    if (hm_has_places(state->rules))
        return hm_places_around(state->board, hm_place_of(scope, index_at(state, copy, hex)), HM_SCOPE_CELL);
    hexes.count = 2;
    hm_side_hexes(state->board, index_at(state, copy, hex), &hexes.items[0], &hexes.items[1]);
    return hexes;
}

static void note_ground(HmState *state, int seat, const HmFogCopy *copy, const HmSeats *seen_by) {
    int base = base_of(state, seat);
    for (HmHex hex = 0; hex < state->board->size; hex++) {
        HmAround hexes = hexes_at(state, copy, hex);
        HmSeats seers = 0;
        for (int i = 0; i < hexes.count; i++) seers |= seen_by[hexes.items[i]];
        if (seers & hm_seat_bit(seat))
            hm_set(state, copy->copy, base + hex, hm_get(state, copy->field, index_at(state, copy, hex)));
    }
}

/* A seat always knows what it has lost, or its view would offer it orders on another's land. */
static void note_losses(HmState *state, int seat, const HmFogCopy *copy) {
    int base = base_of(state, seat);
    for (HmHex hex = 0; hex < state->board->size; hex++)
        if (hm_get(state, copy->copy, base + hex) == seat &&
            hm_get(state, copy->field, index_at(state, copy, hex)) != seat)
            hm_set(state, copy->copy, base + hex, HM_NOBODY);
}

static void note_all_ground(HmState *state, int seat, const HmSeats *seen_by) {
    const HmFog *fog = fog_of(state);
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++) {
        if (scope_of(state, copy) == HM_SCOPE_UNIT) continue;
        note_ground(state, seat, copy, seen_by);
        if (copy->field == hm_owner_field(state->rules, scope_of(state, copy))) note_losses(state, seat, copy);
    }
}

/* With HM_NO_UNIT, forgets the one that was there. */
static void note_unit(HmState *state, int index, HmUnit unit) {
    const HmFog *fog = fog_of(state);
    if (!unit && hm_get(state, fog->place, index) == HM_NO_HEX) return;
    hm_set(state, fog->which, index, unit);
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (scope_of(state, copy) == HM_SCOPE_UNIT)
            hm_set(state, copy->copy, index,
                   unit ? hm_unit_get(state, unit, copy->field) : state->rules->fields[copy->copy].initial);
}

/* The newest on the hex. A seat's own side is never out of its sight. */
static HmUnit stranger_at(const HmState *state, int seat, HmHex hex) {
    HmUnit stranger = HM_NO_UNIT;
    for (HmUnit unit = hm_first_unit_at(state, hex); unit; unit = hm_next_unit(state, unit))
        if (!hm_allied(state, seat, hm_unit_get(state, unit, state->rules->unit_owner))) stranger = unit;
    return stranger;
}

static bool is_in_sight(const HmState *state, int seat, HmUnit unit, const HmSeats *seen_by) {
    HmHex hex = hm_unit_slot(state, unit) < 0 ? HM_NO_HEX : hm_unit_hex(state, unit);
    return hex != HM_NO_HEX && (seen_by[hex] & hm_seat_bit(seat));
}

static void note_units(HmState *state, int seat, const HmSeats *seen_by) {
    int base = base_of(state, seat);
    for (HmHex hex = 0; hex < state->board->size; hex++) {
        if (seen_by[hex] & hm_seat_bit(seat))
            note_unit(state, base + hex, stranger_at(state, seat, hex));
        else if (is_in_sight(state, seat, hm_get(state, fog_of(state)->which, base + hex), seen_by))
            note_unit(state, base + hex, HM_NO_UNIT);
    }
}

static void note_sight(HmState *state, int seat, const HmSeats *seen_by) {
    const HmFog *fog = fog_of(state);
    for (HmHex hex = 0; hex < state->board->size; hex++)
        if (seen_by[hex] & hm_seat_bit(seat))
            hm_set(state, fog->last_seen, base_of(state, seat) + hex, hm_scalar(state, HM_TURN));
    note_all_ground(state, seat, seen_by);
    if (fog->which != HM_NO_FIELD) note_units(state, seat, seen_by);
}

static HmSeats *take_marks(const HmState *state) {
    return hm_arena_take_zeroed(&state->rules->scratch, (size_t)state->board->size, sizeof(HmSeats));
}

bool hm_fog_observe(HmState *state, HmError *error) {
    if (state->viewer != HM_REFEREE) return true;
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmSeats *seen_by = take_marks(state);
    bool ok = seen_by || hm_out_of_memory(error);
    for (int seat = 1; ok && seat <= state->seats; seat++) {
        ok = hm_sight_mark(state, seat, seen_by, error);
        if (ok) note_sight(state, seat, seen_by);
    }
    hm_arena_release(&state->rules->scratch, mark);
    return ok && (!state->failed || hm_out_of_memory(error));
}

void hm_fog_begin(HmState *state) {
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmSeats *known_by = take_marks(state);
    state->failed |= !known_by;
    for (int seat = 1; known_by && seat <= state->seats; seat++) {
        for (HmHex hex = 0; hex < state->board->size; hex++)
            if (hm_get(state, fog_of(state)->last_seen, base_of(state, seat) + hex)) known_by[hex] |= hm_seat_bit(seat);
        note_all_ground(state, seat, known_by);
    }
    hm_arena_release(&state->rules->scratch, mark);
}

static void recall_ground(HmState *view, const HmFogCopy *copy) {
    HmColumn *column = &view->columns[HM_ENGINE_COLUMNS + copy->field];
    const int32_t *turns = hm_values(view, fog_of(view)->last_seen) + base_of(view, view->viewer);
    const int32_t *seen = hm_values(view, copy->copy) + base_of(view, view->viewer);
    for (HmHex hex = 0; hex < view->board->size; hex++) {
        HmAround hexes = hexes_at(view, copy, hex);
        bool is_in_fog = true, is_known = false;
        for (int i = 0; i < hexes.count; i++) {
            is_in_fog = is_in_fog && view->unseen[hexes.items[i]];
            is_known = is_known || turns[hexes.items[i]];
        }
        if (!is_in_fog || !is_known) continue;
        column->values[index_at(view, copy, hex)] = seen[hex];
        if (column->hidden) column->hidden[index_at(view, copy, hex)] = 0;
    }
}

void hm_fog_recall(HmState *view) {
    const HmFog *fog = fog_of(view);
    if (!view->unseen || view->viewer <= HM_PUBLIC) return;
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (scope_of(view, copy) != HM_SCOPE_UNIT) recall_ground(view, copy);
}

static bool is_in_fog(const HmState *view, HmHex hex) {
    return view->unseen && view->unseen[hex] && fog_of(view)->remembers;
}

int hm_fog_last_seen(const HmState *view, HmHex hex) {
    if (!is_in_fog(view, hex) || view->viewer <= HM_PUBLIC) return 0;
    return hm_get(view, fog_of(view)->last_seen, base_of(view, view->viewer) + hex);
}

bool hm_fog_is_shrouded(const HmState *view, HmHex hex) {
    return is_in_fog(view, hex) && fog_of(view)->shrouds && !hm_fog_last_seen(view, hex);
}

bool hm_fog_has_unit(const HmState *view, HmHex hex) {
    return hm_fog_last_seen(view, hex) && fog_of(view)->which != HM_NO_FIELD &&
           hm_get(view, fog_of(view)->place, base_of(view, view->viewer) + hex) != HM_NO_HEX;
}

static int32_t remembered(const HmState *view, HmHex hex, int field) {
    const HmFog *fog = fog_of(view);
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (copy->field == field) return hm_get(view, copy->copy, base_of(view, view->viewer) + hex);
    return 0;
}

HmApparition hm_fog_summon(HmState *view, HmHex hex) {
    const HmRules *rules = view->rules;
    const HmFog *fog = fog_of(view);
    HmApparition apparition = {HM_NO_UNIT, view->journal.count, view->journal.on};
    if (!hm_fog_has_unit(view, hex)) return apparition;
    HmError ignored;
    view->journal.on = true;
    apparition.unit = hm_unit_add(view, remembered(view, hex, rules->unit_kind), HM_NOBODY, &ignored);
    if (!apparition.unit) return apparition;
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (scope_of(view, copy) == HM_SCOPE_UNIT && copy->field != rules->unit_at)
            hm_set(view, copy->field, hm_unit_slot(view, apparition.unit), remembered(view, hex, copy->field));
    hm_unit_place(view, apparition.unit, hex);
    return apparition;
}

void hm_fog_dismiss(HmState *view, HmApparition apparition) {
    if (view->journal.count > apparition.journal_mark) hm_state_rollback(view, apparition.journal_mark);
    view->journal.on = apparition.was_journalled;
}
