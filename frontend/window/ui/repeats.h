/* Tells when a click or a key only repeats the one before, and so was not meant for what has since appeared under it.
 * This is part of ui.h. */
#ifndef HEXMOOT_REPEATS_H
#define HEXMOOT_REPEATS_H

#include "window/ui/keyboard.h"

/* The latest click or key that was acted on. A zeroed one is ready. */
typedef struct {
    enum { INPUT_NONE, INPUT_CLICK, INPUT_KEY } kind;
    int code;               /* the key, or whether the button was the secondary one */
    Vec at;                 /* of a click */
    Action action;          /* of the hotspot that was clicked */
    const TextInput *focus; /* when the key went down */
    double shown_at;        /* when its result was first drawn; INFINITY until then */
    bool scene_has_changed; /* since */
} LastInput;

/* The last hotspot that was listed takes both halves of a double click. Surfaces do so without asking. */
void ui_allow_double_click(Ui *ui);

/* Another screen, player or go has come up, so nothing takes the second half of a double click or key press. */
void ui_scene_changed(Ui *ui);

/* Offer every key here first, and drop it if this is false. `is_held` if the keyboard is repeating it. */
bool ui_accepts_key(Ui *ui, int key, bool is_held);

/* For the kit's own files. */
bool repeats_accepts_press(Ui *ui, bool secondary);
void repeats_note_click(Ui *ui);
void repeats_note_move(Ui *ui);
void repeats_end_frame(Ui *ui);

#endif
