/* How widgets look. */
#include "window/ui/widgets.h"

#include <string.h>

HmColour ui_blank_button(Ui *ui, Box box, ButtonStyle style, Action action) {
    static const struct {
        HmColour rest, hover, ink, dead, dead_ink;
    } styles[] = {
        [BUTTON_PLAIN] = {THEME_CARD, THEME_WELL, THEME_INK, 0, THEME_INK_FAINT},
        [BUTTON_MAIN] = {THEME_BLACK, 0x22262BFF, THEME_WHITE, THEME_DEAD, 0xF4F4F4FF},
        [BUTTON_CHOSEN] = {THEME_ACCENT, 0x278C69FF, THEME_WHITE, THEME_ACCENT, THEME_WHITE},
        [BUTTON_ACCENT] = {THEME_ACCENT, 0x278C69FF, THEME_WHITE, THEME_ACCENT, THEME_WHITE},
        [BUTTON_QUIET] = {0, 0x1D232B18, THEME_INK, 0, 0xBDBAB2FF},
        [BUTTON_DARK] = {0x3A495CF0, 0x4D5F76FF, THEME_WHITE, 0x3A495C80, THEME_TABLE_INK},
    };
    Touch touch = ui_clickable(ui, box, action);
    describe_role(ui->canvas, ROLE_BUTTON, (action.run ? 0 : NODE_DISABLED) | (style == BUTTON_CHOSEN ? NODE_ON : 0));
    HmColour fill = touch == TOUCH_NONE ? styles[style].rest : styles[style].hover;
    if (touch == TOUCH_PRESS) fill = colour_mix(fill, THEME_BLACK, 0.1);
    draw_round_box(ui->canvas, box, CORNER, action.run ? fill : styles[style].dead);
    if (style == BUTTON_PLAIN) draw_round_frame(ui->canvas, box, CORNER, 1, THEME_RULE);
    return action.run ? styles[style].ink : styles[style].dead_ink;
}

/* On two lines rather than in smaller letters. */
static void draw_wrapped_label(Canvas *canvas, Pen pen, Box box, const char *label) {
    if (pen.face != FACE_BOLD || text_width(canvas, pen, label) > box.w) pen.size = 14;
    double height = paragraph_size(canvas, pen, box.w, label).y;
    if (height > text_line_height(pen) && height <= box.h && strchr(label, ' '))
        draw_paragraph(canvas, pen, box_around(box_centre(box), box.w, height), label);
    else
        draw_text_in(canvas, pen, box, label);
}

void ui_button(Ui *ui, Box box, const char *label, ButtonStyle style, Action action) {
    Pen pen = {FACE_MEDIUM, 14, ui_blank_button(ui, box, style, action), ALIGN_CENTRE};
    if (box.h >= 44) pen = (Pen){style == BUTTON_MAIN ? FACE_BOLD : FACE_MEDIUM, 16, pen.colour, ALIGN_CENTRE};
    if (ui->is_compact) {
        draw_wrapped_label(ui->canvas, pen, box_inset(box, 2, 0), label);
        return;
    }
    double width = text_width(ui->canvas, pen, label), margin = clamp((box.w - width) / 2, 2, 6);
    if (width > box.w - 2 * margin) pen.size = fmax(11, floor(pen.size * (box.w - 2 * margin) / width));
    draw_text_in(ui->canvas, pen, box_inset(box, margin, 0), label);
}

double ui_button_width(Ui *ui, const char *label) {
    return ui_target(ui, ceil(text_width(ui->canvas, PEN_STRONG, label)) + 26);
}

