/* Makes a map's digest: see tiled.h. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/json_read.h"
#include "store/values.h"
#include "tiled/reading.h"
#include "tiled/tiled.h"

enum { MOST_TILESETS = 1024, MOST_PROPERTIES = 2 << 20, MOST_WARNINGS = 50 };

void hm_tiled_warn(HmReading *reading, const char *format, ...) {
    size_t count = json_array_size(reading->warnings);
    if (count > MOST_WARNINGS) return;
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hm_utf8_copy(text, sizeof text, text);
    json_array_append_new(reading->warnings, json_string(count < MOST_WARNINGS ? text : "there are more warnings"));
}

bool hm_tiled_count_properties(HmReading *reading, const json_t *properties, HmError *error) {
    reading->property_count += json_object_size(properties);
    return reading->property_count <= MOST_PROPERTIES ||
           hm_refuse(error, "the map is past the limit of 2,097,152 properties, inherited ones included");
}

static bool check_type(const json_t *map, HmError *error) {
    const char *type = hm_tiled_text(map, "type");
    if (strcmp(type, "map") == 0 || json_object_get(map, "layers")) return true;
    if (!type[0]) return hm_refuse(error, "this is not a Tiled map");
    return hm_refuse(error, "this is a Tiled %.20s, not a map: name the .tmx or .tmj file that uses it", type);
}

static bool is_rhombus(const HmReading *reading) {
    const char *layout = hm_json_text(hm_json_member(reading->properties, "layout"));
    return layout && hm_word_is(layout, strlen(layout), "rhombus");
}

/* As the map's property says; or 0. */
static int count_players(const HmReading *reading) {
    int32_t players;
    HmError ignored;
    return hm_json_read_int(hm_json_member(reading->properties, "players"), 1, HM_MAX_SEATS, &players, &ignored)
               ? players
               : 0;
}

static void read_map_properties(HmReading *reading) {
    hm_tiled_add_properties(reading, reading->properties, reading->map);
    const char *name;
    json_t *value;
    json_object_foreach(reading->properties, name, value) {
        if ((hm_word_is(name, strlen(name), "layout") && is_rhombus(reading)) ||
            hm_word_is(name, strlen(name), "wrap") ||
            (hm_word_is(name, strlen(name), "players") && count_players(reading)) ||
            (strncmp(name, "gid ", 4) == 0 && !name[4 + strspn(name + 4, "0123456789")] && json_is_string(value)))
            continue;
        hm_tiled_warn(reading,
                      "the map's property '%.60s' is not used. A map can have: players (1 to 16), layout (rhombus), "
                      "wrap (across, down or both), and a class for a tile, such as 'gid 7'",
                      name);
    }
}

static bool read_grid(HmReading *reading, HmError *error) {
    read_map_properties(reading);
    return hm_grid_read(&reading->grid, reading->map, is_rhombus(reading), error);
}

static bool open_tilesets(HmReading *reading, HmError *error) {
    const json_t *entries = json_object_get(reading->map, "tilesets");
    if (json_array_size(entries) > MOST_TILESETS) return hm_refuse(error, "it is past the limit of 1,024 tilesets");
    for (size_t i = 0; i < json_array_size(entries); i++)
        if (!hm_tiled_open_tileset(reading, reading->path, json_array_get(entries, i), error)) return false;
    return true;
}

static json_t *list_sources(const HmReading *reading) {
    json_t *sources = json_array();
    const char *path;
    json_t *document;
    json_object_foreach(reading->loaded, path, document) {
        if (hm_utf8_valid(path, strlen(path))) hm_json_push(&sources, json_string(path));
    }
    return sources;
}

static int append(const char *chars, size_t length, void *self) {
    HmText *text = self;
    hm_text_append(text, chars, length);
    return text->length > HM_MAX_REQUEST_BYTES;
}

static bool write_digest(const HmReading *reading, const HmText *paint, HmText *text, HmError *error) {
    const HmBoard *board = reading->grid.board;
    json_t *digest = json_pack("{si ss si si so sO sO ss sO}", "tiled", 1, "layout",
                               hm_layout_names[hm_grid_layout(&reading->grid)], "cols", board ? board->cols : 0, "rows",
                               board ? board->rows : 0, "sources", list_sources(reading), "warnings", reading->warnings,
                               "tiles", reading->tiles, "paint", hm_text_string(paint), "objects", reading->objects);
    if (!reading->grid.is_legacy) hm_json_put(&digest, "numbered", json_incref(reading->numbered));
    if (count_players(reading)) hm_json_put(&digest, "players", json_integer(count_players(reading)));
    json_t *wrap = hm_json_member(reading->properties, "wrap");
    if (wrap && !reading->grid.is_legacy) hm_json_put(&digest, "wrap", json_incref(wrap));
    hm_text_clear(text);
    bool written = digest && json_dump_callback(digest, append, text, JSON_COMPACT) == 0 && !text->failed;
    json_decref(digest);
    if (text->length > HM_MAX_REQUEST_BYTES) return hm_refuse(error, "unpacked, it is past the limit of 64 MiB");
    return written || hm_out_of_memory(error);
}

static void free_reading(HmReading *reading) {
    const char *path;
    json_t *document;
    json_object_foreach(reading->loaded, path, document) {
        json_object_del(document, "tileset"); /* a template that is its own tileset would keep itself alive */
    }
    json_t *trees[] = {reading->map,      reading->properties, reading->loaded, reading->object_layers,
                       reading->warnings, reading->numbered,   reading->tiles,  reading->objects};
    for (int i = 0; i < HM_COUNT(trees); i++) json_decref(trees[i]);
    for (int i = 0; i < reading->chunk_count; i++) {
        free(reading->chunks[i].gids);
        json_decref(reading->chunks[i].properties);
    }
    free(reading->chunks);
    hm_board_release(reading->grid.board);
}

bool hm_tiled_digest(HmText *text, const char *path, HmMapFiles files, bool is_legacy, HmError *error) {
    json_t *map = hm_tiled_parse(text, path, error);
    if (!map) return false;
    HmReading reading = {.path = path,
                         .files = files,
                         .map = map,
                         .grid.is_legacy = is_legacy,
                         .properties = json_object(),
                         .loaded = json_object(),
                         .object_layers = json_array(),
                         .warnings = json_array(),
                         .numbered = json_object(),
                         .tiles = json_array(),
                         .objects = json_array()};
    HmText paint = {0};
    bool ok = check_type(map, error) && read_grid(&reading, error) && hm_tiled_read_layers(&reading, error) &&
              hm_tiled_fit_board(&reading, error) && open_tilesets(&reading, error) &&
              hm_tiled_paint(&reading, &paint, error) && (reading.object_layers || hm_out_of_memory(error)) &&
              hm_tiled_read_objects(&reading, error) && write_digest(&reading, &paint, text, error);
    hm_text_free(&paint);
    free_reading(&reading);
    return ok || hm_error_prefix(error, "%s: ", path);
}

void hm_map_sources(const char *map, void (*visit)(void *context, const char *path), void *context) {
    json_t *digest = hm_map_is_tiled(map) ? hm_json_parse_string(map, 0, NULL) : NULL;
    const json_t *sources = json_object_get(digest, "sources");
    for (size_t i = 0; i < json_array_size(sources); i++) {
        const char *path = hm_json_text(json_array_get(sources, i));
        if (path) visit(context, path);
    }
    json_decref(digest);
}
