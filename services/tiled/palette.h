/* The tileset of an exported map. Each cell field that has few values is a layer, with a tile for each value. */
#ifndef HEXMOOT_PALETTE_H
#define HEXMOOT_PALETTE_H

#include "hexmoot/state.h"

enum { PALETTE_COLUMNS = 8, PALETTE_LONG_SIDE = 64, PALETTE_SHORT_SIDE = 56 };

typedef enum {
    SWATCH_GROUND, /* a value of the lowest layer's field; or, with HM_NO_FIELD, a plain hex */
    SWATCH_VALUE,  /* a value of a later layer's */
    SWATCH_UNIT,   /* `value` is its kind */
    SWATCH_START,
} SwatchSort;

typedef struct {
    SwatchSort sort;
    int field;
    int32_t value;
    int seat;
} Swatch;

/* A swatch's gid is its index plus 1. */
typedef struct {
    const HmState *state;
    HmInts layers; /* their fields, from the ground up */
    Swatch *swatches;
    int count, capacity;
    bool failed;
} Palette;

bool palette_gather(Palette *palette, const HmState *state, HmError *error);
void palette_free(Palette *palette);

/* 0 if there is no such swatch. */
int palette_gid(const Palette *palette, Swatch swatch);

static inline int palette_tile_width(const Palette *palette) {
    return hm_board_is_pointy(palette->state->board) ? PALETTE_SHORT_SIDE : PALETTE_LONG_SIDE;
}

static inline int palette_tile_height(const Palette *palette) {
    return PALETTE_SHORT_SIDE + PALETTE_LONG_SIDE - palette_tile_width(palette);
}

static inline int palette_rows(const Palette *palette) {
    return (palette->count + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS;
}

#endif
