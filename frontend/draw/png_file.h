/* PNG files in memory. */
#ifndef HEXMOOT_DRAW_PNG_FILE_H
#define HEXMOOT_DRAW_PNG_FILE_H

#include <SDL.h>

#include "hexmoot/buffer.h"

/* Adds the file's bytes to `png`. */
bool png_encode(SDL_Surface *surface, HmText *png, HmError *error);

#endif
