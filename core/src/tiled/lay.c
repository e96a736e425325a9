/* Lays a digest out: see tiled.h. A digest can come from a game file, so nothing in it is trusted. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/json_read.h"
#include "private/place_state.h"
#include "private/strings.h"
#include "store/position.h"
#include "store/values.h"
#include "tiled/document.h"
#include "tiled/grid.h"
#include "tiled/meaning.h"
#include "tiled/tiled.h"

typedef struct {
    json_t *json;
    json_t *tiles, *objects;
    HmLayout layout;
    HmWrap wrap;
    int32_t cols, rows;
    uint8_t *holes;
    HmInts uses, stamps; /* for each tile: how often it is painted, and whether it stands for an object */

    HmLaying laying;
    HmMeanings meanings;
    json_t *tile_fields;
    int starts; /* those so far that name no player */
} Digest;

typedef bool Stroke(Digest *map, HmHex hex, size_t tile, HmError *error);

static bool follow_paint(Digest *map, Stroke *stroke, HmError *error) {
    long hex = 0;
    for (const char *at = hm_tiled_text(map->json, "paint"); *at;) {
        bool moves = *at == '@';
        char *end;
        long number = strtol(at + moves, &end, 10);
        if (moves) hex = number;
        if (*end != ' ' || hex < 0 || hex >= (long)map->cols * map->rows ||
            (!moves && (size_t)number >= json_array_size(map->tiles)))
            return hm_refuse(error, "the map's tiles are damaged");
        if (!moves && !stroke(map, (HmHex)hex++, (size_t)number, error)) return false;
        at = end + 1;
    }
    return true;
}

static bool fill_hole(Digest *map, HmHex hex, size_t tile, HmError *error) {
    (void)error;
    map->holes[hex] = 0;
    map->uses.items[tile]++;
    return true;
}

static void add_warnings(const json_t *digest, const char *name, HmText *notes) {
    const json_t *warnings = json_object_get(digest, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const char *warning = hm_json_text(json_array_get(warnings, i));
        char clean[600];
        hm_utf8_copy(clean, sizeof clean, warning ? warning : "");
        hm_text_format(notes, "%s: %s\n", name, clean);
    }
}

static bool open_digest(Digest *map, const char *text, const char *name, HmText *notes, HmError *error) {
    map->json = hm_json_parse_string(text, 0, NULL);
    map->tiles = json_object_get(map->json, "tiles");
    map->objects = json_object_get(map->json, "objects");
    if (!hm_layout_read(json_object_get(map->json, "layout"), &map->layout, error) ||
        !hm_json_read_int(json_object_get(map->json, "cols"), 0, HM_MAX_CELLS, &map->cols, error) ||
        !hm_json_read_int(json_object_get(map->json, "rows"), 0, HM_MAX_CELLS / (map->cols ? map->cols : 1), &map->rows,
                          error))
        return hm_refuse(error, "the map is damaged");
    if (!hm_wrap_read(json_object_get(map->json, "wrap"), &map->wrap, error)) return false;
    add_warnings(map->json, name, notes);
    size_t size = (size_t)map->cols * (size_t)map->rows;
    map->holes = malloc(size + 1);
    for (size_t i = 0; i < json_array_size(map->tiles); i++) hm_ints_push(&map->uses, 0);
    if (!map->holes || map->uses.failed) return hm_out_of_memory(error);
    memset(map->holes, 1, size);
    return follow_paint(map, fill_hole, error);
}

static void close_digest(Digest *map) {
    json_decref(map->json);
    json_decref(map->tile_fields);
    hm_ints_free(&map->uses);
    hm_ints_free(&map->stamps);
    free(map->holes);
}

bool hm_tiled_board(const char *digest, const char *name, HmBoard **board, HmText *notes, HmError *error) {
    Digest map = {0};
    bool ok = open_digest(&map, digest, name, notes, error);
    *board = ok && map.cols ? hm_board_new_wrapped(map.layout, map.wrap, map.cols, map.rows, map.holes, error) : NULL;
    close_digest(&map);
    return (ok && (*board || !map.cols)) || hm_error_prefix(error, "%s: ", name);
}

static bool is_stamp(const Digest *map, const json_t *tile) {
    return json_object_get(map->json, "numbered") && hm_tiled_is_stamp(&map->meanings, tile);
}

