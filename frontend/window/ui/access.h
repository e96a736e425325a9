/* Joins a frame's description, draw/description.h, to the widgets: each stop has a node, and a screen reader moves to
 * a node or activates it. The frame that was drawn last has to be a described one. */
#ifndef HEXMOOT_ACCESS_H
#define HEXMOOT_ACCESS_H

#include "draw/description.h"
#include "window/ui/keyboard.h"

/* Gives the node's widget the keyboard's focus and, if `activates`, presses it. An id that has gone does nothing. */
void ui_use_node(Ui *ui, uint32_t id, bool activates);

/* Opens the node of the board that was listed last; close it with describe_close. The actions get a node's `part`. */
void ui_describe_board(Ui *ui, Box box, Action visit, Action choose);

/* For the kit's own files. The first returns the stop's `node`; the second takes NULL if nothing has the focus. */
int access_list(Ui *ui, const Stop *stop);
void access_end_frame(Ui *ui, const Stop *focus);

#endif
