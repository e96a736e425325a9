/* Making a view: a copy of the state with the secrets taken out. What is visible is always judged on the whole state,
 * never on the half-masked copy. */
#include "hexmoot/view.h"

#include <stdlib.h>

#include "hexmoot/dice.h"
#include "hexmoot/units.h"
#include "state/sight.h"
#include "state/waiting.h"

typedef struct {
    HmState *view, *state;
    int viewer;
    HmSeats allies; /* of the viewer */
    HmError *error;
} Masking;

bool hm_sight_mark(HmState *state, int viewer, HmSeats *seen_by, HmError *error) {
    static const HmArg hexes = {.name = "sight", .type = HM_ARG_HEX};
    const HmRules *rules = state->rules;
    HmCall call = {.hook = rules->sight, .state = state, .seat = viewer};
    HmInts seen = {0};
    bool ok = rules->script->values(rules->script_self, &call, &hexes, &seen, error);
    if (ok && seen.failed) ok = hm_out_of_memory(error);
    for (int i = 0; ok && i < seen.count; i++) seen_by[seen.items[i]] |= hm_seat_bit(viewer);
    hm_ints_free(&seen);
    return ok;
}

static inline bool hide(HmState *view, int field, int index, HmError *error) {
    HmColumn *column = &view->columns[HM_ENGINE_COLUMNS + field];
    if (!column->hidden) column->hidden = calloc((size_t)column->capacity, 1);
    if (!column->hidden) return hm_out_of_memory(error);
    column->hidden[index] = 1;
    column->values[index] = hm_field_default(view, field, index);
    return true;
}

bool hm_view_hide(HmState *view, int field, int index, HmError *error) { return hide(view, field, index, error); }

bool hm_view_hide_hex(HmState *view, HmHex hex, HmError *error) {
    if (!view->unseen) view->unseen = calloc((size_t)view->board->size, 1);
    if (!view->unseen) return hm_out_of_memory(error);
    view->unseen[hex] = 1;
    return true;
}

static bool hide_hexes(const Masking *masking) {
    HmArena *scratch = &masking->state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    const HmBoard *board = masking->state->board;
    HmSeats *seen_by = hm_arena_take_zeroed(scratch, (size_t)board->size, sizeof *seen_by);
    if (!seen_by) return hm_out_of_memory(masking->error);
    bool ok = hm_sight_mark(masking->state, masking->viewer, seen_by, masking->error);
    for (HmHex hex = 0; ok && hex < board->size; hex++)
        if (!seen_by[hex] && hm_board_has(board, hex)) ok = hm_view_hide_hex(masking->view, hex, masking->error);
    hm_arena_release(scratch, mark);
    return ok;
}

static inline int owner_of(const HmState *state, const HmField *field, int index) {
    switch (field->scope) {
    case HM_SCOPE_CELL:
        return field->per_seat ? index / state->board->size + 1 : hm_get(state, state->rules->cell_owner, index);
    case HM_SCOPE_UNIT: return hm_get(state, state->rules->unit_owner, index);
    case HM_SCOPE_PLAYER: return index;
    default: return HM_NOBODY;
    }
}

static bool is_ally(const Masking *masking, int seat) { return masking->allies & hm_seat_bit(seat); }

static bool sees(const HmState *view, HmHex hex) { return hex != HM_NO_HEX && !(view->unseen && view->unseen[hex]); }

static bool in_sight(const Masking *masking, const HmField *field, int index) {
    const HmState *state = masking->state;
    HmHex a;
    HmHex b;
    switch (field->scope) {
    case HM_SCOPE_CELL: return sees(masking->view, index % state->board->size);
    case HM_SCOPE_SIDE:
        return hm_side_hexes(state->board, index, &a, &b) && (sees(masking->view, a) || sees(masking->view, b));
    case HM_SCOPE_UNIT:
        return sees(masking->view, hm_unit_hex(state, hm_unit_in_slot(state, index))) ||
               is_ally(masking, owner_of(state, field, index));
    default: return true;
    }
}

/* The script reads the whole state, which borrows the viewer's fog so that it can ask what is in sight. */
static bool ask_script(const Masking *masking, const HmField *field, int index, bool *visible) {
    const HmRules *rules = masking->state->rules;
    HmCall call = {.hook = field->visible_to, .state = masking->state, .seat = masking->viewer, .subject = index};
    call.has_subject = field->scope != HM_SCOPE_GAME;
    if (field->scope == HM_SCOPE_UNIT) call.subject = hm_unit_in_slot(masking->state, index);
    masking->state->unseen = masking->view->unseen;
    bool ok = rules->script->test(rules->script_self, &call, visible, masking->error);
    masking->state->unseen = NULL;
    return ok;
}

static bool judge_visibility(const Masking *masking, const HmField *field, int index, bool *visible) {
    const HmState *state = masking->state;
    *visible = false;
    switch (field->visibility) {
    case HM_VISIBLE_SIGHT: *visible = in_sight(masking, field, index); return true;
    case HM_VISIBLE_OWNER: *visible = is_ally(masking, owner_of(state, field, index)); return true;
    case HM_VISIBLE_HOOK: return ask_script(masking, field, index, visible);
    default: return true;
    }
}

