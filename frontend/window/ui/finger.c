/* Taps, long presses, drags and flings. */
#include "window/ui/ui.h"

#define HOLD_SECONDS 0.45
#define SAMPLE_SECONDS 0.008 /* events that come closer together than this are timed as one */
#define PAUSE_SECONDS 0.1    /* before lifting, which makes it no fling */
#define GLIDE_SECONDS 0.325  /* in which a glide slows to about a third */

enum { SLOWEST_GLIDE = 40, FASTEST_GLIDE = 5000, CAUGHT_GLIDE = 150 };

static double speed_of(const Finger *finger) { return hypot(finger->speed.x, finger->speed.y); }

void ui_allow_glide(Ui *ui) {
    if (ui->hotspot_count > 0) ui->hotspots[ui->hotspot_count - 1].glides = true;
}

/* The pointer has gone, but not by moving, so a double tap is still told from two taps. */
static void lift(Ui *ui, FingerStage stage) {
    ui->finger.stage = stage;
    ui->pointer = (Vec){-1, -1};
    ui->hovered = (Hotspot){0};
    ui_redraw(ui);
}

/* A finger that stops a list does not also press what is under it. */
void ui_finger_down(Ui *ui, Vec at) {
    bool catches = ui->finger.stage == FINGER_GLIDING && speed_of(&ui->finger) > CAUGHT_GLIDE &&
                   box_holds(ui->pressed.box, at) && ui->pressed.list.handler;
    ui->finger = (Finger){true, FINGER_PRESSING, .down_at = at, .since = ui->now};
    ui_pointer_move(ui, at);
    ui->rested_at = INFINITY;
    if (catches)
        ui->is_pressed = true;
    else
        ui_pointer_press(ui, false);
    ui_redraw_at(ui, ui->now + HOLD_SECONDS);
}

static void start_dragging(Ui *ui, Vec at) {
    Finger *finger = &ui->finger;
    if (finger->stage == FINGER_HOLDING) ui_pointer_press(ui, false);
    finger->stage = FINGER_DRAGGING;
    Vec way = vec_sub(at, finger->down_at);
    bool slides_own_way = ui->pressed.handler && fabs(way.x) > fabs(way.y);
    if (!slides_own_way) ui_pointer_drag_list(ui);
}

static void note_speed(Finger *finger, Vec moved, double now) {
    finger->unsampled = vec_add(finger->unsampled, moved);
    double seconds = now - finger->since;
    if (seconds < SAMPLE_SECONDS) return;
    finger->speed = vec_lerp(finger->speed, vec_scale(finger->unsampled, 1 / seconds), 0.7);
    if (speed_of(finger) > FASTEST_GLIDE) finger->speed = vec_scale(finger->speed, FASTEST_GLIDE / speed_of(finger));
    finger->unsampled = (Vec){0, 0};
    finger->since = now;
}

void ui_finger_move(Ui *ui, Vec at) {
    Finger *finger = &ui->finger;
    bool is_still = finger->stage == FINGER_PRESSING || finger->stage == FINGER_HOLDING;
    if (is_still && vec_distance(at, finger->down_at) > FINGER_SLOP) start_dragging(ui, at);
    if (finger->stage != FINGER_DRAGGING) return;
    note_speed(finger, vec_sub(at, ui->pointer), ui->now);
    ui_pointer_move(ui, at);
}

void ui_finger_up(Ui *ui, Vec at) {
    Finger *finger = &ui->finger;
    bool flings = finger->stage == FINGER_DRAGGING && ui->is_pressed && ui->pressed.glides &&
                  ui->now < finger->since + PAUSE_SECONDS && !ui->preferences.reduces_motion;
    if (vec_distance(at, ui->pointer) > 0) ui_finger_move(ui, at);
    bool was_slow_tap = finger->stage == FINGER_HOLDING && !finger->has_told && ui->hovered.action.run;
    if (was_slow_tap) ui_pointer_press(ui, false);
    bool asks = finger->stage == FINGER_PRESSING && ui->is_pressed && !ui->pressed.action.run && !ui->pressed.handler;
    ui_pointer_release(ui, false);
    finger->since = ui->now;
    if (asks)
        finger->stage = FINGER_ASKING;
    else
        lift(ui, flings ? FINGER_GLIDING : FINGER_LIFTED);
}

bool ui_finger_is_down(const Ui *ui) {
    FingerStage stage = ui->finger.stage;
    return stage == FINGER_PRESSING || stage == FINGER_HOLDING || stage == FINGER_DRAGGING;
}

void ui_finger_cancel(Ui *ui) {
    ui_pointer_cancel(ui);
    lift(ui, FINGER_LIFTED);
}

static void glide(Ui *ui) {
    Finger *finger = &ui->finger;
    if (ui->now <= finger->since) {
        ui_redraw(ui);
        return;
    }
    double left = exp((finger->since - ui->now) / GLIDE_SECONDS);
    PointerEvent event = {POINTER_WHEEL, box_centre(ui->pressed.box), .box = ui->pressed.box,
                          .slid = vec_scale(finger->speed, GLIDE_SECONDS * (1 - left)), .glides = true};
    finger->speed = vec_scale(finger->speed, left);
    finger->since = ui->now;
    if (ui->pressed.handler && ui->pressed.handler(ui->pressed.action.target, &event) &&
        speed_of(finger) > SLOWEST_GLIDE)
        ui_redraw(ui);
    else
        finger->stage = FINGER_LIFTED;
}

/* A text input keeps its press, since that is where the system offers to paste. Holding begins a frame after it is
 * due: on a slow device, the lift that ended a quick tap may still be waiting its turn. */
void finger_begin_frame(Ui *ui) {
    Finger *finger = &ui->finger;
    if (finger->stage == FINGER_GLIDING) glide(ui);
    if (finger->stage != FINGER_PRESSING || ui->focus) return;
    if (ui->now < finger->since + HOLD_SECONDS) {
        ui_redraw_at(ui, finger->since + HOLD_SECONDS);
        return;
    }
    if (finger->is_due) {
        ui_pointer_cancel(ui);
        finger->stage = FINGER_HOLDING;
    }
    finger->is_due = true;
    ui_redraw(ui);
}
