/* Lists a map's different tiles, and where each is painted: see tiled.h. */
#include <stdio.h>
#include <string.h>

#include "store/values.h"
#include "tiled/reading.h"

enum { MOST_KINDS_OF_TILE = 65536, BRUSHES = 512 };

/* An entry of `tiles`, as `paint` has it. */
typedef struct {
    uint32_t gid;
    char word[12];
} Brush;

typedef struct {
    HmReading *reading;
    HmText *paint;
    json_t *inherited;     /* the properties of the layer in hand, or NULL */
    json_t *entries;       /* by "gid 7": the entry of `tiles` that has those */
    Brush recent[BRUSHES]; /* by gid, in front of the entries */
    HmHex next;
} Painter;

/* A map's own property `gid 7` gives that tile a class. */
static bool add_entry(Painter *painter, uint32_t gid, const char *key, HmError *error) {
    HmReading *reading = painter->reading;
    size_t count = json_array_size(reading->tiles);
    if (count >= MOST_KINDS_OF_TILE) return hm_refuse(error, "it is past the limit of 65,536 different tiles");
    const json_t *tileset = hm_tiled_tileset_of(json_object_get(reading->map, "tilesets"), gid);
    json_t *tile = hm_tiled_describe_tile(reading, tileset, gid);
    json_t *class_name = json_object_get(reading->properties, key);
    if (json_is_string(class_name)) json_object_set(tile, "class", class_name);
    if (painter->inherited) hm_json_put(&tile, "inherited", json_incref(painter->inherited));
    bool ok = hm_tiled_count_properties(reading, json_object_get(tile, "properties"), error) &&
              hm_tiled_count_properties(reading, painter->inherited, error);
    hm_json_push(&reading->tiles, tile);
    hm_json_put(&painter->entries, key, json_integer((json_int_t)count));
    return ok && ((reading->tiles && painter->entries) || hm_out_of_memory(error));
}

static const Brush *find_brush(Painter *painter, uint32_t gid, HmError *error) {
    Brush *brush = &painter->recent[gid % BRUSHES];
    if (brush->gid == gid) return brush;
    char key[32];
    (void)snprintf(key, sizeof key, "gid %u", gid);
    if (!json_object_get(painter->entries, key) && !add_entry(painter, gid, key, error)) return NULL;
    brush->gid = gid;
    int entry = (int)json_integer_value(json_object_get(painter->entries, key));
    (void)snprintf(brush->word, sizeof brush->word, "%d ", entry);
    return brush;
}

static bool paint_chunk(Painter *painter, const HmChunk *chunk, HmError *error) {
    const HmGrid *grid = &painter->reading->grid;
    if (chunk->properties != painter->inherited) {
        painter->inherited = chunk->properties;
        json_object_clear(painter->entries);
        memset(painter->recent, 0, sizeof painter->recent);
    }
    for (int64_t i = 0; i < chunk->width * chunk->height; i++) {
        uint32_t gid = chunk->gids[i] & HM_GID_MASK;
        if (!gid) continue;
        const Brush *brush = find_brush(painter, gid, error);
        if (!brush) return false;
        HmHex hex = hm_grid_hex(grid, hm_tiled_place(grid, chunk, i));
        if (hex != painter->next) hm_text_format(painter->paint, "@%d ", hex);
        hm_text_add(painter->paint, brush->word);
        painter->next = hex + 1;
        if (painter->paint->length > HM_MAX_REQUEST_BYTES)
            return hm_refuse(error, "unpacked, the layers are past the limit of 64 MiB");
    }
    return true;
}

bool hm_tiled_paint(HmReading *reading, HmText *paint, HmError *error) {
    Painter painter = {.reading = reading, .paint = paint, .entries = json_object()};
    bool ok = true;
    for (int at = 0; ok && at < reading->chunk_count; at++) ok = paint_chunk(&painter, &reading->chunks[at], error);
    json_decref(painter.entries);
    return ok && (!paint->failed || hm_out_of_memory(error));
}
