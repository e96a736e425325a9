/* A small picture of the whole board, while most of a large one is out of sight. It is made of the seat's own looks, so
 * it shows no more than the board does. */
#ifndef HEXMOOT_MINIMAP_H
#define HEXMOOT_MINIMAP_H

#include "draw/camera.h"
#include "draw/seat_art.h"

enum { MINIMAP_PATCHES = 56 }; /* along a side, at most */

/* A zeroed one is ready. */
typedef struct {
    Box box; /* as it was last drawn; or empty */
    bool is_on_left;

    /* Each patch stands for `stride` by `stride` hexes. Its colour is 0 where there are none. */
    HmColour colours[MINIMAP_PATCHES][MINIMAP_PATCHES];
    int stride;
    bool is_current;
    double sampled_at;
    Vision vision;
} Minimap;

#endif
