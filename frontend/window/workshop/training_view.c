/* Draws the training's dock: its choices or its progress, the strength curve, and the findings. */
#include <inttypes.h>
#include <stdio.h>

#include "window/workshop/parts.h"

enum { CURVE_HEIGHT = 130, AXIS_WIDTH = 46, AXIS_HEIGHT = 18, BAR_HEIGHT = 8, LENGTHS = 3 };

int training_minutes(int length) { return (const int[LENGTHS]){2, 10, 60}[length]; }

static void choose_length(void *target, int length) { ((Training *)target)->length = length; }

static void toggle_afresh(void *target, int unused) {
    (void)unused;
    Training *training = target;
    training->starts_afresh = !training->starts_afresh;
}

static void say(Ui *ui, Box *rest, Pen pen, HmText *text) {
    ui_paragraph(ui, rest, pen, hm_text_string(text));
    hm_text_free(text);
}

static void draw_choices(Workshop *workshop, Box *rest) {
    Training *training = &workshop->training;
    Ui *ui = workshop->ui;
    char texts[LENGTHS][24];
    const char *labels[LENGTHS];
    for (int i = 0; i < LENGTHS; i++) {
        (void)snprintf(texts[i], sizeof texts[i], "%d minutes", training_minutes(i));
        labels[i] = texts[i];
    }
    ui_segments(ui, cut_top(rest, ui_target(ui, 34)), labels, LENGTHS, training->length,
                (Action){choose_length, training, 0});
    cut_top(rest, GAP);
    Box row = cut_top(rest, ui_target(ui, 34));
    ui_button(ui, cut_right(&row, 130), "Train", BUTTON_ACCENT, (Action){training_start, workshop, 0});
    ui_checkbox(ui, cut_left(&row, 180), "Start from nothing", training->starts_afresh,
                (Action){toggle_afresh, training, 0});
    ui_hint(ui, "Otherwise they go on from what they have learnt before");
}

static void draw_progress(Workshop *workshop, Box *rest) {
    const HmTrainerStatus *status = &workshop->training.status;
    Ui *ui = workshop->ui;
    Box row = cut_top(rest, ui_target(ui, 34));
    bool can_stop = status->stage < HM_TRAINER_FINISHING;
    ui_button(ui, cut_right(&row, 130), "Stop", BUTTON_PLAIN,
              action_if(can_stop, (Action){training_stop, workshop, 0}));
    ui_hint(ui, "The bots keep what they have learnt so far");
    int left = (int)ceil(60.0 * training_minutes(workshop->training.length) * (1 - status->share));
    char text[48];
    (void)snprintf(text, sizeof text, "Training: %d:%02d left", left / 60, left % 60);
    draw_text_in(ui->canvas, PEN_STRONG, row,
                 status->stage == HM_TRAINER_PLAYING ? text
                 : can_stop                          ? "Getting ready"
                                                     : "Finding what matters");
    cut_top(rest, GAP);
    Box bar = cut_top(rest, BAR_HEIGHT);
    draw_round_box(ui->canvas, bar, BAR_HEIGHT / 2.0, THEME_WELL);
    bar.w = fmax(BAR_HEIGHT, bar.w * status->share);
    draw_round_box(ui->canvas, bar, BAR_HEIGHT / 2.0, THEME_ACCENT);
}

static void draw_figure(Canvas *canvas, Box box, Align align, int64_t figure, const char *unit) {
    char text[48];
    (void)snprintf(text, sizeof text, "%" PRId64 "%s", figure, unit);
    draw_text_in(canvas, (Pen){FACE_REGULAR, 11, THEME_INK_SOFT, align}, box, text);
}

static void draw_strength_curve(Canvas *canvas, Box box, const HmCurve *curve) {
    const HmCurvePoint *first = curve->points, *last = first + curve->count - 1;
    int least = 0, most = 0;
    hm_curve_range(curve, &least, &most);
    Box ratings = cut_left(&box, AXIS_WIDTH), games = cut_bottom(&box, AXIS_HEIGHT);
    cut_right(&ratings, GAP);
    cut_bottom(&ratings, AXIS_HEIGHT);
    draw_figure(canvas, cut_top(&ratings, AXIS_HEIGHT), ALIGN_RIGHT, most, "");
    draw_figure(canvas, cut_bottom(&ratings, AXIS_HEIGHT), ALIGN_RIGHT, least, "");
    draw_figure(canvas, games, ALIGN_LEFT, first->games, "");
    draw_figure(canvas, games, ALIGN_RIGHT, last->games, " games");
    draw_round_box(canvas, box, CORNER, THEME_PAPER);
    box = box_inset(box, GAP, GAP);
    canvas_block(canvas, (Box){box.x, round(box.y + box.h * most / (most - least)), box.w, 1}, THEME_RULE);
    Vec before = {0};
    for (const HmCurvePoint *point = first; point <= last; point++) {
        Vec at = {box.x + box.w * (double)(point->games - first->games) / (double)(last->games - first->games),
                  box.y + box.h * (most - point->rating) / (most - least)};
        if (point > first) draw_line(canvas, before, at, 2, THEME_ACCENT);
        before = at;
    }
}

