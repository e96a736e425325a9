/* Making a view: a copy of the state with the secrets taken out. What is visible is always judged on the whole state,
 * never on the half-masked copy. */
#include "hexmoot/view.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/units.h"
#include "private/piles.h"
#include "private/place_state.h"
#include "private/rules.h"
#include "state/sight.h"
#include "state/waiting.h"

typedef struct {
    HmState *view, *state;
    int viewer;
    HmSeats allies;   /* of the viewer */
    bool marks;       /* what it hides; without that, a secret that equals its default needs no thought */
    uint8_t *secrets; /* for each index of the field in hand */
    HmError *error;
} Masking;

bool hm_sight_mark(HmState *state, int viewer, HmSeats *seen_by, HmError *error) {
    static const HmArg hexes = {.name = "sight", .type = HM_ARG_HEX};
    const HmRules *rules = state->rules;
    HmCall call = {.hook = rules->sight, .state = state, .seat = viewer};
    HmInts seen = {0};
    hm_ints_reserve(&seen, state->board ? state->board->size : 0);
    bool ok = rules->script->values(rules->script_self, &call, &hexes, &seen, error);
    if (ok && seen.failed) ok = hm_out_of_memory(error);
    for (int i = 0; ok && i < seen.count; i++) seen_by[seen.items[i]] |= hm_seat_bit(viewer);
    hm_ints_free(&seen);
    return ok;
}

static uint8_t *marks_of(HmState *view, int field) {
    HmColumn *column = &view->columns[HM_ENGINE_COLUMNS + field];
    if (!column->hidden) column->hidden = calloc((size_t)column->capacity, 1);
    return column->hidden;
}

bool hm_view_hide(HmState *view, int field, int index, HmError *error) {
    uint8_t *marks = marks_of(view, field);
    if (!marks) return hm_out_of_memory(error);
    marks[index] = 1;
    view->columns[HM_ENGINE_COLUMNS + field].values[index] = hm_field_default(view, field, index);
    return true;
}

bool hm_view_hide_hex(HmState *view, HmHex hex, HmError *error) {
    if (!view->unseen) view->unseen = calloc((size_t)view->board->size, 1);
    if (!view->unseen) return hm_out_of_memory(error);
    view->unseen[hex] = 1;
    return true;
}

static bool hide_hexes(const Masking *masking) {
    const HmBoard *board = masking->state->board;
    HmSeats *seen_by = hm_arena_take_zeroed(&masking->state->rules->scratch, (size_t)board->size, sizeof *seen_by);
    if (!seen_by) return hm_out_of_memory(masking->error);
    if (!hm_sight_mark(masking->state, masking->viewer, seen_by, masking->error)) return false;
    HmHex first = 0;
    while (first < board->size && (seen_by[first] || !hm_board_has(board, first))) first++;
    if (first == board->size) return true;
    if (!hm_view_hide_hex(masking->view, first, masking->error)) return false;
    uint8_t *unseen = masking->view->unseen;
    const uint8_t *holes = board->holes;
    for (HmHex hex = first, size = board->size; hex < size; hex++)
        unseen[hex] = !seen_by[hex] && !(holes && holes[hex]);
    return true;
}

static bool is_ally(const Masking *masking, int seat) { return masking->allies & hm_seat_bit(seat); }

static bool sees(const HmState *view, HmHex hex) { return hex != HM_NO_HEX && !(view->unseen && view->unseen[hex]); }

static bool sees_side(const HmState *view, int side) {
    HmHex a;
    HmHex b;
    return hm_side_hexes(view->board, side, &a, &b) && (sees(view, a) || sees(view, b));
}

static bool sees_unit(const Masking *masking, int slot) {
    const HmState *state = masking->state;
    HmUnit unit = hm_unit_in_slot(state, slot);
    if (!unit || is_ally(masking, hm_get(state, state->rules->unit_owner, slot))) return true;
    return hm_has_places(state->rules) ? hm_sees_place(masking->view, hm_unit_whereabouts(state, unit))
                                       : sees(masking->view, hm_unit_hex(state, unit));
}

static void find_out_of_sight(const Masking *masking, HmScope scope, int length) {
    const HmState *view = masking->view;
    uint8_t *secrets = masking->secrets;
    if (scope == HM_SCOPE_CELL && view->unseen) {
        for (int i = 0; i < length; i += view->board->size)
            memcpy(secrets + i, view->unseen, (size_t)view->board->size);
    } else if (hm_has_places(view->rules) && (scope == HM_SCOPE_SIDE || scope == HM_SCOPE_CORNER)) {
        for (int i = 0; i < length; i++)
            secrets[i] =
                hm_board_has_place(view->board, hm_place_of(scope, i)) && !hm_sees_place(view, hm_place_of(scope, i));
    } else if (scope == HM_SCOPE_SIDE) {
        for (int i = 0; i < length; i++) secrets[i] = !sees_side(view, i);
    } else if (scope == HM_SCOPE_UNIT) {
        for (int i = 0; i < length; i++) secrets[i] = !sees_unit(masking, i);
    } else {
        memset(secrets, 0, (size_t)length);
    }
}

