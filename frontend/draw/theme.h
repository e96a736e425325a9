/* The palette: a slate table, framed in warm paper. Colours are 0xRRGGBBAA. */
#ifndef HEXMOOT_THEME_H
#define HEXMOOT_THEME_H

#include "image/colour.h"

#define THEME_PAPER 0xF2EDE3FFU
#define THEME_CARD 0xFFFDF8FFU
#define THEME_WELL 0xE7E0D2FFU /* sunk into the paper */
#define THEME_RULE 0xD8D0BFFFU
#define THEME_INK 0x1D232BFFU
#define THEME_INK_SOFT 0x5E646BFFU
#define THEME_INK_FAINT 0x999A96FFU
#define THEME_ACCENT 0x1F7A5AFFU
#define THEME_ALERT 0xB93A2EFFU
#define THEME_FOCUS 0x0B4FD6FFU /* of the keyboard */
#define THEME_BLACK 0x000000FFU
#define THEME_WHITE 0xFFFFFFFFU
#define THEME_DEAD 0xB4B4B4FFU /* a button that cannot be pressed */

#define THEME_TABLE 0x19222DFFU
#define THEME_GROUND 0x2D3A4AFFU
#define THEME_TABLE_INK 0x7F90A5FFU

/* Plotting. */
#define THEME_SELECTED 0xFFDD3CFFU
#define THEME_STEP 0x9CF58AFFU
#define THEME_BEYOND 0xFF9A2EFFU
#define THEME_HOSTILE 0xFF5A4AFFU
#define THEME_DONE 0x9A9FA6FFU

static inline HmColour colour_fade(HmColour colour, double opacity) {
    return (colour & 0xFFFFFF00U) | (HmColour)(colour_channel(colour, 0) * opacity);
}

/* The ink that reads best on a colour. */
static inline HmColour colour_ink(HmColour on) {
    int light = 299 * colour_channel(on, 24) + 587 * colour_channel(on, 16) + 114 * colour_channel(on, 8);
    return light > 152000 ? THEME_INK : THEME_WHITE;
}

#endif
