/* The task card above the board: a lesson's step, or the goal and the turns that are left. */
#include "window/challenge/parts.h"
#include "window/ui/touch_words.h"

enum { PADDING = 14, HEADING_HEIGHT = 30, WIDEST_TEXT = 1000 };

static Pen text_pen(const Ui *ui) {
    return (Pen){FACE_MEDIUM, ui->is_landscape ? 14 : ui->is_compact ? 15 : 17, THEME_INK, ALIGN_LEFT};
}

static void write_goal(const Challenge *challenge, int turn, HmText *text) {
    const HmStart *start = challenge_start(challenge);
    int left = start->turns - turn + 1;
    hm_text_format(text, "%s%s", start->sort == HM_LESSON ? "Over to you. " : "Goal: ", start->goal);
    if (start->turns > 0 && left > 0) hm_text_format(text, " · %d turn%s left", left, left == 1 ? "" : "s");
}

/* A step's words, or with NULL the goal's. */
static void write_task(const Challenge *challenge, const HmLessonStep *step, int turn, HmText *text) {
    if (step)
        hm_text_add(text, step->text);
    else
        write_goal(challenge, turn, text);
    touch_words_text(challenge->stage->ui, text);
}

/* Cuts those from the top of the box, and a challenge's own text. */
static void draw_words(const Challenge *challenge, const HmLessonStep *step, int turn, Box *box) {
    Ui *ui = challenge->stage->ui;
    const HmStart *start = challenge_start(challenge);
    HmText text = {0};
    write_task(challenge, step, turn, &text);
    ui_paragraph(ui, box, text_pen(ui), hm_text_string(&text));
    hm_text_clear(&text);
    if (start->sort == HM_CHALLENGE) hm_text_add(&text, start->text);
    touch_words_text(ui, &text);
    if (text.length > 0) ui_paragraph(ui, box, pen_coloured(PEN_BODY, THEME_INK_SOFT), hm_text_string(&text));
    hm_text_free(&text);
}

static double text_width_in(double width) { return fmin(WIDEST_TEXT, width - 2 * PADDING); }

/* Enough for the longest step, so that the board stays put. */
double task_card_height(void *target, double width) {
    const Challenge *challenge = target;
    const HmStart *start = challenge_start(challenge);
    Ui *ui = challenge->stage->ui;
    double most = 0;
    Box clip = ui_begin_measuring(ui);
    for (int i = 0; i <= start->step_count; i++) {
        Box box = {.w = text_width_in(width)};
        draw_words(challenge, i < start->step_count ? &start->steps[i] : NULL, 1, &box);
        most = fmax(most, box.y);
    }
    ui_end_measuring(ui, clip);
    return ceil(most) + ui_target(ui, HEADING_HEIGHT) + (ui->is_compact ? 10 : 20);
}

static void draw_tool(Ui *ui, Box *row, const char *label, Action action, const char *hint) {
    ui_button(ui, cut_right(row, ui_target(ui, ui_button_width(ui, label))), label, BUTTON_QUIET, action);
    ui_hint(ui, hint);
}

static void write_title(const Challenge *challenge, HmText *title) {
    const HmStart *start = challenge_start(challenge);
    if (start->sort == HM_SCENARIO)
        hm_text_format(title, "Scenario %d of %d · ", start->number, start->of);
    else if (challenge_step(challenge))
        hm_text_format(title, "%d of %d · ", challenge->step + 1, start->step_count);
    hm_text_add(title, start->name);
}

static void draw_heading(Challenge *challenge, Box row) {
    Ui *ui = challenge->stage->ui;
    row.w += PADDING / 2.0;
    if (challenge_start(challenge)->sort == HM_LESSON) {
        draw_tool(ui, &row, "Skip", (Action){challenge_play_real_game, challenge, 0},
                  "Leave the lesson, and play a real game");
    }
    draw_tool(ui, &row, "Restart", (Action){challenge_try_again, challenge, 0}, "Start this again");
    HmText title = {0};
    write_title(challenge, &title);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 13, THEME_ACCENT, ALIGN_LEFT}, row, hm_text_string(&title));
    hm_text_free(&title);
}

/* With the lit hexes by name, for those who cannot see them. */
static void read_out(const Challenge *challenge) {
    Canvas *canvas = challenge->stage->ui->canvas;
    HmText text = {0};
    HmInts hexes = {0};
    write_task(challenge, challenge_step(challenge), challenge->turn, &text);
    lit_hexes_list(challenge, &hexes);
    for (int i = 0; i < hexes.count; i++)
        hm_text_format(&text, "%s %s",
                       i ? "," : "\nLit:", hm_hex_name(challenge->play->looks.view->board, hexes.items[i]).text);
    announce(canvas, hm_text_string(&text), false);
    hm_ints_free(&hexes);
    hm_text_free(&text);
}

/* The large button is where the player's next press is. */
static void draw_at_end_button(Challenge *challenge) {
    Ui *ui = challenge->stage->ui;
    Box button = challenge->play->layout.end_button;
    if (challenge_is_reading(challenge)) {
        ui_button(ui, button, "Continue", BUTTON_ACCENT, (Action){challenge_continue, challenge, 0});
        ui_hint(ui, "Enter");
    } else if (challenge->is_current && !challenge->outcome_at && hm_lesson_wants_end(challenge->run)) {
        draw_round_frame(ui->canvas, box_inset(button, -4, -4), CORNER + 4, 4,
                         colour_mix(HINT_COLOUR, THEME_INK, 0.15));
    }
}

void task_card_draw(Challenge *challenge) {
    Ui *ui = challenge->stage->ui;
    Box card = challenge->play->layout.task_card;
    static const char *const names[HM_START_SORTS] = {
        [HM_LESSON] = "Lesson", [HM_CHALLENGE] = "Challenge", [HM_SCENARIO] = "Scenario"};
    describe_open(ui->canvas, ROLE_REGION, names[challenge_start(challenge)->sort]);
    if (ui->is_compact) {
        canvas_block(ui->canvas, card, THEME_CARD);
        ui_block(ui, card);
    } else {
        ui_card(ui, card, false);
        draw_round_frame(ui->canvas, card, CARD_CORNER, 2, THEME_ACCENT);
        cut_top(&card, 8);
    }
    double width = text_width_in(card.w);
    card = box_inset(card, PADDING, 0);
    draw_heading(challenge, cut_top(&card, ui_target(ui, HEADING_HEIGHT)));
    Box page = ui_scroll_begin(ui, &challenge->scroll, cut_left(&card, width));
    draw_words(challenge, challenge_step(challenge), challenge->turn, &page);
    ui_scroll_end(ui, &challenge->scroll, page);
    describe_close(ui->canvas);
    draw_at_end_button(challenge);
    if (challenge->is_news) read_out(challenge);
}