/* A stamp's object gets an id that is below 0, which no other has. */
static bool add_stamp(Digest *map, HmHex hex, size_t index, HmError *error) {
    if (!map->stamps.items[index]) return true;
    size_t count = json_array_size(map->objects);
    if (count >= HM_MAX_UNITS) return hm_refuse(error, "the map is past the limit of 1,000,000 objects");
    json_t *object = json_copy(json_array_get(map->tiles, index));
    hm_json_put(&object, "hex", json_integer(hex));
    hm_json_put(&object, "id", json_integer(-1 - (json_int_t)count));
    return json_array_append_new(map->objects, object) == 0 || hm_out_of_memory(error);
}

static bool add_stamps(Digest *map, HmError *error) {
    bool any = false;
    for (size_t i = 0; i < json_array_size(map->tiles); i++) {
        bool stamp = is_stamp(map, json_array_get(map->tiles, i));
        hm_ints_push(&map->stamps, stamp);
        any |= stamp;
    }
    if (map->stamps.failed) return hm_out_of_memory(error);
    return !any || follow_paint(map, add_stamp, error);
}

/* The class `hex` is for a tile that is meant to say nothing. */
static bool read_tiles(Digest *map, HmError *error) {
    map->tile_fields = json_array();
    for (size_t i = 0; i < json_array_size(map->tiles); i++) {
        const json_t *tile = json_array_get(map->tiles, i);
        const char *class_name = hm_tiled_text(tile, "class");
        json_t *fields = map->stamps.items[i] ? json_object() : hm_tiled_fields(&map->meanings, tile, HM_SCOPE_CELL);
        bool is_silent = map->stamps.items[i] || hm_casecmp(class_name, "hex") == 0 || json_object_get(tile, "layer");
        if (!json_object_size(fields) && !is_silent) {
            char what[300];
            (void)snprintf(what, sizeof what, class_name[0] ? "%.200s, class '%.60s'" : "%.200s%s",
                           hm_tiled_text(tile, "what"), class_name);
            hm_utf8_copy(what, sizeof what, what);
            hm_tiled_tally(&map->meanings.idle_tiles, what, map->uses.items[i]);
        }
        hm_json_push(&map->tile_fields, fields);
    }
    return map->tile_fields || hm_out_of_memory(error);
}

static bool lay_tile(Digest *map, HmHex hex, size_t tile, HmError *error) {
    return hm_lay_fields(&map->laying, HM_SCOPE_CELL, hex, json_array_get(map->tile_fields, tile), error) ||
           hm_error_prefix(error, "%.200s, at %s: ", hm_tiled_text(json_array_get(map->tiles, tile), "what"),
                           hm_hex_name(map->laying.state->board, hex).text);
}

typedef struct {
    char text[160];
} Title;

static Title id_of(const json_t *object) {
    Title id;
    (void)snprintf(id.text, sizeof id.text, "%.0f", hm_tiled_number(object, "id"));
    return id;
}

static Title title_of(const json_t *object) {
    const char *name = hm_tiled_text(object, hm_tiled_text(object, "name")[0] ? "name" : "class");
    Title title;
    if (hm_tiled_text(object, "what")[0])
        (void)snprintf(title.text, sizeof title.text, "%.150s", hm_tiled_text(object, "what"));
    else
        (void)snprintf(title.text, sizeof title.text, name[0] ? "object %.20s ('%.60s')" : "object %.20s%s",
                       id_of(object).text, name);
    hm_utf8_copy(title.text, sizeof title.text, title.text);
    return title;
}

static HmHex hex_in(const Digest *map, const json_t *number) {
    json_int_t hex = json_integer_value(number);
    return number && hm_board_has(map->laying.state->board, hex) ? (HmHex)hex : HM_NO_HEX;
}

static HmHex hex_of(const Digest *map, const json_t *object) { return hex_in(map, json_object_get(object, "hex")); }

static json_t *property_of(const json_t *object, const char *name) {
    json_t *own = hm_json_member(json_object_get(object, "properties"), name);
    return own ? own : hm_json_member(json_object_get(object, "inherited"), name);
}

