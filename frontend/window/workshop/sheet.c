/* Every field of a hex, its units and its sides, and of the players and the game, by the names that scripts use.
 * A click on a row changes its value. */
#include <stdio.h>

#include "hexmoot/value_text.h"
#include "private/fog.h"
#include "private/place_state.h"
#include "window/workshop/parts.h"

enum { ROW_HEIGHT = 23, MOST_UNITS_LISTED = 40, MOST_CHIPS = 24 };

/* A sheet that is being drawn. */
typedef struct {
    Workshop *workshop;
    const HmState *state;
    Box rest;
} Page;

/* A row that was opened may since have lost its subject to a step of the game. */
static bool exists(const HmState *state, int field, int index) {
    return state && field < state->rules->field_count && index < hm_field_length(state, field) &&
           hm_field_has_index(state, field, index);
}

static void set_open_row(Workshop *workshop, const char *value) {
    Sheet *sheet = &workshop->sheet;
    const HmState *state = workshop_state(workshop);
    workshop->editor.sketch.continues_stroke = false;
    if (!exists(state, sheet->open_field, sheet->open_index) ||
        workshop_change(workshop, hm_change_field(state, sheet->open_field, sheet->open_index, value)))
        sheet->has_open_row = false;
}

static void submit(void *target, int unused) {
    (void)unused;
    set_open_row(target, ((Workshop *)target)->sheet.input.text);
}

static void choose(void *target, int value) {
    Workshop *workshop = target;
    const HmState *state = workshop_state(workshop);
    if (state) set_open_row(workshop, hm_value_text(state, workshop->sheet.open_field, value).text);
}

static void close_row(void *target, int unused) {
    (void)unused;
    ((Sheet *)target)->has_open_row = false;
}

void sheet_start(Workshop *workshop) {
    workshop->sheet.input.submit = (Action){submit, workshop, 0};
    workshop->sheet.input.cancel = (Action){close_row, &workshop->sheet, 0};
}

static bool is_open(const Sheet *sheet, int field, int index) {
    return sheet->has_open_row && sheet->open_field == field && sheet->open_index == index;
}

static void click_row(void *target, int row) {
    Workshop *workshop = target;
    Sheet *sheet = &workshop->sheet;
    const HmState *state = workshop_state(workshop);
    int field = sheet->rows.items[row], index = sheet->rows.items[row + 1];
    sheet->has_open_row = exists(state, field, index) && !is_open(sheet, field, index);
    if (!sheet->has_open_row) return;
    sheet->open_field = field;
    sheet->open_index = index;
    if (workshop->pinned == HM_NO_HEX) workshop->pinned = workshop->pointed;
    if (state->rules->fields[field].type == HM_TYPE_BOOL) {
        choose(workshop, !hm_get(state, field, index));
        return;
    }
    text_input_set(&sheet->input, hm_field_text(state, field, index).text);
    text_input_select_all(&sheet->input);
    workshop->ui->focus = &sheet->input;
}

static void draw_picker(Page *page, int field, int32_t value) {
    Workshop *workshop = page->workshop;
    const HmField *declared = &page->state->rules->fields[field];
    int count = declared->type == HM_TYPE_SEAT ? page->state->seats + 1 : declared->choices.count;
    cut_top(&page->rest, 4);
    if (count == 0 || count > MOST_CHIPS || declared->type == HM_TYPE_PILE) {
        ui_text_input(workshop->ui, cut_top(&page->rest, CHIP_HEIGHT), &workshop->sheet.input, NULL);
    } else {
        Flow flow = {.area = page->rest};
        for (int choice = 0; choice < count; choice++)
            ui_chip(workshop->ui, &flow, hm_value_text(page->state, field, choice).text, choice == value,
                    (Action){choose, workshop, choice});
        cut_top(&page->rest, flow_height(&flow));
    }
    cut_top(&page->rest, GAP);
}

/* A value that is not its default stands out. */
static void draw_row(Page *page, const char *name, int field, int index) {
    Workshop *workshop = page->workshop;
    Ui *ui = workshop->ui;
    const HmField *declared = &page->state->rules->fields[field];
    HmInts *rows = &workshop->sheet.rows;
    Box row = cut_top(&page->rest, ROW_HEIGHT);
    int32_t value = hm_get(page->state, field, index);
    bool is_shown = box_intersect(row, ui->canvas->clip).h > 0, opened = is_open(&workshop->sheet, field, index);
    if (is_shown) {
        hm_ints_append(rows, (int32_t[]){field, index}, 2);
        bool can_change = workshop_is_referee(workshop) && declared->scope != HM_SCOPE_SETTING && !rows->failed;
        Touch touch = ui_clickable(ui, box_inset(row, -6, 0),
                                   action_if(can_change, (Action){click_row, workshop, rows->count - 2}));
        ui_hint(ui, declared->help);
        if (opened || (touch && can_change)) draw_round_box(ui->canvas, box_inset(row, -6, 0), 6, THEME_WELL);

        bool is_hidden = hm_is_hidden(page->state, field, index);
        bool is_usual = is_hidden || value == hm_field_default(page->state, field, index);
        Pen pen = {is_usual ? FACE_REGULAR : FACE_BOLD, 13, is_usual ? THEME_INK_SOFT : THEME_INK, ALIGN_RIGHT};
        cut_left(&row, draw_text_in(ui->canvas, (Pen){FACE_MONO, 12, pen.colour, ALIGN_LEFT},
                                    (Box){row.x, row.y, row.w * 0.7, row.h}, name) +
                           GAP);
        HmValueText text = hm_field_text(page->state, field, index);
        cut_right(&row, draw_text_in(ui->canvas, pen, row, is_hidden ? "hidden" : text.text[0] ? text.text : "\"\""));
        if (declared->type == HM_TYPE_SEAT && value != HM_NOBODY && !is_hidden)
            draw_disc(ui->canvas, box_centre(cut_right(&row, 22)), 5,
                      looks_seat_colour(
                          workshop->editor.is_open ? &workshop->editor.looks : &workshop->owner.play->looks, value));
    }
    if (opened) draw_picker(page, field, value);
}

