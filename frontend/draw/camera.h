/* Which part of a board shows in a box of the canvas, and how large. Of a board that wraps, each hex shows once, at
 * its copy that is nearest to the focus. */
#ifndef HEXMOOT_CAMERA_H
#define HEXMOOT_CAMERA_H

#include "draw/geometry.h"
#include "private/places.h"

typedef struct {
    Box frame;
    Vec focus;     /* the board's point that is in the middle of the frame */
    double radius; /* of a hex, in logical units */
} Camera;

/* What the board covers, in its own units: see hm_hex_centre. Past an edge that wraps there is room for an echo. */
Box board_extent(const HmBoard *board);

/* Shows all of `extent`, no nearer to the frame's edges than `margin`. */
Camera camera_within(Box extent, Box frame, Vec margin);

/* As a phone's is: it has no buttons down its side. */
static inline bool camera_frame_is_small(Box frame) { return fmin(frame.w, frame.h) < 440; }

/* The same as camera_within, with room for coordinates and for those buttons. */
Camera camera_framing(Box extent, Box frame);

static inline Camera camera_fitting(const HmBoard *board, Box frame) {
    return camera_framing(board_extent(board), frame);
}

/* Slides the board until it leaves no more of the frame empty than it must. */
void camera_settle(Camera *camera, const HmBoard *board);

/* Panning stops at the edges that do not wrap. Zooming in keeps the point under `about` where it is. */
void camera_pan(Camera *camera, const HmBoard *board, Vec by);
void camera_zoom(Camera *camera, const HmBoard *board, Vec about, double factor);

/* It also takes a side or a corner. */
Vec camera_hex_centre(const Camera *camera, const HmBoard *board, HmHex hex);

/* That of the hex's copy which is nearest to a point of the canvas, whether it shows there or not. */
Vec camera_hex_centre_near(const Camera *camera, const HmBoard *board, HmHex hex, Vec point);

/* HM_NO_HEX off the board, or outside the frame. */
HmHex camera_hex_at(const Camera *camera, const HmBoard *board, Vec point);

/* As hm_place_near. */
HmPlaceId camera_place_near(const Camera *camera, const HmBoard *board, Vec point, HmScope scope, double reach);

/* A walk over the hexes in the frame, row by row: `for (HexWalk walk = ...; hex_walk_next(&walk);)`. */
typedef struct {
    HmHex hex;
    Vec centre;

    const Camera *camera;
    const HmBoard *board;
    int stride;
    int row, last_row, col, last_col;
} HexWalk;

/* Takes every `stride`th row and column. */
HexWalk hex_walk(const Camera *camera, const HmBoard *board, int stride);
bool hex_walk_next(HexWalk *walk);

/* From one column's centre to the next, and from one row's to the next, in the board's units. */
Vec board_pitch(const HmBoard *board);

#endif
