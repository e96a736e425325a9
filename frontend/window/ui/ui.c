/* Hotspots, the pointer and tooltips. */
#include "window/ui/ui.h"
#include "window/ui/touch_words.h"

#include <stdlib.h>
#include <string.h>

#define REST_SECONDS 0.55

/* A window is compact if it is narrower or lower than these, or upright and narrower than a large tablet. */
enum { ROOMY_WIDTH = 640, ROOMY_HEIGHT = 450, ROOMY_UPRIGHT_WIDTH = 900, LANDSCAPE_WIDTH = 560 };

void ui_free(Ui *ui) {
    free(ui->hotspots);
    free(ui->keyboard.stops);
    hm_text_free(&ui->tooltip);
}

static bool same_hotspot(const Hotspot *a, const Hotspot *b) {
    bool same_job = a->handler == b->handler && a->action.run == b->action.run && a->action.target == b->action.target;
    return same_job && a->box.x == b->box.x && a->box.y == b->box.y && a->box.w == b->box.w;
}

static Hotspot hotspot_under_pointer(const Ui *ui) {
    for (int i = ui->hotspot_count - 1; i >= 0; i--)
        if (box_holds(ui->hotspots[i].box, ui->pointer)) return ui->hotspots[i];
    return (Hotspot){0};
}

static void update_hover(Ui *ui) {
    Hotspot under = hotspot_under_pointer(ui);
    if (!same_hotspot(&under, &ui->hovered)) {
        ui->rested_at = ui->now;
        ui_redraw(ui);
    }
    ui->hovered = under;
}

static bool deliver(Ui *ui, const Hotspot *hotspot, PointerEvent event) {
    event.at = ui->pointer;
    event.secondary = ui->is_pressed && ui->pressed_secondary;
    event.box = hotspot->box;
    event.is_finger = ui->finger.is_in_use;
    bool is_used = hotspot->handler && hotspot->handler(hotspot->action.target, &event);
    if (is_used) ui_redraw(ui);
    return is_used;
}

static void send(Ui *ui, const Hotspot *hotspot, PointerKind kind, Vec moved) {
    deliver(ui, hotspot, (PointerEvent){.kind = kind, .moved = moved});
}

void ui_pointer_move(Ui *ui, Vec at) {
    Vec moved = vec_sub(at, ui->pointer);
    if (ui->keyboard.is_steering) ui_redraw(ui);
    ui->keyboard.is_steering = ui->keyboard.has_focus = false;
    ui->pointer = at;
    repeats_note_move(ui);
    update_hover(ui);
    if (ui->is_panning)
        deliver(ui, &ui->pressed, (PointerEvent){.kind = POINTER_WHEEL, .slid = moved});
    else
        send(ui, ui->is_pressed ? &ui->pressed : &ui->hovered, ui->is_pressed ? POINTER_DRAG : POINTER_HOVER, moved);
}

void ui_pointer_press(Ui *ui, bool secondary) {
    if (ui->is_pressed || ui->is_panning) return;
    update_hover(ui);
    if (!repeats_accepts_press(ui, secondary)) return;
    ui->pressed = ui->hovered;
    ui->is_pressed = true;
    ui->pressed_secondary = secondary;
    ui->focus = NULL; /* a text input takes it back */
    send(ui, &ui->pressed, POINTER_PRESS, (Vec){0, 0});
    ui_redraw(ui);
}

void ui_pointer_release(Ui *ui, bool secondary) {
    if (!ui->is_pressed || secondary != ui->pressed_secondary) return;
    update_hover(ui);
    repeats_note_click(ui);
    send(ui, &ui->pressed, POINTER_RELEASE, (Vec){0, 0});
    ui->is_pressed = false;
    ui->rested_at = INFINITY;
    if (!secondary && same_hotspot(&ui->pressed, &ui->hovered)) action_run(ui->hovered.action);
    ui_redraw(ui);
}

static void turn_wheel(Ui *ui, Vec notches, Vec slid) {
    PointerEvent event = {.kind = POINTER_WHEEL, .moved = notches, .slid = slid};
    for (int i = ui->hotspot_count - 1; i >= 0; i--) {
        Hotspot under = ui->hotspots[i];
        if (!under.handler || !box_holds(under.box, ui->pointer)) continue;
        if (deliver(ui, &under, event) || !under.list.handler || under.list.handler == under.handler) return;
    }
}

