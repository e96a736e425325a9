/* Laying out what a position or a map describes. A message starts with the path of what is wrong. */
#ifndef HEXMOOT_STORE_POSITION_H
#define HEXMOOT_STORE_POSITION_H

#include <jansson.h>

#include "hexmoot/game.h"
#include "hexmoot/units.h"

/* A state being laid out, without a journal. The description's units become 1 to `units`, so that a unit's place in
 * the list is the unit. */
typedef struct {
    HmState *state;
    int units;
    HmInts *hexes; /* by slot: where each unit will stand */
} HmLaying;

/* Gives the state a board with default cells, sharing the one that it has if that is the same. */
bool hm_lay_board(HmState *state, HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, const uint8_t *holes,
                  HmError *error);
bool hm_layout_read(const json_t *json, HmLayout *layout, HmError *error);
bool hm_wrap_read(const json_t *json, HmWrap *wrap, HmError *error);

/* Sets the fields of one cell, side, player or the game from an object. */
bool hm_lay_fields(const HmLaying *laying, HmScope scope, int index, const json_t *fields, HmError *error);

/* The index of the hex, side or corner that has that name. */
bool hm_read_place_index(const HmState *state, HmScope scope, const char *name, size_t length, int32_t *index,
                         HmError *error);

/* As hm_lay_fields, by name: for a hex, a corner, or each side along "C3-C4" or "C3-C4-D4". */
bool hm_lay_cell(const HmLaying *laying, const char *name, const json_t *fields, HmError *error);
bool hm_lay_corner(const HmLaying *laying, const char *name, const json_t *fields, HmError *error);
bool hm_lay_sides(const HmLaying *laying, const char *path, const json_t *fields, HmError *error);

/* Makes the next unit from an object. It stays off the board until all are placed together. */
bool hm_lay_unit(const HmLaying *laying, const json_t *fields, HmError *error);
void hm_lay_place_units(const HmLaying *laying);

/* Refuses a position that is not an object, or has a part that positions do not have. */
bool hm_position_check(const json_t *position, HmError *error);

/* The board, cells, sides, corners and units. */
bool hm_position_lay_map(HmState *state, const json_t *position, HmError *error);

/* Those, and the players, game fields and turn. Without a board or a wanted size, it keeps the state's board. */
bool hm_position_lay(HmState *state, const json_t *position, HmError *error);

/* Starts play in a position that has been laid out: its phase, orders, decisions and result. */
bool hm_position_resume(HmGame *game, const json_t *position, HmError *error);

#endif