void ui_sign_button(Ui *ui, Box box, Sign sign, ButtonStyle style, Action action) {
    static const struct {
        int count;
        Vec strokes[4][2];
    } signs[] = {
        [SIGN_PLUS] = {2, {{{-5, 0}, {5, 0}}, {{0, -5}, {0, 5}}}},
        [SIGN_MINUS] = {1, {{{-5, 0}, {5, 0}}}},
        [SIGN_CROSS] = {2, {{{-4, -4}, {4, 4}}, {{-4, 4}, {4, -4}}}},
        [SIGN_FIT] = {4, {{{-5, -5}, {5, -5}}, {{5, -5}, {5, 5}}, {{5, 5}, {-5, 5}}, {{-5, 5}, {-5, -5}}}},
        [SIGN_LEFT] = {2, {{{2, -5}, {-3, 0}}, {{-3, 0}, {2, 5}}}},
        [SIGN_RIGHT] = {2, {{{-2, -5}, {3, 0}}, {{3, 0}, {-2, 5}}}},
        [SIGN_SLIDERS] = {4, {{{-7, -4}, {7, -4}}, {{-3, -7}, {-3, -1}}, {{-7, 4}, {7, 4}}, {{3, 1}, {3, 7}}}},
    };
    static const char *const names[HM_COUNT(signs)] = {
        [SIGN_PLUS] = "More",     [SIGN_MINUS] = "Less", [SIGN_CROSS] = "Close",        [SIGN_FIT] = "Show all",
        [SIGN_LEFT] = "Previous", [SIGN_RIGHT] = "Next", [SIGN_SLIDERS] = "Preferences"};
    HmColour ink = ui_blank_button(ui, box, style, action);
    describe_icon(ui->canvas, names[sign]);
    if (sign == SIGN_PLUS || sign == SIGN_MINUS) ui_allow_double_click(ui);
    Vec centre = {round(box_centre(box).x), round(box_centre(box).y)};
    for (int i = 0; i < signs[sign].count; i++)
        draw_line(ui->canvas, vec_add(centre, signs[sign].strokes[i][0]), vec_add(centre, signs[sign].strokes[i][1]),
                  1.8, ink);
}

void ui_checkbox(Ui *ui, Box box, const char *label, bool on, Action action) {
    Touch touch = ui_clickable(ui, box, action);
    ui_allow_double_click(ui);
    describe_role(ui->canvas, ROLE_CHECKBOX, (action.run ? 0 : NODE_DISABLED) | (on ? NODE_ON : 0));
    Vec centre = box_centre(cut_left(&box, 20));
    Box square = box_around(centre, 20, 20);
    draw_round_box(ui->canvas, square, 5, on ? THEME_ACCENT : THEME_CARD);
    if (on) {
        Vec heel = {centre.x - 1.5, centre.y + 4};
        draw_line(ui->canvas, (Vec){centre.x - 5, centre.y + 0.5}, heel, 2.2, THEME_WHITE);
        draw_line(ui->canvas, heel, (Vec){centre.x + 5, centre.y - 3.5}, 2.2, THEME_WHITE);
    } else {
        draw_round_frame(ui->canvas, square, 5, 1.5, touch ? THEME_ACCENT : THEME_INK_FAINT);
    }
    cut_left(&box, 9);
    draw_text_in(ui->canvas, pen_coloured(PEN_STRONG, touch ? THEME_ACCENT : THEME_INK), box, label);
}

void ui_stepper(Ui *ui, Box box, const char *value, bool is_number, Action less, Action more) {
    describe_open(ui->canvas, ROLE_GROUP, "");
    draw_round_box(ui->canvas, box, CORNER, THEME_CARD);
    draw_round_frame(ui->canvas, box, CORNER, 1, THEME_RULE);
    ui_sign_button(ui, cut_left(&box, box.h), is_number ? SIGN_MINUS : SIGN_LEFT, BUTTON_QUIET, less);
    ui_allow_double_click(ui);
    ui_sign_button(ui, cut_right(&box, box.h), is_number ? SIGN_PLUS : SIGN_RIGHT, BUTTON_QUIET, more);
    ui_allow_double_click(ui);
    draw_text_in(ui->canvas, pen_aligned(PEN_STRONG, ALIGN_CENTRE), box, value);
    describe_role(ui->canvas, ROLE_VALUE, 0);
    describe_close(ui->canvas);
}

static bool segments_fit(Ui *ui, double width, const char *const *labels, int count) {
    for (int i = 0; i < count; i++)
        if (ui_target(ui, text_width(ui->canvas, PEN_STRONG, labels[i]) + GAP) > width / count) return false;
    return true;
}

