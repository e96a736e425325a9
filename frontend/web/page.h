/* The page's one window, which its JavaScript drives. */
#ifndef HEXMOOT_WEB_PAGE_H
#define HEXMOOT_WEB_PAGE_H

#include "web/bridge.h"
#include "window/window.h"

/* Opens on that game of the server at `host` or, if `game` is empty, as page_opening does for `ids`. Gives NULL, or why
 * it failed. */
EXPORTED const char *page_open(const char *game, const char *secret, const char *host, int port, char *ids);

/* The canvas's size: in its own pixels, and in those of CSS. */
EXPORTED void page_resize(int width, int height, double css_width, double css_height);

EXPORTED void page_draw(void);
EXPORTED double page_next_frame(void); /* as window_next_frame */

/* Where the middle of the hex of that name is, in CSS pixels; or NULL if it is not on screen. */
EXPORTED const Vec *page_find_hex(const char *name);

/* For the back end's other files. A pointer's place is from 0 to 1 across the canvas and down it. */
void page_handle(WindowEvent event);
Window *page_window(void);
double page_zoom(void); /* CSS pixels to one of the canvas's units */

#endif
