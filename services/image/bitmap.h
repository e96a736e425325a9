/* Pictures made of pixels: reading PNG, and shrinking. */
#ifndef HEXMOOT_IMAGE_BITMAP_H
#define HEXMOOT_IMAGE_BITMAP_H

#include <stdint.h>

#include "hexmoot/arena.h"
#include "hexmoot/error.h"

enum { MOST_PIXELS = 8192 * 8192 };

typedef struct {
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB, premultiplied, row by row */
    bool is_animated; /* and this is its still picture */
} Bitmap;

/* Any colour type and depth. The result is in the arena. */
const Bitmap *bitmap_read_png(const char *bytes, size_t size, int64_t most_pixels, HmArena *arena, HmError *error);

/* Fills each pixel of `small` with the average of the area of `large` that it covers. */
void bitmap_shrink(const Bitmap *large, Bitmap *small);

#endif
