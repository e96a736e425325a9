/* Where Tiled draws a map's hexes, and which of the board's hexes they are. */
#ifndef HEXMOOT_TILED_GRID_H
#define HEXMOOT_TILED_GRID_H

#include <jansson.h>

#include "hexmoot/board.h"

/* A tile's place in Tiled. It can be negative. */
typedef struct {
    int64_t x, y;
} HmTile;

typedef struct {
    bool is_legacy;  /* see tiled.h */
    bool flat;       /* columns are staggered, not rows */
    int shifted;     /* the parity of those that are */
    bool is_rhombus; /* the board's columns slant */
    HmPoint size;    /* of a tile, in pixels */
    HmPoint pitch;   /* from one column to the next, and one row to the next */
    HmTile origin;   /* the place, once slanted, of A1 */
    HmBoard *board;  /* without holes; NULL if the map has no tiles */
} HmGrid;

/* Reads all but `is_legacy`, `origin` and `board`. Refuses a map that is not hexagonal. */
bool hm_grid_read(HmGrid *grid, const json_t *map, bool is_rhombus, HmError *error);

/* On a rhombus, the place that a tile has when columns slant. */
HmTile hm_grid_slant(const HmGrid *grid, HmTile tile);
HmLayout hm_grid_layout(const HmGrid *grid);

/* The place that a tile is drawn over when its layer is offset. */
HmTile hm_grid_move(const HmGrid *grid, HmTile tile, HmPoint offset);

/* These give HM_NO_HEX off the board. */
HmHex hm_grid_hex(const HmGrid *grid, HmTile tile);
HmHex hm_grid_hex_near(const HmGrid *grid, HmPoint pixel);

/* Where a pixel lies on the plane of hm_hex_centre. */
HmPoint hm_grid_point(const HmGrid *grid, HmPoint pixel);

/* These append two hexes for each side: the side nearest to a point; and the sides that a line crosses or, if it is
 * drawn from corner to corner, runs along. */
void hm_grid_side_near(const HmGrid *grid, HmPoint pixel, HmInts *hexes);
void hm_grid_sides_of_line(const HmGrid *grid, const HmPoint *points, int count, HmInts *hexes);

enum { HM_MOST_LINE_SIDES = 3 << 20, HM_POINT_SCALE = 100 /* of such a point in a digest */ };

#endif
