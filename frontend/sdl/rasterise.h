/* A drawing as pixels. */
#ifndef HEXMOOT_RASTERISE_H
#define HEXMOOT_RASTERISE_H

#include "image/drawing.h"

/* Draws it over the whole of `target`, which starts out transparent. False if memory runs out. */
bool rasterise(const Drawing *drawing, Bitmap *target);

#endif