static bool waits_off_board(const json_t *object) {
    const char *at = hm_json_text(property_of(object, "at"));
    return (at && hm_word_is(at, strlen(at), "off")) || hm_tiled_number(property_of(object, "inside"), "object") > 0;
}

static bool becomes_unit(const Digest *map, const json_t *object) {
    return hm_tiled_is_unit(&map->meanings, object) && (waits_off_board(object) || hex_of(map, object) != HM_NO_HEX);
}

/* Before anything is laid, so that any property can name any unit. */
static bool number_unit(Digest *map, const json_t *object, HmError *error) {
    if (!becomes_unit(map, object)) return true;
    hm_json_put(&map->meanings.units, id_of(object).text, json_integer(++map->laying.units));
    return map->meanings.units || hm_out_of_memory(error);
}

static bool lay_unit(Digest *map, const json_t *object, HmError *error) {
    if (!becomes_unit(map, object)) return true;
    json_t *fields = hm_tiled_fields(&map->meanings, object, HM_SCOPE_UNIT);
    const HmBoard *board = map->laying.state->board;
    hm_json_put(&fields, "at",
                waits_off_board(object) ? json_null() : json_string(hm_hex_name(board, hex_of(map, object)).text));
    bool ok = fields ? hm_lay_unit(&map->laying, fields, error) : hm_out_of_memory(error);
    json_decref(fields);
    return ok;
}

static bool load_unit(Digest *map, const json_t *object, HmError *error) {
    double inside = hm_tiled_number(property_of(object, "inside"), "object");
    if (!becomes_unit(map, object) || !(inside > 0)) return true;
    char id[32];
    (void)snprintf(id, sizeof id, "%.0f", inside);
    HmUnit carrier = (HmUnit)json_integer_value(json_object_get(map->meanings.units, id));
    HmUnit unit = (HmUnit)json_integer_value(json_object_get(map->meanings.units, id_of(object).text));
    return carrier ? hm_unit_load(map->laying.state, unit, carrier, error)
                   : hm_refuse(error, "inside: object %s is not a unit", id);
}

static bool lay_cell(Digest *map, const json_t *object, HmHex hex, HmError *error) {
    json_t *fields = hm_tiled_fields(&map->meanings, object, HM_SCOPE_CELL);
    bool ok = fields ? hm_lay_fields(&map->laying, HM_SCOPE_CELL, hex, fields, error) : hm_out_of_memory(error);
    json_decref(fields);
    return ok;
}

/* A map may have starts for more players than there are. */
static bool lay_start(Digest *map, const json_t *object, HmHex hex, HmError *error) {
    HmState *state = map->laying.state;
    const json_t *given = property_of(object, property_of(object, "player") ? "player" : "owner");
    int32_t seat = given ? 0 : ++map->starts;
    if (given && !hm_json_read_int(given, 1, HM_MAX_SEATS, &seat, error)) return hm_error_at(error, "player");
    if (seat > state->seats) {
        hm_tiled_remark(&map->meanings, "the start for seat %d is left out, since at most %d play", seat, state->seats);
        return true;
    }
    hm_set(state, state->rules->cell_owner, hex, seat);
    return lay_cell(map, object, hex, error);
}

static bool lay_sides(Digest *map, const json_t *object, HmError *error) {
    const json_t *hexes = json_object_get(object, "sides");
    json_t *fields = hm_tiled_fields(&map->meanings, object, HM_SCOPE_SIDE);
    bool ok = fields || hm_out_of_memory(error);
    int laid = 0;
    for (size_t i = 0; ok && i + 1 < json_array_size(hexes); i += 2) {
        HmHex a = hex_in(map, json_array_get(hexes, i)), b = hex_in(map, json_array_get(hexes, i + 1));
        int32_t side = a == HM_NO_HEX || b == HM_NO_HEX ? -1 : hm_side_between(map->laying.state->board, a, b);
        laid += side >= 0;
        ok = side < 0 || hm_lay_fields(&map->laying, HM_SCOPE_SIDE, side, fields, error);
    }
    if (!laid) hm_tiled_tally(&map->meanings.strays, title_of(object).text, 1);
    json_decref(fields);
    return ok;
}

