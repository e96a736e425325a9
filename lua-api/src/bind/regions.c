/* The game's methods for regions, walking distances and generating maps. */
#include "bind/bind.h"
#include "bind/places.h"
#include "hexmoot/noise.h"
#include "hexmoot/region.h"
#include "hexmoot/spread.h"

static int region(lua_State *lua) {
    if (hm_peek_side_or_corner(lua, 2)) return hm_push_place_region(lua);
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmHex hex = hm_check_hex(lua, 2);
    int field = lua_isnoneornil(lua, 3) ? state->rules->cell_owner : hm_check_field(lua, 3, HM_SCOPE_CELL);
    const HmField *declared = &state->rules->fields[field];
    if (declared->per_seat || declared->type == HM_TYPE_NAME)
        hm_raisef(lua, "a region cannot go by '%s': it takes a field that is neither per_seat nor a name",
                  declared->name);
    if (!hm_region(state, field, hex, hm_start_list(lua), &hm_vm(lua)->error)) hm_raise(lua);
    return hm_push_list(lua);
}

static int joins_edges(lua_State *lua) {
    HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmHex hex = hm_check_hex(lua, 2);
    int32_t wanted = hm_check_int(lua, 3, "the edges");
    if (wanted < 1 || wanted > HM_ALL_EDGES)
        hm_raisef(lua, "%d names no edges: join hm.TOP, hm.BOTTOM, hm.LEFT and hm.RIGHT with |", wanted);
    int edges = hm_region_edges(state, hex);
    if (edges < 0) hm_sandbox_out_of_memory(lua);
    lua_pushboolean(lua, (edges & wanted) == wanted);
    return 1;
}

static int steps_from(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmInts *hexes = hm_start_list(lua);
    if (lua_istable(lua, 2))
        hm_check_hexes(lua, 2, hexes);
    else
        hm_ints_push(hexes, hm_check_hex(lua, 2));
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    int32_t *steps = hm_arena_take(scratch, (size_t)state->board->size, sizeof *steps);
    if (!steps) hm_sandbox_out_of_memory(lua);
    if (!hm_steps_from(state->board, hexes, steps, &hm_vm(lua)->error)) hm_raise(lua);

    lua_createtable(lua, state->board->size, 1);
    for (int i = 0; i < hexes->count; i++) {
        lua_pushinteger(lua, steps[hexes->items[i]]);
        lua_rawseti(lua, -2, hexes->items[i]);
    }
    hm_arena_release(scratch, mark);
    return 1;
}

static int spread(lua_State *lua) {
    HmState *state = hm_check_board(lua, HM_MAY_CHANGE);
    int count = hm_check_int(lua, 2, "how many hexes to spread");
    HmInts *hexes = hm_start_list(lua);
    bool anywhere = lua_isnoneornil(lua, 3);
    if (!anywhere) hm_check_hexes(lua, 3, hexes);
    HmInts among = *hexes;
    hexes->count = 0;
    if (!hm_spread(state, count, anywhere ? NULL : &among, hexes, &hm_vm(lua)->error)) hm_raise(lua);
    return hm_push_list(lua);
}

static int noise(lua_State *lua) {
    HmState *state = hm_check_board(lua, HM_MAY_CHANGE);
    const HmBoard *board = state->board;
    int size = hm_check_int(lua, 2, "the size of the hills");
    if (size < 1) hm_raisef(lua, "hills are at least 1 hex across, not %d", size);
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    int32_t *heights = hm_arena_take(scratch, (size_t)board->size, sizeof *heights);
    if (!heights) hm_sandbox_out_of_memory(lua);
    if (!hm_noise(state, size, heights, &hm_vm(lua)->error)) hm_raise(lua);

    lua_createtable(lua, board->size, 1);
    for (HmHex hex = 0; hex < board->size; hex++) {
        if (!hm_board_has(board, hex)) continue;
        lua_pushinteger(lua, heights[hex]);
        lua_rawseti(lua, -2, hex);
    }
    hm_arena_release(scratch, mark);
    return 1;
}

const luaL_Reg hm_region_methods[] = {
    {"region", region},         {"joins_edges", joins_edges},
    {"steps_from", steps_from}, {"spread", spread},
    {"noise", noise},           {0},
};
