/* Tiled's hex geometry. */
#include "tiled/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tiled/document.h"

enum { LARGEST_TILE = 1 << 20, FURTHEST_LOOK = 12 /* half sides: over three hexes */ };

#define FURTHEST_PIXEL 1e15

static bool read_choice(const json_t *map, const char *key, const char *usual, const char *other, bool *is_other,
                        HmError *error) {
    const char *text = hm_tiled_text(map, key);
    *is_other = strcmp(text, other) == 0;
    return *is_other || !text[0] || strcmp(text, usual) == 0 ||
           hm_refuse(error, "%s is '%.20s': it has to be %s or %s", key, text, usual, other);
}

/* Before 1.10.1, Tiled made a tile's size even before it took the side's length off. Its snapshots go by dates. */
static bool rounds_size_first(const json_t *map) {
    const char *at = hm_tiled_text(map, "tiledversion");
    if (!at[0]) return json_object_get(map, "version") && strncmp(hm_tiled_text(map, "version"), "1.1", 3) != 0;
    double version = 0;
    for (int part = 0; part < 3; part++) {
        char *end;
        version = version * 100 + (double)strtol(at, &end, 10);
        at = end + (*end == '.');
    }
    return version < (version >= 20000000 ? 20230321 : 11001);
}

bool hm_grid_read(HmGrid *grid, const json_t *map, bool is_rhombus, HmError *error) {
    const char *orientation = hm_tiled_text(map, "orientation");
    if (strcmp(orientation, "hexagonal") != 0)
        return hm_refuse(error,
                         "this map is %.20s, not hexagonal: in Tiled's Map Properties, set Orientation to "
                         "\"Hexagonal (Staggered)\"",
                         orientation[0] ? orientation : "without an orientation");
    bool even = false;
    int64_t width = 0, height = 0, side = 0;
    if (!read_choice(map, "staggeraxis", "y", "x", &grid->flat, error) ||
        !read_choice(map, "staggerindex", "odd", "even", &even, error) ||
        !hm_tiled_int(map, "tilewidth", 0, LARGEST_TILE, &width, error) ||
        !hm_tiled_int(map, "tileheight", 0, LARGEST_TILE, &height, error) ||
        !hm_tiled_int(map, "hexsidelength", -LARGEST_TILE, LARGEST_TILE, &side, error))
        return false;
    if (is_rhombus && grid->flat) return hm_refuse(error, "a rhombus has pointy tops: set Stagger Axis to Y");
    grid->shifted = !even;
    grid->is_rhombus = is_rhombus;

    /* Tiled rounds to whole pixels. */
    int64_t length = (grid->flat ? width : height) & (!grid->is_legacy && rounds_size_first(map) ? ~1 : ~0);
    int64_t along = (length - side) / 2 + side, drawn = 2 * along - side;
    int64_t across = (grid->flat ? height : width) & ~1;
    grid->size = (HmPoint){(double)(grid->flat ? drawn : across), (double)(grid->flat ? across : drawn)};
    if (grid->is_legacy) grid->size = (HmPoint){(double)width, (double)height};
    grid->pitch.x = fmax(1, (double)(grid->flat ? along : across));
    grid->pitch.y = fmax(1, (double)(grid->flat ? across : along));
    return true;
}

HmTile hm_grid_slant(const HmGrid *grid, HmTile tile) {
    int64_t y = tile.y + !grid->shifted;
    if (grid->is_rhombus) tile.x -= (y - (y & 1)) / 2;
    return tile;
}

HmLayout hm_grid_layout(const HmGrid *grid) {
    if (grid->is_rhombus) return HM_LAYOUT_RHOMBUS;
    bool first_is_shifted = ((grid->flat ? grid->origin.x : grid->origin.y) & 1) == grid->shifted;
    if (grid->flat) return first_is_shifted ? HM_LAYOUT_EVEN_COLUMNS : HM_LAYOUT_COLUMNS;
    return first_is_shifted ? HM_LAYOUT_EVEN_ROWS : HM_LAYOUT_ROWS;
}

HmHex hm_grid_hex(const HmGrid *grid, HmTile tile) {
    tile = hm_grid_slant(grid, tile);
    return grid->board ? hm_board_at(grid->board, tile.x - grid->origin.x, tile.y - grid->origin.y) : HM_NO_HEX;
}

static HmPoint centre_of(const HmGrid *grid, HmTile tile) {
    double shift = ((grid->flat ? tile.x : tile.y) & 1) == grid->shifted ? 0.5 : 0;
    return (HmPoint){((double)tile.x + (grid->flat ? 0 : shift)) * grid->pitch.x + grid->size.x / 2,
                     ((double)tile.y + (grid->flat ? shift : 0)) * grid->pitch.y + grid->size.y / 2};
}

/* The two places whose centres are nearest. */
typedef struct {
    HmTile tiles[2];
    double distances[2];
} Nearest;

/* With `regular`, distances are those on a board of regular hexes with sides of 1, however squat the tiles are. */
static double distance_of(const HmGrid *grid, HmPoint a, HmPoint b, bool regular) {
    if (!regular) return hypot(a.x - b.x, a.y - b.y);
    return hypot((a.x - b.x) / grid->pitch.x * (grid->flat ? 1.5 : sqrt(3)),
                 (a.y - b.y) / grid->pitch.y * (grid->flat ? sqrt(3) : 1.5));
}

