/* The part of an endless board that is in use: the hexes with a unit, or with a field that is not at its default. */
#ifndef HEXMOOT_PRIVATE_USED_AREA_H
#define HEXMOOT_PRIVATE_USED_AREA_H

#include "hexmoot/state.h"

/* On a board that wraps, it may run on past the last column and row. */
typedef struct {
    int col, row, cols, rows;
} HmArea;

typedef enum { HM_USE_NONE, HM_USE_NEAR, HM_USE_TAKEN } HmUse;

static inline bool hm_board_is_endless(const HmBoard *board) { return board->wrap == HM_WRAP_ENDLESS; }

/* A hex is near if it touches one that is taken. While none is, those in the middle are. */
void hm_find_uses(const HmState *state, uint8_t *uses);

/* The smallest that holds all the hexes with a use. */
HmArea hm_used_area(const HmBoard *board, const uint8_t *uses);

#endif
