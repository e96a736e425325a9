/* Lays out the things of a position: board, cells, sides, corners, units, players and game fields. */
#include "store/position.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/place_state.h"
#include "private/stacks.h"
#include "store/pile_values.h"
#include "store/values.h"

bool hm_position_check(const json_t *position, HmError *error) {
    static const char *const parts[] = {"board", "cells",    "sides",     "units",  "players", "game", "turn",
                                        "phase", "active",   "decisions", "orders", "result",  "hash", "to_act",
                                        "stage", "settings", "corners",   "unseen", NULL};
    return hm_json_check_keys(position, parts, error);
}

static bool is_same_board(const HmBoard *board, HmLayout layout, int64_t cols, int64_t rows, const uint8_t *holes) {
    if (!board || board->layout != layout || board->cols != cols || board->rows != rows) return false;
    for (HmHex hex = 0; (holes || board->holes) && hex < board->size; hex++)
        if (hm_board_has(board, hex) == (holes && holes[hex])) return false;
    return true;
}

bool hm_lay_board(HmState *state, HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, const uint8_t *holes,
                  HmError *error) {
    if (hm_scalar(state, HM_UNITS_EVER)) return hm_refuse(error, "a map has to be laid before any unit is made");
    HmBoard *board = is_same_board(state->board, layout, cols, rows, holes) && state->board->wrap == wrap
                         ? hm_board_retain(state->board)
                         : hm_board_new_wrapped(layout, wrap, cols, rows, holes, error);
    bool ok = board && hm_state_use_board(state, board, error);
    hm_board_release(board);
    return ok;
}

bool hm_layout_read(const json_t *json, HmLayout *layout, HmError *error) {
    HmChoices layouts = {(const char **)hm_layout_names, HM_LAYOUTS};
    int32_t index = HM_LAYOUT_COLUMNS;
    if (json && !hm_json_read_choice(json, &layouts, "layout", &index, error)) return false;
    *layout = (HmLayout)index;
    return true;
}

bool hm_wrap_read(const json_t *json, HmWrap *wrap, HmError *error) {
    HmChoices wraps = {(const char **)hm_wrap_names, HM_WRAPS};
    int32_t index = HM_WRAP_NONE;
    if (json && !hm_json_read_choice(json, &wraps, "wrap", &index, error)) return false;
    *wrap = (HmWrap)index;
    return true;
}

static bool mark_holes(const HmBoard *whole, const json_t *names, uint8_t *holes, HmError *error) {
    if (!json_is_array(names)) return hm_json_unexpected(names, "a list of hexes", error);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *name = json_array_get(names, i);
        HmHex hex = 0;
        bool ok = hm_json_text(name) ? hm_hex_parse(whole, hm_json_text(name), json_string_length(name), &hex, error)
                                     : hm_json_unexpected(name, "a hex such as \"C3\"", error);
        if (!ok) return hm_error_at_index(error, i);
        holes[hex] = 1;
    }
    return true;
}

static bool lay_board_with_holes(HmState *state, HmLayout layout, HmWrap wrap, int cols, int rows, const json_t *names,
                                 HmError *error) {
    HmBoard *whole = hm_board_new(layout, cols, rows, NULL, error);
    if (!whole) return false;
    uint8_t *holes = calloc((size_t)whole->size, 1);
    bool ok = holes ? mark_holes(whole, names, holes, error) || hm_error_at(error, "holes") : hm_out_of_memory(error);
    hm_board_release(whole);
    ok = ok && hm_lay_board(state, layout, wrap, cols, rows, holes, error);
    free(holes);
    return ok;
}

static bool read_extent(const json_t *board, const char *name, int32_t *extent, HmError *error) {
    const json_t *json = hm_json_member(board, name);
    if (hm_json_read_int(json, 1, HM_MAX_CELLS, extent, error)) return true;
    if (json_number_value(json) > HM_MAX_CELLS) hm_error_append(error, ": the limit is 1,048,576 cells");
    return hm_error_at(error, name);
}

