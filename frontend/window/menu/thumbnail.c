/* Has bots play a match's opening, and draws its board without coordinates or highlights. */
#include "window/menu/thumbnail.h"

#include "draw/board_art.h"
#include "hexmoot/seat.h"
#include "hexmoot/units.h"
#include "private/rules.h"
#include "window/ui/widgets.h"

enum { MOST_HEXES = 20000, MOST_PLAYED_HEXES = 5000, LAST_TURN = 8, MOST_STEPS = 32, SEED = 1, VIEWER = 1 };

#define CLOSE_UP_ROWS 7.5

bool thumbnail_start(Thumbnail *thumbnail, HmLoader loader, HmPackageSet *packages, HmSetup setup, HmError *error) {
    HmPlayerKind players[HM_MAX_SEATS];
    for (int i = 0; i < HM_MAX_SEATS; i++) players[i] = HM_BOT_EASY;
    if (!setup.seed) setup.seed = SEED;
    thumbnail_free(thumbnail);
    thumbnail->match =
        hm_match_new(loader, packages, &setup, players, setup.players ? setup.players : HM_MAX_SEATS, error);
    if (!thumbnail->match) return false;
    hm_private_rules(hm_match_rules(thumbnail->match))->is_played_by_pointing = true; /* whatever the loader */
    thumbnail_look(thumbnail, VIEWER);
    return true;
}

bool thumbnail_show_start(Thumbnail *thumbnail, const HmHost *host, HmLoader loader, HmStarts *starts,
                          const HmStart *start, HmError *error) {
    HmNewGame game = {.packages = hm_package_set_retain(starts->packages)};
    thumbnail_free(thumbnail);
    bool ok = (!start || hm_new_game_from_start(host, starts, start, &game, error)) &&
              thumbnail_start(thumbnail, loader, game.packages, game.setup, error);
    if (ok && start && start->sort != HM_PRESET) thumbnail_look(thumbnail, start->seat);
    hm_new_game_free(&game);
    return ok;
}

static bool wants_steps(const Thumbnail *thumbnail) {
    const HmState *state = hm_game_state(hm_match_game(thumbnail->match));
    return state->board->size <= MOST_PLAYED_HEXES && thumbnail->steps < MOST_STEPS &&
           hm_scalar(state, HM_TURN) <= LAST_TURN && hm_bot_to_act(thumbnail->match) != HM_NOBODY;
}

/* After a step, a second call sets the next bot thinking. */
bool thumbnail_play(Thumbnail *thumbnail, HmBotWorker *bots) {
    HmError ignored;
    for (int acted = VIEWER; acted != HM_NOBODY;) {
        if (!wants_steps(thumbnail)) return false;
        bool is_sound = hm_bot_worker_drive(bots, thumbnail->match, &acted, &ignored);
        if (!is_sound || acted != HM_NOBODY) thumbnail_look(thumbnail, VIEWER);
        if (!is_sound) return false;
        thumbnail->steps += acted != HM_NOBODY;
    }
    return true;
}

void thumbnail_look(Thumbnail *thumbnail, int viewer) {
    HmError ignored;
    HmState *view = hm_seat_view(hm_match_seat(thumbnail->match, viewer), &ignored);
    if (view)
        looks_show(&thumbnail->looks, view);
    else
        looks_free(&thumbnail->looks);
}

void thumbnail_free(Thumbnail *thumbnail) {
    looks_free(&thumbnail->looks);
    if (thumbnail->match) hm_match_free(thumbnail->match);
    *thumbnail = (Thumbnail){0};
}

/* Of the units on the board, or else `otherwise`. */
static Vec mean_place(const HmState *view, const Camera *whole, Vec otherwise) {
    Vec sum = {0};
    int count = 0;
    for (int slot = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(view, slot);
        if (!unit || hm_unit_hex(view, unit) == HM_NO_HEX) continue;
        sum = vec_add(sum, camera_hex_centre(whole, view->board, hm_unit_hex(view, unit)));
        count++;
    }
    return count ? vec_scale(sum, 1.0 / count) : otherwise;
}

static Camera close_up(const HmState *view, Camera camera) {
    Vec middle = box_centre(camera.frame), offset = vec_sub(mean_place(view, &camera, middle), middle);
    camera.focus = vec_add(camera.focus, vec_scale(offset, 1 / camera.radius));
    double nearer = camera.frame.h / (CLOSE_UP_ROWS * sqrt(3));
    if (nearer <= camera.radius) return camera_within(board_extent(view->board), camera.frame, (Vec){8, 8});
    camera.radius = nearer;
    camera_settle(&camera, view->board);
    return camera;
}

void thumbnail_draw(Thumbnail *thumbnail, Ui *ui, Box box, HmColour surround) {
    Canvas *canvas = ui->canvas;
    Box clip = canvas_clip(canvas, box);
    canvas_block(canvas, box, THEME_TABLE);
    const HmState *view = thumbnail->looks.view;
    if (view && view->board->size <= MOST_HEXES && !thumbnail->looks.failed && canvas->clip.h > 0) {
        Camera camera = camera_within(thumbnail->looks.extent, box, (Vec){box.h * 0.05, box.h * 0.05});
        if (thumbnail->is_close_up && !hm_board_is_endless(view->board)) camera = close_up(view, camera);
        BoardArt art = {.canvas = canvas, .camera = &camera, .looks = &thumbnail->looks};
        looks_suit(&thumbnail->looks, ui->preferences.vision);
        art_draw_ground(&art);
        art_draw_units(&art);
    }
    draw_corner_masks(canvas, box, fmin(CARD_CORNER, box.h / 12), surround);
    canvas->clip = clip;
}
