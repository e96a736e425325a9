/* `game:near`: the hexes of a list that are within some distance of any of another. */
#include <stdlib.h>
#include <string.h>

#include "bind/filters.h"

/* Cube coordinates, in which a distance is the greatest of three differences. */
typedef struct {
    int q, r, s;
} Cube;

typedef struct {
    const Cube *items;
    int count;
    Cube low, high; /* a hexagon round them all */
} Centres;

static Cube cube_of(const HmBoard *board, HmHex hex) {
    HmAxial axial = hm_hex_axial(board, hex);
    return (Cube){axial.q, axial.r, axial.q + axial.r};
}

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

static Centres locate(lua_State *lua, const HmBoard *board, const HmHex *hexes, int count) {
    Cube *items = hm_take(lua, (size_t)count, sizeof *items);
    Cube low = cube_of(board, hexes[0]), high = low;
    for (int i = 0; i < count; i++) {
        Cube at = items[i] = cube_of(board, hexes[i]);
        low = (Cube){least(low.q, at.q), least(low.r, at.r), least(low.s, at.s)};
        high = (Cube){most(high.q, at.q), most(high.r, at.r), most(high.s, at.s)};
    }
    return (Centres){items, count, low, high};
}

static bool is_near(const Centres *centres, Cube at, int distance) {
    Cube low = centres->low, high = centres->high;
    if (most(low.q - at.q, at.q - high.q) > distance || most(low.r - at.r, at.r - high.r) > distance ||
        most(low.s - at.s, at.s - high.s) > distance)
        return false;
    for (const Cube *centre = centres->items; centre < centres->items + centres->count; centre++)
        if (abs(centre->q - at.q) <= distance && abs(centre->r - at.r) <= distance && abs(centre->s - at.s) <= distance)
            return true;
    return false;
}

/* Each of these marks at least those of the first `count` hexes that are near one of the rest, and no other of them. */

static void mark_by_distance(lua_State *lua, const HmBoard *board, const HmInts *hexes, int count, int distance,
                             uint8_t *marks) {
    Centres centres = locate(lua, board, hexes->items + count, hexes->count - count);
    for (int i = 0; i < count; i++) {
        if (i % 256 == 255) hm_sandbox_check_time(lua);
        marks[hexes->items[i]] = is_near(&centres, cube_of(board, hexes->items[i]), distance);
    }
}

static void mark_round_the_board(lua_State *lua, const HmBoard *board, const HmInts *hexes, int count, int distance,
                                 uint8_t *marks) {
    for (int i = 0; i < count; i++) {
        HmHex hex = hexes->items[i];
        hm_sandbox_check_time(lua);
        for (int centre = count; centre < hexes->count && !marks[hex]; centre++)
            marks[hex] = hm_hex_distance(board, hex, hexes->items[centre]) <= distance;
    }
}

static void mark_neighbours(const HmBoard *board, const HmInts *hexes, int count, uint8_t *marks) {
    for (int i = count; i < hexes->count; i++) {
        const HmHex *around = board->neighbours[hexes->items[i]];
        marks[hexes->items[i]] = 1;
        for (int direction = 0; direction < HM_DIRECTIONS; direction++)
            if (around[direction] != HM_NO_HEX) marks[around[direction]] = 1;
    }
}

/* The VM's list holds the hexes, and after them the centres. */
static int keep_near(lua_State *lua, const HmBoard *board, HmInts *hexes, int count, int distance) {
    uint8_t *marks = memset(hm_take(lua, (size_t)board->size, 1), 0, (size_t)board->size);
    if (distance == 1)
        mark_neighbours(board, hexes, count, marks);
    else
        (board->wrap ? mark_round_the_board : mark_by_distance)(lua, board, hexes, count, distance, marks);
    HmHex *items = hexes->items;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        HmHex hex = items[kept] = items[i];
        kept += marks[hex];
        marks[hex] = 0;
    }
    return kept;
}

static int near(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    int distance = hm_check_int(lua, 4, "the distance");
    HmInts *hexes = hm_start_list(lua);
    hm_check_hexes(lua, 2, hexes);
    int count = hexes->count;
    if (lua_istable(lua, 3))
        hm_check_hexes(lua, 3, hexes);
    else
        hm_ints_push(hexes, hm_check_hex(lua, 3));
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    bool may_find = count > 0 && hexes->count > count && distance >= 0;
    hexes->count = may_find ? keep_near(lua, state->board, hexes, count, distance) : 0;
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_list(lua);
}

const luaL_Reg hm_near_methods[] = {{"near", near}, {0}};