static void find_others(const Masking *masking, const HmField *field, int length) {
    const HmState *state = masking->state;
    uint8_t *secrets = masking->secrets;
    HmSeats others = ~masking->allies;
    int owner = field->scope == HM_SCOPE_UNIT ? state->rules->unit_owner : hm_owner_field(state->rules, field->scope);
    if (field->scope == HM_SCOPE_PLAYER) {
        for (int seat = 0; seat < length; seat++) secrets[seat] = others >> seat & 1;
    } else if (field->scope == HM_SCOPE_CELL && field->per_seat) {
        size_t size = (size_t)state->board->size;
        for (int seat = 1; seat <= state->seats; seat++, secrets += size)
            memset(secrets, !is_ally(masking, seat), size);
    } else if (owner != HM_NO_FIELD) {
        const int32_t *owners = hm_values(state, owner);
        for (int i = 0; i < length; i++) secrets[i] = others >> owners[i] & 1;
    } else {
        memset(secrets, !is_ally(masking, HM_NOBODY), (size_t)length);
    }
}

/* There is nothing to hide at an index that stands for nothing in the view. */
static void skip_gaps(const Masking *masking, int field, int length) {
    const HmState *view = masking->view;
    uint8_t *secrets = masking->secrets;
    HmScope scope = view->rules->fields[field].scope;
    if (scope == HM_SCOPE_PLAYER) {
        secrets[HM_NOBODY] = 0;
    } else if (scope == HM_SCOPE_UNIT) {
        const HmUnit *units = view->columns[HM_COLUMN_UNIT_IN_SLOT].values;
        for (int slot = 0; slot < length; slot++) secrets[slot] &= units[slot] != HM_NO_UNIT;
    } else if (scope == HM_SCOPE_CELL ? view->board->holes != NULL : hm_scope_is_place(scope)) {
        for (int i = 0; i < length; i++) secrets[i] = secrets[i] && hm_field_has_index(view, field, i);
    }
}

/* Narrows the secrets down to those that the field's `visible` keeps. The script reads the whole state, which borrows
 * the viewer's fog so that it can ask what is in sight. */
static bool ask_script(const Masking *masking, int index, int length) {
    HmState *state = masking->state;
    const HmRules *rules = state->rules;
    const HmField *field = &rules->fields[index];
    const int32_t *values = hm_values(state, index);
    bool asks_all = masking->marks || index == rules->unit_at || field->kind_values;
    HmCall call = {.hook = field->visible_to, .state = state, .seat = masking->viewer};
    call.has_subject = field->scope != HM_SCOPE_GAME;
    state->unseen = masking->view->unseen;
    bool ok = true;
    for (int i = 0; ok && i < length; i++) {
        bool visible = true;
        call.subject =
            field->scope == HM_SCOPE_UNIT ? hm_unit_in_slot(state, i) : hm_script_subject(rules, field->scope, i);
        if (masking->secrets[i] && (asks_all || values[i] != field->initial))
            ok = rules->script->test(rules->script_self, &call, &visible, masking->error);
        masking->secrets[i] = !visible;
    }
    state->unseen = NULL;
    return ok;
}

static bool find_secrets(const Masking *masking, int index, int length) {
    const HmField *field = &masking->state->rules->fields[index];
    if (field->visibility == HM_VISIBLE_SIGHT)
        find_out_of_sight(masking, field->scope, length);
    else if (field->visibility == HM_VISIBLE_OWNER)
        find_others(masking, field, length);
    else
        memset(masking->secrets, 1, (size_t)length);
    skip_gaps(masking, index, length);
    return field->visibility != HM_VISIBLE_HOOK || ask_script(masking, index, length);
}

/* In blocks, which the compiler turns into vector instructions. */
static void overwrite(int32_t *restrict values, const uint8_t *restrict secrets, int length, int32_t value) {
    enum { BLOCK = 16 };
    for (; length >= BLOCK; length -= BLOCK, values += BLOCK, secrets += BLOCK)
        for (int i = 0; i < BLOCK; i++) values[i] ^= (values[i] ^ value) & -(int32_t)secrets[i];
    for (int i = 0; i < length; i++) values[i] = secrets[i] ? value : values[i];
}

