/* Adding to a selection. If memory runs out, less is selected. */
#include "batch/selection.h"

void hm_selection_free(HmSelection *selection) {
    hm_ints_free(&selection->units);
    hm_ints_free(&selection->bare);
    hm_ints_free(&selection->hexes);
}

void hm_selection_clear(HmSelection *selection) {
    selection->units.count = selection->bare.count = selection->hexes.count = 0;
}

bool hm_selection_has(const HmSelection *selection, HmHex hex) { return hm_ints_contain(&selection->hexes, hex); }

/* Drops units that are gone or have left the board, and whatever is on `unwanted`. */
static void rebuild(HmSelection *selection, const HmState *view, HmHex unwanted) {
    HmInts *units = &selection->units, *bare = &selection->bare;
    int kept = 0;
    selection->hexes.count = 0;
    for (int i = 0; i < units->count; i++) {
        HmUnit unit = units->items[i];
        HmHex hex = hm_unit_slot(view, unit) < 0 ? HM_NO_HEX : hm_unit_get(view, unit, view->rules->unit_at);
        if (hex == HM_NO_HEX || hex == unwanted) continue;
        units->items[kept++] = unit;
        hm_ints_push(&selection->hexes, hex);
    }
    units->count = kept;
    kept = 0;
    for (int i = 0; i < bare->count; i++)
        if (bare->items[i] != unwanted && hm_board_has(view->board, bare->items[i]))
            bare->items[kept++] = bare->items[i];
    bare->count = kept;
    hm_ints_append(&selection->hexes, bare->items, bare->count);
    hm_ints_sort_unique(units);
    hm_ints_sort_unique(bare);
    hm_ints_sort_unique(&selection->hexes);
}

void hm_selection_follow(HmSelection *selection, const HmState *view) { rebuild(selection, view, HM_NO_HEX); }

static void add(HmSelection *selection, const HmState *view, HmHex hex) {
    if (selection->hexes.count >= HM_MOST_SELECTED || hm_selection_has(selection, hex)) return;
    hm_ints_push(&selection->hexes, hex);
    if (hm_unit_on(view, hex) == HM_NO_UNIT) hm_ints_push(&selection->bare, hex);
    for (HmUnit unit = hm_unit_on(view, hex); unit != HM_NO_UNIT; unit = hm_next_unit(view, unit))
        hm_ints_push(&selection->units, unit);
}

void hm_selection_toggle(HmSelection *selection, const HmState *view, HmHex hex) {
    if (!hm_board_has(view->board, hex)) return;
    bool had_it = hm_selection_has(selection, hex);
    add(selection, view, hex);
    rebuild(selection, view, had_it ? hex : HM_NO_HEX);
}

static int interest(const HmState *view, HmHex hex) {
    return hm_holder_of_hex(view, hex) == HM_NOBODY ? 0 : hm_unit_on(view, hex) == HM_NO_UNIT ? 1 : 2;
}

void hm_selection_add_area(HmSelection *selection, const HmState *view, const HmInts *hexes) {
    int most = 0;
    for (int i = 0; i < hexes->count; i++)
        if (interest(view, hexes->items[i]) > most) most = interest(view, hexes->items[i]);
    for (int i = 0; i < hexes->count; i++)
        if (interest(view, hexes->items[i]) == most) add(selection, view, hexes->items[i]);
    hm_selection_follow(selection, view);
}

static bool are_alike(const HmState *view, HmHex a, HmHex b) {
    const HmRules *rules = view->rules;
    HmUnit on_a = hm_unit_on(view, a), on_b = hm_unit_on(view, b);
    if (hm_holder_of_hex(view, a) != hm_holder_of_hex(view, b) || (on_a == HM_NO_UNIT) != (on_b == HM_NO_UNIT))
        return false;
    if (on_a != HM_NO_UNIT)
        return rules->unit_kind == HM_NO_FIELD ||
               hm_unit_get(view, on_a, rules->unit_kind) == hm_unit_get(view, on_b, rules->unit_kind);
    for (int index = 0; index < rules->field_count; index++) {
        const HmField *field = &rules->fields[index];
        if (field->scope == HM_SCOPE_CELL && field->type == HM_TYPE_ENUM && !field->per_seat &&
            hm_get(view, index, a) != hm_get(view, index, b))
            return false;
    }
    return true;
}

static bool is_like_any(const HmState *view, HmHex hex, const HmInts *models) {
    for (int i = 0; i < models->count; i++)
        if (are_alike(view, hex, models->items[i])) return true;
    return false;
}

static void add_holdings(HmSelection *selection, const HmState *view, int seat) {
    HmInts held = {0};
    for (HmHex hex = 0; hex < view->board->size; hex++)
        if (hm_board_has(view->board, hex) && hm_holder_of_hex(view, hex) == seat) hm_ints_push(&held, hex);
    hm_selection_add_area(selection, view, &held);
    hm_ints_free(&held);
}

void hm_selection_add_alike(HmSelection *selection, const HmState *view, int seat) {
    if (selection->hexes.count == 0) {
        add_holdings(selection, view, seat);
        return;
    }
    HmInts models = {0};
    for (int i = 0; i < selection->hexes.count; i++)
        if (!is_like_any(view, selection->hexes.items[i], &models)) hm_ints_push(&models, selection->hexes.items[i]);
    for (HmHex hex = 0; hex < view->board->size; hex++)
        if (hm_board_has(view->board, hex) && is_like_any(view, hex, &models)) add(selection, view, hex);
    hm_ints_free(&models);
    hm_selection_follow(selection, view);
}