static bool lay_board(HmState *state, const json_t *board, HmError *error) {
    static const char *const parts[] = {"cols", "rows", "layout", "wrap", "holes", NULL};
    if (!board && state->wanted_cols)
        return hm_lay_board(state, HM_LAYOUT_COLUMNS, HM_WRAP_NONE, state->wanted_cols, state->wanted_rows, NULL,
                            error);
    if (!board) return hm_refuse(error, "it is missing: give a size, such as {\"cols\": 8, \"rows\": 6}");
    int32_t cols = 0;
    int32_t rows = 0;
    HmLayout layout = HM_LAYOUT_COLUMNS;
    if (!hm_json_check_keys(board, parts, error) || !read_extent(board, "cols", &cols, error) ||
        !read_extent(board, "rows", &rows, error))
        return false;
    if (!hm_layout_read(hm_json_member(board, "layout"), &layout, error)) return hm_error_at(error, "layout");
    HmWrap wrap = HM_WRAP_NONE;
    if (!hm_wrap_read(hm_json_member(board, "wrap"), &wrap, error)) return hm_error_at(error, "wrap");
    const json_t *holes = hm_json_member(board, "holes");
    return holes ? lay_board_with_holes(state, layout, wrap, cols, rows, holes, error)
                 : hm_lay_board(state, layout, wrap, cols, rows, NULL, error);
}

static bool lay_value(const HmLaying *laying, int field, int index, const json_t *json, HmError *error) {
    HmState *state = laying->state;
    int32_t value = 0;
    if (json_is_null(json)) return true;
    if (state->rules->fields[field].type == HM_TYPE_PILE) return hm_pile_read(state, field, index, json, error);
    if (!hm_value_read(state, &state->rules->fields[field], json, laying->units, &value, error)) return false;
    if (field == state->rules->unit_at) {
        assert(laying->hexes);
        laying->hexes->items[index] = value;
    } else {
        hm_set(state, field, index, value);
    }
    return true;
}

static bool check_seat_list(const HmState *state, const json_t *list, HmError *error) {
    if (json_array_size(list) <= (size_t)state->seats) return true;
    return hm_refuse(error, "%zu are listed, but the game has %d players", json_array_size(list), state->seats);
}

/* A list by seat, or one value for every seat. */
static bool lay_per_seat(const HmLaying *laying, int field, HmHex hex, const json_t *json, HmError *error) {
    const HmState *state = laying->state;
    if (!check_seat_list(state, json, error)) return false;
    for (int i = 0; i < state->seats; i++) {
        const json_t *value = json_is_array(json) ? json_array_get(json, (size_t)i) : json;
        if (value && !lay_value(laying, field, i * state->board->size + hex, value, error))
            return value != json && hm_error_at_index(error, (size_t)i);
    }
    return true;
}

/* Rules may have a field of that name, which then comes first. */
static bool is_cargo(const HmRules *rules, HmScope scope, const char *name) {
    return scope == HM_SCOPE_UNIT && hm_word_is(name, strlen(name), "cargo") &&
           hm_rules_field(rules, scope, name, NULL) < 0;
}

bool hm_lay_fields(const HmLaying *laying, HmScope scope, int index, const json_t *fields, HmError *error) {
    const HmRules *rules = laying->state->rules;
    if (!fields || json_is_null(fields)) return true;
    if (!json_is_object(fields)) return hm_json_unexpected(fields, "an object of fields", error);
    const char *name;
    json_t *json;
    json_object_foreach((json_t *)fields, name, json) {
        if (is_cargo(rules, scope, name)) continue;
        int field = hm_rules_field(rules, scope, name, error);
        if (field < 0 || !(rules->fields[field].per_seat ? lay_per_seat : lay_value)(laying, field, index, json, error))
            return hm_error_at(error, name);
    }
    return true;
}

bool hm_lay_cell(const HmLaying *laying, const char *name, const json_t *fields, HmError *error) {
    HmHex hex = 0;
    return hm_hex_parse(laying->state->board, name, strlen(name), &hex, error) &&
           hm_lay_fields(laying, HM_SCOPE_CELL, hex, fields, error);
}

