/* Moves the focus among the stops, and finds it again in each new frame. */
#include "window/ui/access.h"
#include "window/ui/widgets.h"

enum { SCROLL_MARGIN = 28 };

static bool is_measuring(const Ui *ui) { return ui->canvas->clip.w <= 0 && ui->canvas->clip.h <= 0; }

void keyboard_list(Ui *ui, Stop stop) {
    Keyboard *keyboard = &ui->keyboard;
    if (is_measuring(ui) || !hm_grow(&keyboard->stops, &keyboard->capacity, keyboard->count + 1, sizeof stop)) return;
    stop.scroll = keyboard->scroll;
    stop.group = stop.is_board ? GROUP_BOARD : keyboard->group;
    stop.node = access_list(ui, &stop);
    keyboard->stops[keyboard->count++] = stop;
}

void keyboard_forget_stops(Keyboard *keyboard) {
    keyboard->count = keyboard->home = 0;
    keyboard->group = GROUP_REST;
    keyboard->scroll = NULL;
}

void ui_home_is_next(Ui *ui, uint32_t occasion) {
    if (is_measuring(ui)) return;
    ui->keyboard.home = ui->keyboard.count + 1;
    ui->keyboard.occasion = occasion;
}

void ui_board_stop(Ui *ui, Box box) { keyboard_list(ui, (Stop){.box = box, .is_board = true}); }

void ui_focus_board(Ui *ui) {
    ui->keyboard.is_steering = ui->keyboard.has_focus = true;
    ui->keyboard.focus = (Stop){.is_board = true};
    ui->keyboard.occasion_met = ui->keyboard.occasion;
}

bool ui_board_has_focus(const Ui *ui) {
    return ui->keyboard.is_steering && ui->keyboard.has_focus && ui->keyboard.focus.is_board;
}

static bool is_live(const Stop *stop) { return stop->action.run || stop->input || stop->is_board; }

/* How unlike two stops are, or INFINITY if they are not the same thing. One may have moved, or else have died. */
static double difference(const Stop *a, const Stop *b) {
    if (a->is_board != b->is_board || a->input != b->input || a->scroll != b->scroll) return INFINITY;
    double distance = vec_distance(box_centre(a->box), box_centre(b->box));
    bool same_kind = a->action.run == b->action.run && a->action.target == b->action.target;
    if (is_live(a) && same_kind && a->action.value == b->action.value) return distance - 1e6;
    return distance < 1 && (same_kind || !is_live(a) || !is_live(b)) ? distance : INFINITY;
}

/* The stop that has the focus, or NULL. Whatever is being typed into has it. */
static const Stop *find_focus(const Ui *ui) {
    const Keyboard *keyboard = &ui->keyboard;
    const Stop *found = NULL;
    double least = INFINITY;
    for (int i = 0; i < keyboard->count; i++) {
        const Stop *stop = &keyboard->stops[i];
        if (ui->focus && stop->input == ui->focus) return stop;
        if (!keyboard->has_focus || difference(&keyboard->focus, stop) >= least) continue;
        least = difference(&keyboard->focus, stop);
        found = stop;
    }
    return found;
}

static const Stop *home_of(const Keyboard *keyboard) {
    return keyboard->home > 0 && keyboard->home <= keyboard->count ? &keyboard->stops[keyboard->home - 1] : NULL;
}

/* Returns how far the stop moves up. */
static double scroll_into_sight(const Stop *stop) {
    Scroll *scroll = stop->scroll;
    if (!scroll) return 0;
    double before = scroll->offset, above = stop->box.y - scroll->frame.y;
    double below = stop->box.y + stop->box.h - scroll->frame.y - scroll->frame.h;
    if (above < 0)
        scroll_by(scroll, above - SCROLL_MARGIN);
    else if (below > 0)
        scroll_by(scroll, fmin(above, below + SCROLL_MARGIN));
    return scroll->offset - before;
}

void keyboard_give_focus(Ui *ui, const Stop *stop) {
    Keyboard *keyboard = &ui->keyboard;
    keyboard->is_steering = keyboard->has_focus = true;
    keyboard->occasion_met = keyboard->occasion;
    keyboard->focus = *stop;
    keyboard->focus.box.y -= scroll_into_sight(stop);
    ui->focus = stop->input;
    ui_redraw(ui);
}

/* Dark with a light edge, so that it shows on any ground. */
static void draw_ring_round(Ui *ui, const Stop *stop) {
    Canvas *canvas = ui->canvas;
    Box clip = canvas_clip(canvas, stop->scroll ? box_inset(stop->scroll->frame, -14, -4) : canvas->bounds);
    draw_round_frame(canvas, box_inset(stop->box, -4, -4), CORNER + 3, 5.5, THEME_WHITE);
    draw_round_frame(canvas, box_inset(stop->box, -3, -3), CORNER + 2, 3, THEME_FOCUS);
    canvas->clip = clip;
}

