/* The lines on a map: coasts, borders, the board's edges, rivers, roads and links. Each kind of line is laid over the
 * whole map before the next, and an edging before what it edges, so that they join without seams. */
#include "draw/board_art.h"

#include "draw/place_art.h"
#include "draw/theme.h"

#define SHALLOWS 0xFFFFFF38U
#define COASTLINE 0x24405AB0U

typedef void HexDrawer(const BoardArt *art, const HexWalk *walk, bool is_edging);

static void draw_all(const BoardArt *art, HexDrawer *draw, bool is_edging) {
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) draw(art, &walk, is_edging);
}

static HmHex neighbour(const BoardArt *art, HmHex hex, int direction) {
    return hex == HM_NO_HEX ? HM_NO_HEX : art_board(art)->neighbours[hex][direction % HM_DIRECTIONS];
}

static void draw_coast(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    (void)is_edging;
    if (!looks_hex(art->looks, walk->hex)->cell.water) return;
    int shores = 0;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex other = neighbour(art, walk->hex, direction);
        if (other != HM_NO_HEX && !looks_hex(art->looks, other)->cell.water) shores |= 1 << direction;
    }
    Hexagon hex = art_whole_hex(art, walk->hex);
    draw_hexagon_sides(art->canvas, hex, shores, hex.radius * 0.34, SHALLOWS);
    draw_hexagon_sides(art->canvas, hex, shores, hex.radius * 0.15, SHALLOWS);
    draw_hexagon_sides(art->canvas, hex, shores, fmax(0.8, hex.radius * 0.045), COASTLINE);
}

static void draw_border(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    (void)is_edging;
    int seat = looks_hex(art->looks, walk->hex)->cell.seat, frontier = 0;
    if (seat == HM_NOBODY) return;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex other = neighbour(art, walk->hex, direction);
        if (other == HM_NO_HEX || looks_hex(art->looks, other)->cell.seat != seat) frontier |= 1 << direction;
    }
    Hexagon hex = art_whole_hex(art, walk->hex);
    HmColour colour = looks_seat_colour(art->looks, seat);
    draw_hexagon_sides(art->canvas, hex, frontier, fmax(1.5, hex.radius * 0.13), colour);
    draw_hexagon_sides(art->canvas, hex, frontier, fmax(0.6, hex.radius * 0.03), colour_mix(colour, THEME_BLACK, 0.5));
}

/* Which of the top, bottom, left and right a side of the board faces. A corner's sides are shared out by their slant.
 */
static int edge_faced(const HmBoard *board, HmHex hex, Vec outward) {
    int row = hex / board->cols, col = hex % board->cols;
    bool vertical = outward.y < -0.1 ? row == 0 : outward.y > 0.1 && row == board->rows - 1;
    bool sideways = outward.x < -0.1 ? col == 0 : outward.x > 0.1 && col == board->cols - 1;
    bool is_blunt_corner = board->layout == HM_LAYOUT_RHOMBUS && outward.x * outward.y < 0;
    if (!vertical && !sideways) vertical = fabs(outward.y) > fabs(outward.x);
    if (vertical && sideways) vertical = is_blunt_corner || fabs(outward.y) > fabs(outward.x);
    return vertical ? outward.y > 0 : 2 + (outward.x > 0);
}

double art_edge_width(const BoardArt *art) {
    const int *edges = art->looks->view->rules->looks.edges;
    return edges[0] || edges[1] || edges[2] || edges[3] ? fmin(art->camera->radius * 0.42, 14) : 0;
}

static void draw_board_edge(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    (void)is_edging;
    Hexagon hex = art_whole_hex(art, walk->hex);
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        if (neighbour(art, walk->hex, direction) != HM_NO_HEX) continue;
        Vec outward = vec_towards(hex.centre, hexagon_side_middle(hex, direction), 1);
        int seat = art->looks->view->rules->looks.edges[edge_faced(art_board(art), walk->hex, outward)];
        if (seat != HM_NOBODY)
            draw_line(art->canvas, hexagon_side_start(hex, direction), hexagon_side_start(hex, direction + 1),
                      art_edge_width(art), looks_seat_colour(art->looks, seat));
    }
}

void art_draw_board_edges(const BoardArt *art) {
    if (art_edge_width(art) > 0) draw_all(art, draw_board_edge, false);
}

