/* Pictures, as commands ask for them. They need no display. The build takes these from sdl/, or from none.c. */
#ifndef HEXMOOT_GRAPHICS_PICTURES_H
#define HEXMOOT_GRAPHICS_PICTURES_H

#include "referee/picture.h"
#include "tiled/palette.h"

/* Whether this build can draw. If not, the error says how to get one that can, and all else here fails with it. */
bool hm_can_draw(HmError *error);

/* The format follows the path's ending, ".png" or ".svg" in any letter case; any other is refused. */
bool hm_picture_write(const HmPicture *picture, const char *path, HmError *error);

/* Draws the swatches as the rules would have them look, in rows, as the bytes of a PNG file. */
bool hm_tileset_draw(const Palette *palette, HmText *png, HmError *error);

#endif
