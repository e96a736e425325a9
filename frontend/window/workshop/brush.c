/* What the pointer does on the board in edit mode: paints hexes, sides and corners, and places, moves and removes
 * units. */
#include "draw/place_art.h"
#include "hexmoot/value_text.h"
#include "private/fog.h"
#include "private/place_state.h"
#include "window/workshop/parts.h"

#define SIDE_REACH 0.3 /* in hex radii: how near a drag has to pass to a corner, or to the middle of a side */

static HmScope scope_of(Tool tool) {
    if (tool == TOOL_CORNERS) return HM_SCOPE_CORNER;
    return tool == TOOL_SIDES ? HM_SCOPE_SIDE : tool == TOOL_UNITS ? HM_SCOPE_UNIT : HM_SCOPE_CELL;
}

bool brush_suits(const HmRules *rules, Tool tool) {
    return (tool != TOOL_SIDES || rules->has_sides) && (tool != TOOL_UNITS || rules->has_units) &&
           (tool != TOOL_CORNERS || hm_has_places(rules));
}

bool brush_can_show_values(const Brush *brush, const HmRules *rules) {
    return brush->tool == TOOL_CELLS ||
           (hm_has_places(rules) && (brush->tool == TOOL_SIDES || brush->tool == TOOL_CORNERS));
}

int brush_field(const Brush *brush, const HmRules *rules) {
    if (brush->tool == TOOL_UNITS) return rules->unit_kind;
    return hm_rules_field(rules, scope_of(brush->tool), hm_text_string(&brush->field), NULL);
}

/* The brush starts with a value that makes a difference. */
void brush_take_field(void *target, int field) {
    Editor *editor = &((Workshop *)target)->editor;
    const HmField *declared = &editor->sketch.state->rules->fields[field];
    int32_t value = declared->initial;
    if (declared->type == HM_TYPE_BOOL) value = !value;
    if (declared->type == HM_TYPE_SEAT) value = 1;
    if (declared->type == HM_TYPE_INT && value < declared->max) value++;
    if (declared->type == HM_TYPE_ENUM && declared->scope != HM_SCOPE_UNIT)
        value = (value + 1) % declared->choices.count;
    editor->brush.shows_values =
        declared->type != HM_TYPE_ENUM && field != hm_owner_field(editor->sketch.state->rules, declared->scope);
    hm_text_clear(&editor->brush.field);
    hm_text_add(&editor->brush.field, declared->name);
    text_input_set(&editor->brush.value, hm_value_text(editor->sketch.state, field, value).text);
}

/* It starts with the first field that has named values, such as terrain or kind. */
void brush_take_tool(void *target, int tool) {
    Editor *editor = &((Workshop *)target)->editor;
    const HmRules *rules = editor->sketch.state->rules;
    if (!brush_suits(rules, tool)) return;
    editor->brush.tool = tool;
    editor->brush.scroll.offset = 0;
    int best = HM_NO_FIELD;
    for (int field = rules->field_count - 1; field >= 0; field--) {
        if (hm_field_is_fog_copy(&rules->fields[field])) continue;
        bool has_choices = best != HM_NO_FIELD && rules->fields[best].type == HM_TYPE_ENUM;
        if (rules->fields[field].scope == scope_of(tool) && (!has_choices || rules->fields[field].type == HM_TYPE_ENUM))
            best = field;
    }
    if (tool == TOOL_UNITS) best = rules->unit_kind;
    if (best != HM_NO_FIELD) brush_take_field(target, best);
}

/* The place that a tool would work on at a point: for sides and corners, one within `reach` radii. */
static HmPlaceId place_under(Tool tool, const Camera *camera, const HmState *state, Vec point, double reach) {
    const HmBoard *board = state->board;
    bool has_places = hm_has_places(state->rules);
    if (tool == TOOL_SIDES || tool == TOOL_CORNERS) {
        HmPlaceId place = camera_place_near(camera, board, point, scope_of(tool), reach);
        HmHex a = 0, b = 0;
        return has_places || hm_side_hexes(board, hm_place_index(place), &a, &b) ? place : HM_NO_PLACE;
    }
    HmPlaceId place = HM_NO_PLACE;
    if (tool == TOOL_UNITS && has_places) {
        place = camera_place_near(camera, board, point, HM_SCOPE_CORNER, SIDE_REACH);
        if (place == HM_NO_PLACE) place = camera_place_near(camera, board, point, HM_SCOPE_SIDE, SIDE_REACH);
    }
    return place != HM_NO_PLACE ? place : camera_hex_at(camera, board, point);
}

/* Where the brush's part of a column starts. */
static int first_index(const Brush *brush, const HmState *state, int field) {
    return state->rules->fields[field].per_seat && brush->seat > 0 ? (brush->seat - 1) * state->board->size : 0;
}

static bool paint_at(Workshop *workshop, Vec point, bool erases, double reach) {
    const Brush *brush = &workshop->editor.brush;
    const HmState *state = workshop->editor.sketch.state;
    const Camera *camera = &workshop->owner.play->camera;
    int field = brush_field(brush, state->rules);
    int index = hm_place_index(place_under(brush->tool, camera, state, point, reach));
    if (index < 0 || field == HM_NO_FIELD) return true;
    const HmField *declared = &state->rules->fields[field];
    index += first_index(brush, state, field);
    HmValueText usual = hm_value_text(state, field, declared->initial);
    return workshop_change(workshop, hm_change_field(state, field, index, erases ? usual.text : brush->value.text));
}

/* All the way along a drag, so that a fast one leaves no gaps. A stroke across sides may start in mid-hex, so only a
 * click reaches for the nearest. */