bool hm_read_place_index(const HmState *state, HmScope scope, const char *name, size_t length, int32_t *index,
                         HmError *error) {
    HmPlaceId place = 0;
    HmHex a = 0, b = 0;
    if (!hm_place_parse_as(state->board, scope, name, length, &place, error)) return false;
    *index = hm_place_index(place);
    return scope != HM_SCOPE_SIDE || hm_has_places(state->rules) || hm_side_hexes(state->board, *index, &a, &b) ||
           hm_refuse(error, "%s is on the board's rim, where only rules with corners have sides",
                     hm_place_name(state->board, place).text);
}

bool hm_lay_sides(const HmLaying *laying, const char *path, const json_t *fields, HmError *error) {
    if (!laying->state->rules->has_sides) return hm_refuse(error, "the rules give hex sides no fields");
    if (!strchr(path, '-')) return hm_refuse(error, "a side is named by the two hexes that share it, such as C3-C4");
    for (const char *dash; (dash = strchr(path, '-')); path = dash + 1) {
        size_t length = (size_t)(dash + 1 - path) + strcspn(dash + 1, "-");
        int32_t side = 0;
        if (!hm_read_place_index(laying->state, HM_SCOPE_SIDE, path, length, &side, error) ||
            !hm_lay_fields(laying, HM_SCOPE_SIDE, side, fields, error))
            return false;
    }
    return true;
}

bool hm_lay_corner(const HmLaying *laying, const char *name, const json_t *fields, HmError *error) {
    int32_t corner = 0;
    if (!hm_has_places(laying->state->rules)) return hm_refuse(error, "the rules have no corners");
    return hm_read_place_index(laying->state, HM_SCOPE_CORNER, name, strlen(name), &corner, error) &&
           hm_lay_fields(laying, HM_SCOPE_CORNER, corner, fields, error);
}

typedef bool LayNamed(const HmLaying *laying, const char *name, const json_t *fields, HmError *error);

static bool lay_each(const HmLaying *laying, const json_t *position, const char *part, LayNamed *lay, HmError *error) {
    json_t *object = hm_json_member(position, part);
    if (object && !json_is_object(object))
        return hm_json_unexpected(object, "an object with hexes for keys", error) || hm_error_at(error, part);
    const char *name;
    json_t *fields;
    json_object_foreach(object, name, fields) {
        if (!lay(laying, name, fields, error)) return hm_error_at(error, name) || hm_error_at(error, part);
    }
    return true;
}

/* One of the fields that a unit is made with. */
static bool read_trait(const HmLaying *laying, int field, const json_t *fields, int32_t *value, HmError *error) {
    if (field == HM_NO_FIELD) return true;
    const HmField *declared = &laying->state->rules->fields[field];
    const json_t *json = hm_json_member(fields, declared->name);
    *value = declared->initial;
    return !json || hm_value_read(laying->state, declared, json, 0, value, error) || hm_error_at(error, declared->name);
}

bool hm_lay_unit(const HmLaying *laying, const json_t *fields, HmError *error) {
    HmState *state = laying->state;
    int32_t kind = 0;
    int32_t owner = HM_NOBODY;
    if (!state->rules->has_units) return hm_refuse(error, "the rules have no units");
    if (!json_is_object(fields)) return hm_json_unexpected(fields, "an object of fields", error);
    if (!read_trait(laying, state->rules->unit_kind, fields, &kind, error) ||
        !read_trait(laying, state->rules->unit_owner, fields, &owner, error))
        return false;
    hm_ints_push(laying->hexes, HM_NO_HEX);
    if (laying->hexes->failed) return hm_out_of_memory(error);
    HmUnit unit = hm_unit_add(state, kind, owner, error);
    return unit && hm_lay_fields(laying, HM_SCOPE_UNIT, hm_unit_slot(state, unit), fields, error);
}

/* Newest first, so that each goes to the head of its stack, however tall that is. */
void hm_lay_place_units(const HmLaying *laying) {
    for (int slot = laying->hexes->count - 1; slot >= 0; slot--) {
        HmUnit unit = hm_unit_in_slot(laying->state, slot);
        if (!hm_unit_carrier(laying->state, unit)) hm_unit_lay(laying->state, unit, laying->hexes->items[slot]);
    }
    hm_stacks_settle(laying->state);
}

