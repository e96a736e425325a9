/* Moves the camera to the action, and back. */
#include "window/play/parts.h"

#include "private/wrap.h"

#define GLIDE_SECONDS 0.35
#define YIELD_SECONDS 5.0 /* to a spectator, or to a player who looks around while nothing happens */

static Vec board_point(const Play *play, HmHex hex) {
    const HmBoard *board = play_view(play)->board;
    HmPoint centre =
        hm_wrap_nearest(board, hm_hex_centre(board, hex), (HmPoint){play->camera.focus.x, play->camera.focus.y});
    return (Vec){centre.x, centre.y};
}

static bool has_goes(const Play *play) {
    return play->controller.seat != HM_PUBLIC && !hm_is_out(play_view(play), play->controller.seat);
}

static void note_camera(Play *play) {
    play->follow.left_focus = play->camera.focus;
    play->follow.left_radius = play->camera.radius;
}

static void yield_to_player(Play *play) {
    Follow *follow = &play->follow;
    bool has_moved =
        vec_distance(play->camera.focus, follow->left_focus) > 0 || play->camera.radius != follow->left_radius;
    bool is_known = follow->left_radius > 0;
    note_camera(play);
    if (!is_known || (!has_moved && play->grip != GRIP_PAN)) return;
    bool overrules = has_goes(play) && (play->is_animating || follow->is_away);
    follow->yields_until = fmax(follow->yields_until, overrules ? INFINITY : play->ui->now + YIELD_SECONDS);
    follow->is_gliding = follow->is_away = false;
}

/* Says how long that takes. */
static double glide_to(Play *play, Vec focus) {
    Follow *follow = &play->follow;
    follow->is_gliding = true;
    follow->from = play->camera.focus;
    follow->to = focus;
    double seconds = play->ui->preferences.reduces_motion ? 0 : GLIDE_SECONDS;
    follow->started = play->ui->now + seconds - GLIDE_SECONDS;
    return seconds;
}

/* The place most worth seeing so far. */
typedef struct {
    HmHex hex;
    int weight;
    double distance;
    bool is_in_sight;
} Scene;

/* Battles come before moves, and what touches the player before what does not. Of equals, the nearest. */
static void consider(const Play *play, Scene *best, HmHex hex, bool is_battle) {
    const HmState *view = play_view(play);
    if (!hm_board_has(view->board, hex)) return;
    Box open = play->camera.frame;
    cut_bottom(&open, play->covered);
    double margin = fmin(1.5 * play->camera.radius, fmin(open.w, open.h) / 4);
    Vec at = camera_hex_centre(&play->camera, view->board, hex);
    bool is_own = has_goes(play) && hm_get(view, view->rules->cell_owner, hex) == play->controller.seat;
    Scene scene = {hex, 1 + 2 * is_battle + is_own, vec_distance(at, box_centre(open)),
                   box_holds(box_inset(open, margin, margin), at)};
    if (scene.weight > best->weight ||
        (scene.weight == best->weight && !best->is_in_sight && (scene.is_in_sight || scene.distance < best->distance)))
        *best = scene;
}

static Scene choose_scene(const Play *play) {
    const Animation *animation = &play->animations->items[0];
    Scene best = {.hex = HM_NO_HEX};
    for (const Cue *cue = animation->cues; cue < animation->cues + animation->cue_count; cue++)
        consider(play, &best, cue->at, cue->kind == CUE_BATTLE);
    for (int i = 0; i < play->playback.gliding.count; i++)
        consider(play, &best, hm_unit_hex(animation->after, play->playback.gliding.items[i]), false);
    return best;
}

static bool is_own_go(const Play *play) {
    const HmState *view = play_view(play);
    return hm_current_phase(view)->mode == HM_MODE_IN_TURN && (hm_can_act(view) & hm_seat_bit(play->controller.seat));
}

double follow_animation(Play *play) {
    Follow *follow = &play->follow;
    yield_to_player(play);
    if (!play->ui->preferences.follows_action || !framing_is_zoomed(play) || play->ui->now < follow->yields_until ||
        play->ui->is_pressed || play->ui->is_panning || is_own_go(play))
        return 0;
    Scene scene = choose_scene(play);
    if (scene.hex == HM_NO_HEX || scene.is_in_sight) return 0;
    if (!follow->is_away && !follow->is_gliding) follow->home = play->camera.focus;
    follow->is_away = true;
    Camera there = play->camera;
    there.frame.h -= play->covered;
    there.focus = board_point(play, scene.hex);
    camera_settle(&there, play_view(play)->board);
    return glide_to(play, vec_add(there.focus, (Vec){0, play->covered / 2 / there.radius}));
}

/* The board stays put under a press. */
void follow_update(Play *play) {
    Follow *follow = &play->follow;
    yield_to_player(play);
    if (play->go.can_act && !play->is_animating) {
        if (follow->is_away) glide_to(play, follow->home);
        follow->is_away = false;
        follow->yields_until = 0;
    }
    if (play->grip != GRIP_NONE || !play->camera_is_free) follow->is_gliding = false;
    if (!follow->is_gliding) return;
    double share = clamp((play->ui->now - follow->started) / GLIDE_SECONDS, 0, 1);
    follow->is_gliding = share < 0.999;
    play->camera.focus =
        follow->is_gliding ? vec_lerp(follow->from, follow->to, share * share * (3 - 2 * share)) : follow->to;
    note_camera(play);
    ui_redraw(play->ui);
}

void follow_toggle(Play *play) {
    bool *follows = &play->ui->preferences.follows_action;
    *follows = !*follows;
    play->follow = (Follow){0};
    notices_toast(play->notices, *follows ? "The view follows the action" : "The view stays where you put it");
}