void ui_pointer_wheel(Ui *ui, double notches) { turn_wheel(ui, (Vec){0, notches}, (Vec){0, 0}); }

void ui_pointer_pan(Ui *ui, bool is_held) {
    if (ui->is_pressed) return;
    ui->is_panning = is_held;
    ui->pressed = ui->hovered;
    ui_redraw(ui);
}

void ui_pointer_cancel(Ui *ui) {
    if (ui->is_pressed) deliver(ui, &ui->pressed, (PointerEvent){.kind = POINTER_RELEASE, .cancelled = true});
    ui->is_pressed = false;
    ui_redraw(ui);
}

static Hotspot list_hotspot(List list) {
    return (Hotspot){list.box, {.target = list.target}, list.handler, true, true, list};
}

void ui_pointer_drag_list(Ui *ui) {
    List list = ui->pressed.list;
    if (!ui->is_pressed || !list.handler || list.handler == ui->pressed.handler) return;
    deliver(ui, &ui->pressed, (PointerEvent){.kind = POINTER_RELEASE, .cancelled = true});
    ui->pressed = list_hotspot(list);
    ui->focus = NULL;
    send(ui, &ui->pressed, POINTER_PRESS, (Vec){0, 0});
}

void ui_pointer_pinch(Ui *ui, Vec from, Vec to, double spread) {
    ui_pointer_move(ui, to);
    ui->rested_at = INFINITY;
    turn_wheel(ui, (Vec){0, log(spread) / log(ZOOM_PER_NOTCH)}, vec_sub(to, from));
}

static Touch list(Ui *ui, Hotspot hotspot) {
    hotspot.box = box_intersect(hotspot.box, ui->canvas->clip);
    hotspot.list = ui->list;
    if (!hm_grow(&ui->hotspots, &ui->hotspot_capacity, ui->hotspot_count + 1, sizeof hotspot)) return TOUCH_NONE;
    ui->hotspots[ui->hotspot_count++] = hotspot;
    if (hotspot.box.h <= 0 || !same_hotspot(&hotspot, &ui->hovered)) return TOUCH_NONE;
    if (!ui->is_pressed) return TOUCH_HOVER;
    return same_hotspot(&hotspot, &ui->pressed) ? TOUCH_PRESS : TOUCH_NONE;
}

Touch ui_clickable(Ui *ui, Box box, Action action) {
    keyboard_list(ui, (Stop){.box = box, .action = action});
    return list(ui, (Hotspot){.box = box, .action = action});
}

void ui_backdrop(Ui *ui, Box box, Action action) { list(ui, (Hotspot){.box = box, .action = action}); }

Touch ui_surface(Ui *ui, Box box, PointerHandler *handler, void *target) {
    return list(ui, (Hotspot){box, {.target = target}, handler, .takes_double_click = true});
}

void ui_begin_list(Ui *ui, Box box, PointerHandler *handler, void *target) {
    ui->list = (List){box, handler, target};
    list(ui, list_hotspot(ui->list));
}

static bool ignore(void *target, const PointerEvent *event) {
    (void)target;
    (void)event;
    return false;
}

void ui_block(Ui *ui, Box box) { ui_surface(ui, box, ignore, NULL); }

bool ui_has_rested(Ui *ui) {
    if (ui->is_pressed || ui->is_panning) return false;
    if (ui->finger.is_in_use && !ui->keyboard.is_steering) return ui_can_hover(ui);
    if (ui->now >= ui->rested_at + REST_SECONDS) return true;
    ui_redraw_at(ui, ui->rested_at + REST_SECONDS);
    return false;
}

void ui_tooltip(Ui *ui, const char *text) {
    hm_text_clear(&ui->tooltip);
    hm_text_add(&ui->tooltip, text);
    touch_words_text(ui, &ui->tooltip);
}

bool ui_is_on_last(const Ui *ui) {
    const Hotspot *last = ui->hotspot_count ? &ui->hotspots[ui->hotspot_count - 1] : NULL;
    return last && last->box.h > 0 && same_hotspot(last, &ui->hovered);
}

void ui_hint(Ui *ui, const char *text) {
    describe_help(ui->canvas, text);
    if (text && text[0] && ui_is_on_last(ui) && ui_has_rested(ui)) ui_tooltip(ui, text);
}

