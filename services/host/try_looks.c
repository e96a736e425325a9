/* Calls the looks, and throws their answers away. */
#include "host/try_looks.h"

#include "hexmoot/look.h"
#include "private/pile_look.h"
#include "private/place_look.h"
#include "private/place_state.h"
#include "private/script_guard.h"
#include "private/warnings.h"

enum { MOST_HEXES = 600, MOST_HOVERS = 24, MOST_UNITS = 200 };

typedef struct {
    HmState *view;
    HmText text;
    HmPanels rows;
    HmError *error;
} Screen;

static bool close_screen(Screen *screen, bool ok) {
    hm_text_free(&screen->text);
    hm_panels_free(&screen->rows);
    return ok;
}

static bool try_marks(Screen *screen, const HmOrder *order, HmHex hex, HmUnit unit) {
    HmMarks marks = {0};
    bool ok = hm_look_marks(screen->view, &(HmFocus){order, hex, unit}, &marks, screen->error);
    hm_marks_free(&marks);
    return ok;
}

static bool try_warnings(Screen *screen, const HmOrder *last) {
    HmWarnings warnings = {0};
    bool ok = hm_look_warnings(screen->view, last, &warnings, screen->error);
    hm_warnings_free(&warnings);
    return ok;
}

static bool try_hover(Screen *screen, HmHex hex, HmUnit unit) {
    return hm_look_tooltip(screen->view, hex, &screen->text, screen->error) && try_marks(screen, NULL, hex, unit);
}

static bool try_sides_and_corners(Screen *screen, HmHex hex) {
    HmState *view = screen->view;
    bool has_places = hm_has_places(view->rules);
    HmSideLook side;
    HmUnitLook corner;
    for (int direction = 0; direction < (has_places ? HM_DIRECTIONS : HM_SIDES_PER_HEX); direction++) {
        if (!has_places && view->board->neighbours[hex][direction] == HM_NO_HEX) continue;
        if (!hm_look_side(view, hm_place_index(hm_side_of(view->board, hex, direction)), &side, screen->error) ||
            (has_places && !hm_look_corner(view, hm_corner_of(view->board, hex, direction), &corner, screen->error)))
            return false;
    }
    return true;
}

static bool try_tooltips_around(Screen *screen, HmHex hex) {
    HmState *view = screen->view;
    for (int direction = 0; hm_has_places(view->rules) && direction < HM_DIRECTIONS; direction++)
        if (!hm_look_tooltip(view, hm_side_of(view->board, hex, direction), &screen->text, screen->error) ||
            !hm_look_tooltip(view, hm_corner_of(view->board, hex, direction), &screen->text, screen->error))
            return false;
    return true;
}

static bool try_hexes(Screen *screen) {
    HmState *view = screen->view;
    int size = view->board->size, turn = hm_scalar(view, HM_TURN);
    int stride = 1 + size / MOST_HEXES, hover_stride = 1 + size / stride / MOST_HOVERS;
    for (HmHex hex = turn % stride; hex < size; hex += stride) {
        HmCellLook look;
        if (!hm_board_has(view->board, hex)) continue;
        if (!hm_look_cell(view, hex, &look, screen->error) || !try_sides_and_corners(screen, hex)) return false;
        if ((hex / stride + turn) % hover_stride != 0) continue;
        if (!try_hover(screen, hex, HM_NO_UNIT) || !try_tooltips_around(screen, hex)) return false;
    }
    return true;
}

static bool try_units(Screen *screen) {
    HmState *view = screen->view;
    int slots = hm_scalar(view, HM_UNIT_SLOTS), hover_stride = 1 + slots / MOST_HOVERS;
    for (int slot = 0; slot < slots; slot += 1 + slots / MOST_UNITS) {
        HmUnitLook look;
        HmUnit unit = hm_unit_in_slot(view, slot);
        HmHex hex = unit ? hm_unit_get(view, unit, view->rules->unit_at) : HM_NO_HEX;
        if (hex == HM_NO_HEX) continue;
        if (!hm_look_unit(view, unit, &look, screen->error)) return false;
        if (slot % hover_stride == 0 && !try_hover(screen, hex, unit)) return false;
    }
    return true;
}

static bool try_cards(Screen *screen) {
    const HmRules *rules = screen->view->rules;
    HmItem face;
    for (int field = 0; field < rules->field_count; field++)
        for (int card = 0; hm_pile_is_shown(&rules->fields[field]) && card < rules->fields[field].choices.count; card++)
            if (!hm_look_card(screen->view, field, card, &screen->rows, &face, screen->error)) return false;
    return true;
}

static bool try_surroundings(Screen *screen) {
    HmState *view = screen->view;
    HmError *error = screen->error;
    bool ok = hm_look_prompt(view, &screen->text, error) && hm_look_result(view, &screen->text, error) &&
              hm_look_panels(view, &screen->rows, error) && hm_look_legend(view, &screen->rows, error) &&
              try_marks(screen, NULL, HM_NO_HEX, HM_NO_UNIT) && try_warnings(screen, NULL);
    for (int chart = 0; ok && chart < view->rules->looks.chart_count; chart++)
        ok = hm_look_chart(view, chart, &screen->rows, error);
    int64_t standing = 0;
    for (int seat = 1; ok && seat <= view->seats; seat++)
        ok = hm_look_seat_name(view, seat, &screen->text, error) && hm_look_standing(view, seat, &standing, error);
    return ok;
}

bool hm_try_looks(HmGame *game, int viewer, HmError *error) {
    Screen screen = {.view = hm_game_draft(game, viewer, error), .error = error};
    if (!screen.view) return false;
    hm_looks_begin(screen.view->rules);
    bool ok = try_surroundings(&screen) && try_hexes(&screen) && try_units(&screen) && try_cards(&screen);
    hm_looks_end(screen.view->rules);
    return close_screen(&screen, ok);
}

bool hm_try_order_looks(HmGame *game, const HmOrder *order, HmError *error) {
    Screen screen = {.view = hm_game_draft(game, order->seat, error), .error = error};
    bool ok = screen.view && hm_look_preview(screen.view, order, &screen.rows, error) &&
              (!hm_next_order_ends_go(screen.view) || try_warnings(&screen, order));
    HmOrder start;
    hm_order_copy(&start, order);
    for (; ok && start.count >= 0; start.count--)
        ok = hm_look_option(screen.view, &start, &screen.rows, error) &&
             try_marks(&screen, &start, HM_NO_HEX, HM_NO_UNIT);
    return close_screen(&screen, ok);
}
