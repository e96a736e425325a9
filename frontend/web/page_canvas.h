/* A canvas that lists a frame's drawing, in pixels, and hands the list to page/painter.js in one call. */
#ifndef HEXMOOT_WEB_PAGE_CANVAS_H
#define HEXMOOT_WEB_PAGE_CANVAS_H

#include "draw/canvas.h"

Canvas *page_canvas_new(Fonts *fonts, HmError *error);

/* Starts a frame of that many pixels. */
void page_canvas_begin(Canvas *canvas, int width, int height, double scale);
void page_canvas_show(Canvas *canvas);

#endif