typedef struct {
    double width;
    HmColour colour;
} Stroke;

static Stroke stroke_of(double radius, double width, HmColour colour, bool is_edging) {
    if (!is_edging) return (Stroke){radius * width, colour};
    return (Stroke){radius * width + fmax(1.2, radius * 0.07), colour_mix(colour | 0xFF, THEME_BLACK, 0.42)};
}

#define RIVER_WIDTH 0.19
#define ROAD_WIDTH 0.12
#define LINK_WIDTH 0.46

/* A hex draws the bends round its own corners, and the ends of the rivers on its own sides. A change of colour is
 * an end. */
static void draw_rivers(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    HmColour rivers[HM_DIRECTIONS + 1], any = 0;
    for (int side = 0; side <= HM_DIRECTIONS; side++) any |= rivers[side] = art_side_look(art, walk->hex, side).river;
    if (!any) return;
    Hexagon hex = art_whole_hex(art, walk->hex);
    for (int side = 0; side < HM_DIRECTIONS; side++) {
        if (!rivers[side]) continue;
        Stroke stroke = stroke_of(hex.radius, RIVER_WIDTH, rivers[side], is_edging);
        Vec middle = hexagon_side_middle(hex, side), corner = hexagon_side_start(hex, side + 1);
        if (rivers[side + 1] == rivers[side])
            draw_curve(art->canvas, middle, corner, hexagon_side_middle(hex, side + 1), stroke.width, stroke.colour);
        else if (art_side_look(art, neighbour(art, walk->hex, side), side + 2).river != rivers[side])
            draw_line(art->canvas, middle, corner, stroke.width, stroke.colour);
    }
}

static void draw_bridge(Canvas *canvas, Hexagon hex, int side) {
    Vec middle = hexagon_side_middle(hex, side), along = vec_towards(hex.centre, middle, hex.radius * 0.2);
    for (int rail = -1; rail <= 1; rail += 2) {
        Vec at = vec_add(middle, vec_scale(vec_perpendicular(along), rail * 0.62));
        draw_line(canvas, vec_sub(at, along), vec_add(at, along), hex.radius * 0.08, 0x3A2E22FF);
    }
}

/* A road that only passes through a hex curves; at an end, a junction or a change of colour it runs to the centre. */
static void draw_roads(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    int sides[HM_DIRECTIONS], count = 0;
    HmSideLook looks[HM_DIRECTIONS];
    for (int side = 0; side < HM_DIRECTIONS; side++) {
        looks[count] = art_side_look(art, walk->hex, side);
        if (looks[count].road) sides[count++] = side;
    }
    if (count == 0) return;
    Hexagon hex = art_whole_hex(art, walk->hex);
    for (int i = 0; i < count; i++) {
        Stroke stroke = stroke_of(hex.radius, ROAD_WIDTH, looks[i].road, is_edging);
        Vec middle = hexagon_side_middle(hex, sides[i]);
        if (is_edging && looks[i].river && sides[i] < HM_SIDES_PER_HEX) draw_bridge(art->canvas, hex, sides[i]);
        if (count != 2 || looks[0].road != looks[1].road)
            draw_line(art->canvas, middle, hex.centre, stroke.width, stroke.colour);
        else if (i == 0)
            draw_curve(art->canvas, middle, hex.centre, hexagon_side_middle(hex, sides[1]), stroke.width,
                       stroke.colour);
    }
}

static void draw_dashes(Canvas *canvas, Vec from, Vec to, double width, HmColour colour) {
    for (int dash = 0; dash < 2; dash++)
        draw_line(canvas, vec_lerp(from, to, 0.13 + dash * 0.5), vec_lerp(from, to, 0.37 + dash * 0.5), width, colour);
}

static void draw_dividers(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    for (int side = 0; side < HM_DIRECTIONS; side++) {
        if (side >= HM_SIDES_PER_HEX && neighbour(art, walk->hex, side) != HM_NO_HEX) continue;
        HmColour colour = art_side_look(art, walk->hex, side).line;
        if (!colour) continue;
        Hexagon hex = art_whole_hex(art, walk->hex);
        Vec from = hexagon_side_start(hex, side), to = hexagon_side_start(hex, side + 1);
        if (is_edging)
            draw_line(art->canvas, from, to, hex.radius * 0.16, colour_ink(colour));
        else
            draw_dashes(art->canvas, from, to, hex.radius * 0.09, colour);
    }
}

