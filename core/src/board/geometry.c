/* Distances, rings, lines and sides, all worked out in axial coordinates. */
#include <math.h>
#include <stdlib.h>

#include "hexmoot/board.h"
#include "private/wrap.h"

static const double ROOT_3 = 1.7320508075688772;

/* How far a column or row is shifted along the other axis. */
static int shift_of(HmLayout layout, int line) {
    if (layout == HM_LAYOUT_RHOMBUS) return 0;
    return (line + (layout == HM_LAYOUT_EVEN_COLUMNS || layout == HM_LAYOUT_EVEN_ROWS)) >> 1;
}

static inline HmAxial axial_at(const HmBoard *board, int col, int row) {
    if (hm_board_is_pointy(board)) return (HmAxial){col - shift_of(board->layout, row), row};
    return (HmAxial){col, row - shift_of(board->layout, col)};
}

HmAxial hm_hex_axial(const HmBoard *board, HmHex hex) { return axial_at(board, hex % board->cols, hex / board->cols); }

HmHex hm_hex_from_axial(const HmBoard *board, HmAxial axial) {
    bool is_pointy = hm_board_is_pointy(board);
    int64_t col = (int64_t)axial.q + (is_pointy ? shift_of(board->layout, axial.r) : 0);
    int64_t row = (int64_t)axial.r + (is_pointy ? 0 : shift_of(board->layout, axial.q));
    return board->wrap ? hm_wrap_at(board, col, row) : hm_board_at(board, col, row);
}

static int axial_distance(HmAxial a, HmAxial b) {
    int q = a.q - b.q;
    int r = a.r - b.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

int hm_hex_distance(const HmBoard *board, HmHex from, HmHex to) {
    if (board->wrap) return axial_distance(hm_wrap_way(board, from, to), (HmAxial){0, 0});
    return axial_distance(hm_hex_axial(board, from), hm_hex_axial(board, to));
}

int hm_hex_direction(const HmBoard *board, HmHex from, HmHex to) {
    for (int direction = 0; direction < HM_DIRECTIONS && to != HM_NO_HEX; direction++)
        if (board->neighbours[from][direction] == to) return direction;
    return -1;
}

static int clamp(int64_t value, int last) {
    if (value < 0) return 0;
    return value > last ? last : (int)value;
}

/* How far a hex is along its column or row, in half hexes. */
static int halves_of(HmLayout layout, int line, int place) { return 2 * (place - shift_of(layout, line)) + line; }

/* Between hexes that are so many columns or rows apart, and so many half hexes along them. */
static inline int distance_by(int lines, int halves) { return (lines + (halves > lines ? halves : lines)) >> 1; }

static int drop_holes(const uint8_t *holes, HmHex *hexes, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) kept += !holes[hexes[kept] = hexes[i]];
    return kept;
}

void hm_hexes_around(const HmBoard *board, HmHex centre, int nearest, int furthest, HmInts *hexes) {
    if (furthest < 0 || nearest > furthest) return;
    if (board->wrap) {
        hm_wrap_hexes_around(board, centre, nearest, furthest, hexes);
        return;
    }
    HmLayout layout = board->layout;
    int centre_col = centre % board->cols, centre_row = centre / board->cols;
    int first_col = clamp((int64_t)centre_col - furthest, board->cols - 1);
    int last_col = clamp((int64_t)centre_col + furthest, board->cols - 1);
    int last_row = clamp((int64_t)centre_row + furthest, board->rows - 1);
    unsigned least = nearest > 0 ? (unsigned)nearest : 0, span = (unsigned)furthest - least;
    bool is_pointy = hm_board_is_pointy(board);
    int middle = is_pointy ? halves_of(layout, centre_row, centre_col) : halves_of(layout, centre_col, centre_row);
    int sag = is_pointy ? 0 : halves_of(layout, 1, 0); /* of odd columns */
    for (int row = clamp((int64_t)centre_row - furthest, board->rows - 1); row <= last_row; row++) {
        if (hexes->capacity - hexes->count <= last_col - first_col && !hm_ints_reserve(hexes, last_col - first_col + 1))
            return;
        HmHex *found = hexes->items + hexes->count, start = row * board->cols;
        int count = 0, halves = (is_pointy ? halves_of(layout, row, 0) : 2 * row) - middle;
        if (is_pointy) {
            for (int col = first_col, lines = abs(row - centre_row); col <= last_col; col++) {
                found[count] = start + col;
                count += (unsigned)distance_by(lines, abs(halves + 2 * col)) - least <= span;
            }
        } else {
            const int by_parity[] = {abs(halves), abs(halves + sag)};
            for (int col = first_col; col <= last_col; col++) {
                found[count] = start + col;
                count += (unsigned)distance_by(abs(col - centre_col), by_parity[col & 1]) - least <= span;
            }
        }
        hexes->count += board->holes ? drop_holes(board->holes, found, count) : count;
    }
}

