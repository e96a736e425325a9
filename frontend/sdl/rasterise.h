/* A drawing as pixels. */
#ifndef HEXMOOT_RASTERISE_H
#define HEXMOOT_RASTERISE_H

#include "image/drawing.h"

/* Draws it over the whole of `target`, which starts out transparent. False if memory runs out. */
bool rasterise(const Drawing *drawing, Bitmap *target);

/* The same, where `placing` takes the drawing's points to the target's pixels. */
bool rasterise_placed(const Drawing *drawing, Matrix placing, Bitmap *target);

#endif