static void draw_strength(Ui *ui, Box *rest, const HmTrainerStatus *status) {
    const HmTrainingProgress *progress = &status->progress;
    HmText text = {0};
    int64_t games = progress->earlier_games + progress->games;
    hm_text_format(&text, "Rating %+ld after %" PRId64 " game%s", lround(progress->rating), games,
                   games == 1 ? "" : "s");
    say(ui, rest, PEN_STRONG, &text);
    ui_paragraph(ui, rest, PEN_NOTE, "Elo over an untrained bot, both without search.");
    cut_top(rest, GAP);
    if (status->curve.count > 1) draw_strength_curve(ui->canvas, cut_top(rest, CURVE_HEIGHT), &status->curve);
    if (!progress->dropped_games) return;
    hm_text_format(&text, "%" PRId64 " of the games failed. The first: %s", progress->dropped_games,
                   progress->first_failure.message);
    say(ui, rest, pen_coloured(PEN_NOTE, THEME_ALERT), &text);
}

static void draw_report(Ui *ui, Box *rest, const Training *training) {
    const json_t *findings = json_object_get(training->report, "findings");
    HmText text = {0};
    cut_top(rest, GAP);
    if (json_array_size(findings))
        ui_paragraph(ui, rest, (Pen){FACE_BOLD, 14, THEME_ACCENT, ALIGN_LEFT}, "What they found");
    if (json_array_size(findings) && training->status.progress.rating < HM_LEAST_TELLING_RATING)
        ui_paragraph(ui, rest, PEN_NOTE, "They have learnt little, so much of this is chance.");
    for (size_t i = 0; i < json_array_size(findings); i++)
        hm_text_format(&text, "%s\n", json_string_value(json_array_get(findings, i)));
    Box list = *rest;
    reloading_draw_notes(ui, &list, hm_text_string(&text));
    cut_top(rest, list.y - rest->y + GAP);
    hm_text_clear(&text);
    hm_text_format(&text, "%s the mod %s, which the menu offers for new games too. It is in %s.",
                   training->is_in_use ? "This game's bots use" : "This game could not take",
                   json_string_value(json_object_get(training->report, "mod")),
                   json_string_value(json_object_get(training->report, "folder")));
    say(ui, rest, PEN_NOTE, &text);
}

void training_draw(Workshop *workshop, Box box) {
    Training *training = &workshop->training;
    Ui *ui = workshop->ui;
    ui_block(ui, box);
    canvas_block(ui->canvas, box, THEME_CARD);
    canvas_block(ui->canvas, (Box){box.x, box.y, 1, box.h}, THEME_RULE);
    describe_open(ui->canvas, ROLE_REGION, "Train the bots");
    box = box_inset(box, 16, 12);
    Box heading = cut_top(&box, ui_target(ui, 32));
    heading.w += 8;
    ui_sign_button(ui, cut_right(&heading, heading.h), SIGN_CROSS, BUTTON_QUIET,
                   (Action){training_toggle, workshop, 0});
    ui_hint(ui, training->trainer ? "Close (F9)\nThe training goes on" : "Close (F9)");
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, heading, "Train the bots");
    describe_role(ui->canvas, ROLE_HEADING, 0);
    cut_top(&box, GAP);
    (training->trainer ? draw_progress : draw_choices)(workshop, &box);
    cut_top(&box, 2 * GAP);

    Box rest = ui_scroll_begin(ui, &training->scroll, box);
    if (training->failure.length)
        ui_paragraph(ui, &rest, pen_coloured(PEN_BODY, THEME_ALERT), training->failure.chars);
    else if (training->status.stage > HM_TRAINER_PREPARING)
        draw_strength(ui, &rest, &training->status);
    else
        ui_paragraph(ui, &rest, PEN_NOTE,
                     "The bots play this set-up against themselves, while you go on with your game. Then they play by "
                     "what they have learnt, in place of any help from the rules, and say what they found to matter.");
    if (training->report) draw_report(ui, &rest, training);
    ui_scroll_end(ui, &training->scroll, rest);
    describe_close(ui->canvas);
}
