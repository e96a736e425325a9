/* Working any screen by keys. Each widget that is drawn is also listed as a stop. One stop has the focus, and the
 * pointer is put on it, so that all that shows under the pointer shows there too. Moving the real pointer ends that.
 * This is part of ui.h. */
#ifndef HEXMOOT_KEYBOARD_H
#define HEXMOOT_KEYBOARD_H

#include <stdint.h>

#include "draw/geometry.h"
#include "window/ui/action.h"

typedef struct Ui Ui;
typedef struct Scroll Scroll;
typedef struct TextInput TextInput;

/* Tab takes the groups in this order, and the arrows stay within one. */
typedef enum { GROUP_BOARD, GROUP_ORDER, GROUP_PANELS, GROUP_REST } StopGroup;

typedef struct {
    Box box;          /* even the part that is scrolled out of sight */
    Action action;    /* Tab passes over a stop with nothing to do, but the arrows reach it, for its hint */
    TextInput *input; /* or NULL */
    bool is_board;    /* it takes keys itself, and places the pointer */
    Scroll *scroll;   /* that it lies in, or NULL */
    StopGroup group;
    int node; /* in the frame's description: an index, plus 1; or 0 */
} Stop;

typedef struct {
    bool is_steering; /* rather than the pointer */
    bool has_focus;
    Stop focus;
    uint32_t occasion_met;
    bool has_own_field; /* the back end shows the text that is being typed, in the box that the Ui's `caret` then is */

    /* Of the last frame. */
    Stop *stops;
    int count, capacity;
    int home; /* an index, plus 1; or 0 */
    uint32_t occasion;
    StopGroup group; /* these two are given to the stops that are listed */
    Scroll *scroll;
    Action visit_part, choose_part; /* of the board: see access.h */
} Keyboard;

/* Offer every key here before the screen gets it, with KEY_SHIFT added. False if it is for the screen. */
bool ui_key(Ui *ui, int key);

/* The next stop to be listed is home: the focus goes there when its own stop has gone, on Escape, and whenever
 * `occasion` changes. The last call in a frame counts. */
void ui_home_is_next(Ui *ui, uint32_t occasion);

/* Lists the screen's board as a stop. It draws its own cursor, and puts the pointer there. */
void ui_board_stop(Ui *ui, Box box);
void ui_focus_board(Ui *ui);
bool ui_board_has_focus(const Ui *ui);

/* For the kit's own files. */
void keyboard_list(Ui *ui, Stop stop);
void keyboard_give_focus(Ui *ui, const Stop *stop);
void keyboard_forget_stops(Keyboard *keyboard);
void keyboard_end_frame(Ui *ui);

#endif