static bool lay_side_or_corner(Digest *map, const json_t *object, HmScope scope, HmError *error) {
    const json_t *given = json_object_get(object, "point");
    HmPoint point = {json_number_value(json_array_get(given, 0)) / HM_POINT_SCALE,
                     json_number_value(json_array_get(given, 1)) / HM_POINT_SCALE};
    HmPlaceId place = given ? hm_place_near(map->laying.state->board, point, scope, 1) : HM_NO_PLACE;
    if (place == HM_NO_PLACE) {
        hm_tiled_tally(&map->meanings.strays, title_of(object).text, 1);
        return true;
    }
    json_t *fields = hm_tiled_fields(&map->meanings, object, scope);
    bool ok =
        fields ? hm_lay_fields(&map->laying, scope, hm_place_index(place), fields, error) : hm_out_of_memory(error);
    json_decref(fields);
    return ok;
}

static void pass_over(Digest *map, const json_t *object) {
    bool has_class = hm_tiled_text(object, "class")[0];
    const char *name = hm_tiled_text(object, has_class ? "class" : "name");
    char what[100];
    (void)snprintf(what, sizeof what, "%s '%.60s'", has_class ? "class" : "name", name);
    hm_utf8_copy(what, sizeof what, what);
    hm_tiled_tally(&map->meanings.idle_objects, name[0] ? what : "without a class", 1);
}

/* An object that is no unit: a start, or fields for sides, a corner or a hex. */
static bool lay_marker(Digest *map, const json_t *object, HmError *error) {
    if (becomes_unit(map, object)) return true;
    HmScope scope = hm_tiled_place_scope(&map->meanings, object);
    if (scope != HM_SCOPE_CELL && !hm_tiled_is_unit(&map->meanings, object))
        return lay_side_or_corner(map, object, scope, error);
    HmHex hex = hex_of(map, object);
    bool is_start = hm_tiled_is_start(object);
    bool needs_hex = is_start || hm_tiled_is_unit(&map->meanings, object) ||
                     hm_tiled_speaks_of(&map->meanings, object, HM_SCOPE_CELL);
    if (hm_tiled_speaks_of(&map->meanings, object, HM_SCOPE_SIDE) && (!needs_hex || json_object_get(object, "line")))
        return lay_sides(map, object, error);
    if (needs_hex && hex != HM_NO_HEX && json_object_get(object, "wide"))
        hm_tiled_remark(&map->meanings, "%s counts only for %s, at its middle: paint tiles to fill an area",
                        title_of(object).text, hm_hex_name(map->laying.state->board, hex).text);
    if (needs_hex && hex != HM_NO_HEX)
        return is_start ? lay_start(map, object, hex, error) : lay_cell(map, object, hex, error);
    if (needs_hex)
        hm_tiled_tally(&map->meanings.strays, title_of(object).text, 1);
    else
        pass_over(map, object);
    return true;
}

static bool each_object(Digest *map, bool (*lay)(Digest *, const json_t *, HmError *), HmError *error) {
    for (size_t i = 0; i < json_array_size(map->objects); i++) {
        const json_t *object = json_array_get(map->objects, i);
        if (!lay(map, object, error)) return hm_error_prefix(error, "%s: ", title_of(object).text);
    }
    return true;
}

bool hm_tiled_lay(HmState *state, const char *digest, const char *name, HmText *notes, HmError *error) {
    HmInts hexes = {0};
    Digest map = {.laying = {.state = state, .hexes = &hexes},
                  .meanings = {.rules = state->rules, .units = json_object()}};
    bool ok = open_digest(&map, digest, name, notes, error) &&
              (map.cols || hm_refuse(error, "the map has no hexes: paint some tiles on a tile layer")) &&
              hm_lay_board(state, map.layout, map.wrap, map.cols, map.rows, map.holes, error) &&
              hm_tiled_check_numbered(&map.meanings, json_object_get(map.json, "numbered"), error) &&
              add_stamps(&map, error) && each_object(&map, number_unit, error) && each_object(&map, lay_unit, error) &&
              each_object(&map, load_unit, error) && read_tiles(&map, error) && follow_paint(&map, lay_tile, error) &&
              each_object(&map, lay_marker, error);
    if (ok) hm_lay_place_units(&map.laying);
    hm_meanings_close(&map.meanings, name, notes);
    hm_ints_free(&hexes);
    close_digest(&map);
    return ok || hm_error_prefix(error, "%s: ", name);
}
