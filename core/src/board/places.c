/* The geometry of sides and corners. It goes by the board's table of neighbours alone.
 *
 * A corner's index is 6 * hex + direction, for the first of its hexes. A side's is as hm_side_between gives it; on the
 * rim, those that face the last three directions follow all the others. */
#include "private/places.h"

#include <math.h>

#include "private/wrap.h"

static HmHex neighbour(const HmBoard *board, HmHex hex, int direction) {
    return board->neighbours[hex][direction % HM_DIRECTIONS];
}

static bool comes_before(HmHex hex, HmHex other) { return hex != HM_NO_HEX && hex < other; }

HmPlaceId hm_side_of(const HmBoard *board, HmHex hex, int direction) {
    direction %= HM_DIRECTIONS;
    HmHex other = neighbour(board, hex, direction);
    if (direction >= HM_SIDES_PER_HEX) hex = other != HM_NO_HEX ? other : board->size + hex;
    return HM_FIRST_SIDE + hex * HM_SIDES_PER_HEX + direction % HM_SIDES_PER_HEX;
}

HmPlaceId hm_corner_of(const HmBoard *board, HmHex hex, int direction) {
    HmHex left = neighbour(board, hex, direction + 5), right = neighbour(board, hex, direction), first = hex;
    int turn = 0;
    if (comes_before(left, first)) first = left, turn = 2;
    if (comes_before(right, first)) first = right, turn = 4;
    return HM_FIRST_CORNER + first * HM_DIRECTIONS + (direction + turn) % HM_DIRECTIONS;
}

HmHex hm_place_hex(const HmBoard *board, HmPlaceId place) {
    if (place >= HM_FIRST_CORNER) return (place - HM_FIRST_CORNER) / HM_DIRECTIONS;
    return place >= HM_FIRST_SIDE ? (place - HM_FIRST_SIDE) / HM_SIDES_PER_HEX % board->size : place;
}

int hm_place_direction(const HmBoard *board, HmPlaceId place) {
    int index = hm_place_index(place);
    if (place >= HM_FIRST_CORNER) return index % HM_DIRECTIONS;
    return index % HM_SIDES_PER_HEX + (index >= board->size * HM_SIDES_PER_HEX ? HM_SIDES_PER_HEX : 0);
}

bool hm_board_has_place(const HmBoard *board, int64_t place) {
    if (place < HM_FIRST_SIDE) return hm_board_has(board, place);
    bool is_corner = place >= HM_FIRST_CORNER;
    if (place - (is_corner ? HM_FIRST_CORNER : HM_FIRST_SIDE) >= hm_place_indexes(board, HM_SCOPE_CORNER)) return false;
    HmHex hex = hm_place_hex(board, (HmPlaceId)place);
    int direction = hm_place_direction(board, (HmPlaceId)place);
    return hm_board_has(board, hex) && (is_corner ? hm_corner_of : hm_side_of)(board, hex, direction) == place;
}

static void add(HmAround *around, HmPlaceId place) {
    if (place != HM_NO_PLACE) around->items[around->count++] = place;
}

static HmAround around_hex(const HmBoard *board, HmHex hex, HmScope scope) {
    HmAround around = {0};
    for (int direction = 0; direction < HM_DIRECTIONS; direction++)
        add(&around, scope == HM_SCOPE_CELL   ? neighbour(board, hex, direction)
                     : scope == HM_SCOPE_SIDE ? hm_side_of(board, hex, direction)
                                              : hm_corner_of(board, hex, direction));
    return around;
}

static HmAround around_side(const HmBoard *board, HmHex hex, int direction, HmScope scope) {
    HmAround around = {0};
    add(&around, scope == HM_SCOPE_CELL ? hex : hm_corner_of(board, hex, direction));
    add(&around, scope == HM_SCOPE_CELL ? neighbour(board, hex, direction) : hm_corner_of(board, hex, direction + 1));
    return around;
}

static HmAround around_corner(const HmBoard *board, HmHex hex, int direction, HmScope scope) {
    HmHex left = neighbour(board, hex, direction + 5), right = neighbour(board, hex, direction);
    HmAround around = {0};
    if (scope == HM_SCOPE_CELL) {
        add(&around, hex);
        add(&around, left);
        add(&around, right);
        return around;
    }
    bool of_sides = scope == HM_SCOPE_SIDE;
    HmPlaceId (*const place_of)(const HmBoard *, HmHex, int) = of_sides ? hm_side_of : hm_corner_of;
    add(&around, place_of(board, hex, direction + 5));
    if (left != HM_NO_HEX)
        add(&around, place_of(board, left, direction + 1));
    else if (right != HM_NO_HEX)
        add(&around, place_of(board, right, direction + (of_sides ? 4 : 5)));
    add(&around, place_of(board, hex, direction + !of_sides));
    return around;
}

