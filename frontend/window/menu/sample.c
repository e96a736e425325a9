/* Starts a match that is never saved, and lets easy bots take it a few turns in. */
#include "window/menu/sample.h"

#include <string.h>

enum { LAST_TURN = 6, MOST_STEPS = 40, MOST_HEXES = 5000, SEED = 1, VIEWER = 1 };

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

static HmInts list_choices(const NewGame *game) {
    HmInts choices = {0};
    int basics[] = {game->ruleset, game->players, game->cols, game->rows, game->mods.count};
    for (int i = 0; i < HM_COUNT(basics); i++) hm_ints_push(&choices, basics[i]);
    for (int i = 0; i < game->mods.count; i++) hm_ints_push(&choices, game->mods.items[i]);
    for (int field = 0; field < game->rules->field_count; field++) {
        hm_ints_push(&choices, game->settings[field].is_set);
        hm_ints_push(&choices, game->settings[field].value);
    }
    return choices;
}

static bool is_from(const Sample *sample, const HmInts *choices) {
    return choices->count == sample->choices.count &&
           (choices->count == 0 ||
            memcmp(choices->items, sample->choices.items, choices->count * sizeof *choices->items) == 0);
}

HmState *sample_view(const Sample *sample, const NewGame *game) {
    HmInts choices = list_choices(game);
    bool is_current = !sample->is_due && is_from(sample, &choices);
    hm_ints_free(&choices);
    return is_current ? sample->thumbnail.looks.view : NULL;
}

/* It waits a moment, so that the click shows first, and a run of clicks starts only one match. */
static void follow_choices(Sample *sample, const Ui *ui, const NewGame *game) {
    HmInts choices = list_choices(game);
    bool are_same = is_from(sample, &choices);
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
    sample->steps = 0;
    sample->trouble.message[0] = '\0';
    if (game->cols * game->rows > MOST_HEXES) {
        hm_refuse(&sample->trouble, "This board is too large to show here");
        return;
    }
    HmPlayerKind players[HM_MAX_SEATS];
    for (int i = 0; i < HM_MAX_SEATS; i++) players[i] = HM_BOT_EASY;
    HmSetup setup = new_game_setup(game);
    setup.seed = SEED;
    sample->thumbnail.match =
        hm_match_new(stage->host->loader, game->rules->packages, &setup, players, setup.players, &sample->trouble);
    json_decref(setup.settings);
    if (!sample->thumbnail.match) return;
    thumbnail_look(&sample->thumbnail, VIEWER);
    HmError ignored;
    if (!stage->ui->preferences.reduces_motion)
        sample->bots = hm_bot_worker_new(stage->host->unchecked_loader, stage->wake, NULL, &ignored);
}

/* The second call sets the next bot thinking. A bot that fails only ends the sample. */
static void step(Sample *sample) {
    HmMatch *match = sample->thumbnail.match;
    HmError ignored;
    int acted = HM_NOBODY, steps = sample->steps;
    bool sound = true;
    for (int call = 0; sound && call < 2; call++) {
        sound = hm_bot_worker_drive(sample->bots, match, &acted, &ignored);
        sample->steps += acted != HM_NOBODY;
    }
    if (!sound || sample->steps > steps) thumbnail_look(&sample->thumbnail, VIEWER);
    if (!sound || sample->steps >= MOST_STEPS || hm_bot_to_act(match) == HM_NOBODY ||
        hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN) > LAST_TURN)
        stop_bots(sample);
}

void sample_draw(Sample *sample, const Stage *stage, const NewGame *game, Box box) {
    Ui *ui = stage->ui;
    follow_choices(sample, ui, game);
    if (ui->now >= sample->next_step) {
        if (sample->is_due)
            start(sample, stage, game);
        else if (sample->bots)
            step(sample);
        sample->next_step = ui->now + STEP_SECONDS;
    }
    if (sample->is_due || sample->bots) ui_redraw_at(ui, sample->next_step);
    thumbnail_draw(&sample->thumbnail, ui, box, THEME_PAPER);
    if (sample->thumbnail.match) return;
    Box clip = canvas_clip(ui->canvas, box);
    draw_paragraph(ui->canvas, pen_coloured(PEN_BODY, THEME_PAPER), box_inset(box, 16, 14), sample->trouble.message);
    ui->canvas->clip = clip;
}
