/* One finger as the pointer. It cannot hover, so holding it still does that; a drag that begins on anything in a list
 * moves the list; and what it flings glides on. This is part of ui.h. */
#ifndef HEXMOOT_FINGER_H
#define HEXMOOT_FINGER_H

#include "window/ui/keyboard.h"

enum { FINGER_TARGET = 44 }; /* the least width and height of what it has to hit */
enum { FINGER_SLOP = 10 };   /* how far it may stray, and still be a tap */

typedef enum {
    FINGER_LIFTED,
    FINGER_PRESSING,
    FINGER_HOLDING, /* the press has been taken back */
    FINGER_DRAGGING,
    FINGER_ASKING,  /* lifted from something dead, which goes on saying why */
    FINGER_GLIDING, /* lifted, at speed */
} FingerStage;

/* A zeroed one is ready. */
typedef struct {
    bool is_in_use; /* rather than a mouse */
    FingerStage stage;
    bool is_due;   /* it has pressed for long enough to be holding */
    bool has_told; /* a tooltip has shown since it came down */
    Vec down_at;
    double since;  /* it came down; or, after that, last moved */
    Vec speed;     /* units a second */
    Vec unsampled; /* how far it has moved without time passing */

    bool is_ruled_out; /* a mouse has been used */
} Finger;

void ui_finger_down(Ui *ui, Vec at);
void ui_finger_move(Ui *ui, Vec at);
void ui_finger_up(Ui *ui, Vec at);
bool ui_finger_is_down(const Ui *ui);

/* Forgets the finger, without doing what its press had begun. */
void ui_finger_cancel(Ui *ui);

/* When the last hotspot that was listed is flung, it gets turns of the wheel that only slide, until it refuses one. */
void ui_allow_glide(Ui *ui);

/* For the kit's own files. */
void finger_begin_frame(Ui *ui);

#endif
