/* What the pointer does on the board: plot, click, pan and zoom. A finger arrives as the pointer. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include "draw/value_hex.h"

enum { CLICK_SLOP = 7 };

static bool is_own_go(const HmState *view, int seat) {
    return hm_current_phase(view)->mode == HM_MODE_IN_TURN && (hm_can_act(view) & hm_seat_bit(seat));
}

/* Whether all that is left to watch happens within the go that the player is still having. */
static bool shows_only_own_go(const Play *play) {
    const AnimationQueue *animations = play->animations;
    const HmState *now = animations->items[animations->count - 1].after;
    return is_own_go(animations->before, play->controller.seat) && is_own_go(now, play->controller.seat) &&
           hm_scalar(animations->before, HM_TURN) == hm_scalar(now, HM_TURN) &&
           hm_scalar(animations->before, HM_STEP) == hm_scalar(now, HM_STEP);
}

/* A click skips an animation. A quick player who is already on to their next order does not have to click again. */
static void click(Play *play, HmHex hex) {
    if (animations_are_playing(play->animations)) {
        bool carries_on = shows_only_own_go(play);
        animations_skip(play->animations);
        if (!carries_on) return;
        play_update(play);
    }
    if (hm_is_side_or_corner(hex)) {
        composer_click(&play->composer, hex);
        return;
    }
    if (batch_click(play, hex)) return;
    bool by_key = play->ui->keyboard.is_steering;
    bool by_taps = !play->ui->preferences.plots_by_clicks && play->plotter.stage != PLOT_IDLE;
    bool plots = (play->ui->preferences.plots_by_clicks || by_key || by_taps) && play->composer.stage == COMPOSE_IDLE;
    if (plots && (by_key || by_taps ? plotter_choose : plotter_click)(&play->plotter, hex)) return;
    if (!composer_click(&play->composer, hex)) batch_offer_far_hex(play, hex);
}

/* The origin was pressed and let go. That starts any other order that begins there, or else a finger taps out the path.
 */
static void tap_origin(Play *play, HmHex hex) {
    const HmRules *rules = play_view(play)->rules;
    Start starts[MOST_STARTS];
    if (controller_starts_at(&play->controller, composer_clickable_kinds(rules) & ~plotted_kinds(rules), hex, starts) >
        0)
        composer_click(&play->composer, hex);
    else if (play->ui->finger.is_in_use)
        plotter_click(&play->plotter, hex);
    else
        notices_toast(play->notices, "Hold the button down, and drag to where it should go");
}

static void secondary_click(Play *play, HmHex hex) {
    if (play->composer.stage != COMPOSE_IDLE)
        composer_abandon(&play->composer);
    else if (hm_is_side_or_corner(hex))
        controller_cancel_at(&play->controller, hex);
    else if (is_selecting(play))
        selector_back(&play->batches.selector);
    else if (!plotter_escape(&play->plotter) && !animations_are_playing(play->animations) &&
             !plotter_erase_at(&play->plotter, hex) && !controller_cancel_at(&play->controller, hex))
        selector_stop_at(&play->batches.selector, hex);
}

static void clear_away_news(Play *play) {
    play->notices->toast[0] = '\0';
    moments_dismiss(play);
    if (!play->is_animating) play->dice.count = 0;
}

void play_press_cursor(Play *play, bool secondary) {
    clear_away_news(play);
    (secondary ? secondary_click : click)(play, play->cursor_place);
    play->ui->rested_at = INFINITY;
}

static bool may_drag_path(const Play *play) {
    return !play->ui->preferences.plots_by_clicks && !animations_are_playing(play->animations) &&
           play->composer.stage == COMPOSE_IDLE && !is_selecting(play) && !framing_is_too_small(play);
}

/* A mouse finishes a path that the keyboard began. A finger may be tapping one out. */
static void press(Play *play, const PointerEvent *event) {
    if (!play->ui->preferences.plots_by_clicks && !event->is_finger) plotter_finish(&play->plotter);
    bool may_plot = !event->secondary && may_drag_path(play) && play->plotter.stage == PLOT_IDLE;
    play->grip = may_plot && play->aimed == play->hovered && plotter_press(&play->plotter, play->hovered) ? GRIP_PLOT
                                                                                                          : GRIP_CLICK;
    play->gripped_at = event->at;
    play->gripped = play->hovered;
    play->gripped_place = play->aimed;
    play->was_panned = false;
    clear_away_news(play);
}

