/* A board as Tiled's XML, in the terms that Hexmoot reads back: see docs/maps.md. */
#ifndef HEXMOOT_TMX_H
#define HEXMOOT_TMX_H

#include "tiled/palette.h"

/* These append. A file's name is relative to the file that is being written. */
void tmx_write_tileset(HmText *xml, const Palette *palette, const char *picture_name);
void tmx_write_map(HmText *xml, const Palette *palette, const char *tileset_name);

/* Whether a side on an edge that wraps has a value, which the map then lacks. */
bool tmx_leaves_out_sides(const HmState *state);

#endif
