/* A list that is longer than its frame. This is part of widgets.h. */
#ifndef HEXMOOT_SCROLL_H
#define HEXMOOT_SCROLL_H

#include "window/ui/ui.h"

/* A zeroed one is at the top. */
struct Scroll {
    double offset, content_height;
    double overflow; /* for the owner to set, if some of the content is that much too wide */
    double sideways; /* and how far it has to shift that part to the left */
    Box frame, outer_clip;
    bool holds_bar;
};

/* Cut the content from the top of the box that `begin` returns, and give what is left to `end`. */
Box ui_scroll_begin(Ui *ui, Scroll *scroll, Box frame);
void ui_scroll_end(Ui *ui, Scroll *scroll, Box rest);
void scroll_by(Scroll *scroll, double distance);

/* Up, Down, Page Up, Page Down, Space, Home and End; Left and Right if it overflows. False for any other key. */
bool scroll_key(Scroll *scroll, int key);

#endif
