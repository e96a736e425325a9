/* The game's methods for sides and corners, and for axial coordinates. */
#include "bind/places.h"

#include <stdlib.h>

static bool is_place(lua_State *lua, int index) {
    const HmState *state = hm_state_for(lua, HM_MAY_READ);
    if (!state->board) hm_raise_missing_board(lua);
    return hm_has_places(state->rules) && hm_board_has_place(state->board, hm_peek_integer(lua, index));
}

HmPlaceId hm_check_place(lua_State *lua, int index) {
    if (is_place(lua, index)) return (HmPlaceId)hm_peek_integer(lua, index);
    if (!hm_has_places(hm_vm(lua)->rules)) return hm_check_hex(lua, index);
    const char *advice = lua_type(lua, index) == LUA_TSTRING ? " (game:place(name) finds one by its name)" : "";
    hm_raisef(lua, "%s is not a hex, side or corner of the board%s", hm_show(lua, index), advice);
}

HmPlaceId hm_check_place_of(lua_State *lua, int index, HmScope scope) {
    const char *noun = hm_place_noun(scope);
    if (!is_place(lua, index))
        hm_raisef(lua, "%s is not a %s: game:%ss(hex) lists those of a hex", hm_show(lua, index), noun, noun);
    HmPlaceId place = (HmPlaceId)hm_peek_integer(lua, index);
    if (hm_place_scope(place) == scope) return place;
    hm_raisef(lua, "%s is a %s, not a %s: game:%s(place) lists those that touch it",
              hm_place_name(hm_vm(lua)->state->board, place).text, hm_place_noun(hm_place_scope(place)), noun,
              scope == HM_SCOPE_CELL   ? "hexes"
              : scope == HM_SCOPE_SIDE ? "sides"
                                       : "corners");
}

HmHex hm_check_place_hex(lua_State *lua, int index) {
    if (!hm_peek_side_or_corner(lua, index)) return hm_check_hex(lua, index);
    HmPlaceId place = hm_check_place(lua, index);
    return hm_place_hex(hm_vm(lua)->state->board, place);
}

static const HmState *check_has_places(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    if (!hm_has_places(state->rules))
        hm_raisef(lua, "this game's sides and corners are not places: declare a rules.corner_field, or an order with "
                       "an hm.arg.corner or an hm.arg.side");
    return state;
}

int hm_push_places_around(lua_State *lua, HmScope scope) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmAround around = hm_places_around(state->board, hm_check_place(lua, 2), scope);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, 3, scope);
    int kept = 0;
    for (int i = 0; i < around.count; i++)
        if (hm_filter_passes(state, &filter, hm_place_index(around.items[i]))) around.items[kept++] = around.items[i];
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_values(lua, around.items, kept);
}

static int list_places(lua_State *lua, HmScope scope) {
    const HmState *state = check_has_places(lua);
    if (lua_gettop(lua) > 2 || !(lua_istable(lua, 2) || lua_isnoneornil(lua, 2)))
        return hm_push_places_around(lua, scope);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter filter = hm_check_filter(lua, 2, scope);
    HmInts *found = hm_start_list(lua);
    for (int index = 0, count = hm_place_indexes(state->board, scope); index < count; index++)
        if (hm_filter_passes(state, &filter, index) && hm_board_has_place(state->board, hm_place_of(scope, index)))
            hm_ints_push(found, hm_place_of(scope, index));
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_list(lua);
}

static int sides(lua_State *lua) { return list_places(lua, HM_SCOPE_SIDE); }
static int corners(lua_State *lua) { return list_places(lua, HM_SCOPE_CORNER); }

static int side(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    if (hm_has_places(state->rules))
        hm_push_hex(lua, hm_side_joining(state->board, hm_check_place(lua, 2), hm_check_place(lua, 3)));
    else
        hm_push_hex(lua, hm_side_between(state->board, hm_check_hex(lua, 2), hm_check_hex(lua, 3)));
    return 1;
}

static int side_hexes(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmAround hexes = {.count = 2};
    if (hm_has_places(state->rules))
        hexes = hm_places_around(state->board, hm_check_place_of(lua, 2, HM_SCOPE_SIDE), HM_SCOPE_CELL);
    else if (!hm_side_hexes(state->board, hm_check_int(lua, 2, "a side"), &hexes.items[0], &hexes.items[1]))
        hm_raisef(lua, "%s is not a side", hm_show(lua, 2));
    for (int i = 0; i < hexes.count; i++) lua_pushinteger(lua, hexes.items[i]);
    return hexes.count;
}

static int touches(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    lua_pushboolean(lua, hm_places_touch(board, hm_check_place(lua, 2), hm_check_place(lua, 3)));
    return 1;
}

static int place(lua_State *lua) {
    const HmBoard *board = check_has_places(lua)->board;
    const char *name = hm_check_text(lua, 2, "a place's name");
    HmPlaceId found = HM_NO_PLACE;
    hm_push_hex(lua, hm_place_parse(board, name, lua_rawlen(lua, 2), &found, &hm_vm(lua)->error) ? found : HM_NO_PLACE);
    return 1;
}

static int place_name(lua_State *lua) {
    const HmBoard *board = check_has_places(lua)->board;
    lua_pushstring(lua, hm_place_name(board, hm_check_place(lua, 2)).text);
    return 1;
}

int hm_push_place_region(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmPlaceId start = hm_check_place(lua, 2);
    HmScope scope = hm_place_scope(start);
    int field = lua_isnoneornil(lua, 3) ? hm_owner_field(state->rules, scope) : hm_check_field(lua, 3, scope);
    if (state->rules->fields[field].type == HM_TYPE_NAME)
        hm_raisef(lua, "a region cannot go by '%s', which is a name", state->rules->fields[field].name);
    if (!hm_place_region(state, field, start, hm_start_list(lua), &hm_vm(lua)->error)) hm_raise(lua);
    return hm_push_list(lua);
}

static int longest_run(lua_State *lua) {
    const HmState *state = check_has_places(lua);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmFilter along = hm_check_filter(lua, 2, HM_SCOPE_SIDE), through = hm_check_filter(lua, 3, HM_SCOPE_CORNER);
    if (!hm_longest_run(state, &along, &through, hm_start_list(lua), &hm_vm(lua)->error)) hm_raise(lua);
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_list(lua);
}

static int axial(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    HmAxial at = hm_hex_axial(board, hm_check_hex(lua, 2));
    lua_pushinteger(lua, at.q);
    lua_pushinteger(lua, at.r);
    return 2;
}

static int from_axial(lua_State *lua) {
    enum { FAR = 4 * HM_MAX_CELLS }; /* past any board, and too near to overflow */
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    HmAxial at = {hm_check_int(lua, 2, "q"), hm_check_int(lua, 3, "r")};
    hm_push_hex(lua, abs(at.q) > FAR || abs(at.r) > FAR ? HM_NO_HEX : hm_hex_from_axial(board, at));
    return 1;
}

const luaL_Reg hm_place_methods[] = {
    {"sides", sides},
    {"corners", corners},
    {"side", side},
    {"side_hexes", side_hexes},
    {"touches", touches},
    {"place", place},
    {"place_name", place_name},
    {"longest_run", longest_run},
    {"axial", axial},
    {"from_axial", from_axial},
    {0},
};
