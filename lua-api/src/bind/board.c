/* The game's methods for choosing a board, and for its geometry. */
#include <string.h>

#include "bind/bind.h"
#include "bind/places.h"
#include "hexmoot/setup.h"
#include "private/map_lines.h"

/* Whether one of the game's methods has called the running script, as a `step`, a `battle` or a metamethod. */
static bool is_within_method(lua_State *lua) {
    lua_Debug frame;
    bool found = false;
    for (int level = 1; !found && lua_getstack(lua, level, &frame); level++) {
        hm_sandbox_check_time(lua);
        lua_getinfo(lua, "S", &frame);
        if (frame.what[0] != 'C' || !lua_getlocal(lua, &frame, 1)) continue;
        found = lua_topointer(lua, -1) == hm_vm(lua)->game;
        lua_pop(lua, 1);
    }
    return found;
}

static HmState *check_set_up(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    if (!state->setting_up) hm_raisef(lua, "the board is chosen in a \"setup\" handler");
    if (!state->has_map && hm_scalar(state, HM_UNIT_COUNT)) hm_raisef(lua, "choose the board before making any unit");
    if (!state->has_map && state->board && is_within_method(lua))
        hm_raisef(lua, "the board cannot change while another of the game's methods is using it");
    return state;
}

static HmLayout check_layout(lua_State *lua, int index) {
    const HmArg layouts = {
        .name = "layout", .type = HM_ARG_CHOICE, .choices = {(const char **)hm_layout_names, HM_LAYOUTS}};
    return lua_isnil(lua, index) ? HM_LAYOUT_COLUMNS : (HmLayout)hm_check_arg_value(lua, index, &layouts);
}

static HmWrap check_wrap(lua_State *lua, int index) {
    const HmArg wraps = {.name = "wrap", .type = HM_ARG_CHOICE, .choices = {(const char **)hm_wrap_names, HM_WRAPS}};
    return lua_isnil(lua, index) ? HM_WRAP_NONE : (HmWrap)hm_check_arg_value(lua, index, &wraps);
}

/* Whether a hex is one of those that a round board lacks. */
static bool is_in_corner(const HmBoard *board, HmHex hex) {
    int radius = ((board->cols < board->rows ? board->cols : board->rows) - 1) / 2;
    return hm_hex_distance(board, board->rows / 2 * board->cols + board->cols / 2, hex) > radius;
}

static bool is_round(const HmBoard *board) {
    for (HmHex hex = 0; hex < board->size; hex++)
        if (hm_board_has(board, hex) == is_in_corner(board, hex)) return false;
    return true;
}

/* The same board with its corners cut, to the largest hexagon that fits. Releases `square`. */
static HmBoard *round_off(HmBoard *square, HmArena *scratch, HmError *error) {
    uint8_t *holes = hm_arena_take(scratch, (size_t)square->size, 1);
    for (HmHex hex = 0; holes && hex < square->size; hex++) holes[hex] = is_in_corner(square, hex);
    HmBoard *board = holes ? hm_board_new(square->layout, square->cols, square->rows, holes, error) : NULL;
    if (!holes) hm_out_of_memory(error);
    hm_board_release(square);
    return board;
}

/* A simulation asks for the same board game after game, so one that is already there is kept. */
static HmBoard *make_board(HmVm *vm, HmLayout layout, HmWrap wrap, int cols, int rows, bool round) {
    HmBoard *old = vm->state->board;
    if (old && old->layout == layout && old->wrap == wrap && old->cols == cols && old->rows == rows &&
        (round ? is_round(old) : !old->holes))
        return hm_board_retain(old);
    HmBoard *board = hm_board_new_wrapped(layout, wrap, cols, rows, NULL, &vm->error);
    return board && round ? round_off(board, &vm->rules->scratch, &vm->error) : board;
}

