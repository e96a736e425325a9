/* Hands a frame's description to page/mirror.js, and takes back what a screen reader does. */
#ifndef HEXMOOT_WEB_MIRROR_H
#define HEXMOOT_WEB_MIRROR_H

#include <stdint.h>

#include "draw/canvas.h"
#include "web/bridge.h"

/* Before and after each frame. It is described if the page wants that. `zoom` is as page_zoom. */
void mirror_begin_frame(Canvas *canvas);
void mirror_end_frame(double zoom);

/* Moves to the node or activates it. The frame that was drawn last has to be a described one. */
EXPORTED void page_use_node(uint32_t id, bool activates);

#endif