static bool has_fields(const HmRules *rules, HmScope scope) {
    for (int field = 0; field < rules->field_count; field++)
        if (rules->fields[field].scope == scope) return true;
    return false;
}

/* `handle` is how a script names the subject. */
static void draw_section(Page *page, const char *title, const char *handle, HmScope scope, int index) {
    const HmState *state = page->state;
    Canvas *canvas = page->workshop->ui->canvas;
    if (!has_fields(state->rules, scope)) return;
    cut_top(&page->rest, GAP);
    Box heading = cut_top(&page->rest, 26);
    canvas_block(canvas, (Box){heading.x, heading.y + heading.h - 2, heading.w, 1}, THEME_RULE);
    cut_left(&heading, draw_text_in(canvas, (Pen){FACE_BOLD, 14, THEME_ACCENT, ALIGN_LEFT}, heading, title) + GAP);
    draw_text_in(canvas, (Pen){FACE_MONO, 11, THEME_INK_FAINT, ALIGN_RIGHT}, heading, handle);
    for (int field = 0; field < state->rules->field_count; field++) {
        const HmField *declared = &state->rules->fields[field];
        if (declared->scope != scope || hm_field_is_fog_copy(declared)) continue;
        if (!declared->per_seat) draw_row(page, declared->name, field, index);
        for (int seat = 1; declared->per_seat && seat <= state->seats; seat++) {
            char name[128];
            snprintf(name, sizeof name, "%s[%d]", declared->name, seat);
            draw_row(page, name, field, (seat - 1) * state->board->size + index);
        }
    }
}

static void draw_units(Page *page, HmUnit first, int *listed) {
    const HmState *state = page->state;
    for (HmUnit unit = first; unit && (*listed)++ < MOST_UNITS_LISTED; unit = hm_next_unit(state, unit)) {
        char title[48];
        HmUnit carrier = hm_unit_carrier(state, unit);
        snprintf(title, sizeof title, carrier ? "Unit %d, in %d" : "Unit %d", unit, carrier);
        draw_section(page, title, "game.units", HM_SCOPE_UNIT, hm_unit_slot(state, unit));
        draw_units(page, hm_first_cargo(state, unit), listed);
    }
}

/* A hex's sides or its corners, with the units on them. */
static void draw_around(Page *page, HmHex hex, HmScope scope, int *listed) {
    const HmState *state = page->state;
    bool is_side = scope == HM_SCOPE_SIDE;
    HmAround around = hm_places_around(state->board, hex, scope);
    for (int direction = 0; direction < around.count; direction++) {
        HmPlaceId place = around.items[direction];
        if (!hm_has_places(state->rules) && state->board->neighbours[hex][direction] == HM_NO_HEX) continue;
        char title[48];
        snprintf(title, sizeof title, "%s %s", is_side ? "Side" : "Corner", hm_place_name(state->board, place).text);
        draw_section(page, title, is_side ? "game.sides" : "game.corners", scope, hm_place_index(place));
        if (!hm_has_places(state->rules)) continue;
        for (HmUnit unit = HM_NO_UNIT; (unit = hm_next_unit_on(state, place, unit));) draw_units(page, unit, listed);
    }
}

static void draw_hex(Page *page, HmHex hex) {
    const HmBoard *board = page->state->board;
    char title[48];
    int listed = 0;
    snprintf(title, sizeof title, "Hex %s", hm_hex_name(board, hex).text);
    draw_section(page, title, "game.cells", HM_SCOPE_CELL, hex);
    if (page->state->rules->has_units) draw_units(page, hm_first_unit_at(page->state, hex), &listed);
    if (listed > MOST_UNITS_LISTED) ui_paragraph(page->workshop->ui, &page->rest, PEN_NOTE, "More units are here.");
    draw_around(page, hex, HM_SCOPE_SIDE, &listed);
    if (hm_has_places(page->state->rules)) draw_around(page, hex, HM_SCOPE_CORNER, &listed);
}

void sheet_draw(Workshop *workshop, Box box, const HmState *state, HmHex hex) {
    Sheet *sheet = &workshop->sheet;
    Page page = {workshop, state, ui_scroll_begin(workshop->ui, &sheet->scroll, box)};
    sheet->rows.count = 0;
    if (hex != HM_NO_HEX) draw_hex(&page, hex);
    draw_section(&page, "Game", "game.vars", HM_SCOPE_GAME, 0);
    for (int seat = 1; seat <= state->seats; seat++) {
        char title[24];
        snprintf(title, sizeof title, "Player %d", seat);
        draw_section(&page, title, "game.players", HM_SCOPE_PLAYER, seat);
    }
    draw_section(&page, "Settings", "game.settings", HM_SCOPE_SETTING, 0);
    ui_scroll_end(workshop->ui, &sheet->scroll, page.rest);
}
