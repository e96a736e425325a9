/* A canvas in memory. */
#ifndef HEXMOOT_PIXEL_CANVAS_H
#define HEXMOOT_PIXEL_CANVAS_H

#include "draw/canvas.h"
#include "sdl/fonts.h"

/* Opaque 0xFFRRGGBB pixels, `width` to a row. The fonts are from fonts_new. NULL if memory has run out. */
Canvas *pixel_canvas_new(Fonts *fonts, int width, int height, double scale);
uint32_t *pixel_canvas_pixels(Canvas *canvas);

#endif
