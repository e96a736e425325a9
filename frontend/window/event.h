/* What a back end tells the window. */
#ifndef HEXMOOT_WINDOW_EVENT_H
#define HEXMOOT_WINDOW_EVENT_H

#include "window/pointing.h"

typedef enum {
    WINDOW_WAKE,   /* nothing but that there may be work: see WindowBackend's `wake` */
    WINDOW_REDRAW, /* it has been resized, or uncovered */
    WINDOW_CLOSE,
    WINDOW_POINTER, /* the first finger is sent as this too, before its touch */
    WINDOW_POINTER_LEAVE,
    WINDOW_POINTER_CANCEL, /* the system has taken a press away */
    WINDOW_TOUCH,
    WINDOW_WHEEL,
    WINDOW_KEY_DOWN, /* before the text that the key types */
    WINDOW_KEY_UP,
    WINDOW_TEXT,
    WINDOW_COMPOSITION, /* an input method's unfinished text */
    WINDOW_EDIT,        /* all that the back end's own text field holds */
    WINDOW_DROPPED_FILE,
    WINDOW_NODE, /* a screen reader has moved to a node of the last frame's description, or activated it */
} WindowEventKind;

typedef struct {
    PointingAct act;
    int64_t finger;
    Vec share; /* from 0 to 1 across the window and down it */
} TouchEvent;

typedef struct {
    int named;     /* an arrow or other KEY_ that types nothing, or what a key of the number pad stands for; or 0 */
    int character; /* of any other key: see LayoutKey for these two */
    int place;
    bool shift, ctrl, alt, command;
    bool is_repeat;
} KeyEvent;

/* Its texts are UTF-8, and need last only while it is handled. */
typedef struct {
    WindowEventKind kind;
    union {
        MouseEvent pointer;
        TouchEvent touch;
        double notches; /* of the wheel, away from the user */
        KeyEvent key;
        struct {
            const char *chars;
            int caret;  /* of a composition, in characters; of an edit, in bytes */
            int anchor; /* the other end of an edit's selection */
        } text;
        const char *path;
        struct {
            uint32_t id;
            bool activates;
        } node;
    };
} WindowEvent;

#endif
