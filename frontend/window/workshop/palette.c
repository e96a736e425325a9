/* Edit mode's sidebar, made from the declared fields: the tools, and what to paint or place. A value's picture is how
 * the rules would draw it, found by trying it on the sketch. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/value_text.h"
#include "private/fog.h"
#include "private/place_look.h"
#include "private/place_state.h"
#include "window/workshop/parts.h"

enum { SWATCH_COLUMNS = 3, SWATCH_HEIGHT = 72, SEAT_SIZE = 34 };

static void draw_caption(Ui *ui, Box *box, const char *text) {
    cut_top(box, 10);
    draw_text_in(ui->canvas, PEN_CAPTION, cut_top(box, 24), text);
}

static void draw_tools(Workshop *workshop, Box row) {
    static const char *const names[] = {"Hexes", "Sides", "Units", "Fields", "Corners"};
    static const Tool tools[] = {TOOL_CELLS, TOOL_SIDES, TOOL_CORNERS, TOOL_UNITS, TOOL_INSPECT};
    static const char *const hints[] = {"Paint hexes (1)", "Paint sides (2)", "Place units (3)", "Change any field (4)",
                                        "Paint corners (5)"};
    Ui *ui = workshop->ui;
    const HmRules *rules = workshop->editor.sketch.state->rules;
    draw_round_box(ui->canvas, row, CORNER + 2, THEME_WELL);
    row = box_inset(row, 2, 2);
    double letter = 0;
    for (int i = 0; i < HM_COUNT(tools); i++)
        letter += brush_suits(rules, tools[i]) ? (double)strlen(names[tools[i]]) : 0;
    letter = row.w / letter;
    for (int i = 0; i < HM_COUNT(tools); i++) {
        Tool tool = tools[i];
        if (!brush_suits(rules, tool)) continue;
        ui_button(ui, cut_left(&row, letter * (double)strlen(names[tool])), names[tool],
                  tool == workshop->editor.brush.tool ? BUTTON_CHOSEN : BUTTON_QUIET,
                  (Action){brush_take_tool, workshop, (int)tool});
        ui_hint(ui, hints[tool]);
    }
}

static void draw_field_chips(Workshop *workshop, Box *box, int chosen) {
    const HmRules *rules = workshop->editor.sketch.state->rules;
    draw_caption(workshop->ui, box, "Field");
    Flow flow = {.area = *box};
    for (int field = 0; field < rules->field_count; field++) {
        if (rules->fields[field].scope != rules->fields[chosen].scope || hm_field_is_fog_copy(&rules->fields[field]))
            continue;
        ui_chip(workshop->ui, &flow, rules->fields[field].label, field == chosen,
                (Action){brush_take_field, workshop, field});
        ui_hint(workshop->ui, rules->fields[field].help);
    }
    cut_top(box, flow_height(&flow));
}

static void take_seat(void *target, int seat) { ((Brush *)target)->seat = seat; }

static void draw_seats(Workshop *workshop, Box *box, int first) {
    Ui *ui = workshop->ui;
    Editor *editor = &workshop->editor;
    Box row = {0};
    if (editor->brush.seat < first) editor->brush.seat = first;
    for (int seat = first; seat <= editor->sketch.state->seats; seat++) {
        if (row.w < SEAT_SIZE) row = cut_top(box, SEAT_SIZE + 2);
        Box place = cut_left(&row, SEAT_SIZE + 2);
        HmColour colour = seat ? looks_seat_colour(&editor->looks, seat) : THEME_WELL;
        char number[16];
        snprintf(number, sizeof number, "%d", seat);
        Touch touch = ui_clickable(ui, place, (Action){take_seat, &editor->brush, seat});
        ui_hint(ui, seat ? NULL : "Nobody");
        if (touch || seat == editor->brush.seat)
            draw_ring(ui->canvas, box_centre(place), SEAT_SIZE / 2.0, 2, touch ? THEME_INK_FAINT : THEME_INK);
        draw_disc(ui->canvas, box_centre(place), SEAT_SIZE / 2.0 - 4, colour);
        draw_text_in(ui->canvas, (Pen){FACE_BOLD, 13, colour_ink(colour), ALIGN_CENTRE}, place, number);
    }
}

/* A hex, and a side of it, to try values on. The side is -1 if no two hexes touch. */
static void find_bench(const HmBoard *board, HmHex *hex, int32_t *side) {
    HmHex other = 0;
    for (*side = 0; *side < board->size * HM_SIDES_PER_HEX; ++*side)
        if (hm_side_hexes(board, *side, hex, &other)) return;
    *side = -1;
    for (*hex = 0; !hm_board_has(board, *hex);) ++*hex;
}