static int use_board(lua_State *lua) {
    static const char *const keys[] = {"wrap", "cols", "rows", "layout", "round", NULL};
    HmVm *vm = hm_vm(lua);
    HmState *state = check_set_up(lua);
    hm_push_options(lua, 2, "a board, such as hm.board.rectangle(12, 10),", keys);
    if (state->has_map) return 0;
    int cols = state->wanted_cols ? state->wanted_cols : hm_check_int(lua, -4, "cols");
    int rows = state->wanted_rows ? state->wanted_rows : hm_check_int(lua, -3, "rows");
    HmWrap wrap = check_wrap(lua, -5);
    if (wrap && lua_toboolean(lua, -1)) hm_raisef(lua, "a round board cannot wrap");
    HmBoard *board = make_board(vm, check_layout(lua, -2), wrap, cols, rows, lua_toboolean(lua, -1));
    bool ok = board && hm_state_use_board(state, board, &vm->error);
    hm_board_release(board);
    if (!ok) hm_raise(lua);
    return 0;
}

static int use_map(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    HmState *state = check_set_up(lua);
    const char *name = hm_check_text(lua, 2, "a map's file name");
    const HmFile *file = hm_check_file(lua, name, "map");
    if (!state->has_map && !hm_map_lay(state, file->bytes, file->size, name, &vm->error)) hm_raise_refusal(lua);
    return 0;
}

static int map_line(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    const HmFile *file = hm_check_file(lua, hm_check_text(lua, 2, "a map's file name"), "map");
    int unit = hm_check_int(lua, 3, "the unit");
    int line = 0;
    if (!state->has_map && !hm_text_map_unit_line(file->bytes, file->size, unit, &line, &hm_vm(lua)->error))
        hm_raise_refusal(lua);
    if (line)
        lua_pushinteger(lua, line);
    else
        lua_pushnil(lua);
    return 1;
}

static int hex(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    HmHex found = HM_NO_HEX;
    if (lua_type(lua, 2) != LUA_TSTRING)
        found = hm_board_at(board, (int64_t)hm_check_int(lua, 2, "the column") - 1,
                            (int64_t)hm_check_int(lua, 3, "the row") - 1);
    else if (!hm_hex_parse(board, lua_tostring(lua, 2), lua_rawlen(lua, 2), &found, &hm_vm(lua)->error))
        found = HM_NO_HEX;
    hm_push_hex(lua, found);
    return 1;
}

static int hex_name(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    lua_pushstring(lua, hm_hex_name(board, hm_check_hex(lua, 2)).text);
    return 1;
}

static int coords(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    HmHex at = hm_check_hex(lua, 2);
    lua_pushinteger(lua, at % board->cols + 1);
    lua_pushinteger(lua, at / board->cols + 1);
    return 2;
}

static int neighbour(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    int direction = hm_check_int(lua, 3, "a direction");
    if (direction < 1 || direction > HM_DIRECTIONS) hm_raisef(lua, "a direction is from 1 to 6, not %d", direction);
    hm_push_hex(lua, board->neighbours[hm_check_hex(lua, 2)][direction - 1]);
    return 1;
}

static int neighbours(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    if (hm_peek_side_or_corner(lua, 2)) return hm_push_places_around(lua, hm_place_scope(hm_check_place(lua, 2)));
    const HmHex *around = state->board->neighbours[hm_check_hex(lua, 2)];
    HmFilter filter = lua_gettop(lua) > 2 ? hm_check_filter(lua, 3, HM_SCOPE_CELL) : (HmFilter){0};
    HmHex found[HM_DIRECTIONS];
    int count = 0;
    for (int i = 0; i < HM_DIRECTIONS; i++) {
        found[count] = around[i];
        count += around[i] != HM_NO_HEX && hm_filter_passes(state, &filter, around[i]);
    }
    return hm_push_values(lua, found, count);
}

static int distance(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    lua_pushinteger(lua, hm_hex_distance(board, hm_check_hex(lua, 2), hm_check_hex(lua, 3)));
    return 1;
}

static int direction(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    int found = hm_hex_direction(board, hm_check_hex(lua, 2), hm_check_hex(lua, 3));
    hm_push_hex(lua, found < 0 ? HM_NO_HEX : found + 1);
    return 1;
}

