/* Boards that wrap round. Such a board tiles the plane, so its columns and rows go on past its edges. */
#ifndef HEXMOOT_PRIVATE_WRAP_H
#define HEXMOOT_PRIVATE_WRAP_H

#include "hexmoot/board.h"

static inline bool hm_wraps_across(const HmBoard *board) {
    return board->wrap == HM_WRAP_ACROSS || board->wrap >= HM_WRAP_BOTH;
}

static inline bool hm_wraps_down(const HmBoard *board) { return board->wrap >= HM_WRAP_DOWN; }

/* From 0 to `length` - 1. */
static inline int hm_wrapped(int64_t place, int length) { return (int)((place % length + length) % length); }

/* Refuses a shape whose edges would not fit together. */
bool hm_wrap_check(HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, HmError *error);

/* As hm_board_at and hm_hex_centre, for a column and row that may be past an edge that wraps. */
HmHex hm_wrap_at(const HmBoard *board, int64_t col, int64_t row);
HmPoint hm_wrap_centre(const HmBoard *board, int col, int row);

/* How far it is to the next copy of the board, across and down; 0 where it does not wrap. */
HmPoint hm_wrap_period(const HmBoard *board);

/* The copy of a point that is nearest to another. */
HmPoint hm_wrap_nearest(const HmBoard *board, HmPoint point, HmPoint to);

/* The shortest way between two hexes. The way back is its opposite. */
HmAxial hm_wrap_way(const HmBoard *board, HmHex from, HmHex to);

/* hm_hexes_around, for such a board. */
void hm_wrap_hexes_around(const HmBoard *board, HmHex centre, int nearest, int furthest, HmInts *hexes);

#endif