static void draw_links(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    const HmCellLook *look = &looks_hex(art->looks, walk->hex)->cell;
    if (!look->links) return;
    Hexagon hex = art_whole_hex(art, walk->hex);
    HmColour colour = look->link_colour ? look->link_colour : looks_seat_colour(art->looks, look->seat);
    Stroke stroke = stroke_of(hex.radius, LINK_WIDTH, colour, is_edging);
    for (int side = 0; side < HM_DIRECTIONS; side++)
        if (look->links & 1 << side)
            draw_line(art->canvas, hex.centre, hexagon_side_middle(hex, side), stroke.width, stroke.colour);
}

static void draw_edged(const BoardArt *art, HexDrawer *draw) {
    draw_all(art, draw, true);
    draw_all(art, draw, false);
}

/* One for each hex along the edge. */
static void draw_edge_symbol(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    (void)is_edging;
    Hexagon hex = art_whole_hex(art, walk->hex);
    for (int direction = 0, last = HM_NOBODY; direction < HM_DIRECTIONS; direction++) {
        if (neighbour(art, walk->hex, direction) != HM_NO_HEX) continue;
        Vec middle = hexagon_side_middle(hex, direction), outward = vec_towards(hex.centre, middle, 1);
        int seat = art->looks->view->rules->looks.edges[edge_faced(art_board(art), walk->hex, outward)];
        if (seat != last)
            draw_seat_plate(art->canvas, seat, middle, fmin(hex.radius * 0.24, 8), looks_seat_colour(art->looks, seat));
        last = seat;
    }
}

static void draw_side_symbols(const BoardArt *art, const HexWalk *walk, bool is_edging) {
    (void)is_edging;
    Hexagon hex = art_whole_hex(art, walk->hex);
    for (int side = 0; side < HM_SIDES_PER_HEX; side++) {
        HmSideLook look = art_side_look(art, walk->hex, side);
        if (look.seat != HM_NOBODY && (look.road || look.line))
            draw_seat_plate(art->canvas, look.seat, hexagon_side_middle(hex, side), fmin(hex.radius * 0.2, 8),
                            looks_seat_colour(art->looks, look.seat));
    }
}

void art_draw_lines(const BoardArt *art) {
    const HmLooks *style = &art->looks->view->rules->looks;
    if (art->looks->vision.symbols) draw_all(art, draw_edge_symbol, false);
    if (style->cell) draw_all(art, draw_coast, false);
    if (style->borders) draw_all(art, draw_border, false);
    if (style->side) {
        draw_edged(art, draw_rivers);
        draw_edged(art, draw_roads);
        draw_edged(art, draw_dividers);
        if (art->looks->vision.symbols) draw_all(art, draw_side_symbols, false);
    }
    if (style->cell) draw_edged(art, draw_links);
    art_draw_bands_and_signs(art);
}

void art_draw_side_sample(const BoardArt *art, const HmSideLook *sample, Box box) {
    Canvas *canvas = art->canvas;
    HmSideLook worn = *sample, *look = &worn;
    hm_side_look_wear(look, looks_seat_colour(art->looks, look->seat));
    Vec from = {box.x + 2, box.y + box.h * 0.66}, to = {box.x + box.w - 2, box.y + box.h * 0.4};
    Vec bend = {box_centre(box).x, box.y + box.h * 0.25};
    for (int is_edging = 1; is_edging >= 0; is_edging--) {
        Stroke stroke = look->river ? stroke_of(box.w, RIVER_WIDTH, look->river, is_edging)
                                    : stroke_of(box.w, ROAD_WIDTH, look->road, is_edging);
        if (look->river || look->road) draw_curve(canvas, from, bend, to, stroke.width, stroke.colour);
    }
    if (look->band) art_draw_band(canvas, from, to, look->band);
    art_draw_sign(art, &look->sign, box_centre(box), fmin(box.w, box.h));
    if (!look->line) return;
    draw_line(canvas, from, to, box.w * 0.2, colour_ink(look->line));
    draw_dashes(canvas, from, to, box.w * 0.11, look->line);
}