/* A finger that was tapping out a path has begun to drag one. */
static bool takes_up_dragging(Play *play) {
    Start starts[MOST_STARTS];
    return may_drag_path(play) && play->plotter.stage != PLOT_IDLE &&
           controller_starts_at(&play->controller, plotted_kinds(play_view(play)->rules), play->gripped, starts) == 1 &&
           plotter_finish(&play->plotter) && plotter_press(&play->plotter, play->gripped);
}

/* A board that shows whole stays put, so that a drag from the wrong hex does not shift it, unless it wraps. */
static bool can_pan(const Play *play) {
    return framing_is_zoomed(play) || play->covered > 0 || play_view(play)->board->wrap;
}

static void drag(Play *play, const PointerEvent *event) {
    Vec moved = event->moved;
    bool has_strayed = play->grip == GRIP_CLICK && vec_distance(event->at, play->gripped_at) > CLICK_SLOP;
    if (has_strayed && takes_up_dragging(play)) {
        play->grip = GRIP_PLOT;
    } else if (has_strayed && can_pan(play)) {
        play->was_panned = true;
        play->grip = GRIP_PAN;
        moved = vec_sub(event->at, play->gripped_at);
    }
    if (play->grip == GRIP_PAN) framing_pan(play, moved);

    /* A hex counts once the pointer is well inside it, so that brushing a corner adds no step. */
    if (play->grip == GRIP_PLOT && play->hovered != HM_NO_HEX &&
        vec_distance(event->at, camera_hex_centre(&play->camera, play_view(play)->board, play->hovered)) <
            play->camera.radius * 0.8)
        plotter_drag(&play->plotter, play->hovered);
}

static void release(Play *play, const PointerEvent *event) {
    Grip grip = play->grip;
    play->grip = GRIP_NONE;
    if (event->cancelled) {
        if (grip == GRIP_PLOT) plotter_abandon(&play->plotter);
    } else if (grip == GRIP_PLOT) {
        plotter_drag(&play->plotter, play->hovered);
        if (!plotter_release(&play->plotter)) tap_origin(play, play->plotter.origin);
    } else if (grip == GRIP_CLICK && event->secondary) {
        secondary_click(play, play->aimed);
    } else if (grip == GRIP_CLICK && framing_is_too_small(play) && !animations_are_playing(play->animations)) {
        framing_zoom_for_finger(play, event->at);
    } else if (grip == GRIP_CLICK) {
        /* A drag that neither plotted nor panned is a click at each end. */
        HmPlaceId pressed = play->gripped_place, aimed = play->aimed;
        click(play, pressed);
        if (aimed != pressed && sorted_has(&play->composer.targets, aimed)) click(play, aimed);
    }
}

bool play_handle_board(void *target, const PointerEvent *event) {
    Play *play = target;
    if (!play_view(play)) return false;
    if (event->glides) return play->was_panned && framing_pan(play, event->slid);
    HmPlaceId was = play->aimed;
    HmUnit was_unit = play->hovered_unit;
    play_point(play, event->at);
    if (play->aimed != was) play->ui->rested_at = play->ui->now;
    if (batch_drag(play, event)) return true;

    switch (event->kind) {
    case POINTER_HOVER: return play->aimed != was || play->hovered_unit != was_unit;
    case POINTER_PRESS: press(play, event); break;
    case POINTER_DRAG: drag(play, event); break;
    case POINTER_RELEASE: release(play, event); break;
    case POINTER_WHEEL:
        play->camera_is_free = true;
        /* A pinch holds on to the board, even past where a drag would stop. */
        play->camera.focus = vec_sub(play->camera.focus, vec_scale(event->slid, 1 / play->camera.radius));
        camera_zoom(&play->camera, play_view(play)->board, event->at, pow(ZOOM_PER_NOTCH, event->moved.y));
        break;
    }
    return true;
}