/* Some fields show only on a hex that has an owner. */
static void look_at_cell(HmState *state, HmHex hex, int field, HmCellLook *look) {
    int owner = state->rules->cell_owner;
    HmCellLook owned;
    HmError error;
    hm_look_cell(state, hex, look, &error);
    if (field == owner) return;
    hm_set(state, owner, hex, 1);
    hm_look_cell(state, hex, &owned, &error);
    if (owned.icons[0] && !look->icons[0]) *look = owned;
}

/* A field is tried with an owner if it shows nothing without. */
static void draw_corner_sample(const BoardArt *art, HmPlaceId corner, int field, Vec at) {
    HmState *state = art->looks->view;
    int owner = hm_owner_field(state->rules, HM_SCOPE_CORNER), index = hm_place_index(corner);
    HmUnitLook look;
    HmError error;
    hm_look_corner(state, corner, &look, &error);
    if (!hm_corner_shows(&look) && hm_get(state, field, index) != state->rules->fields[field].initial) {
        hm_set(state, owner, index, 1);
        hm_look_corner(state, corner, &look, &error);
    }
    if (hm_corner_shows(&look))
        art_draw_counter(art, &look, at, 28);
    else
        draw_disc(art->canvas, at, 5, THEME_RULE);
}

/* A look that fails gives the default, which will do. */
static void draw_sample(Editor *editor, Canvas *canvas, Vec at, int field, int32_t value) {
    HmState *state = editor->sketch.state;
    const HmField *fields = state->rules->fields;
    BoardArt art = {.canvas = canvas, .camera = &(Camera){.radius = 22}, .looks = &editor->looks};
    HmError error;
    HmHex hex = 0;
    int32_t side = 0;
    find_bench(state->board, &hex, &side);
    HmScope scope = fields[field].scope;
    HmPlaceId corner = hm_corner_of(state->board, hex, 0);
    int mark = state->journal.count, index = scope == HM_SCOPE_SIDE     ? side
                                             : scope == HM_SCOPE_CORNER ? hm_place_index(corner)
                                                                        : hex;
    for (int other = 0; scope != HM_SCOPE_UNIT && index >= 0 && other < state->rules->field_count; other++)
        if (fields[other].scope == scope) hm_set(state, other, index, other == field ? value : fields[other].initial);

    HmUnit unit = scope == HM_SCOPE_UNIT ? hm_unit_add(state, value, editor->brush.seat, &error) : HM_NO_UNIT;
    if (unit) {
        HmUnitLook look;
        hm_unit_place(state, unit, hex);
        hm_look_unit(state, unit, &look, &error);
        art_draw_counter(&art, &look, at, 38);
    } else if (scope == HM_SCOPE_SIDE && side >= 0) {
        HmSideLook look;
        hm_look_side(state, side, &look, &error);
        draw_round_box(canvas, box_around(at, 48, 36), 6, THEME_GROUND);
        art_draw_side_sample(&art, &look, box_around(at, 40, 30));
    } else if (scope == HM_SCOPE_CORNER) {
        draw_corner_sample(&art, corner, field, at);
    } else if (scope == HM_SCOPE_CELL) {
        HmCellLook look;
        look_at_cell(state, hex, field, &look);
        art_draw_cell_sample(&art, &look, at, 22);
    }
    hm_state_rollback(state, mark);
}

static void take_value(void *target, int value) {
    Editor *editor = target;
    int field = brush_field(&editor->brush, editor->sketch.state->rules);
    text_input_set(&editor->brush.value, hm_value_text(editor->sketch.state, field, value).text);
}

