/* Boards and hex geometry. A hex is its place in reading order, `row * cols + col`, from 0. A board may have
 * holes: places that are not hexes. It never changes once made, so states and threads share it. */
#ifndef HEXMOOT_BOARD_H
#define HEXMOOT_BOARD_H

#include "hexmoot/buffer.h"

typedef int32_t HmHex;

enum { HM_NO_HEX = -1, HM_DIRECTIONS = 6, HM_SIDES_PER_HEX = 3 };

typedef enum {
    HM_LAYOUT_COLUMNS,      /* the standard: flat tops; columns B, D, F... sit half a hex lower */
    HM_LAYOUT_EVEN_COLUMNS, /* flat tops; A, C, E... sit lower */
    HM_LAYOUT_ROWS,         /* pointy tops; rows 2, 4, 6... sit half a hex to the right */
    HM_LAYOUT_EVEN_ROWS,    /* pointy tops; rows 1, 3, 5... sit to the right */
    HM_LAYOUT_RHOMBUS,      /* pointy tops; each row sits half a hex right of the one above */
    HM_LAYOUTS,
} HmLayout;

extern const char *const hm_layout_names[HM_LAYOUTS];

/* Which edges of a board are joined to their opposites. */
typedef enum {
    HM_WRAP_NONE,
    HM_WRAP_ACROSS, /* the left and the right */
    HM_WRAP_DOWN,   /* the top and the bottom */
    HM_WRAP_BOTH,
    HM_WRAP_ENDLESS, /* both, and only the part that is in use is shown */
    HM_WRAPS,
} HmWrap;

extern const char *const hm_wrap_names[HM_WRAPS];

typedef struct {
    HmLayout layout;
    int cols, rows;
    int size;                           /* cols * rows: the length of a cell column */
    int hex_count;                      /* `size` less the holes */
    uint8_t *holes;                     /* 1 at each hole; NULL if there are none */
    HmHex (*neighbours)[HM_DIRECTIONS]; /* clockwise from north (north-east on pointy tops); or HM_NO_HEX */
    _Atomic int references;
    HmWrap wrap;
} HmBoard;

/* `holes` is NULL, or cols * rows bytes, which are copied. */
HmBoard *hm_board_new(HmLayout layout, int64_t cols, int64_t rows, const uint8_t *holes, HmError *error);

/* On one that wraps, neighbours, distances and lines go the shortest way, and every axial place or point is a hex's. */
HmBoard *hm_board_new_wrapped(HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, const uint8_t *holes,
                              HmError *error);
HmBoard *hm_board_retain(HmBoard *board);
void hm_board_release(HmBoard *board);

static inline bool hm_board_has(const HmBoard *board, int64_t hex) {
    return hex >= 0 && hex < board->size && !(board->holes && board->holes[hex]);
}

static inline bool hm_board_is_pointy(const HmBoard *board) { return board->layout >= HM_LAYOUT_ROWS; }

/* The hex in a column and row, both from 0, or HM_NO_HEX. */
HmHex hm_board_at(const HmBoard *board, int64_t col, int64_t row);

typedef struct {
    char text[16];
} HmHexName;

HmHexName hm_hex_name(const HmBoard *board, HmHex hex);

/* Reads `C3`, `c3` or `0303`. */
bool hm_hex_parse(const HmBoard *board, const char *word, size_t length, HmHex *hex, HmError *error);

typedef struct {
    int q, r;
} HmAxial;

HmAxial hm_hex_axial(const HmBoard *board, HmHex hex);
HmHex hm_hex_from_axial(const HmBoard *board, HmAxial axial);
int hm_hex_distance(const HmBoard *board, HmHex from, HmHex to);

/* 0 to 5, or -1 if the hexes do not touch. */
int hm_hex_direction(const HmBoard *board, HmHex from, HmHex to);

/* Appends, in reading order, the hexes from `nearest` to `furthest` steps away. */
void hm_hexes_around(const HmBoard *board, HmHex centre, int nearest, int furthest, HmInts *hexes);

/* Appends the hexes on the straight line, both ends included. Where it runs along an edge, `lean` (1 or -1)
 * picks the side. The line is the same in both directions. */
void hm_hex_line(const HmBoard *board, HmHex from, HmHex to, int lean, HmInts *hexes);

/* The hex that many steps along that line, or HM_NO_HEX where it is off the board. */
HmHex hm_hex_along(const HmBoard *board, HmHex from, HmHex to, int step, int lean);

/* The side that two hexes share, as an index into a side column, or -1 if they do not touch. Side `s` lies
 * between hex `s / 3` and its neighbour in direction `s % 3`. */
int32_t hm_side_between(const HmBoard *board, HmHex a, HmHex b);
bool hm_side_hexes(const HmBoard *board, int64_t side, HmHex *a, HmHex *b);

typedef struct {
    double x, y;
} HmPoint;

/* A hex's centre (a hole's too), with y growing downwards and a hex's corners 1 from its centre. */
HmPoint hm_hex_centre(const HmBoard *board, HmHex hex);

/* The hex under a point, or HM_NO_HEX. */
HmHex hm_hex_at_point(const HmBoard *board, HmPoint point);

#endif