/* Without holes, distance is a count of steps, so no hex need be looked at twice. */
static void flood(const HmBoard *board, HmInts *hexes, int radius, uint8_t *near) {
    int done = 0;
    for (int i = 0; i < hexes->count; i++) near[hexes->items[i]] = 1;
    for (int steps = 0; steps < radius && done < hexes->count; steps++) {
        for (int rim = hexes->count; done < rim; done++) {
            const HmHex *neighbours = board->neighbours[hexes->items[done]];
            for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
                HmHex next = neighbours[direction];
                if (next == HM_NO_HEX || near[next]) continue;
                near[next] = 1;
                hm_ints_push(hexes, next);
            }
        }
    }
}

static void mark_discs(const HmBoard *board, HmInts *hexes, int radius, uint8_t *near) {
    for (int centres = hexes->count, i = 0; i < centres; i++, hexes->count = centres) {
        hm_hexes_around(board, hexes->items[i], 0, radius, hexes);
        for (int j = centres; j < hexes->count; j++) near[hexes->items[j]] = 1;
        if (hexes->count - centres == board->hex_count) break;
    }
}

/* Replaces a list of centres by all the hexes near any of them, in reading order. */
static void widen(lua_State *lua, const HmBoard *board, HmInts *hexes, int radius) {
    HmArena *scratch = &hm_vm(lua)->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    uint8_t *near = hm_arena_take_zeroed(scratch, (size_t)board->size, 1);
    if (!near) hm_sandbox_out_of_memory(lua);
    if (radius >= 0) (board->holes ? mark_discs : flood)(board, hexes, radius, near);
    hexes->count = 0;
    for (HmHex at = 0; at < board->size; at++)
        if (near[at]) hm_ints_push(hexes, at);
    hm_arena_release(scratch, mark);
}

static int within(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    int radius = hm_check_int(lua, 3, "the distance");
    HmInts *hexes = hm_start_list(lua);
    if (lua_istable(lua, 2)) {
        hm_check_hexes(lua, 2, hexes);
        widen(lua, board, hexes, radius);
    } else {
        hm_hexes_around(board, hm_check_hex(lua, 2), 0, radius, hexes);
    }
    return hm_push_list(lua);
}

static int without(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    uint8_t *left_out = hm_arena_take_zeroed(&state->rules->scratch, (size_t)state->board->size, 1);
    if (!left_out) hm_sandbox_out_of_memory(lua);
    HmInts *hexes = hm_start_list(lua);
    for (int list = lua_gettop(lua); list > 2; list--, hexes->count = 0) {
        hm_check_hexes(lua, list, hexes);
        for (int i = 0; i < hexes->count; i++) left_out[hexes->items[i]] = 1;
    }
    hm_check_hexes(lua, 2, hexes);
    int kept = 0;
    for (int i = 0; i < hexes->count; i++) {
        HmHex at = hexes->items[i];
        if (!left_out[at]) hexes->items[kept++] = at;
        left_out[at] = 1;
    }
    hexes->count = kept;
    hm_arena_release(&state->rules->scratch, mark);
    return hm_push_list(lua);
}

static int ring(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    int radius = hm_check_int(lua, 3, "the distance");
    hm_hexes_around(board, hm_check_hex(lua, 2), radius, radius, hm_start_list(lua));
    return hm_push_list(lua);
}

static int line(lua_State *lua) {
    const HmBoard *board = hm_check_board(lua, HM_MAY_READ)->board;
    hm_hex_line(board, hm_check_hex(lua, 2), hm_check_hex(lua, 3), 1, hm_start_list(lua));
    return hm_push_list(lua);
}

static int in_sight(lua_State *lua) {
    const HmState *state = hm_check_board(lua, HM_MAY_READ);
    HmPlaceId at = hm_peek_side_or_corner(lua, 2) ? hm_check_place(lua, 2) : hm_check_hex(lua, 2);
    lua_pushboolean(lua, hm_sees_place(state, at));
    return 1;
}

const luaL_Reg hm_board_methods[] = {
    {"use_board", use_board}, {"use_map", use_map},     {"map_line", map_line},   {"hex", hex},
    {"hex_name", hex_name},   {"coords", coords},       {"neighbour", neighbour}, {"neighbours", neighbours},
    {"distance", distance},   {"direction", direction}, {"within", within},       {"without", without},
    {"ring", ring},           {"line", line},           {"in_sight", in_sight},   {0},
};
