/* The picture of an exported map's tileset. */
#ifndef HEXMOOT_TILESET_ART_H
#define HEXMOOT_TILESET_ART_H

#include "draw/canvas.h"
#include "tiled/palette.h"

/* Fills the canvas with the background, and draws the swatches on it in rows. */
bool draw_tileset(Canvas *canvas, const Palette *palette, HmColour background, HmError *error);

#endif
