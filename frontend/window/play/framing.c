/* Which part of the board shows: the first view, zooming, and keeping clear of what covers a compact window's board. */
#include "draw/value_hex.h"
#include "window/play/parts.h"

#include "private/wrap.h"

#define GLIDE_SECONDS 0.09 /* in which it goes about two thirds of the way */
#define LONGEST_FRAME 0.05

/* Hexes' radii. */
enum { SMALLEST_FIRST_HEX = 14, SMALLEST_TAPPED_HEX = 18, FINGER_HEX = 26 };

static const HmBoard *board_of(const Play *play) { return play_view(play)->board; }

bool framing_is_zoomed(const Play *play) {
    return play->camera_is_free && play->camera.radius > camera_fitting(board_of(play), play->camera.frame).radius;
}

static void look_at(Play *play, HmHex hex, double radius) {
    HmPoint centre = hm_hex_centre(board_of(play), hex);
    play->camera = (Camera){play->camera.frame, {centre.x, centre.y}, radius};
    play->camera_is_free = true;
}

/* Where the whole board would be too small to play on, a lone player starts at home. */
static void frame_first_view(Play *play) {
    bool is_compact = play->ui->is_compact;
    if (play->camera.radius >= (is_compact ? SMALLEST_TAPPED_HEX : SMALLEST_FIRST_HEX) || play->owner.is_shared ||
        play->camera_is_free || play_home_hex(play_view(play)) == HM_NO_HEX)
        return;
    play_zoom(play, 1);
    notices_toast(play->notices, is_compact ? "Drag to look around, and pinch to zoom"
                                            : "Drag to look around. Home shows the whole board");
}

/* Above and below a board that shows whole, beyond what its coordinates need. */
static double spare_height(const Play *play) {
    return fmax(0, play->layout.board.h - play->looks.extent.h * play->camera.radius - FINGER_TARGET);
}

static bool has_order_off_board(const Play *play) {
    const HmRules *rules = play_view(play)->rules;
    for (int kind = 0; kind < rules->order_count; kind++) {
        const HmOrderKind *order = &rules->orders[kind];
        if ((play->controller.kinds & kind_bit(kind)) && !order->resigns && !arg_is_on_board(hm_order_arg(order, 0)))
            return true;
    }
    return false;
}

/* A newcomer finds the drawer half open, where that leaves the board enough room or an order begins there. */
static void show_drawer_first(Play *play) {
    double half = drawer_half_height(play->layout.board.h);
    bool has_room = play->camera_is_free ? play->layout.board.h - half >= 12 * FINGER_HEX : spare_height(play) >= half;
    has_room |= play->camera_is_free && has_order_off_board(play);
    if (!play->ui->is_compact || play->ui->is_landscape || !has_room || !journal_is_new(play)) return;
    if (play->owner.task_card.height) return; /* that says what to do */
    drawer_open(&play->drawer, DRAWER_GAME);
    play->covered = play->drawer.height = half;
    play->drawer.moved_at = play->ui->now;
    if (play->camera_is_free) framing_pan(play, (Vec){0, -half / 2});
}

/* A board that shows whole moves up into its spare room, out from under what covers it. */
static void fit(Play *play) {
    play->camera = camera_framing(play->looks.extent, play->layout.board);
    double covered = play->ui->is_compact && !play->ui->is_landscape ? fmax(play->covered, play->drawer.height) : 0;
    play->camera.focus.y += fmin(covered, spare_height(play)) / 2 / play->camera.radius;
}

