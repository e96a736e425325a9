/* Draws a view's board, a layer at a time, and only the hexes that the camera shows. */
#ifndef HEXMOOT_BOARD_ART_H
#define HEXMOOT_BOARD_ART_H

#include "draw/camera.h"
#include "draw/looks.h"
#include "draw/shapes.h"

/* Lets the caller change a hex just before it is drawn: to highlight it, or to animate it. */
typedef void HexTouchUp(void *context, HmHex hex, HmCellLook *look, HmColour *colour);

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    Looks *looks;
    HexTouchUp *touch_up; /* or NULL */
    void *context;
    const HmInts *lifted; /* ascending: units that the caller draws itself; or NULL */
    const HmInts *chosen; /* ascending: units that are highlighted; or NULL */
} BoardArt;

static inline const HmBoard *art_board(const BoardArt *art) { return art->looks->view->board; }

static inline Vec art_centre(const BoardArt *art, HmHex hex) {
    return camera_hex_centre(art->camera, art_board(art), hex);
}

/* Where a line from `point` to the hex ends: if the board wraps, that may be past its edge. */
static inline Vec art_centre_near(const BoardArt *art, HmHex hex, Vec point) {
    return camera_hex_centre_near(art->camera, art_board(art), hex, point);
}

static inline Hexagon art_whole_hex(const BoardArt *art, HmHex hex) {
    return (Hexagon){art_centre(art, hex), art->camera->radius, hm_board_is_pointy(art_board(art)), true};
}

/* A hex's tile, which leaves a gap to its neighbours unless the rules join them into a map. */
Hexagon art_tile(const BoardArt *art, HmHex hex);

/* The colour of a hex's tile. */
HmColour art_tile_colour(const Looks *looks, const HmCellLook *look);

/* Tiles, sides, icons and labels. */
void art_draw_ground(const BoardArt *art);

/* Column letters and row numbers, along the board or else along the frame. */
void art_draw_coordinates(const BoardArt *art);

/* Of the line that wears the seats' colours round the board, half of which lies outside it; 0 if there is none. */
double art_edge_width(const BoardArt *art);

/* Parts of the ground: what lies under the tiles, and the lines on them. */
void art_draw_board_edges(const BoardArt *art);
void art_draw_lines(const BoardArt *art);

/* Past each edge that wraps, a faded echo of the hexes along the opposite one. */
void art_draw_echoes(const BoardArt *art);

/* Units, and then the captions: what hexes keep in sight above them. */
void art_draw_units(const BoardArt *art);
void art_draw_captions(const BoardArt *art);

/* One of the captions, for drawing again over whatever has covered it. */
void art_draw_cell_badge(const BoardArt *art, HmHex hex);

/* A hex's label again, on a disc of its colour, for where a line runs through it. */
void art_draw_cell_label(const BoardArt *art, HmHex hex, HmColour rim);

/* These need no camera. */
void art_draw_cell_sample(const BoardArt *art, const HmCellLook *look, Vec centre, double radius);
void art_draw_side_sample(const BoardArt *art, const HmSideLook *sample, Box box);
void art_draw_badge(Canvas *canvas, Vec centre, double height, const char *text, HmColour colour);
void art_draw_halo(const BoardArt *art, const HmUnitLook *look, Vec centre, double size, HmColour colour);
void art_draw_counter(const BoardArt *art, const HmUnitLook *look, Vec centre, double size);

/* The size of a unit that is alone on its hex: the side of a counter. */
static inline double art_counter_size(const BoardArt *art, HmShape shape) {
    return art->camera->radius * (shape == HM_SHAPE_HEX ? 1.5 : 1.2);
}

/* What marks put under the units, and what they put above. */
void art_draw_marks(const BoardArt *art, const HmMarks *marks);
void art_draw_mark_labels(const BoardArt *art, const HmMarks *marks);

/* A line round some hexes, which are ascending. */
void art_outline_region(const BoardArt *art, const HmInts *hexes, double width, HmColour colour);

/* A word on a hex, clear of what is there. */
void art_draw_hex_tag(const BoardArt *art, HmHex hex, const char *text, HmColour colour);

/* An arrow between two hexes. Those that go opposite ways lie side by side. */
void art_draw_step(const BoardArt *art, HmHex from, HmHex to, HmColour colour);

/* Arrows through the hexes that an order names, or a ring if it names one. */
void art_draw_order(const BoardArt *art, const HmOrderKind *kind, const int32_t *values, int count, HmColour colour);

/* The view's waiting orders, but for the one with the id `except`. */
void art_draw_waiting(const BoardArt *art, int except);

#endif
