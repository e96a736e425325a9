/* Starts a match that is never saved, and lets easy bots take it a few turns in. */
#include "window/menu/sample.h"

enum { MOST_HEXES = 5000 };

#define STEP_SECONDS 0.15

static void stop_bots(Sample *sample) {
    hm_bot_worker_free(sample->bots);
    sample->bots = NULL;
}

void sample_free(Sample *sample) {
    stop_bots(sample);
    thumbnail_free(&sample->thumbnail);
    hm_ints_free(&sample->choices);
    *sample = (Sample){0};
}

HmState *sample_view(const Sample *sample, const NewGame *game) {
    HmInts choices = new_game_list_choices(game);
    bool is_current = !sample->is_due && new_game_choices_equal(&sample->choices, &choices);
    hm_ints_free(&choices);
    return is_current ? sample->thumbnail.looks.view : NULL;
}

/* It waits a moment, so that the click shows first, and a run of clicks starts only one match. */
static void follow_choices(Sample *sample, const Ui *ui, const NewGame *game) {
    HmInts choices = new_game_list_choices(game);
    bool are_same = new_game_choices_equal(&sample->choices, &choices);
    hm_ints_free(&sample->choices);
    sample->choices = choices;
    if (are_same) return;
    sample->is_due = true;
    sample->next_step = ui->now + STEP_SECONDS;
}

static void start(Sample *sample, const Stage *stage, const NewGame *game) {
    stop_bots(sample);
    thumbnail_free(&sample->thumbnail);
    sample->is_due = false;
    sample->trouble.message[0] = '\0';
    if (game->cols * game->rows > MOST_HEXES) {
        hm_refuse(&sample->trouble, "This board is too large to show here");
        return;
    }
    HmSetup setup = new_game_setup(game);
    bool has_started =
        thumbnail_start(&sample->thumbnail, stage->host->bot_loader, game->rules->packages, setup, &sample->trouble);
    json_decref(setup.settings);
    if (!has_started) return;
    HmError ignored;
    if (!stage->ui->preferences.reduces_motion)
        sample->bots = hm_bot_worker_new(stage->host->bot_loader, stage->wake, NULL, &ignored);
}

void sample_draw(Sample *sample, const Stage *stage, const NewGame *game, Box box) {
    Ui *ui = stage->ui;
    follow_choices(sample, ui, game);
    if (ui->now >= sample->next_step) {
        if (sample->is_due)
            start(sample, stage, game);
        else if (sample->bots && !thumbnail_play(&sample->thumbnail, sample->bots))
            stop_bots(sample);
        sample->next_step = ui->now + STEP_SECONDS;
    }
    if (sample->is_due || sample->bots) ui_redraw_at(ui, sample->next_step);
    thumbnail_draw(&sample->thumbnail, ui, box, THEME_PAPER);
    if (sample->thumbnail.match) return;
    Box clip = canvas_clip(ui->canvas, box);
    draw_paragraph(ui->canvas, pen_coloured(PEN_BODY, THEME_PAPER), box_inset(box, 16, 14), sample->trouble.message);
    ui->canvas->clip = clip;
}
