/* Places: hexes, sides and corners, numbered so that no two share a number. A side or a corner is there as long as one
 * of its hexes is, so those on the board's rim count. */
#ifndef HEXMOOT_PRIVATE_PLACES_H
#define HEXMOOT_PRIVATE_PLACES_H

#include "hexmoot/board.h"
#include "hexmoot/rules.h"

/* A hex; or HM_FIRST_SIDE or HM_FIRST_CORNER, plus an index into the columns of that scope. */
typedef int32_t HmPlaceId;

enum { HM_NO_PLACE = HM_NO_HEX, HM_FIRST_SIDE = 10000000, HM_FIRST_CORNER = 2 * HM_FIRST_SIDE };

static inline bool hm_scope_is_place(HmScope scope) { return scope <= HM_SCOPE_SIDE || scope == HM_SCOPE_CORNER; }

/* Places and units. */
static inline bool hm_scope_is_on_map(HmScope scope) { return scope <= HM_SCOPE_UNIT || scope == HM_SCOPE_CORNER; }

static inline bool hm_is_side_or_corner(HmPlaceId place) { return place >= HM_FIRST_SIDE; }

static inline HmScope hm_place_scope(HmPlaceId place) {
    return place >= HM_FIRST_CORNER ? HM_SCOPE_CORNER : place >= HM_FIRST_SIDE ? HM_SCOPE_SIDE : HM_SCOPE_CELL;
}

static inline int hm_place_index(HmPlaceId place) { return place % HM_FIRST_SIDE; }

static inline HmPlaceId hm_place_of(HmScope scope, int index) {
    return index + (scope == HM_SCOPE_CORNER ? HM_FIRST_CORNER : scope == HM_SCOPE_SIDE ? HM_FIRST_SIDE : 0);
}

/* How many indexes a scope has. Only some of them are places. */
static inline int hm_place_indexes(const HmBoard *board, HmScope scope) {
    return scope == HM_SCOPE_CELL ? board->size : board->size * HM_DIRECTIONS;
}

bool hm_board_has_place(const HmBoard *board, int64_t place);

/* Sides are numbered as directions are, and each runs clockwise from the corner of its number. Both wrap round at 6. */
HmPlaceId hm_side_of(const HmBoard *board, HmHex hex, int direction);
HmPlaceId hm_corner_of(const HmBoard *board, HmHex hex, int direction);

/* The one of its hexes that a place belongs to, and which of that hex's sides or corners it is. */
HmHex hm_place_hex(const HmBoard *board, HmPlaceId place);
int hm_place_direction(const HmBoard *board, HmPlaceId place);

typedef struct {
    HmPlaceId items[HM_DIRECTIONS];
    int count;
} HmAround;

/* The places of one scope that touch a place. Corners touch along a side, and sides at a corner. */
HmAround hm_places_around(const HmBoard *board, HmPlaceId place, HmScope scope);
bool hm_places_touch(const HmBoard *board, HmPlaceId a, HmPlaceId b);

/* The side between two hexes or two corners, or HM_NO_PLACE. */
HmPlaceId hm_side_joining(const HmBoard *board, HmPlaceId a, HmPlaceId b);

/* Its middle, as hm_hex_centre gives a hex's. */
HmPoint hm_place_point(const HmBoard *board, HmPlaceId place);

/* The side or corner whose middle is nearest to a point, if that is within `reach`, which is at most 1. */
HmPlaceId hm_place_near(const HmBoard *board, HmPoint point, HmScope scope, double reach);

typedef struct {
    char text[2 * sizeof(HmHexName)];
} HmPlaceName;

/* A hex is "C3", a side "C3-C4" or on the rim "C1-N", and a corner "C3/SE". */
HmPlaceName hm_place_name(const HmBoard *board, HmPlaceId place);

/* These also read a side from either of its hexes, and a corner from any of its own or as "C3/C4/D3". */
bool hm_place_parse(const HmBoard *board, const char *word, size_t length, HmPlaceId *place, HmError *error);
bool hm_place_parse_as(const HmBoard *board, HmScope scope, const char *word, size_t length, HmPlaceId *place,
                       HmError *error);

/* "hex", "side" or "corner". */
const char *hm_place_noun(HmScope scope);

#endif
