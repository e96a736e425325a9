/* Scrolling by wheel, bar, drag and key. */
#include "window/ui/scroll.h"

enum { GUTTER = 14, LINES = 48, NOTCH = 56 };

void scroll_by(Scroll *scroll, double distance) {
    scroll->offset = round(clamp(scroll->offset + distance, 0, fmax(0, scroll->content_height - scroll->frame.h)));
}

static void scroll_sideways(Scroll *scroll, double distance) {
    scroll->sideways = clamp(scroll->sideways + distance, 0, scroll->overflow);
}

bool scroll_key(Scroll *scroll, int key) {
    switch (key) {
    case KEY_LEFT:
    case KEY_RIGHT: scroll_sideways(scroll, key == KEY_LEFT ? -LINES : LINES); return scroll->overflow > 0;
    case KEY_UP: scroll_by(scroll, -LINES); break;
    case KEY_DOWN: scroll_by(scroll, LINES); break;
    case KEY_PAGE_UP: scroll_by(scroll, LINES - scroll->frame.h); break;
    case ' ':
    case KEY_PAGE_DOWN: scroll_by(scroll, scroll->frame.h - LINES); break;
    case KEY_HOME: scroll->offset = 0; break;
    case KEY_END: scroll_by(scroll, scroll->content_height); break;
    default: return false;
    }
    return true;
}

static bool handle_scroll(void *target, const PointerEvent *event) {
    Scroll *scroll = target;
    Vec before = {scroll->sideways, scroll->offset};
    if (event->kind == POINTER_PRESS)
        scroll->holds_bar = !event->is_finger && event->at.x > scroll->frame.x + scroll->frame.w;
    if (event->kind == POINTER_WHEEL) {
        scroll_by(scroll, -event->moved.y * NOTCH - event->slid.y);
        scroll_sideways(scroll, -event->slid.x);
    }
    if (event->kind == POINTER_DRAG) {
        scroll_by(scroll, event->moved.y * (scroll->holds_bar ? scroll->content_height / scroll->frame.h : -1));
        scroll_sideways(scroll, -event->moved.x);
    }
    return scroll->sideways != before.x || scroll->offset != before.y;
}

Box ui_scroll_begin(Ui *ui, Scroll *scroll, Box frame) {
    scroll->frame = frame;
    scroll->outer_clip = canvas_clip(ui->canvas, box_inset(frame, -GUTTER, 0));
    ui_begin_list(ui, box_inset(frame, -GUTTER, 0), handle_scroll, scroll);
    ui->keyboard.scroll = scroll;
    return (Box){frame.x, frame.y - scroll->offset, frame.w, 0};
}

/* Where a bar starts along its frame, and how long it is. */
static Vec bar_span(double frame, double content, double offset) {
    double length = fmax(24, frame * frame / content);
    return (Vec){(frame - length) * offset / (content - frame), length};
}

static void draw_bars(Canvas *canvas, const Scroll *scroll) {
    Box frame = scroll->frame;
    HmColour colour = colour_fade(THEME_INK, 0.25);
    if (scroll->content_height > frame.h + 1) {
        Vec span = bar_span(frame.h, scroll->content_height, scroll->offset);
        draw_round_box(canvas, (Box){frame.x + frame.w + 6, frame.y + span.x, 4, span.y}, 2, colour);
    }
    if (scroll->overflow > 0) {
        Vec span = bar_span(frame.w, frame.w + scroll->overflow, scroll->sideways);
        draw_round_box(canvas, (Box){frame.x + span.x, frame.y + frame.h - 4, span.y, 4}, 2, colour);
    }
}

void ui_scroll_end(Ui *ui, Scroll *scroll, Box rest) {
    double before = scroll->offset;
    scroll->content_height = rest.y - scroll->frame.y + scroll->offset;
    scroll_by(scroll, 0);
    scroll_sideways(scroll, 0);
    if (scroll->offset != before) ui_redraw(ui);
    draw_bars(ui->canvas, scroll);
    ui->canvas->clip = scroll->outer_clip;
    ui->keyboard.scroll = NULL;
    ui_end_list(ui);
}
