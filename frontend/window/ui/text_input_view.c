/* How a line of text is drawn, and what the pointer does to it. */
#include "window/ui/text_input.h"

#include <string.h>

#include "draw/description.h"

#define DOUBLE_CLICK_SECONDS 0.35

static double width_to(const TextInput *input, int offset) {
    return text_span_width(input->ui->canvas, input->pen, input->text, (size_t)offset);
}

/* The gap between characters that is nearest to a distance from the text's start. */
static int offset_at(const TextInput *input, double x) {
    int before = 0, after = (int)strlen(input->text);
    while (text_input_step(input, before, 1, false) < after) {
        int middle = text_input_step(input, (before + after + 1) / 2, -1, false);
        if (middle <= before) middle = text_input_step(input, before, 1, false);
        *(width_to(input, middle) <= x ? &before : &after) = middle;
    }
    return x - width_to(input, before) < width_to(input, after) - x ? before : after;
}

static bool handle_pointer(void *target, const PointerEvent *event) {
    TextInput *input = target;
    if (event->kind != POINTER_PRESS && event->kind != POINTER_DRAG) return false;
    int was = input->caret;
    input->caret = offset_at(input, event->at.x - input->left + input->scrolled);
    if (event->kind == POINTER_DRAG) return true;
    input->ui->focus = input;
    input->anchor = input->caret;
    if (input->caret == was && input->ui->now < input->clicked_at + DOUBLE_CLICK_SECONDS) {
        input->caret = text_input_step(input, was, 1, true);
        input->anchor = text_input_step(input, input->caret, -1, true);
    }
    input->clicked_at = input->ui->now;
    return true;
}

/* Only what shows is set, since a line can be far wider than the window. */
static void draw_visible_part(const TextInput *input, Box box) {
    Canvas *canvas = input->ui->canvas;
    int first = text_input_step(input, offset_at(input, input->scrolled), -1, false);
    int last = text_input_step(input, offset_at(input, input->scrolled + box.w), 1, false);
    Vec at = {box.x - input->scrolled + width_to(input, first), box_centre(box).y};
    if (last > first) canvas->functions->text(canvas, input->pen, at, input->text + first, (size_t)(last - first));
}

static void draw_line_of_text(Box box, TextInput *input, const char *placeholder, bool has_focus) {
    Ui *ui = input->ui;
    Pen pen = input->pen;
    double caret = width_to(input, input->caret), anchor = width_to(input, input->anchor);
    double spare = fmax(0, width_to(input, (int)strlen(input->text)) + 2 - box.w);
    input->scrolled = clamp(clamp(input->scrolled, caret + 2 - box.w, caret), 0, spare);

    Box clip = canvas_clip(ui->canvas, box_inset(box, -1, 0));
    Box mark = box_around(box_centre(box), 0, text_line_height(pen));
    double origin = box.x - input->scrolled;
    bool is_covered = has_focus && ui->keyboard.has_own_field;
    ui->focus_is_drawn |= has_focus;
    if (is_covered) {
        ui->caret = box_intersect(box, clip);
    } else if (has_focus) {
        ui->caret = (Box){origin + caret - 0.5, mark.y, 1.5, mark.h};
        canvas_block(ui->canvas, (Box){origin + fmin(caret, anchor), mark.y, fabs(caret - anchor), mark.h},
                     colour_fade(THEME_ACCENT, 0.35));
        canvas_block(ui->canvas, ui->caret, pen.colour);
    }
    if (!is_covered) draw_visible_part(input, box);
    describe_mute(ui->canvas, true); /* the placeholder is the input's name */
    if (!input->text[0] && placeholder)
        draw_text_in(ui->canvas, pen_coloured(pen, colour_fade(pen.colour, 0.42)), box_inset(box, 2, 0), placeholder);
    describe_mute(ui->canvas, false);
    ui->canvas->clip = clip;
}

/* The line as it would read if the composition were typed, with that part underlined. */
static void draw_composing(Box box, TextInput *input) {
    TextInput shown = *input;
    int start = input->caret < input->anchor ? input->caret : input->anchor;
    text_input_type(&shown, input->composition);
    int end = shown.caret;
    if (start + input->composition_caret < end) shown.caret = shown.anchor = start + input->composition_caret;
    draw_line_of_text(box, &shown, NULL, true);
    input->scrolled = shown.scrolled;

    Box caret = input->ui->caret;
    double from = width_to(&shown, start), to = width_to(&shown, end);
    Box underline = {box.x - shown.scrolled + from, caret.y + caret.h - 1.5, to - from, 1.5};
    canvas_block(input->ui->canvas, box_intersect(underline, box), input->pen.colour);
}

static void draw(Ui *ui, Box box, TextInput *input, Pen pen, const char *placeholder) {
    keyboard_list(ui, (Stop){.box = box, .input = input});
    if (placeholder) describe_name(ui->canvas, placeholder);
    input->ui = ui;
    input->pen = pen;
    input->left = box.x;
    if (ui->focus != input) text_input_compose(input, "", 0);
    if (input->composition[0])
        draw_composing(box, input);
    else
        draw_line_of_text(box, input, placeholder, ui->focus == input);
}

void ui_bare_text_input(Ui *ui, Box box, TextInput *input, Pen pen, const char *placeholder) {
    ui_surface(ui, box, handle_pointer, input);
    draw(ui, box, input, pen, placeholder);
}

void ui_text_input(Ui *ui, Box box, TextInput *input, const char *placeholder) {
    bool has_focus = ui->focus == input;
    ui_surface(ui, box, handle_pointer, input);
    draw_round_box(ui->canvas, box, CORNER, THEME_WHITE);
    draw_round_frame(ui->canvas, box, CORNER, has_focus ? 1.5 : 1, has_focus ? THEME_ACCENT : THEME_RULE);
    draw(ui, box_inset(box, 10, 0), input, PEN_BODY, placeholder);
}