/* The fit of an endless board changes with its pieces, and the camera glides after it. */
static void glide_from(Play *play, Camera was) {
    Camera *camera = &play->camera;
    HmPoint near = hm_wrap_nearest(board_of(play), (HmPoint){was.focus.x, was.focus.y},
                                   (HmPoint){camera->focus.x, camera->focus.y});
    Vec from = {near.x, near.y};
    double left = exp(-fmin(play->ui->now - play->fitted_at, LONGEST_FRAME) / GLIDE_SECONDS);
    play->fitted_at = play->ui->now;
    if (vec_distance(from, camera->focus) * was.radius < 0.5 && fabs(was.radius - camera->radius) < 0.1) return;
    camera->focus = vec_lerp(camera->focus, from, left);
    camera->radius += (was.radius - camera->radius) * left;
    ui_redraw(play->ui);
}

void framing_update(Play *play) {
    if (!play->ui->is_compact) play->covered = 0;
    bool has_turned = play->ui->is_compact && play->camera.frame.w != play->layout.board.w;
    play->camera.frame = play->layout.board;
    if (has_turned) play->camera_is_free = framing_is_zoomed(play);
    Camera was = play->camera;
    if (!play->camera_is_free) fit(play);
    if (hm_board_is_endless(board_of(play)) && play->has_framed && !play->ui->preferences.reduces_motion)
        glide_from(play, was);
    if (play->has_framed) return;
    play->has_framed = true;
    frame_first_view(play);
    show_drawer_first(play);
    ui_redraw(play->ui);
}

/* As far as a camera could whose frame is only the part that is not covered. */
bool framing_pan(Play *play, Vec by) {
    Camera open = play->camera;
    double shift = play->covered / 2 / open.radius;
    open.frame.h -= play->covered;
    open.focus.y -= shift;
    Vec before = open.focus;
    camera_pan(&open, board_of(play), by);
    play->camera.focus = vec_add(open.focus, (Vec){0, shift});
    play->camera_is_free = true;
    return vec_distance(before, open.focus) > 0;
}

/* The hex that an order is about stays in sight above its card. */
void framing_cover(Play *play, double height) {
    height = clamp(height, 0, play->layout.board.h);
    if (height == play->covered) return;
    bool grows = height > play->covered;
    play->covered = height;
    ui_redraw(play->ui);
    if (!grows && !framing_is_zoomed(play)) play->camera_is_free = false;
    if (!grows || play->composer.stage == COMPOSE_IDLE || play->composer.anchor == HM_NO_HEX) return;
    if (!play->camera_is_free) fit(play);
    Box frame = play->camera.frame;
    double hidden = camera_hex_centre(&play->camera, board_of(play), play->composer.anchor).y +
                    fmin(3 * play->camera.radius, (frame.h - height) / 2) - (frame.y + frame.h - height);
    if (hidden > 0) framing_pan(play, (Vec){0, -hidden});
}

bool framing_is_too_small(const Play *play) {
    return play->ui->finger.is_in_use && !play->ui->keyboard.is_steering && play->camera.radius < SMALLEST_TAPPED_HEX;
}

void framing_zoom_for_finger(Play *play, Vec about) {
    play->camera_is_free = true;
    camera_zoom(&play->camera, board_of(play), about, FINGER_HEX / play->camera.radius);
}

void play_zoom(void *target, int direction) {
    Play *play = target;
    bool is_compact = play->ui->is_compact;
    bool is_hard_to_read = play->camera.radius < (play->camera_is_free ? 8 : is_compact ? SMALLEST_TAPPED_HEX : 15);
    play->camera_is_free = direction != 0;
    if (!play->camera_is_free) return;

    /* On a large board, the first step in goes to where the player is. */
    const double step = 1.35;
    HmHex home = direction > 0 && is_hard_to_read ? play_home_hex(play_view(play)) : HM_NO_HEX;
    if (home != HM_NO_HEX) look_at(play, home, is_compact ? FINGER_HEX / step : 16);
    bool follows_cursor = home == HM_NO_HEX && ui_board_has_focus(play->ui);
    camera_zoom(&play->camera, board_of(play), follows_cursor ? play->ui->pointer : box_centre(play->camera.frame),
                pow(step, direction));
    if (home != HM_NO_HEX) camera_settle(&play->camera, board_of(play));
}