static bool hide_secrets(const Masking *masking, int index, int length) {
    HmState *view = masking->view;
    const HmField *field = &view->rules->fields[index];
    const uint8_t *secrets = masking->secrets;
    int32_t *values = view->columns[HM_ENGINE_COLUMNS + index].values;
    if (field->kind_values)
        for (int i = 0; i < length; i++) values[i] = secrets[i] ? hm_field_default(view, index, i) : values[i];
    else
        overwrite(values, secrets, length, field->initial);
    if (!masking->marks || !memchr(secrets, 1, (size_t)length)) return true;
    uint8_t *marks = marks_of(view, index);
    if (!marks) return hm_out_of_memory(masking->error);
    memcpy(marks, secrets, (size_t)length);
    return true;
}

static void hide_cards(const Masking *masking, int field, int length) {
    for (int index = 0; index < length; index++) {
        int32_t *cards = hm_pile_cards(masking->view, field, index);
        for (int i = 0; masking->secrets[index] && i < hm_get(masking->view, field, index); i++)
            cards[i] = HM_UNSEEN_CARD;
    }
}

/* A unit whose place is hidden is left out altogether. */
static bool mask_field(Masking *masking, int index) {
    HmState *view = masking->view;
    int length = hm_field_length(view, index);
    if (length == 0) return true;
    HmArenaMark mark = hm_arena_mark(&view->rules->scratch);
    masking->secrets = hm_arena_take(&view->rules->scratch, (size_t)length, 1);
    if (!masking->secrets) return hm_out_of_memory(masking->error);
    bool ok = find_secrets(masking, index, length);
    if (view->rules->fields[index].type == HM_TYPE_PILE)
        hide_cards(masking, index, length);
    else if (index != view->rules->unit_at)
        ok = ok && hide_secrets(masking, index, length);
    else
        for (int slot = 0; ok && slot < length; slot++)
            if (masking->secrets[slot]) hm_unit_remove(view, hm_unit_in_slot(view, slot));
    hm_arena_release(&view->rules->scratch, mark);
    return ok;
}

static bool mask(Masking *masking) {
    const HmRules *rules = masking->state->rules;
    if (rules->sight && !hide_hexes(masking)) return false;
    if (!rules->phases[hm_scalar(masking->state, HM_PHASE)].order_limit &&
        !is_ally(masking, hm_scalar(masking->state, HM_ACTIVE)))
        hm_set_scalar(masking->view, HM_ORDERS_GIVEN, 0);
    /* A hidden value holds the default of the unit's kind, so a hidden kind has to go first. */
    HmVisibility open = rules->sight ? HM_VISIBLE_ALL : HM_VISIBLE_SIGHT;
    int kind = rules->unit_kind;
    if (kind != HM_NO_FIELD && rules->fields[kind].visibility > open && !mask_field(masking, kind)) return false;
    for (int field = 0; field < rules->field_count; field++)
        if (rules->fields[field].visibility > open && field != kind && !mask_field(masking, field)) return false;
    if (hm_private_rules(masking->state->rules)->fog.remembers) hm_fog_recall(masking->view, masking->state);
    return true;
}

static bool fill_bare(HmState *view, HmState *state, int viewer, bool marks, HmError *error) {
    if (!hm_state_copy(view, state, error)) return false;
    hm_waiting_clear(view);
    hm_dice_seed(view, 0);
    view->viewer = viewer;
    if (!hm_dice_give(view, NULL, 0, error) || !hm_dice_give_order(view, NULL, 0, error)) return false;
    bool is_masked = state->viewer != HM_REFEREE;
    if (is_masked || !state->rules->has_secrets) return true;
    Masking masking = {view, state, viewer, .marks = marks, .error = error};
    for (int seat = HM_NOBODY; seat <= state->seats; seat++)
        if (hm_allied(state, viewer, seat)) masking.allies |= hm_seat_bit(seat);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    bool ok = mask(&masking);
    hm_arena_release(&state->rules->scratch, mark);
    return ok;
}

bool hm_view_fill_bare(HmState *view, HmState *state, int viewer, HmError *error) {
    return fill_bare(view, state, viewer, true, error);
}

bool hm_view_fill_unmarked(HmState *view, HmState *state, int viewer, HmError *error) {
    return fill_bare(view, state, viewer, false, error);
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
    view->scalars[HM_GUESSED] = 1;
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(view, &place);) {
        int32_t *cards = hm_pile_cards(view, place.field, place.index);
        for (int i = 0; i < hm_get(view, place.field, place.index); i++)
            if (cards[i] == HM_UNSEEN_CARD) cards[i] = 0;
    }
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

static bool turns_up_cards(const HmState *before, const HmState *after) {
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(before, &place);) {
        HmPile now = hm_pile(after, place.field, place.index);
        if (hm_pile_count(hm_pile(before, place.field, place.index), HM_UNSEEN_CARD) &&
            hm_pile_count(now, HM_UNSEEN_CARD) < now.size)
            return true;
    }
    return false;
}

bool hm_view_shows_more(const HmState *before, const HmState *after) {
    if (before->rules->has_piles && turns_up_cards(before, after)) return true;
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
