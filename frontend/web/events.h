/* What the page's JavaScript tells the window. Places are from 0 to 1 across the canvas and down it. */
#ifndef HEXMOOT_WEB_EVENTS_H
#define HEXMOOT_WEB_EVENTS_H

#include "web/bridge.h"
#include "window/event.h"

EXPORTED void page_wake(void);
EXPORTED void page_redraw(void);

EXPORTED void page_pointer(PointingAct act, double x, double y, MouseButton button, bool is_finger);
EXPORTED void page_pointer_leave(void);
EXPORTED void page_pointer_cancel(void);
EXPORTED void page_touch(PointingAct act, int finger, double x, double y);
EXPORTED void page_wheel(double notches);

/* `name` is a KeyboardEvent's `key`; `character` and `place` are as in KeyEvent. False if the window has no such key.
 */
EXPORTED bool page_key_down(const char *name, int character, int place, bool shift, bool ctrl, bool is_repeat);
EXPORTED void page_key_up(void);

/* What the text field holds. The offsets count bytes. */
EXPORTED void page_edit(const char *text, int caret, int anchor);

/* A game file, which is in the page's file system. */
EXPORTED void page_open_file(const char *path);

#endif