/* A unit whose place is hidden is left out altogether. */
static bool mask_field(const Masking *masking, int index) {
    HmState *view = masking->view;
    const HmField *field = &view->rules->fields[index];
    if (field->visibility == HM_VISIBLE_ALL || (field->visibility == HM_VISIBLE_SIGHT && !view->rules->sight))
        return true;
    bool has_gaps = field->scope != HM_SCOPE_CELL || (view->board && view->board->holes);
    for (int i = 0, length = hm_field_length(view, index); i < length; i++) {
        bool visible;
        if (has_gaps && !hm_field_has_index(view, index, i)) continue;
        if (!judge_visibility(masking, field, i, &visible)) return false;
        if (visible) continue;
        if (index == view->rules->unit_at)
            hm_unit_remove(view, hm_unit_in_slot(view, i));
        else if (!hide(view, index, i, masking->error))
            return false;
    }
    return true;
}

static bool mask(const Masking *masking) {
    const HmRules *rules = masking->state->rules;
    if (rules->sight && !hide_hexes(masking)) return false;
    if (!rules->phases[hm_scalar(masking->state, HM_PHASE)].order_limit &&
        !hm_allied(masking->state, masking->viewer, hm_scalar(masking->state, HM_ACTIVE)))
        hm_set_scalar(masking->view, HM_ORDERS_GIVEN, 0);
    /* A hidden value holds the default of the unit's kind, so a hidden kind has to go first. */
    if (rules->unit_kind != HM_NO_FIELD && !mask_field(masking, rules->unit_kind)) return false;
    for (int field = 0; field < rules->field_count; field++)
        if (field != rules->unit_kind && !mask_field(masking, field)) return false;
    return true;
}

bool hm_view_fill_bare(HmState *view, HmState *state, int viewer, HmError *error) {
    if (!hm_state_copy(view, state, error)) return false;
    hm_waiting_clear(view);
    hm_dice_seed(view, 0);
    view->viewer = viewer;
    if (!hm_dice_give(view, NULL, 0, error) || !hm_dice_give_order(view, NULL, 0, error)) return false;
    bool is_masked = state->viewer != HM_REFEREE;
    if (is_masked || !state->rules->has_secrets) return true;
    Masking masking = {view, state, viewer, 0, error};
    for (int seat = HM_NOBODY; seat <= state->seats; seat++)
        if (hm_allied(state, viewer, seat)) masking.allies |= hm_seat_bit(seat);
    return mask(&masking);
}

bool hm_view_fill(HmState *view, HmState *state, int viewer, HmError *error) {
    if (viewer == HM_REFEREE) return hm_state_copy(view, state, error);
    if (viewer < 0 || viewer > state->seats)
        return hm_refuse(error, "there is no player %d: this game has 1 to %d, and 0 is the public", viewer,
                         state->seats);
    hm_rules_begin_step(state->rules);
    if (!hm_view_fill_bare(view, state, viewer, error)) return false;
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);) {
        if (waiting.seat != viewer) continue;
        hm_waiting_order(&waiting, &order);
        if (!hm_waiting_add(view, &order, error)) return false;
    }
    return true;
}

HmState *hm_view_new(HmState *state, int viewer, HmError *error) {
    HmState *view = hm_state_new(state->rules, state->seats, error);
    if (view && hm_view_fill(view, state, viewer, error)) return view;
    hm_state_free(view);
    return NULL;
}

void hm_view_assume(HmState *view, uint64_t dice_seed) {
    for (int column = 0; column < view->column_count; column++) {
        free(view->columns[column].hidden);
        view->columns[column].hidden = NULL;
    }
    free(view->unseen);
    view->unseen = NULL;
    view->viewer = HM_REFEREE;
    hm_dice_seed(view, dice_seed);
}

static bool field_shows_more(const HmState *before, const HmState *after, int field) {
    bool of_units = before->rules->fields[field].scope == HM_SCOPE_UNIT;
    if (!before->columns[HM_ENGINE_COLUMNS + field].hidden) return false;
    for (int i = 0; i < hm_field_length(before, field); i++) {
        int later = of_units ? hm_unit_slot(after, hm_unit_in_slot(before, i)) : i;
        if (hm_is_hidden(before, field, i) && later >= 0 && !hm_is_hidden(after, field, later)) return true;
    }
    return false;
}

bool hm_view_shows_more(const HmState *before, const HmState *after) {
    for (HmHex hex = 0; before->unseen && hex < before->board->size; hex++)
        if (before->unseen[hex] && sees(after, hex)) return true;
    for (int slot = 0; slot < hm_scalar(after, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(after, slot);
        if (unit && unit <= hm_scalar(before, HM_UNITS_EVER) && hm_unit_slot(before, unit) < 0) return true;
    }
    for (int field = 0; field < before->rules->field_count; field++)
        if (field_shows_more(before, after, field)) return true;
    return false;
}
