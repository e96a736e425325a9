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

static int32_t remembered(const HmState *state, int index, int field) {
    const HmFog *fog = fog_of(state);
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (copy->field == field) return hm_get(state, copy->copy, index);
    return state->rules->fields[field].initial;
}

/* Where the unit that is kept at an index stood, or HM_NO_PLACE. */
static HmPlaceId place_kept(const HmState *state, int index) {
    int field = hm_place_rules(state->rules)->unit_place;
    HmHex hex = hm_get(state, fog_of(state)->place, index);
    return hex != HM_NO_HEX || field == HM_NO_FIELD ? hex : remembered(state, index, field);
}

static HmAround hexes_of(const HmBoard *board, HmPlaceId place) {
    if (hm_is_side_or_corner(place)) return hm_places_around(board, place, HM_SCOPE_CELL);
    return (HmAround){{place}, place != HM_NO_PLACE};
}

/* With HM_NO_UNIT, forgets the one that was there. */
static void note_unit(HmState *state, int index, HmUnit unit) {
    const HmFog *fog = fog_of(state);
    if (!unit && place_kept(state, index) == HM_NO_PLACE) return;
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

static bool is_in_sight(const HmState *state, int seat, HmPlaceId place, const HmSeats *seen_by) {
    HmAround hexes = hexes_of(state->board, place);
    for (int i = 0; i < hexes.count; i++)
        if (seen_by[hexes.items[i]] & hm_seat_bit(seat)) return true;
    return false;
}

/* The seat sees where the unit stood, or sees it elsewhere. */
static bool is_outdated(const HmState *state, int seat, int index, const HmSeats *seen_by) {
    HmPlaceId place = place_kept(state, index);
    if (place == HM_NO_PLACE) return false;
    HmUnit unit = hm_get(state, fog_of(state)->which, index);
    return is_in_sight(state, seat, place, seen_by) ||
           (hm_unit_slot(state, unit) >= 0 && is_in_sight(state, seat, hm_unit_whereabouts(state, unit), seen_by));
}

/* Each goes to the first of its hexes that keeps no other. */
static void note_units_between_hexes(HmState *state, int seat, const HmSeats *seen_by) {
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        HmPlaceId place = unit ? hm_unit_side_or_corner(state, unit) : HM_NO_PLACE;
        if (!is_in_sight(state, seat, place, seen_by) ||
            hm_allied(state, seat, hm_get(state, state->rules->unit_owner, slot)))
            continue;
        HmAround hexes = hexes_of(state->board, place);
        int base = base_of(state, seat), spare = 0;
        while (spare < hexes.count && place_kept(state, base + hexes.items[spare]) != HM_NO_PLACE) spare++;
        if (spare < hexes.count) note_unit(state, base + hexes.items[spare], unit);
    }
}

static void note_units(HmState *state, int seat, const HmSeats *seen_by) {
    int base = base_of(state, seat);
    for (HmHex hex = 0; hex < state->board->size; hex++) {
        if (seen_by[hex] & hm_seat_bit(seat))
            note_unit(state, base + hex, stranger_at(state, seat, hex));
        else if (is_outdated(state, seat, base + hex, seen_by))
            note_unit(state, base + hex, HM_NO_UNIT);
    }
    if (hm_place_rules(state->rules)->unit_place != HM_NO_FIELD) note_units_between_hexes(state, seat, seen_by);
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

static void show_to_public(HmState *view, const HmState *whole, int field) {
    HmColumn *column = &view->columns[HM_ENGINE_COLUMNS + field];
    size_t length = (size_t)hm_field_length(view, field);
    memcpy(column->values, hm_values(whole, field), length * sizeof *column->values);
    if (column->hidden) memset(column->hidden, 0, length);
}

void hm_fog_recall(HmState *view, const HmState *whole) {
    const HmFog *fog = fog_of(view);
    for (const HmFogCopy *copy = fog->copies; view->unseen && copy < fog->copies + fog->copy_count; copy++) {
        if (view->viewer > HM_PUBLIC && scope_of(view, copy) != HM_SCOPE_UNIT) recall_ground(view, copy);
        if (view->viewer == HM_PUBLIC && copy->is_public) show_to_public(view, whole, copy->field);
    }
}

static bool is_in_fog(const HmState *view, HmPlaceId place) {
    return view->unseen && fog_of(view)->remembers && !hm_sees_place(view, place);
}

int hm_fog_last_seen(const HmState *view, HmPlaceId place) {
    if (!is_in_fog(view, place) || view->viewer <= HM_PUBLIC) return 0;
    HmAround hexes = hexes_of(view->board, place);
    int latest = 0;
    for (int i = 0; i < hexes.count; i++) {
        int turn = hm_get(view, fog_of(view)->last_seen, base_of(view, view->viewer) + hexes.items[i]);
        if (turn > latest) latest = turn;
    }
    return latest;
}

bool hm_fog_is_shrouded(const HmState *view, HmPlaceId place) {
    if (view->viewer == HM_PUBLIC && fog_of(view)->has_public_fields) return false;
    return is_in_fog(view, place) && fog_of(view)->shrouds && !hm_fog_last_seen(view, place);
}

HmPlaceId hm_fog_kept_unit(const HmState *view, HmHex hex) {
    if (!is_in_fog(view, hex) || view->viewer <= HM_PUBLIC || fog_of(view)->which == HM_NO_FIELD) return HM_NO_PLACE;
    HmPlaceId place = place_kept(view, base_of(view, view->viewer) + hex);
    bool is_there = place == hex || (hm_board_has_place(view->board, place) && hm_is_side_or_corner(place));
    return is_there && is_in_fog(view, place) ? place : HM_NO_PLACE;
}

/* The hex that keeps a unit which is remembered at a place, or HM_NO_HEX. */
static HmHex keeper_of(const HmState *view, HmPlaceId place) {
    HmAround hexes = hexes_of(view->board, place);
    for (int i = 0; i < hexes.count; i++)
        if (hm_fog_kept_unit(view, hexes.items[i]) == place) return hexes.items[i];
    return HM_NO_HEX;
}

bool hm_fog_has_unit(const HmState *view, HmPlaceId place) { return keeper_of(view, place) != HM_NO_HEX; }

HmApparition hm_fog_summon(HmState *view, HmPlaceId place) {
    const HmRules *rules = view->rules;
    const HmFog *fog = fog_of(view);
    HmApparition apparition = {HM_NO_UNIT, view->journal.count, view->journal.on};
    HmHex keeper = keeper_of(view, place);
    if (keeper == HM_NO_HEX) return apparition;
    int index = base_of(view, view->viewer) + keeper;
    int kind = rules->unit_kind == HM_NO_FIELD ? 0 : remembered(view, index, rules->unit_kind);
    HmError ignored;
    view->journal.on = true;
    apparition.unit = hm_unit_add(view, kind, HM_NOBODY, &ignored);
    if (!apparition.unit) return apparition;
    for (const HmFogCopy *copy = fog->copies; copy < fog->copies + fog->copy_count; copy++)
        if (scope_of(view, copy) == HM_SCOPE_UNIT && copy->field != rules->unit_at)
            hm_set(view, copy->field, hm_unit_slot(view, apparition.unit), hm_get(view, copy->copy, index));
    hm_unit_put(view, apparition.unit, place);
    return apparition;
}

void hm_fog_dismiss(HmState *view, HmApparition apparition) {
    if (view->journal.count > apparition.journal_mark) hm_state_rollback(view, apparition.journal_mark);
    view->journal.on = apparition.was_journalled;
}