static int64_t divide_rounding(int64_t value, int64_t scale) {
    int64_t shifted = 2 * value + scale;
    return shifted / (2 * scale) - (shifted % (2 * scale) < 0);
}

/* The hex nearest to (q / scale, r / scale), in whole numbers so that every machine agrees. */
static HmAxial round_axial(int64_t q, int64_t r, int64_t scale) {
    int64_t whole_q = divide_rounding(q, scale);
    int64_t whole_r = divide_rounding(r, scale);
    int64_t whole_s = divide_rounding(-q - r, scale);
    int64_t off_q = llabs(whole_q * scale - q);
    int64_t off_r = llabs(whole_r * scale - r);
    int64_t off_s = llabs(whole_s * scale + q + r);
    if (off_q > off_r && off_q > off_s)
        whole_q = -whole_r - whole_s;
    else if (off_r > off_s)
        whole_r = -whole_q - whole_s;
    return (HmAxial){(int)whole_q, (int)whole_r};
}

HmHex hm_hex_along(const HmBoard *board, HmHex from, HmHex to, int step, int lean) {
    enum { FINE = 16 }; /* room for a nudge that only ever breaks ties */
    if (from == to) return from;
    HmAxial a = hm_hex_axial(board, from);
    HmAxial b = hm_hex_axial(board, to);
    if (board->wrap) {
        HmAxial way = hm_wrap_way(board, from, to);
        b = (HmAxial){a.q + way.q, a.r + way.r};
    }
    int64_t length = axial_distance(a, b);
    int64_t q = (a.q * (length - step) + (int64_t)b.q * step) * FINE + lean;
    int64_t r = (a.r * (length - step) + (int64_t)b.r * step) * FINE + (int64_t)2 * lean;
    return hm_hex_from_axial(board, round_axial(q, r, length * FINE));
}

void hm_hex_line(const HmBoard *board, HmHex from, HmHex to, int lean, HmInts *hexes) {
    for (int step = 0, length = hm_hex_distance(board, from, to); step <= length; step++) {
        HmHex hex = hm_hex_along(board, from, to, step, lean);
        if (hex != HM_NO_HEX) hm_ints_push(hexes, hex);
    }
}

int32_t hm_side_between(const HmBoard *board, HmHex a, HmHex b) {
    int direction = hm_hex_direction(board, a, b);
    if (direction < 0) return -1;
    return (direction < HM_SIDES_PER_HEX ? a : b) * HM_SIDES_PER_HEX + direction % HM_SIDES_PER_HEX;
}

bool hm_side_hexes(const HmBoard *board, int64_t side, HmHex *a, HmHex *b) {
    if (side < 0 || side / HM_SIDES_PER_HEX >= board->size) return false;
    *a = (HmHex)(side / HM_SIDES_PER_HEX);
    *b = board->neighbours[*a][side % HM_SIDES_PER_HEX];
    return *b != HM_NO_HEX;
}

HmPoint hm_hex_centre(const HmBoard *board, HmHex hex) {
    HmAxial at = hm_hex_axial(board, hex);
    if (hm_board_is_pointy(board)) return (HmPoint){ROOT_3 * (at.q + at.r / 2.0), 1.5 * at.r};
    return (HmPoint){1.5 * at.q, ROOT_3 * (at.r + at.q / 2.0)};
}

HmHex hm_hex_at_point(const HmBoard *board, HmPoint point) {
    enum { FINE = 4096, FAR = 1 << 23 };
    if (!(fabs(point.x) < FAR && fabs(point.y) < FAR)) return HM_NO_HEX;
    bool pointy = hm_board_is_pointy(board);
    double across = (pointy ? point.y : point.x) / 1.5;
    double along = (pointy ? point.x : point.y) / ROOT_3 - across / 2;
    double q = pointy ? along : across;
    double r = pointy ? across : along;
    return hm_hex_from_axial(board, round_axial(llround(q * FINE), llround(r * FINE), FINE));
}