static bool check_unit_list(const json_t *units, HmError *error) {
    if (units && !json_is_array(units)) return hm_json_unexpected(units, "a list of units", error);
    return json_array_size(units) <= HM_MAX_UNITS || hm_refuse(error, "the list is past the limit of 1,000,000 units");
}

static bool lay_cargo(const HmLaying *laying, HmUnit carrier, const json_t *fields, int depth, HmError *error) {
    HmState *state = laying->state;
    const json_t *cargo = hm_json_member(fields, "cargo");
    if (!cargo || !is_cargo(state->rules, HM_SCOPE_UNIT, "cargo")) return true;
    if (!check_unit_list(cargo, error)) return hm_error_at(error, "cargo");
    for (size_t i = 0; i < json_array_size(cargo); i++) {
        const json_t *inner = json_array_get(cargo, i);
        HmUnit unit = hm_scalar(state, HM_UNITS_EVER) + 1;
        if (!hm_lay_unit(laying, inner, error) || !hm_unit_load(state, unit, carrier, error) ||
            !lay_cargo(laying, unit, inner, depth + 1, error))
            return depth < 4 && (hm_error_at_index(error, i) || hm_error_at(error, "cargo"));
    }
    return true;
}

static bool lay_units(const HmLaying *laying, const json_t *units, HmError *error) {
    if (!check_unit_list(units, error)) return false;
    for (size_t i = 0; i < json_array_size(units); i++)
        if (!hm_lay_unit(laying, json_array_get(units, i), error)) return hm_error_at_index(error, i);
    for (size_t i = 0; i < json_array_size(units); i++)
        if (!lay_cargo(laying, (HmUnit)i + 1, json_array_get(units, i), 0, error)) return hm_error_at_index(error, i);
    hm_lay_place_units(laying);
    return true;
}

static HmLaying start_laying(HmState *state, const json_t *position) {
    return (HmLaying){.state = state, .units = (int)json_array_size(hm_json_member(position, "units"))};
}

static bool lay_on_board(HmState *state, const json_t *position, HmError *error) {
    HmLaying laying = start_laying(state, position);
    HmInts hexes = {0};
    laying.hexes = &hexes;
    bool ok = lay_units(&laying, hm_json_member(position, "units"), error) || hm_error_at(error, "units");
    hm_ints_free(&hexes);
    return ok && lay_each(&laying, position, "cells", hm_lay_cell, error) &&
           lay_each(&laying, position, "sides", hm_lay_sides, error) &&
           lay_each(&laying, position, "corners", hm_lay_corner, error);
}

bool hm_position_lay_map(HmState *state, const json_t *position, HmError *error) {
    if (!lay_board(state, hm_json_member(position, "board"), error)) return hm_error_at(error, "board");
    return lay_on_board(state, position, error);
}

static bool lay_players(const HmLaying *laying, const json_t *players, HmError *error) {
    if (players && !json_is_array(players)) return hm_json_unexpected(players, "a list with an object a seat", error);
    if (!check_seat_list(laying->state, players, error)) return false;
    for (size_t i = 0; i < json_array_size(players); i++)
        if (!hm_lay_fields(laying, HM_SCOPE_PLAYER, (int)i + 1, json_array_get(players, i), error))
            return hm_error_at_index(error, i);
    return true;
}

bool hm_position_lay(HmState *state, const json_t *position, HmError *error) {
    enum { LATEST_TURN = 1000000000 };
    HmLaying laying = start_laying(state, position);
    bool has_size = hm_json_member(position, "board") || state->wanted_cols;
    if (!(has_size ? hm_position_lay_map : lay_on_board)(state, position, error)) return false;
    if (!lay_players(&laying, hm_json_member(position, "players"), error)) return hm_error_at(error, "players");
    if (!hm_lay_fields(&laying, HM_SCOPE_GAME, 0, hm_json_member(position, "game"), error))
        return hm_error_at(error, "game");
    const json_t *given = hm_json_member(position, "turn");
    int32_t turn = 1;
    if (given && !hm_json_read_int(given, 1, LATEST_TURN, &turn, error)) return hm_error_at(error, "turn");
    hm_set_scalar(state, HM_TURN, turn);
    return true;
}
