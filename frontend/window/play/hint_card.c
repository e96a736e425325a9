/* The hint on screen: its card, at the foot of the sidebar, and its arrows. */
#include <stdio.h>

#include "window/play/parts.h"

enum { HEADING_HEIGHT = 30, BUTTON_HEIGHT = 36, LINE_GAP = 5, NUMBER_WIDTH = 26 };

static void draw_legs(const Hint *hint, const BoardArt *art, const HintLine *line, HmColour colour) {
    art_draw_legs(art, hint->legs + line->first_leg, line->leg_count, colour);
}

void hint_draw_arrows(const Hint *hint, const BoardArt *art) {
    HmColour colour = colour_fade(HINT_COLOUR, hint->pointed_at ? 0.3 : 1);
    for (int i = 0; i < hint->line_count; i++) draw_legs(hint, art, &hint->lines[i], colour);
    if (hint->pointed_at) draw_legs(hint, art, &hint->lines[hint->pointed_at - 1], HINT_COLOUR);
}

static void draw_line_of_plan(Play *play, Box *box, int index) {
    Ui *ui = play->ui;
    Hint *hint = &play->hint;
    const char *words = hint->words.chars + hint->lines[index].words, *why = hint->words.chars + hint->lines[index].why;
    double indent = hint->line_count > 1 ? NUMBER_WIDTH : 0;
    double height = paragraph_size(ui->canvas, PEN_BODY, box->w - indent, words).y;
    Box row =
        cut_top(box, height + (why[0] ? paragraph_size(ui->canvas, PEN_NOTE, box->w - indent, why).y : 0) + LINE_GAP);
    ui_block(ui, row);
    if (box_holds(box_intersect(row, ui->canvas->clip), ui->pointer)) {
        hint->pointed_at = index + 1;
        draw_round_box(ui->canvas, box_inset(row, -4, 0), 5, colour_fade(HINT_COLOUR, 0.25));
    }
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    cut_top(&row, LINE_GAP / 2.0);
    if (indent > 0) draw_paragraph(ui->canvas, PEN_NOTE, cut_left(&row, indent), number);
    draw_paragraph(ui->canvas, PEN_BODY, cut_top(&row, height), words);
    if (why[0]) draw_paragraph(ui->canvas, PEN_NOTE, row, why);
}

static const char *closing_words(const Hint *hint) {
    if (hint->stage == HINT_THINKING) return "Thinking…";
    if (hint->line_count == 0) return "It would give no more orders.";
    return hint->plan.ends ? "Then it would end its go." : "";
}

static void draw_plan(Play *play, Box *box) {
    if (play->hint.why.length > 0) {
        ui_paragraph(play->ui, box, pen_coloured(PEN_STRONG, THEME_ACCENT), play->hint.why.chars);
        cut_top(box, LINE_GAP);
    }
    for (int i = 0; i < play->hint.line_count; i++) draw_line_of_plan(play, box, i);
    cut_top(box, 2);
    if (closing_words(&play->hint)[0]) ui_paragraph(play->ui, box, PEN_NOTE, closing_words(&play->hint));
}

static double plan_height(Play *play, double width) {
    Box clip = ui_begin_measuring(play->ui), box = {0, 0, width, 0};
    draw_plan(play, &box);
    ui_end_measuring(play->ui, clip);
    return box.y;
}

static void draw_heading(Play *play, Box row) {
    row.w += 6;
    ui_sign_button(play->ui, play->ui->is_compact ? cut_right(&row, row.h) : box_inset(cut_right(&row, 26), 0, 2),
                   SIGN_CROSS, BUTTON_QUIET, (Action){hint_dismiss, play, 0});
    ui_hint(play->ui, "Dismiss the hint (Escape)");
    draw_text_in(play->ui->canvas, (Pen){FACE_BOLD, 15, THEME_INK, ALIGN_LEFT}, row, "What the bot would do");
}

static const char *button_label(const Play *play) {
    if (play->hint.stage == HINT_SHOWN && play->hint.line_count == 0) return "End my go";
    return play->hint.line_count > 1 ? "Give these orders" : "Give this order";
}

void hint_draw_card(Play *play, Box *sidebar) {
    Ui *ui = play->ui;
    Hint *hint = &play->hint;
    int was_pointed_at = hint->pointed_at;
    double button = hint_can_be_taken(play) ? ui_target(ui, BUTTON_HEIGHT) + GAP : 0,
           heading = ui_target(ui, HEADING_HEIGHT);
    double height = plan_height(play, sidebar->w - 32) + heading + button + 24;
    Box card = cut_bottom(sidebar, fmin(height, ui->is_landscape ? sidebar->h
                                                                 : fmax(ui->is_compact ? 190 : 150,
                                                                        sidebar->h * (ui->is_compact ? 0.4 : 0.55))));
    cut_bottom(sidebar, GAP);
    ui_card(ui, card, false);
    draw_round_frame(ui->canvas, card, CARD_CORNER, 2, colour_mix(HINT_COLOUR, THEME_INK, 0.25));

    card = box_inset(card, 16, 10);
    draw_heading(play, cut_top(&card, heading));
    if (button > 0) {
        ui_button(ui, cut_bottom(&card, button - GAP), button_label(play), BUTTON_ACCENT, (Action){hint_take, play, 0});
        ui_hint(ui, "Enter");
        cut_bottom(&card, GAP);
    }
    hint->pointed_at = 0;
    Box page = ui_scroll_begin(ui, &hint->scroll, card);
    draw_plan(play, &page);
    ui_scroll_end(ui, &hint->scroll, page);
    if (hint->pointed_at != was_pointed_at) ui_redraw(ui); /* the board has been drawn already */
}
