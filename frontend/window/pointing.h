/* Turns the mouse and the fingers into the pointer. One finger arrives as the mouse too; two pinch and slide. */
#ifndef HEXMOOT_POINTING_H
#define HEXMOOT_POINTING_H

#include "window/ui/ui.h"

/* A zeroed one is ready. */
typedef struct {
    struct {
        int64_t id;
        Vec at;
    } fingers[2];
    int count;
    bool has_pinched; /* since the screen was last free of fingers */
} Pointing;

typedef enum { POINTING_MOVE, POINTING_DOWN, POINTING_UP } PointingAct;
typedef enum { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE, MOUSE_OTHER } MouseButton;

typedef struct {
    PointingAct act;
    Vec at;             /* in the canvas's units */
    MouseButton button; /* that goes down or up */
    bool is_finger;
} MouseEvent;

void pointing_mouse(const Pointing *pointing, Ui *ui, MouseEvent event);

/* `share` is the finger's place, from 0 to 1 across the window and down it. */
void pointing_finger(Pointing *pointing, Ui *ui, PointingAct act, int64_t id, Vec share);

/* The mouse has left the window. */
void pointing_leave(Ui *ui);

#endif