static void paint(Workshop *workshop, const PointerEvent *event) {
    Vec from = vec_sub(event->at, event->moved);
    double radius = workshop->owner.play->camera.radius;
    int steps = 1 + (int)(vec_distance(from, event->at) / fmax(0.5, radius * SIDE_REACH / 2));
    bool is_click = event->kind == POINTER_RELEASE && vec_distance(event->at, workshop->pressed_at) < radius * 0.2;
    for (int step = 1; step <= steps; step++)
        if (!paint_at(workshop, vec_lerp(from, event->at, (double)step / steps), event->secondary,
                      is_click ? 1 : SIDE_REACH))
            return;
}

static HmUnit top_unit(const HmState *state, HmPlaceId place) {
    HmUnit top = HM_NO_UNIT;
    if (!hm_board_has_place(state->board, place)) return top;
    for (HmUnit unit = HM_NO_UNIT; (unit = hm_next_unit_on(state, place, unit));) top = unit;
    return top;
}

static void drop_unit(Workshop *workshop, HmPlaceId place, bool removes) {
    const Brush *brush = &workshop->editor.brush;
    HmState *state = workshop->editor.sketch.state;
    const HmRules *rules = state->rules;
    HmUnit held = top_unit(state, brush->held);
    int32_t kind = 0;
    HmError error;
    if (removes) {
        if (held && place == brush->held) workshop_change(workshop, hm_change_remove_unit(held));
    } else if (held && place != brush->held) {
        int field = hm_is_side_or_corner(place) ? hm_place_rules(rules)->unit_place : rules->unit_at;
        workshop_change(workshop, hm_change_field(state, field, hm_unit_slot(state, held),
                                                  hm_place_name(state->board, place).text));
    } else if (rules->unit_kind == HM_NO_FIELD ||
               hm_value_parse(state, rules->unit_kind, brush->value.text, &kind, &error)) {
        workshop_change(workshop, hm_change_add_unit(state, kind, brush->seat, place));
    } else {
        notices_report(workshop->notices, &error);
    }
}

bool brush_handle_board(void *target, const PointerEvent *event) {
    Workshop *workshop = target;
    Editor *editor = &workshop->editor;
    if (!editor->is_open || !editor_follow(workshop) || !brush_suits(editor->sketch.state->rules, editor->brush.tool))
        return false;
    if (editor->brush.tool == TOOL_INSPECT || event->kind == POINTER_WHEEL)
        return inspector_handle_board(target, event);
    HmHex hex = camera_hex_at(&workshop->owner.play->camera, editor->sketch.state->board, event->at);
    HmHex was = workshop->pointed;
    workshop->pointed = hex;
    if (event->kind == POINTER_HOVER) return hex != was || editor->brush.tool != TOOL_CELLS;
    HmPlaceId place =
        place_under(editor->brush.tool, &workshop->owner.play->camera, editor->sketch.state, event->at, 1);
    if (event->kind == POINTER_PRESS) {
        editor->sketch.continues_stroke = false;
        editor->brush.held = place;
        workshop->pressed_at = event->at;
        workshop->notices->toast[0] = '\0';
    }
    if (editor->brush.tool != TOOL_UNITS)
        paint(workshop, event);
    else if (event->kind == POINTER_RELEASE && place != HM_NO_PLACE)
        drop_unit(workshop, place, event->secondary);
    return true;
}

static void draw_values_between(const BoardArt *art, int field) {
    const HmState *state = art->looks->view;
    const HmField *declared = &state->rules->fields[field];
    for (HexWalk walk = hex_walk(art->camera, state->board, 1); hex_walk_next(&walk);) {
        HmAround around = hm_places_around(state->board, walk.hex, declared->scope);
        for (int i = 0; i < around.count; i++) {
            int32_t value = hm_get(state, field, hm_place_index(around.items[i]));
            if (value != declared->initial && hm_place_hex(state->board, around.items[i]) == walk.hex)
                art_draw_hex_tag(art, around.items[i], hm_value_text(state, field, value).text, THEME_SELECTED);
        }
    }
}

void brush_draw_values(const Brush *brush, const BoardArt *art) {
    const HmState *state = art->looks->view;
    int field = brush_field(brush, state->rules);
    double radius = art->camera->radius;
    if (!brush_can_show_values(brush, state->rules) || !brush->shows_values || field == HM_NO_FIELD || radius < 9)
        return;
    if (brush->tool != TOOL_CELLS) {
        draw_values_between(art, field);
        return;
    }
    for (HexWalk walk = hex_walk(art->camera, state->board, 1); hex_walk_next(&walk);) {
        int32_t value = hm_get(state, field, first_index(brush, state, field) + walk.hex);
        if (value != state->rules->fields[field].initial)
            art_draw_badge(art->canvas, vec_add(walk.centre, (Vec){0, radius * 0.56}), clamp(radius * 0.5, 11, 20),
                           hm_value_text(state, field, value).text, THEME_SELECTED);
    }
}

void brush_draw_marks(Workshop *workshop, const BoardArt *art) {
    const Brush *brush = &workshop->editor.brush;
    const Ui *ui = workshop->ui;
    HmPlaceId place = place_under(brush->tool, art->camera, art->looks->view, ui->pointer, 1);
    if (place == HM_NO_PLACE) return;
    if (hm_is_side_or_corner(place))
        art_outline_place(art, place, fmax(1.5, art->camera->radius * 0.05), THEME_SELECTED);
    else
        draw_hexagon_frame(art->canvas, art_tile(art, place), fmax(1.5, art->camera->radius * 0.1), THEME_SELECTED);
    bool carries = brush->tool == TOOL_UNITS && art->looks->view->rules->has_units && ui->is_pressed &&
                   !ui->pressed_secondary && top_unit(art->looks->view, brush->held);
    if (carries && place != brush->held) art_draw_step(art, brush->held, place, THEME_SELECTED);
}