static HmAround sides_next_to(const HmBoard *board, HmPlaceId side) {
    HmAround ends = hm_places_around(board, side, HM_SCOPE_CORNER), around = {0};
    for (int end = 0; end < ends.count; end++) {
        HmAround sides = hm_places_around(board, ends.items[end], HM_SCOPE_SIDE);
        for (int i = 0; i < sides.count; i++)
            if (sides.items[i] != side) add(&around, sides.items[i]);
    }
    return around;
}

HmAround hm_places_around(const HmBoard *board, HmPlaceId place, HmScope scope) {
    if (!hm_is_side_or_corner(place)) return around_hex(board, place, scope);
    HmHex hex = hm_place_hex(board, place);
    int direction = hm_place_direction(board, place);
    if (place >= HM_FIRST_CORNER) return around_corner(board, hex, direction, scope);
    return scope == HM_SCOPE_SIDE ? sides_next_to(board, place) : around_side(board, hex, direction, scope);
}

bool hm_places_touch(const HmBoard *board, HmPlaceId a, HmPlaceId b) {
    HmAround around = hm_places_around(board, a, hm_place_scope(b));
    for (int i = 0; i < around.count; i++)
        if (around.items[i] == b) return true;
    return false;
}

HmPlaceId hm_side_joining(const HmBoard *board, HmPlaceId a, HmPlaceId b) {
    if (a == b || hm_place_scope(a) != hm_place_scope(b) || hm_place_scope(a) == HM_SCOPE_SIDE) return HM_NO_PLACE;
    HmAround sides = hm_places_around(board, a, HM_SCOPE_SIDE);
    for (int i = 0; i < sides.count; i++)
        if (hm_places_touch(board, sides.items[i], b)) return sides.items[i];
    return HM_NO_PLACE;
}

#define HALF_ROOT_3 0.8660254037844386

/* From a hex's centre to one of its sides or corners. */
static HmPoint offset_of(const HmBoard *board, HmScope scope, int direction) {
    static const double sines[] = {0, 0.5, HALF_ROOT_3, 1, HALF_ROOT_3, 0.5};
    int hour = 2 * direction + hm_board_is_pointy(board) + (scope == HM_SCOPE_CORNER ? 11 : 0);
    double across = sines[hour % 6] * (hour / 6 % 2 ? -1 : 1),
           up = sines[(hour + 3) % 6] * ((hour + 3) / 6 % 2 ? -1 : 1);
    double length = scope == HM_SCOPE_CORNER ? 1 : HALF_ROOT_3;
    return (HmPoint){across * length, -up * length};
}

HmPoint hm_place_point(const HmBoard *board, HmPlaceId place) {
    HmPoint centre = hm_hex_centre(board, hm_place_hex(board, place));
    if (!hm_is_side_or_corner(place)) return centre;
    HmPoint offset = offset_of(board, hm_place_scope(place), hm_place_direction(board, place));
    return (HmPoint){centre.x + offset.x, centre.y + offset.y};
}

/* A point just off the board is under no hex, so the hexes round about it are tried. */
HmPlaceId hm_place_near(const HmBoard *board, HmPoint point, HmScope scope, double reach) {
    HmPlaceId nearest = HM_NO_PLACE;
    for (int probe = 0; probe < HM_DIRECTIONS; probe++) {
        HmPoint step = offset_of(board, HM_SCOPE_SIDE, probe);
        HmHex hex = hm_hex_at_point(board, (HmPoint){point.x + step.x, point.y + step.y});
        if (hex == HM_NO_HEX) continue;
        HmPoint centre = hm_wrap_nearest(board, hm_hex_centre(board, hex), point);
        HmAround around = around_hex(board, hex, scope);
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmPoint offset = offset_of(board, scope, direction);
            double distance = hypot(centre.x + offset.x - point.x, centre.y + offset.y - point.y);
            if (distance < reach) reach = distance, nearest = around.items[direction];
        }
    }
    return nearest;
}
