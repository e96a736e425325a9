/* Toasts and the error panel. */
#include "window/ui/notices.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"

void notices_toast(Notices *notices, const char *text) {
    hm_utf8_copy(notices->toast, sizeof notices->toast, text);
    notices->toast_is_refusal = false;
    notices->toast_until = 0;
}

void notices_error(Notices *notices, const char *title, const HmError *error) {
    notices->has_error = true;
    notices->error_is_told = false;
    notices->error_title = title;
    notices->error = *error;
    notices->error_scroll = (Scroll){0};
    notices->offer_label = NULL;
    for (char *tab = notices->error.detail; (tab = strchr(tab, '\t'));) *tab = ' ';
}

void notices_offer(Notices *notices, const char *label, Action action) {
    notices->offer_label = label;
    notices->offer = action;
}

void notices_report(Notices *notices, const HmError *error) {
    if (error->kind != HM_ERROR_INPUT) {
        notices_error(notices, error->kind == HM_ERROR_SCRIPT ? "A script failed" : "Something went wrong", error);
        return;
    }
    notices_toast(notices, error->message);
    notices->toast_is_refusal = true;
    if (notices->toast[0] >= 'a' && notices->toast[0] <= 'z') notices->toast[0] += 'A' - 'a';
}

bool notices_dismiss(Notices *notices) {
    bool had_error = notices->has_error;
    notices->has_error = false;
    return had_error;
}

static void dismiss(void *target, int value) {
    (void)value;
    notices_dismiss(target);
}

/* A script's failure quotes its line first, as "   12 | source". Draws that, and returns the rest of the detail. */
static const char *draw_source_line(Ui *ui, Box *box, const char *detail) {
    const char *number = detail + strspn(detail, " "), *bar = number + strspn(number, "0123456789");
    if (bar == number || strncmp(bar, " | ", 3) != 0) return detail;
    char digits[16], source[sizeof((HmError *)0)->detail];
    size_t length = strcspn(bar + 3, "\n");
    snprintf(digits, sizeof digits, "%.*s", (int)(bar - number), number);
    snprintf(source, sizeof source, "%.*s", (int)length, bar + 3);

    Pen pen = {FACE_MONO, 13, THEME_WHITE, ALIGN_LEFT};
    double gutter = text_width(ui->canvas, pen, digits) + 14;
    Box well = cut_top(box, paragraph_size(ui->canvas, pen, box->w - 24 - gutter, source).y + 16);
    draw_round_box(ui->canvas, well, CORNER, THEME_TABLE);
    well = box_inset(well, 12, 8);
    draw_paragraph(ui->canvas, pen_coloured(pen, colour_mix(THEME_ALERT, THEME_WHITE, 0.5)), cut_left(&well, gutter),
                   digits);
    draw_paragraph(ui->canvas, pen, well, source);
    cut_top(box, GAP);
    return bar + 3 + length + (bar[3 + length] == '\n');
}

static void draw_error_text(const HmError *error, Ui *ui, Box *box) {
    ui_paragraph(ui, box, PEN_STRONG, error->message);
    cut_top(box, GAP);
    const char *traceback = draw_source_line(ui, box, error->detail);
    ui_paragraph(ui, box, (Pen){FACE_MONO, 12, THEME_INK_SOFT, ALIGN_LEFT}, traceback);
}

static void draw_error(Notices *notices, Ui *ui, Box area) {
    if (ui->is_compact) area = ui->canvas->bounds;
    double width = fmin(760, area.w - (ui->is_compact ? 16 : 96)), row = ui_target(ui, 34);
    Box clip = ui_begin_measuring(ui), text = {.w = width - 40};
    draw_error_text(&notices->error, ui, &text);
    ui_end_measuring(ui, clip);
    double offer_height = notices->offer_label ? row + GAP : 0;
    Box box = {box_centre(area).x - width / 2, area.y + 16, width,
               fmin(text.y + 26 + row + offer_height, area.h * 0.6)};
    ui_card(ui, box, true);
    draw_round_frame(ui->canvas, box, CARD_CORNER, 2, THEME_ALERT);
    box = box_inset(box, 20, 12);
    Box heading = cut_top(&box, row);
    ui_sign_button(ui, box_inset(cut_right(&heading, ui_target(ui, 30)), 0, ui->is_compact ? 0 : 2), SIGN_CROSS,
                   BUTTON_QUIET, (Action){dismiss, notices, 0});
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_ALERT, ALIGN_LEFT}, heading, notices->error_title);
    Box foot = cut_bottom(&box, offer_height);
    cut_top(&foot, fmin(GAP, foot.h));
    if (notices->offer_label)
        ui_button(ui, cut_left(&foot, fmin(280, foot.w)), notices->offer_label, BUTTON_PLAIN, notices->offer);

    Box rest = ui_scroll_begin(ui, &notices->error_scroll, box);
    draw_error_text(&notices->error, ui, &rest);
    ui_scroll_end(ui, &notices->error_scroll, rest);
}

static void draw_toast(Notices *notices, Ui *ui, Box area) {
    if (notices->toast_until == 0) notices->toast_until = ui->now + clamp(2 + strlen(notices->toast) * 0.035, 3, 10);
    if (ui->now >= notices->toast_until) {
        notices->toast[0] = '\0';
        return;
    }
    ui_redraw_at(ui, notices->toast_until);
    double widest = fmin(560, area.w - (ui->is_compact ? 68 : 150));
    Vec size = paragraph_size(ui->canvas, PEN_STRONG, widest, notices->toast);
    Box box = {box_centre(area).x - size.x / 2 - 26, area.y + area.h - size.y - 54, size.x + 52, size.y + 20};
    if (ui->is_compact) box.y = area.y + GAP; /* where no thumb hides it */
    draw_shadow(ui->canvas, box, 10);
    draw_round_box(ui->canvas, box, 10, THEME_CARD);
    draw_disc(ui->canvas, (Vec){box.x + 19, box.y + 20}, 4.5, notices->toast_is_refusal ? THEME_ALERT : THEME_ACCENT);
    draw_paragraph(ui->canvas, PEN_STRONG, (Box){box.x + 34, box.y + 10, widest, 0}, notices->toast);
}

void notices_draw(Notices *notices, Ui *ui, Box area) {
    if (notices->has_error && !notices->error_is_told) {
        announce(ui->canvas, notices->error_title, true);
        announce(ui->canvas, notices->error.message, true);
        notices->error_is_told = true;
    }
    if (notices->toast_until == 0) announce(ui->canvas, notices->toast, notices->toast_is_refusal);
    describe_open(ui->canvas, ROLE_REGION, "Error");
    if (notices->has_error) draw_error(notices, ui, area);
    describe_close(ui->canvas);
    if (notices->toast[0]) draw_toast(notices, ui, area);
}
