/* A small interface kit. Every frame is drawn whole, and drawing a widget also lists its hotspot; input then goes to
 * the hotspots of the last frame. Frames are drawn only when something asks for one. */
#ifndef HEXMOOT_UI_H
#define HEXMOOT_UI_H

#include "draw/description.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "window/ui/finger.h"
#include "window/ui/keyboard.h"
#include "window/ui/preferences.h"
#include "window/ui/repeats.h"
#include "window/ui/speaker.h"

typedef enum { POINTER_PRESS, POINTER_DRAG, POINTER_RELEASE, POINTER_HOVER, POINTER_WHEEL } PointerKind;

typedef struct {
    PointerKind kind;
    Vec at;
    Vec moved;      /* since the last event; for the wheel, `y` is notches away from the user */
    bool secondary; /* the right button */
    Box box;        /* of the hotspot */
    Vec slid;       /* a pinch is a turn of the wheel that also slides this far; a pan only slides */
    bool cancelled; /* a release that is to do nothing */
    bool is_finger;
    bool glides; /* a slide that goes on after a fling */
} PointerEvent;

#define ZOOM_PER_NOTCH 1.2

/* Says whether a new frame is needed. */
typedef bool PointerHandler(void *target, const PointerEvent *event);

/* Keys are their lower-case characters, or these. */
enum { KEY_ENTER = '\r', KEY_TAB = '\t', KEY_ESCAPE = 27, KEY_BACKSPACE = 8, KEY_DELETE = 127 };
enum { KEY_LEFT = 0x200000, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_HOME, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HELP };
enum { KEY_END = 0x200100, KEY_F2, KEY_F3, KEY_F4, KEY_F8, KEY_F9, KEY_F10, KEY_F11 };
enum { KEY_SHIFT = 0x400000, KEY_CTRL = 0x800000 }; /* added to a key; screens get only Shift, on arrows */

typedef struct {
    void (*read)(HmText *text); /* appends */
    void (*write)(const char *text);
} Clipboard;

/* A surface that lies under the hotspots in it. It gets a finger's drag from them, and the wheel if they leave it. */
typedef struct {
    Box box;
    PointerHandler *handler; /* NULL: there is none */
    void *target;
} List;

typedef struct {
    Box box;
    Action action;           /* for a click */
    PointerHandler *handler; /* or for all that the pointer does; it gets `action.target` */
    bool takes_double_click;
    bool glides;
    List list; /* that it is, or lies in */
} Hotspot;

/* A zeroed one is ready. */
struct Ui {
    Canvas *canvas;
    double now;      /* seconds */
    double frame_at; /* when the next frame is due; INFINITY if none is */

    /* The window is as small as a phone's. Screens have one column, and all that can be pressed suits a finger. */
    bool is_compact;
    bool is_landscape; /* it is compact, and there is room for two columns but little height */

    Vec pointer;
    double rested_at; /* when the pointer came to what it is on */
    Hotspot *hotspots;
    int hotspot_count, hotspot_capacity;
    Hotspot hovered, pressed;
    List list; /* that is being drawn */
    bool is_pressed, pressed_secondary;
    bool is_panning; /* `pressed` is being slid */
    HmText tooltip;
    Vec shunned; /* in this frame, tooltips lie on the far side of the pointer from here */

    TextInput *focus; /* what the keyboard types into, or NULL: see text_input.h */
    bool focus_is_drawn;
    Box caret;           /* of the focus, as it was last drawn */
    bool wants_digits;   /* the last frame asked for a number */
    Clipboard clipboard; /* zeroed where there is none */
    Speaker speaker;

    Finger finger;
    Keyboard keyboard;
    LastInput last_input;
    Preferences preferences;
    Action show_preferences;
};

void ui_free(Ui *ui);

/* For when what they point to is about to be freed. */
void ui_forget_hotspots(Ui *ui);

void ui_begin_frame(Ui *ui, Canvas *canvas);
void ui_end_frame(Ui *ui);

/* The size for something to press: as given, but in a compact window no less than a finger needs. */
static inline double ui_target(const Ui *ui, double size) { return ui->is_compact ? fmax(size, FINGER_TARGET) : size; }

/* Whether there is a pointer that is only pointing: a mouse always, and a finger while it is held still. */
static inline bool ui_can_hover(const Ui *ui) {
    return !ui->finger.is_in_use || ui->keyboard.is_steering || ui->finger.stage == FINGER_HOLDING ||
           ui->finger.stage == FINGER_ASKING;
}

static inline void ui_redraw_at(Ui *ui, double time) { ui->frame_at = fmin(ui->frame_at, time); }
static inline void ui_redraw(Ui *ui) { ui_redraw_at(ui, 0); }

void ui_pointer_move(Ui *ui, Vec at);
void ui_pointer_press(Ui *ui, bool secondary);
void ui_pointer_release(Ui *ui, bool secondary);
void ui_pointer_wheel(Ui *ui, double notches);

static inline void ui_pointer_click(Ui *ui, bool secondary) {
    ui_pointer_press(ui, secondary);
    ui_pointer_release(ui, secondary);
}

/* While it is held, moving the pointer slides what it was on, and presses nothing. */
void ui_pointer_pan(Ui *ui, bool is_held);

/* Lets go, without doing what the press had begun. */
void ui_pointer_cancel(Ui *ui);

/* Hands the press over to the list that it is in, if there is one. */
void ui_pointer_drag_list(Ui *ui);

/* The point between two fingers has moved, and they are `spread` times as far apart. */
void ui_pointer_pinch(Ui *ui, Vec from, Vec to, double spread);

typedef enum { TOUCH_NONE, TOUCH_HOVER, TOUCH_PRESS } Touch;

/* These list a hotspot above those so far, and say how the pointer is touching it. */
Touch ui_clickable(Ui *ui, Box box, Action action);
Touch ui_surface(Ui *ui, Box box, PointerHandler *handler, void *target);

/* The hotspots that are listed between these lie in the surface. Lists do not nest. */
void ui_begin_list(Ui *ui, Box box, PointerHandler *handler, void *target);
static inline void ui_end_list(Ui *ui) { ui->list = (List){0}; }

/* Runs the action for a click, but is no stop for the keyboard. */
void ui_backdrop(Ui *ui, Box box, Action action);

/* Keeps the pointer from what is under the box. */
void ui_block(Ui *ui, Box box);

/* Whether the pointer has rested long enough for a tooltip. If not yet, asks for a frame at that time. */
bool ui_has_rested(Ui *ui);

/* Shown by the pointer, above all else. The first line is bold if there are more. */
void ui_tooltip(Ui *ui, const char *text);

/* Whether the pointer is on the last hotspot that was listed. */
bool ui_is_on_last(const Ui *ui);

/* Draws a tooltip's ground, of that size, beside the pointer, and returns where. */
Box ui_draw_bubble(Ui *ui, Vec size);

/* A tooltip, once the pointer has rested on the last hotspot that was listed. It is also that node's help. */
void ui_hint(Ui *ui, const char *text);

/* Between these nothing is drawn or listed: for measuring content by laying it out. */
static inline Box ui_begin_measuring(Ui *ui) { return canvas_clip(ui->canvas, (Box){0}); }
static inline void ui_end_measuring(Ui *ui, Box clip) { ui->canvas->clip = clip; }

#endif
