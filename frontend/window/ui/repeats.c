/* Double clicks, double presses and held keys. Time counts from the frame that showed what the first one did, so that
 * a slow step does not let the second through. */
#include <string.h>

#include "window/ui/ui.h"

#define DOUBLE_CLICK_SECONDS 0.5
#define DOUBLE_PRESS_SECONDS 0.3

enum { DOUBLE_CLICK_REACH = 10, DOUBLE_TAP_REACH = 22 };

void ui_allow_double_click(Ui *ui) {
    if (ui->hotspot_count > 0) ui->hotspots[ui->hotspot_count - 1].takes_double_click = true;
}

void ui_scene_changed(Ui *ui) { ui->last_input.scene_has_changed = true; }

static bool same_action(Action a, Action b) { return a.run == b.run && a.target == b.target && a.value == b.value; }

bool repeats_accepts_press(Ui *ui, bool secondary) {
    const LastInput *last = &ui->last_input;
    if (last->kind != INPUT_CLICK || last->code != secondary || ui->now >= last->shown_at + DOUBLE_CLICK_SECONDS)
        return true;
    return ui->hovered.takes_double_click && same_action(ui->hovered.action, last->action) && !last->scene_has_changed;
}

void repeats_note_click(Ui *ui) {
    ui->last_input =
        (LastInput){INPUT_CLICK, ui->pressed_secondary, ui->pointer, ui->pressed.action, .shown_at = INFINITY};
}

void repeats_note_move(Ui *ui) {
    LastInput *last = &ui->last_input;
    double reach = ui->finger.is_in_use ? DOUBLE_TAP_REACH : DOUBLE_CLICK_REACH;
    if (last->kind == INPUT_CLICK && vec_distance(ui->pointer, last->at) > reach) last->kind = INPUT_NONE;
}

void repeats_end_frame(Ui *ui) { ui->last_input.shown_at = fmin(ui->last_input.shown_at, ui->now); }

/* Keys that go a step further each time. The others open, close or commit something. */
static bool is_for_holding(int key, bool is_typing) {
    if (is_typing) return key != KEY_ENTER && key != KEY_ESCAPE;
    if (key >= KEY_LEFT) return key <= KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN;
    return key > 0 && key < KEY_DELETE && strchr("\b+=-.,[]npzu", key);
}

bool ui_accepts_key(Ui *ui, int key, bool is_held) {
    LastInput *last = &ui->last_input;
    bool is_same = last->kind == INPUT_KEY && last->code == key;
    if (is_held) return key == KEY_TAB || (is_for_holding(key, ui->focus) && (!is_same || last->focus == ui->focus));
    bool commits = key == KEY_ENTER || (key == ' ' && !ui->focus);
    if (commits && is_same && last->scene_has_changed && ui->now < last->shown_at + DOUBLE_PRESS_SECONDS) return false;
    *last = (LastInput){INPUT_KEY, key, .focus = ui->focus, .shown_at = INFINITY};
    return true;
}
