#include "window/thumb.h"

#include "window/pointing.h"

enum { SLIDE_STEPS = 4, MOST_DRAGS = 60 };

static const Vec sizes[PHONES] = {{390, 844}, {844, 390}, {320, 568}, {568, 320}};
static Pointing pointing;
static Vec thumb;

void use_phone(int phone) {
    canvas.bounds = (Box){0, 0, sizes[phone].x, sizes[phone].y};
    pass(0);
}

void begin_on_phone(Table *at, int phone) {
    begin(at);
    play.has_framed = play.camera_is_free = false;
    use_phone(phone);
    pass(1);
}

static void send(PointingAct act, Vec at) {
    thumb = at;
    pointing_mouse(&pointing, &ui, (MouseEvent){act, at, MOUSE_LEFT, true});
    pointing_finger(&pointing, &ui, act, 1, (Vec){at.x / canvas.bounds.w, at.y / canvas.bounds.h});
}

void thumb_down(Vec at) {
    ck_assert_msg(box_holds(canvas.bounds, at), "%.0f, %.0f is off the screen", at.x, at.y);
    send(POINTING_DOWN, at);
    pass(0);
}

void thumb_slide(Vec to, double seconds) {
    Vec from = thumb;
    for (int step = 1; step <= SLIDE_STEPS; step++) {
        ui.now += seconds / SLIDE_STEPS;
        send(POINTING_MOVE, vec_lerp(from, to, (double)step / SLIDE_STEPS));
    }
    pass(0);
}

void thumb_up(void) {
    send(POINTING_UP, thumb);
    pass(0);
}

void tap_at(Vec at) {
    thumb_down(at);
    thumb_up();
    pass(0.6);
}

void drag(Vec from, Vec to) {
    thumb_down(from);
    thumb_slide(to, 0.2);
    ui.now += 0.2;
    thumb_up();
    pass(0.6);
}

/* The only other list is the drawer's tabs. */
static const Scroll *scroll_of(const Hotspot *hotspot) {
    bool is_list = hotspot->handler && hotspot->list.handler == hotspot->handler;
    return is_list && hotspot->box.h > DRAWER_TABS_HEIGHT ? hotspot->action.target : NULL;
}

static const Scroll *topmost_list(void) {
    for (int i = ui.hotspot_count - 1; i >= 0; i--)
        if (scroll_of(&ui.hotspots[i])) return scroll_of(&ui.hotspots[i]);
    return NULL;
}

static void drag_list(Box frame, Vec by) {
    Vec half = {clamp(by.x / 2, -frame.w / 3, frame.w / 3), clamp(by.y / 2, -frame.h / 3, frame.h / 3)};
    Vec margin = {frame.x - 4, box_centre(frame).y}, middle = by.x != 0 ? box_centre(frame) : margin;
    drag(vec_sub(middle, half), vec_add(middle, half));
}

void tap(const char *text) {
    for (int drags = 0; find(text) < 0 && topmost_list() && drags < MOST_DRAGS; drags++)
        drag_list(topmost_list()->frame, (Vec){0, drags < MOST_DRAGS / 2 ? -1000 : 1000});
    ASSERT_SHOWN(text);
    tap_at(words[find(text)].at);
}

void tap_stop(Stop stop) {
    Vec at = box_centre(stop.box);
    for (int drags = 0; stop.scroll && !box_holds(stop.scroll->frame, at); drags++) {
        ck_assert_msg(drags < MOST_DRAGS, "a list does not scroll to its button");
        Box frame = stop.scroll->frame;
        Vec before = {stop.scroll->sideways, stop.scroll->offset}, way = vec_sub(box_centre(frame), at);
        drag_list(frame, fabs(way.x) < frame.w / 2 ? (Vec){0, way.y} : way);
        at = vec_add(at, vec_sub(before, (Vec){stop.scroll->sideways, stop.scroll->offset}));
    }
    tap_at(at);
}

Vec hex_place(HmHex hex) { return camera_hex_centre(&play.camera, play.looks.view->board, hex); }

static const char *words_in(Box box) {
    for (int i = word_count - 1; i >= 0; i--)
        if (box_holds(box, words[i].at)) return words[i].text;
    return "";
}

static void assert_fits(Box box, Box reach, const char *file, int line) {
    Box shown = box_intersect(reach, box_inset(canvas.bounds, -0.5, -0.5));
    bool is_large = fmin(box.w, box.h) >= FINGER_TARGET - 0.01;
    ck_assert_msg(is_large && shown.w >= reach.w - 0.01 && shown.h >= reach.h - 0.01,
                  "%s:%d: '%s' is %.1f by %.1f at %.0f, %.0f, on a screen of %.0f by %.0f", file, line, words_in(box),
                  box.w, box.h, box.x, box.y, canvas.bounds.w, canvas.bounds.h);
}

/* What only has a hint, as a line of a panel may, is read by holding it and cannot be pressed by mistake. */
void assert_fits_fingers(const char *file, int line) {
    ck_assert(ui.is_compact);
    ck_assert_int_gt(ui.keyboard.count, 0);
    for (int i = 0; i < ui.keyboard.count; i++) {
        const Stop *stop = &ui.keyboard.stops[i];
        if (!stop->action.run && !stop->input) continue;
        Box reach = stop->box;
        if (stop->scroll && stop->scroll->overflow > 0) reach = stop->scroll->frame;
        if (stop->scroll) reach = (Box){reach.x, stop->scroll->frame.y, reach.w, stop->scroll->frame.h};
        assert_fits(stop->box, reach, file, line);
    }
    for (int i = 0; i < ui.hotspot_count; i++) {
        const Hotspot *hotspot = &ui.hotspots[i];
        Box box = hotspot->box, list = hotspot->list.box;
        bool may_be_cut =
            box.h == 0 || (list.h > 0 && (box.y <= list.y + 0.01 || box.y + box.h >= list.y + list.h - 0.01));
        if (hotspot->handler && hotspot->action.target && !may_be_cut) assert_fits(box, box, file, line);
    }
}