static void draw_swatches(Workshop *workshop, Box *box, int field, int count) {
    Ui *ui = workshop->ui;
    Editor *editor = &workshop->editor;
    const HmState *state = editor->sketch.state;
    Box row = {0};
    for (int value = 0; value < count; value++) {
        if (value % SWATCH_COLUMNS == 0) row = cut_top(box, SWATCH_HEIGHT);
        Box swatch = box_inset(cut_left(&row, box->w / SWATCH_COLUMNS), 1, 1);
        if (box_intersect(swatch, ui->canvas->clip).h <= 0) continue;
        HmValueText name = hm_value_text(state, field, value);
        bool is_chosen = strcmp(name.text, editor->brush.value.text) == 0;
        Touch touch = ui_clickable(ui, swatch, (Action){take_value, editor, value});
        ui_hint(ui, name.text);
        if (is_chosen || touch) draw_round_box(ui->canvas, swatch, CORNER, colour_fade(THEME_ACCENT, 0.1));
        if (is_chosen) draw_round_frame(ui->canvas, swatch, CORNER, 2, THEME_ACCENT);
        draw_text_in(ui->canvas, (Pen){is_chosen ? FACE_BOLD : FACE_REGULAR, 12, THEME_INK, ALIGN_CENTRE},
                     box_inset(cut_bottom(&swatch, 22), 3, 0),
                     state->rules->fields[field].type == HM_TYPE_SEAT && !value ? "nobody" : name.text);
        cut_top(&swatch, 4);
        draw_sample(editor, ui->canvas, box_centre(swatch), field, value);
    }
}

static void step_number(void *target, int by) {
    Editor *editor = target;
    HmState *state = editor->sketch.state;
    int field = brush_field(&editor->brush, state->rules);
    const HmField *declared = &state->rules->fields[field];
    int32_t value = 0;
    HmError error;
    if (!hm_value_parse(state, field, editor->brush.value.text, &value, &error)) value = declared->initial;
    take_value(editor, (int)clamp((double)value + by, declared->min, declared->max));
}

static void draw_values(Workshop *workshop, Box *box, int field) {
    Ui *ui = workshop->ui;
    Editor *editor = &workshop->editor;
    const HmField *declared = &editor->sketch.state->rules->fields[field];
    int count = declared->type == HM_TYPE_SEAT   ? editor->sketch.state->seats + 1
                : declared->type == HM_TYPE_BOOL ? 2
                                                 : declared->choices.count;
    draw_caption(ui, box, declared->scope == HM_SCOPE_UNIT ? "Kind" : "Value");
    if (count > 0) {
        draw_swatches(workshop, box, field, count);
        return;
    }
    Box row = cut_top(box, CHIP_HEIGHT + 2);
    for (int by = 1; declared->type == HM_TYPE_INT && by >= -1; by -= 2) {
        ui_sign_button(ui, cut_right(&row, row.h), by > 0 ? SIGN_PLUS : SIGN_MINUS, BUTTON_PLAIN,
                       (Action){step_number, editor, by});
        cut_right(&row, 6);
    }
    ui_text_input(ui, row, &editor->brush.value, hm_type_names[declared->type]);
}

static void toggle_values(void *target, int unused) {
    (void)unused;
    Brush *brush = target;
    brush->shows_values = !brush->shows_values;
}

static void draw_brush(Workshop *workshop, Box *box) {
    Brush *brush = &workshop->editor.brush;
    const HmRules *rules = workshop->editor.sketch.state->rules;
    int field = brush_field(brush, rules);
    bool places_units = brush->tool == TOOL_UNITS;
    if (!places_units) draw_field_chips(workshop, box, field);
    if (places_units || rules->fields[field].per_seat) {
        draw_caption(workshop->ui, box, places_units ? "Owner" : "For player");
        draw_seats(workshop, box, places_units ? HM_NOBODY : 1);
    }
    if (field != HM_NO_FIELD) draw_values(workshop, box, field);
    cut_top(box, 12);
    if (brush_can_show_values(brush, rules))
        ui_checkbox(workshop->ui, cut_top(box, 26), "Show values on the board", brush->shows_values,
                    (Action){toggle_values, brush, 0});
}

void editor_draw_palette(Workshop *workshop, Box box) {
    Ui *ui = workshop->ui;
    Brush *brush = &workshop->editor.brush;
    const HmRules *rules = workshop->editor.sketch.state->rules;
    if (!brush_suits(rules, brush->tool)) brush_take_tool(workshop, TOOL_CELLS);
    if ((brush->tool <= TOOL_SIDES || brush->tool == TOOL_CORNERS) && brush_field(brush, rules) == HM_NO_FIELD)
        brush_take_tool(workshop, (int)brush->tool);

    ui_card(ui, box, false);
    box = box_inset(box, 10, 10);
    draw_tools(workshop, cut_top(&box, 36));
    box = box_inset(box, 6, 2);
    if (brush->tool == TOOL_INSPECT) {
        cut_top(&box, 6);
        inspector_draw_sheet(workshop, box);
        return;
    }
    Box rest = ui_scroll_begin(ui, &brush->scroll, box);
    draw_brush(workshop, &rest);
    ui_scroll_end(ui, &brush->scroll, rest);
}
