#include "window/play/parts.h" /* before there is a `play` for its parameters to shadow */

#include "window/gestures.h"

int gesture_count;
static bool is_by_finger;

static void settle(void) {
    animations_skip(&animations);
    pass(0.6);
}

static void hit_at(Vec at) {
    gesture_count++;
    if (is_by_finger) {
        thumb_down(at);
        thumb_up();
    } else {
        point(at);
        press(false);
    }
    settle();
}

void begin_by(Table *at, int hand) {
    is_by_finger = hand == BY_FINGER;
    if (is_by_finger)
        begin_on_phone(at, PHONE_UPRIGHT);
    else
        begin(at);
}

int find_beginning(const char *label) {
    int found = find(label);
    for (int i = word_count - 1; i >= 0 && found < 0; i--)
        if (strncmp(words[i].text, label, strlen(label)) == 0) found = i;
    return found;
}

void hit(const char *label) {
    if (is_by_finger && find_beginning(label) < 0 && find("Game") >= 0) hit_at(words[find("Game")].at);
    ck_assert_msg(find_beginning(label) >= 0, "no '%s' is on screen", label);
    hit_at(words[find_beginning(label)].at);
}

void hit_beside(const char *value) {
    ck_assert_int_ge(find_beginning(value), 0);
    Vec at = words[find_beginning(value)].at;
    for (int i = ui.hotspot_count - 1; i >= 0; i--) {
        Box box = ui.hotspots[i].box;
        if (!ui.hotspots[i].action.run || box.x < at.x || !box_holds(box, (Vec){box_centre(box).x, at.y})) continue;
        hit_at(box_centre(box));
        return;
    }
    ck_abort_msg("there is no button beside '%s'", value);
}

/* A hex that is out of sight costs a press of the button that shows the whole board. */
static Vec bring_into_sight(const char *name) {
    Box seen = play.layout.board;
    seen.h -= play.covered;
    if (!box_holds(seen, hex_place(table_hex(table, name)))) {
        gesture_count++;
        play_zoom(&play, 0);
        settle();
    }
    return hex_place(table_hex(table, name));
}

/* A finger's first tap on hexes that are too small for it zooms in. */
void hit_hex(const char *name) {
    bring_into_sight(name);
    if (framing_is_too_small(&play)) hit_at(bring_into_sight(name));
    hit_at(bring_into_sight(name));
}

void sweep(const char *from, const char *to) {
    bring_into_sight(from);
    Vec end = bring_into_sight(to), start = bring_into_sight(from);
    gesture_count++;
    if (is_by_finger) {
        thumb_down(start);
        thumb_slide(end, 0.2);
        ui.now += 0.2;
        thumb_up();
    } else {
        point(start);
        ui_pointer_press(&ui, false);
        point(end);
        ui_pointer_release(&ui, false);
        pass(0);
    }
    settle();
}

void end_go(const char *label) {
    hit(label);
    if (find("End anyway") >= 0) hit("End anyway");
}
