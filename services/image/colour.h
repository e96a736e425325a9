/* Arithmetic on colours, which are 0xRRGGBBAA. */
#ifndef HEXMOOT_IMAGE_COLOUR_H
#define HEXMOOT_IMAGE_COLOUR_H

#include "hexmoot/rules.h"

static inline int colour_channel(HmColour colour, int shift) { return (int)((colour >> shift) & 0xFF); }

static inline HmColour colour_mix(HmColour from, HmColour to, double t) {
    HmColour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (HmColour)(colour_channel(from, shift) * (1 - t) + colour_channel(to, shift) * t + 0.01) << shift;
    return mixed;
}

#endif
