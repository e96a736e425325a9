/* Follows the mouse and the fingers. */
#include "window/pointing.h"

enum { CLOSEST_FINGERS = 8 };

static int find_finger(const Pointing *pointing, int64_t id) {
    int index = pointing->count - 1;
    while (index >= 0 && pointing->fingers[index].id != id) index--;
    return index;
}

/* The second finger takes back what the first had begun. */
static void put_down(Pointing *pointing, Ui *ui, int64_t id, Vec at) {
    if (pointing->count == 2) return;
    pointing->fingers[pointing->count].id = id;
    pointing->fingers[pointing->count++].at = at;
    if (pointing->count < 2) return;
    pointing->has_pinched = true;
    ui_finger_cancel(ui);
}

static void lift(Pointing *pointing, Ui *ui, int64_t id) {
    int index = find_finger(pointing, id);
    if (index >= 0) pointing->fingers[index] = pointing->fingers[--pointing->count];
    bool was_taken_away =
        pointing->count == 0 && ui_finger_is_down(ui); /* by the system, so the pointer never lifted */
    if (pointing->has_pinched || was_taken_away) ui_finger_cancel(ui);
    pointing->has_pinched &= pointing->count > 0;
}

static void move_finger(Pointing *pointing, Ui *ui, int64_t id, Vec to) {
    int index = find_finger(pointing, id);
    if (index < 0) return;
    Vec from = pointing->fingers[index].at, other = pointing->fingers[1 - index].at;
    pointing->fingers[index].at = to;
    if (pointing->count < 2) return;
    double spread = fmax(CLOSEST_FINGERS, vec_distance(to, other)) / fmax(CLOSEST_FINGERS, vec_distance(from, other));
    ui_pointer_pinch(ui, vec_lerp(from, other, 0.5), vec_lerp(to, other, 0.5), spread);
}

void pointing_finger(Pointing *pointing, Ui *ui, PointingAct act, int64_t id, Vec share) {
    if (!ui->canvas) return;
    Vec at = {share.x * ui->canvas->bounds.w, share.y * ui->canvas->bounds.h};
    if (act == POINTING_DOWN) put_down(pointing, ui, id, at);
    if (act == POINTING_MOVE) move_finger(pointing, ui, id, at);
    if (act == POINTING_UP) lift(pointing, ui, id);
}

void pointing_mouse(const Pointing *pointing, Ui *ui, MouseEvent event) {
    if (event.is_finger && pointing->has_pinched) return;
    if (event.is_finger) {
        (event.act == POINTING_DOWN ? ui_finger_down
         : event.act == POINTING_UP ? ui_finger_up
                                    : ui_finger_move)(ui, event.at);
        return;
    }
    ui->finger = (Finger){.is_ruled_out = true};
    ui_pointer_move(ui, event.at);
    if (event.act == POINTING_MOVE || event.button == MOUSE_OTHER) return;
    if (event.button == MOUSE_MIDDLE)
        ui_pointer_pan(ui, event.act == POINTING_DOWN);
    else
        (event.act == POINTING_DOWN ? ui_pointer_press : ui_pointer_release)(ui, event.button == MOUSE_RIGHT);
}

void pointing_leave(Ui *ui) {
    if (!ui->is_pressed && !ui->is_panning && !ui->finger.is_in_use && !ui->keyboard.is_steering)
        ui_pointer_move(ui, (Vec){-1, -1});
}