static void follow_focus(Ui *ui) {
    Keyboard *keyboard = &ui->keyboard;
    if (!keyboard->is_steering) return;
    const Stop *stop = find_focus(ui), *home = home_of(keyboard);
    if (home && !ui->focus && (!stop || keyboard->occasion != keyboard->occasion_met)) {
        keyboard_give_focus(ui, home);
        return;
    }
    if (!stop && keyboard->has_focus) ui_redraw(ui);
    keyboard->has_focus = stop != NULL;
    if (!stop) ui->pointer = (Vec){-1, -1};
    if (stop) keyboard->focus = *stop;
    if (!stop || stop->is_board) return;
    ui->pointer = (Vec){stop->box.x + stop->box.w - 4, box_centre(stop->box).y};
    if (!ui->focus) draw_ring_round(ui, stop);
}

void keyboard_end_frame(Ui *ui) {
    follow_focus(ui);
    if (ui->canvas->description) access_end_frame(ui, ui->keyboard.is_steering || ui->focus ? find_focus(ui) : NULL);
}

static int tab_place(const Keyboard *keyboard, const Stop *stop) {
    return (int)stop->group * keyboard->count + (int)(stop - keyboard->stops);
}

/* The next live stop that way round, from `from` or else from the end. */
static const Stop *next_in_turn(const Keyboard *keyboard, const Stop *from, int direction) {
    int places = (GROUP_REST + 1) * keyboard->count + 1, start = from ? tab_place(keyboard, from) : places - 1;
    const Stop *next = NULL;
    int least = places;
    for (int i = 0; i < keyboard->count; i++) {
        const Stop *stop = &keyboard->stops[i];
        int steps = ((tab_place(keyboard, stop) - start) * direction + places - 1) % places;
        if (!is_live(stop) || steps >= least) continue;
        least = steps;
        next = stop;
    }
    return next;
}

/* Mirrors and turns a box so that an arrow key's way is downwards. */
static Box facing_down(Box box, int key) {
    if (key == KEY_LEFT || key == KEY_RIGHT) box = (Box){box.y, box.x, box.h, box.w};
    if (key == KEY_LEFT || key == KEY_UP) box.y = -box.y - box.h;
    return box;
}

/* Up and Down go a row at a time, and stay in a list while they can. Left and Right keep to the row if they can. */
static double cost_of_step(const Stop *from, const Stop *to, int key) {
    Box a = facing_down(from->box, key), b = facing_down(to->box, key);
    double ahead = b.y - a.y - a.h, aside = fmax(0, fmax(b.x - a.x - a.w, a.x - b.x - b.w));
    if (to == from || to->group != from->group || ahead < -2) return INFINITY;
    bool is_upright = key == KEY_UP || key == KEY_DOWN, same_list = to->scroll == from->scroll;
    double aside_weight = !is_upright ? 20 : same_list && to->scroll ? 0.03 : 2;
    return ahead + aside * aside_weight + fabs(box_centre(a).x - box_centre(b).x) / 100 +
           (is_upright && from->scroll && !same_list ? 1e4 : 0);
}

static const Stop *next_towards(const Keyboard *keyboard, const Stop *from, int key) {
    const Stop *next = NULL;
    double least = INFINITY;
    for (int i = 0; i < keyboard->count; i++) {
        double cost = cost_of_step(from, &keyboard->stops[i], key);
        if (cost >= least) continue;
        least = cost;
        next = &keyboard->stops[i];
    }
    return next;
}

/* Past the last stop, a list still scrolls, for the text that lies there. */
static void step(Ui *ui, const Stop *from, int key) {
    const Stop *next = next_towards(&ui->keyboard, from, key);
    if (next) keyboard_give_focus(ui, next);
    if (!next && from->scroll) scroll_key(from->scroll, key);
}

static bool widget_key(Ui *ui, const Stop *stop, int key) {
    switch (key) {
    case KEY_ENTER:
    case ' ':
        ui->focus = stop->input;
        action_run(stop->action);
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
    case KEY_UP:
    case KEY_DOWN: step(ui, stop, key); return true;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN: return stop->scroll && scroll_key(stop->scroll, key);
    default: return false;
    }
}

bool ui_key(Ui *ui, int key) {
    Keyboard *keyboard = &ui->keyboard;
    const Stop *stop = keyboard->is_steering || ui->focus ? find_focus(ui) : NULL;
    int plain = key & ~KEY_SHIFT;
    if (plain == KEY_TAB) {
        const Stop *next = next_in_turn(keyboard, stop, key & KEY_SHIFT ? -1 : 1);
        if (next) keyboard_give_focus(ui, next);
        return true;
    }
    if (!stop || stop->is_board || ui->focus) return false;
    if (plain == KEY_ESCAPE && home_of(keyboard)) keyboard_give_focus(ui, home_of(keyboard));
    return widget_key(ui, stop, plain);
}
