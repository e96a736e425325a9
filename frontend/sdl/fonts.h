/* Text as coverage masks, in the system's fonts: Inter if it is installed, or else its usual sans, and others for other
 * scripts. Strings are shaped at their size in pixels, so they are crisp at any zoom, and the recent ones are cached.
 */
#ifndef HEXMOOT_SDL_FONTS_H
#define HEXMOOT_SDL_FONTS_H

#include <stdint.h>

#include "draw/fonts.h"
#include "hexmoot/error.h"

typedef struct {
    uint8_t *coverage; /* width * height; NULL if there is nothing to draw */
    uint32_t *colours; /* the same, or NULL: 0xAARRGGBB where a pixel is an emoji's, and 0 where it takes the ink */
    int width, height;
    int middle; /* the row halfway up a capital letter */
} Lettering;

Fonts *fonts_new(HmError *error);
void fonts_free(Fonts *fonts);

/* One line of UTF-8, in fonts from fonts_new. The result lasts until the next call. */
const Lettering *fonts_letter(Fonts *fonts, Face face, int pixels, const char *text, size_t length);

#endif
