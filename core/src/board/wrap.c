/* The geometry of boards that wrap round. */
#include "private/wrap.h"

#include <math.h>
#include <stdlib.h>

const char *const hm_wrap_names[HM_WRAPS] = {"none", "across", "down", "both", "endless"};

/* With fewer than 3, a hex would touch another twice. Those that are staggered come in pairs. */
static bool check_lines(const char *lines, int64_t count, bool are_staggered, HmError *error) {
    if (count < 3)
        return hm_refuse(error, "a board that wraps round its %s needs at least %d of them, not %lld", lines,
                         3 + are_staggered, (long long)count);
    return !are_staggered || count % 2 == 0 ||
           hm_refuse(error, "a board that wraps round its %s needs an even number of them, not %lld", lines,
                     (long long)count);
}

bool hm_wrap_check(HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, HmError *error) {
    const HmBoard shape = {.layout = layout, .wrap = wrap};
    if (wrap && layout == HM_LAYOUT_RHOMBUS) return hm_refuse(error, "a rhombus cannot wrap: use the layout 'rows'");
    return (!hm_wraps_across(&shape) || check_lines("columns", cols, !hm_board_is_pointy(&shape), error)) &&
           (!hm_wraps_down(&shape) || check_lines("rows", rows, hm_board_is_pointy(&shape), error));
}

HmHex hm_wrap_at(const HmBoard *board, int64_t col, int64_t row) {
    return hm_board_at(board, hm_wraps_across(board) ? hm_wrapped(col, board->cols) : col,
                       hm_wraps_down(board) ? hm_wrapped(row, board->rows) : row);
}

static HmPoint pitch_of(const HmBoard *board) {
    return hm_board_is_pointy(board) ? (HmPoint){sqrt(3), 1.5} : (HmPoint){1.5, sqrt(3)};
}

HmPoint hm_wrap_centre(const HmBoard *board, int col, int row) {
    int own_col = hm_wrapped(col, board->cols), own_row = hm_wrapped(row, board->rows);
    HmPoint centre = hm_hex_centre(board, own_row * board->cols + own_col), pitch = pitch_of(board);
    return (HmPoint){centre.x + (col - own_col) * pitch.x, centre.y + (row - own_row) * pitch.y};
}

HmPoint hm_wrap_period(const HmBoard *board) {
    HmPoint pitch = pitch_of(board);
    return (HmPoint){hm_wraps_across(board) ? board->cols * pitch.x : 0,
                     hm_wraps_down(board) ? board->rows * pitch.y : 0};
}

/* Of those that are as near, it leans one way, so that a whole column or row goes together. */
static double nearest_copy(double place, double period, double to) {
    return period > 0 ? place + period * round((to - place) / period + 1e-7) : place;
}

HmPoint hm_wrap_nearest(const HmBoard *board, HmPoint point, HmPoint to) {
    if (!board->wrap) return point;
    HmPoint period = hm_wrap_period(board);
    return (HmPoint){nearest_copy(point.x, period.x, to.x), nearest_copy(point.y, period.y, to.y)};
}

/* A difference of less than `period`, taken the other way round if that is shorter. */
static int shorter_way(int difference, int period, bool wraps) {
    if (!wraps || 2 * abs(difference) <= period) return difference;
    return difference < 0 ? difference + period : difference - period;
}

/* It is so many of the staggered lines over, and so many half hexes along them. Less of either is never further. */
HmAxial hm_wrap_way(const HmBoard *board, HmHex from, HmHex to) {
    HmAxial a = hm_hex_axial(board, from), b = hm_hex_axial(board, to);
    int q = b.q - a.q, r = b.r - a.r;
    if (hm_board_is_pointy(board)) {
        int lines = shorter_way(r, board->rows, hm_wraps_down(board));
        return (HmAxial){(shorter_way(2 * q + r, 2 * board->cols, hm_wraps_across(board)) - lines) / 2, lines};
    }
    int lines = shorter_way(q, board->cols, hm_wraps_across(board));
    return (HmAxial){lines, (shorter_way(2 * r + q, 2 * board->rows, hm_wraps_down(board)) - lines) / 2};
}

void hm_wrap_hexes_around(const HmBoard *board, HmHex centre, int nearest, int furthest, HmInts *hexes) {
    int centre_col = centre % board->cols, centre_row = centre / board->cols;
    for (int row = 0; row < board->rows; row++) {
        if (abs(shorter_way(row - centre_row, board->rows, hm_wraps_down(board))) > furthest) continue;
        for (int col = 0; col < board->cols; col++) {
            if (abs(shorter_way(col - centre_col, board->cols, hm_wraps_across(board))) > furthest) continue;
            HmHex hex = row * board->cols + col;
            int distance = hm_hex_distance(board, centre, hex);
            if (distance >= nearest && distance <= furthest && hm_board_has(board, hex)) hm_ints_push(hexes, hex);
        }
    }
}