void ui_segments(Ui *ui, Box box, const char *const *labels, int count, int chosen, Action action) {
    if (ui->is_compact && !segments_fit(ui, box.w, labels, count)) {
        ui_stepper(ui, box, chosen < 0 ? "Other" : labels[chosen], false,
                   (Action){action.run, action.target, action.value + (chosen > 0 ? chosen : count) - 1},
                   (Action){action.run, action.target, action.value + (chosen + 1) % count});
        return;
    }
    draw_round_box(ui->canvas, box, ui->is_compact ? CORNER : CORNER + 2, THEME_WELL);
    if (!ui->is_compact) box = box_inset(box, 2, 2);
    double width = box.w / count;
    describe_open(ui->canvas, ROLE_GROUP, "");
    for (int i = 0; i < count; i++)
        ui_button(ui, cut_left(&box, width), labels[i], i == chosen ? BUTTON_CHOSEN : BUTTON_QUIET,
                  (Action){action.run, action.target, action.value + i});
    describe_close(ui->canvas);
}

Box flow_place(Flow *flow, double width) {
    width = fmin(width, flow->area.w);
    if (flow->next.x + width > flow->area.w) flow->next = (Vec){0, flow->next.y + flow_line(flow) + 6};
    Box place = {flow->area.x + flow->next.x, flow->area.y + flow->next.y, width, flow_line(flow)};
    flow->next.x += width + 6;
    flow->used = true;
    return place;
}

void ui_chip(Ui *ui, Flow *flow, const char *label, bool chosen, Action action) {
    flow->line = ui_target(ui, CHIP_HEIGHT);
    ui_button(ui, flow_place(flow, ui_button_width(ui, label)), label, chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, action);
}

void ui_card(Ui *ui, Box box, bool raised) {
    if (raised) draw_shadow(ui->canvas, box, CARD_CORNER);
    draw_round_box(ui->canvas, box, CARD_CORNER, THEME_CARD);
    draw_round_frame(ui->canvas, box, CARD_CORNER, 1, THEME_RULE);
    ui_block(ui, box);
}

void ui_veil(Ui *ui, Action dismiss) {
    canvas_block(ui->canvas, ui->canvas->bounds, colour_fade(THEME_TABLE, 0.62));
    ui_block(ui, ui->canvas->bounds);
    ui_backdrop(ui, ui->canvas->bounds, dismiss);
    keyboard_forget_stops(&ui->keyboard);
    describe_dialog(ui->canvas);
    ui->focus_is_drawn = false;
}

Box ui_dialog(Ui *ui, Box card, Vec padding, const char *close_label, Action close) {
    ui_veil(ui, action_if(!ui->is_compact, close));
    if (!ui->is_compact) {
        ui_card(ui, card, true);
        return box_inset(card, padding.x, padding.y);
    }
    Box page = ui->canvas->bounds;
    canvas_block(ui->canvas, page, THEME_CARD);
    Box bar = ui->is_landscape ? cut_right(&page, 128) : cut_bottom(&page, 68);
    canvas_block(ui->canvas, bar, THEME_PAPER);
    bar = box_inset(bar, 10, 10);
    ui_button(ui, cut_bottom(&bar, 48), close_label, BUTTON_PLAIN, close);
    cut_top(&page, 12);
    return box_inset(page, 16, 0);
}

void ui_dialog_cross(Ui *ui, Box box, Action close) {
    if (!ui->is_compact) ui_sign_button(ui, box, SIGN_CROSS, BUTTON_QUIET, close);
}

void ui_paragraph(Ui *ui, Box *box, Pen pen, const char *text) {
    cut_top(box, draw_paragraph(ui->canvas, pen, *box, text).y);
}

void ui_key_tips(Ui *ui, Box box, const KeyTip *tips, int count) {
    Canvas *canvas = ui->canvas;
    Pen key = {FACE_BOLD, 12, THEME_WHITE, ALIGN_LEFT}, meaning = {FACE_REGULAR, 12, THEME_RULE, ALIGN_LEFT};
    for (int i = 0; i < count; i++) {
        double width = ceil(text_width(canvas, key, tips[i].key) + text_width(canvas, meaning, tips[i].meaning)) + 20;
        if (width > box.w) return;
        describe_mute(canvas, true);
        Box tip = cut_left(&box, width);
        cut_left(&box, 3);
        draw_round_box(canvas, tip, 6, colour_fade(THEME_GROUND, 0.94));
        cut_left(&tip, 7);
        cut_left(&tip, draw_text_in(canvas, key, tip, tips[i].key) + 5);
        draw_text_in(canvas, meaning, tip, tips[i].meaning);
        describe_mute(canvas, false);
    }
}
