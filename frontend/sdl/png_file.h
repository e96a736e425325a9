/* PNG files in memory. */
#ifndef HEXMOOT_PNG_FILE_H
#define HEXMOOT_PNG_FILE_H

#include <stdint.h>

#include "hexmoot/buffer.h"

/* Adds the file's bytes to `png`. Pixels are 0xAARRGGBB. */
bool png_encode(uint32_t *pixels, int width, int height, HmText *png, HmError *error);

#endif