/* Clear of the hand: above the finger, or else to its side, or else below it. */
static Box place_over_finger(const Ui *ui, Vec size) {
    Box room = box_inset(ui->canvas->bounds, 8, 8), box = box_around(ui->pointer, size.x, size.y);
    if (ui->pointer.y - FINGER_TARGET - size.y >= room.y)
        box.y = ui->pointer.y - FINGER_TARGET - size.y;
    else if (ui->pointer.x - FINGER_TARGET - size.x >= room.x)
        box.x = ui->pointer.x - FINGER_TARGET - size.x;
    else if (ui->pointer.x + FINGER_TARGET + size.x <= room.x + room.w)
        box.x = ui->pointer.x + FINGER_TARGET;
    else
        box.y = ui->pointer.y + FINGER_TARGET;
    box.x = fmax(room.x, fmin(box.x, room.x + room.w - size.x));
    box.y = fmax(room.y, fmin(box.y, room.y + room.h - size.y));
    return box;
}

static Box place_by_pointer(const Ui *ui, Vec size) {
    Box window = ui->canvas->bounds;
    Vec after = {ui->pointer.x + 16, ui->pointer.y + 22},
        before = {ui->pointer.x - 12 - size.x, ui->pointer.y - 12 - size.y};
    Box box = {after.x, after.y, size.x, size.y};
    if (after.x + size.x > window.w - 8 || (ui->shunned.x > after.x && before.x >= 8)) box.x = fmax(8, before.x);
    if (after.y + size.y > window.h - 8 || (ui->shunned.y > ui->pointer.y && before.y >= 8)) box.y = fmax(8, before.y);
    return box;
}

Box ui_draw_bubble(Ui *ui, Vec size) {
    Canvas *canvas = ui->canvas;
    ui->finger.has_told = true;
    Box box = ui->finger.is_in_use ? place_over_finger(ui, size) : place_by_pointer(ui, size);
    draw_shadow(canvas, box, 8);
    draw_round_box(canvas, box, 8, THEME_CARD);
    draw_round_frame(canvas, box, 8, 1, THEME_RULE);
    return box;
}

static void draw_tooltip(Ui *ui) {
    Canvas *canvas = ui->canvas;
    double widest = fmin(300, canvas->bounds.w - 40);
    char *head = ui->tooltip.chars, *rest = head + strcspn(head, "\n");
    if (*rest) *rest++ = '\0';
    Pen first = {*rest ? FACE_BOLD : FACE_REGULAR, 13, THEME_INK, ALIGN_LEFT};
    Pen others = {FACE_REGULAR, 13, THEME_INK_SOFT, ALIGN_LEFT};
    Vec head_size = paragraph_size(canvas, first, widest, head),
        rest_size = paragraph_size(canvas, others, widest, rest);

    Box box = ui_draw_bubble(ui, (Vec){fmax(head_size.x, rest_size.x) + 22, head_size.y + rest_size.y + 14});
    draw_paragraph(canvas, first, (Box){box.x + 11, box.y + 7, widest, 0}, head);
    draw_paragraph(canvas, others, (Box){box.x + 11, box.y + 7 + head_size.y, widest, 0}, rest);
}

void ui_forget_hotspots(Ui *ui) {
    ui->hotspot_count = 0;
    ui->hovered = ui->pressed = (Hotspot){0};
    keyboard_forget_stops(&ui->keyboard);
    ui->keyboard.has_focus = false;
    ui->focus = NULL;
    ui_scene_changed(ui);
    ui_redraw(ui);
}

void ui_begin_frame(Ui *ui, Canvas *canvas) {
    Box window = canvas->bounds;
    ui->canvas = canvas;
    ui->is_compact = window.w < (window.h > window.w ? ROOMY_UPRIGHT_WIDTH : ROOMY_WIDTH) || window.h < ROOMY_HEIGHT;
    ui->is_landscape = window.h < ROOMY_HEIGHT && window.w >= LANDSCAPE_WIDTH;
    finger_begin_frame(ui);
    ui->hotspot_count = 0;
    keyboard_forget_stops(&ui->keyboard);
    ui->focus_is_drawn = ui->wants_digits = false;
    ui->shunned = (Vec){0, 0};
    canvas->clip = canvas->bounds;
    hm_text_clear(&ui->tooltip);
}

void ui_end_frame(Ui *ui) {
    if (!ui->focus_is_drawn) ui->focus = NULL;
    keyboard_end_frame(ui);
    repeats_end_frame(ui);
    if (ui->tooltip.length > 0 && ui_can_hover(ui)) draw_tooltip(ui);
    update_hover(ui);
}