static Nearest find_nearest(const HmGrid *grid, HmPoint pixel, bool regular) {
    static const HmTile nowhere = {INT64_MIN / 4, INT64_MIN / 4};
    Nearest nearest = {{nowhere, nowhere}, {INFINITY, INFINITY}};
    if (!(fabs(pixel.x) < FURTHEST_PIXEL && fabs(pixel.y) < FURTHEST_PIXEL)) return nearest;
    HmTile guess = {(int64_t)floor(pixel.x / grid->pitch.x), (int64_t)floor(pixel.y / grid->pitch.y)};
    for (int i = 0; i < 16; i++) {
        HmTile tile = {guess.x + i % 4 - 2, guess.y + i / 4 - 2};
        double distance = distance_of(grid, centre_of(grid, tile), pixel, regular);
        if (distance < nearest.distances[0])
            nearest = (Nearest){{tile, nearest.tiles[0]}, {distance, nearest.distances[0]}};
        else if (distance < nearest.distances[1])
            nearest = (Nearest){{nearest.tiles[0], tile}, {nearest.distances[0], distance}};
    }
    return nearest;
}

HmHex hm_grid_hex_near(const HmGrid *grid, HmPoint pixel) {
    return hm_grid_hex(grid, find_nearest(grid, pixel, false).tiles[0]);
}

HmPoint hm_grid_point(const HmGrid *grid, HmPoint pixel) {
    HmTile first = grid->origin;
    first.x += first.x - hm_grid_slant(grid, first).x;
    HmPoint centre = centre_of(grid, first);
    return (HmPoint){(pixel.x - centre.x) / grid->pitch.x * (grid->flat ? 1.5 : sqrt(3)),
                     (pixel.y - centre.y) / grid->pitch.y * (grid->flat ? sqrt(3) : 1.5)};
}

HmTile hm_grid_move(const HmGrid *grid, HmTile tile, HmPoint offset) {
    if (grid->is_legacy) return tile;
    HmPoint centre = centre_of(grid, tile);
    return find_nearest(grid, (HmPoint){centre.x + offset.x, centre.y + offset.y}, false).tiles[0];
}

static void add_side(const HmGrid *grid, const HmHex pair[2], HmInts *hexes) {
    if (pair[0] != HM_NO_HEX && pair[1] != HM_NO_HEX && hm_side_between(grid->board, pair[0], pair[1]) >= 0)
        hm_ints_append(hexes, pair, 2);
}

void hm_grid_side_near(const HmGrid *grid, HmPoint pixel, HmInts *hexes) {
    Nearest nearest = find_nearest(grid, pixel, true);
    add_side(grid, (HmHex[]){hm_grid_hex(grid, nearest.tiles[0]), hm_grid_hex(grid, nearest.tiles[1])}, hexes);
}

/* The hex in which a stroke starts, or comes onto the board. */
static HmHex first_hex_of(const HmGrid *grid, HmPoint from, HmPoint to) {
    double steps = grid->is_legacy ? 0 : ceil(2 * distance_of(grid, from, to, true));
    HmHex hex = hm_grid_hex_near(grid, from);
    for (int i = 1; hex == HM_NO_HEX && i <= steps && i <= FURTHEST_LOOK; i++)
        hex = hm_grid_hex_near(grid,
                               (HmPoint){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps});
    return hex;
}

static void add_sides_crossed(const HmGrid *grid, HmPoint from, HmPoint to, HmInts *hexes) {
    HmHex first = first_hex_of(grid, from, to), last = first_hex_of(grid, to, from);
    if (first == HM_NO_HEX || last == HM_NO_HEX) return;
    HmInts line = {0};
    hm_hex_line(grid->board, first, last, 1, &line);
    for (int i = 0; i + 1 < line.count; i++) add_side(grid, line.items + i, hexes);
    hexes->failed |= line.failed;
    hm_ints_free(&line);
}

/* From corner to corner, a straight stroke stands for the zigzag of sides under it, each about 0.87 long. */
static void add_sides_followed(const HmGrid *grid, HmPoint from, HmPoint to, HmInts *hexes) {
    double pieces = round(distance_of(grid, from, to, true) / 0.87);
    if (!(pieces <= 2.0 * (grid->board->cols + grid->board->rows) + 8)) return;
    for (int i = 0; i < (int)pieces; i++) {
        double part = (i + 0.5) / pieces;
        hm_grid_side_near(grid, (HmPoint){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part}, hexes);
    }
}

void hm_grid_sides_of_line(const HmGrid *grid, const HmPoint *points, int count, HmInts *hexes) {
    int near_corners = 0;
    for (int i = 0; i < count; i++) near_corners += find_nearest(grid, points[i], true).distances[0] > 0.7;
    for (int i = 0; grid->board && i + 1 < count && hexes->count <= 2 * HM_MOST_LINE_SIDES; i++)
        (2 * near_corners > count ? add_sides_followed : add_sides_crossed)(grid, points[i], points[i + 1], hexes);
}
