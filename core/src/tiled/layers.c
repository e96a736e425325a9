/* A map's layers and groups, and the board that their tiles make. A hex exists where any layer has a tile. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "store/values.h"
#include "tiled/reading.h"

enum { MOST_TILES = HM_MAX_REQUEST_BYTES / 4, FURTHEST = 1 << 30 };

/* What a layer gets from the groups that it is in. */
typedef struct {
    HmPoint offset;
    json_t *properties;
} Heritage;

static bool read_chunk(HmReading *reading, const json_t *layer, const json_t *holder, Heritage heritage,
                       HmError *error) {
    HmChunk chunk = {.offset = heritage.offset};
    HmTile start = {0};
    const json_t *sized = json_object_get(holder, "width") ? holder : reading->map;
    if (!hm_tiled_int(holder, "x", -FURTHEST, FURTHEST, &chunk.corner.x, error) ||
        !hm_tiled_int(holder, "y", -FURTHEST, FURTHEST, &chunk.corner.y, error) ||
        !hm_tiled_int(sized, "width", 0, MOST_TILES, &chunk.width, error) ||
        !hm_tiled_int(sized, "height", 0, MOST_TILES, &chunk.height, error))
        return false;
    if (holder != layer && (!hm_tiled_int(layer, "x", -FURTHEST, FURTHEST, &start.x, error) ||
                            !hm_tiled_int(layer, "y", -FURTHEST, FURTHEST, &start.y, error)))
        return false;
    if (!reading->grid.is_legacy) chunk.corner = (HmTile){chunk.corner.x + start.x, chunk.corner.y + start.y};
    size_t count = (size_t)(chunk.width * chunk.height);
    reading->tile_count += chunk.width * chunk.height; /* which may not fit a size_t */
    if (reading->tile_count > MOST_TILES) return hm_refuse(error, "unpacked, the layers are past the limit of 64 MiB");
    if (count == 0) return true;
    if (!hm_grow(&reading->chunks, &reading->chunk_capacity, reading->chunk_count + 1, sizeof chunk))
        return hm_out_of_memory(error);
    chunk.gids = calloc(count, sizeof *chunk.gids);
    if (!chunk.gids) return hm_out_of_memory(error);
    if (json_object_size(heritage.properties)) chunk.properties = json_incref(heritage.properties);
    reading->chunks[reading->chunk_count++] = chunk;
    return hm_tiled_unpack(layer, holder, chunk.gids, count, error);
}

static bool is_infinite(const HmReading *reading) { return hm_tiled_number(reading->map, "infinite") == 1; }

/* A small offset only makes a layer look raised. A larger one puts its tiles over other hexes. */
static HmPoint offset_from_ground(HmReading *reading, const json_t *layer, HmPoint offset) {
    offset = (HmPoint){offset.x - reading->ground_offset.x, offset.y - reading->ground_offset.y};
    HmTile moved = hm_grid_move(&reading->grid, (HmTile){0, 0}, (HmPoint){offset.x * 0.999, offset.y * 0.999});
    if (moved.x == 0 && moved.y == 0) return (HmPoint){0, 0};
    hm_tiled_warn(reading, "layer '%.60s' is offset, so its tiles count for the hexes that they are drawn over",
                  hm_tiled_text(layer, "name"));
    return offset;
}

static bool read_tile_layer(HmReading *reading, const json_t *layer, Heritage heritage, HmError *error) {
    if (reading->chunk_count == 0) reading->ground_offset = heritage.offset;
    heritage.offset = offset_from_ground(reading, layer, heritage.offset);
    const json_t *chunks = json_object_get(layer, "chunks");
    const char *data = hm_tiled_text(layer, "data");
    if (!chunks && (!is_infinite(reading) || data[strspn(data, " \t\n")]))
        return read_chunk(reading, layer, layer, heritage, error);
    for (size_t i = 0; i < json_array_size(chunks); i++)
        if (!read_chunk(reading, layer, json_array_get(chunks, i), heritage, error)) return false;
    return true;
}

static bool read_group(HmReading *reading, const json_t *group, Heritage heritage, HmError *error);

static bool has_parallax(const json_t *layer, const char *factor) {
    return json_object_get(layer, factor) && hm_tiled_number(layer, factor) != 1;
}

static void warn_of_unused(HmReading *reading, const json_t *layer) {
    const char *name = hm_tiled_text(layer, "name");
    if (strcmp(hm_tiled_text(layer, "type"), "imagelayer") == 0)
        return hm_tiled_warn(reading, "image layer '%.60s' is not used: the rules draw the board", name);
    if (hm_tiled_text(layer, "class")[0])
        hm_tiled_warn(reading, "the class of layer '%.60s' is not used: give the layer a property instead", name);
    if (has_parallax(layer, "parallaxx") || has_parallax(layer, "parallaxy"))
        hm_tiled_warn(reading,
                      "the parallax of layer '%.60s' is not used: set its factors to 1 to see where things land", name);
}

static bool read_layer(HmReading *reading, const json_t *layer, Heritage heritage, HmError *error) {
    if (!hm_tiled_count_properties(reading, heritage.properties, error)) return false;
    warn_of_unused(reading, layer);
    const char *type = hm_tiled_text(layer, "type");
    json_t *objects = json_object_get(layer, "objects");
    if (strcmp(type, "group") == 0) return read_group(reading, layer, heritage, error);
    if (strcmp(type, "tilelayer") == 0)
        return read_tile_layer(reading, layer, heritage, error) ||
               hm_error_prefix(error, "layer '%.60s': ", hm_tiled_text(layer, "name"));
    if (objects)
        hm_json_push(&reading->object_layers,
                     json_pack("{sO sO sf sf}", "objects", objects, "properties", heritage.properties, "x",
                               heritage.offset.x, "y", heritage.offset.y));
    return true;
}

static bool read_group(HmReading *reading, const json_t *group, Heritage heritage, HmError *error) {
    const json_t *layers = json_object_get(group, "layers");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        Heritage inner = {{heritage.offset.x + hm_tiled_number(layer, "offsetx"),
                           heritage.offset.y + hm_tiled_number(layer, "offsety")},
                          heritage.properties ? json_copy(heritage.properties) : json_object()};
        hm_tiled_add_properties(reading, inner.properties, layer);
        ok = fabs(inner.offset.x) + fabs(inner.offset.y) <= FURTHEST
                 ? read_layer(reading, layer, inner, error)
                 : hm_refuse(error, "layer '%.60s': its offset is not a number, or too large",
                             hm_tiled_text(layer, "name"));
        json_decref(inner.properties);
    }
    return ok;
}

static bool check_size(int64_t cols, int64_t rows, HmError *error) {
    return (cols <= HM_MAX_CELLS && cols * rows <= HM_MAX_CELLS) ||
           hm_refuse(error, "a map of %lldx%lld is past the limit of 1,048,576 cells", (long long)cols,
                     (long long)rows);
}

/* A finite map keeps its frame, so that hexes are named as Tiled counts them. Any other is cut to its tiles. */
static bool keeps_frame(const HmReading *reading) { return !is_infinite(reading) && !reading->grid.is_rhombus; }

static bool read_frame(const HmReading *reading, HmTile *size, HmError *error) {
    return hm_tiled_int(reading->map, "width", 1, INT32_MAX, &size->x, error) &&
           hm_tiled_int(reading->map, "height", 1, INT32_MAX, &size->y, error) && check_size(size->x, size->y, error);
}

bool hm_tiled_read_layers(HmReading *reading, HmError *error) {
    HmTile size;
    return (!keeps_frame(reading) || read_frame(reading, &size, error)) &&
           read_group(reading, reading->map, (Heritage){0}, error);
}

HmTile hm_tiled_place(const HmGrid *grid, const HmChunk *chunk, int64_t index) {
    HmTile tile = {chunk->corner.x + index % chunk->width, chunk->corner.y + index / chunk->width};
    return chunk->offset.x == 0 && chunk->offset.y == 0 ? tile : hm_grid_move(grid, tile, chunk->offset);
}

static void take_in(HmTile *low, HmTile *high, HmTile tile) {
    *low = (HmTile){tile.x < low->x ? tile.x : low->x, tile.y < low->y ? tile.y : low->y};
    *high = (HmTile){tile.x > high->x ? tile.x : high->x, tile.y > high->y ? tile.y : high->y};
}

bool hm_tiled_fit_board(HmReading *reading, HmError *error) {
    HmGrid *grid = &reading->grid;
    HmTile low = {INT64_MAX, INT64_MAX}, high = {INT64_MIN, INT64_MIN}, size;
    for (int at = 0; at < reading->chunk_count; at++) {
        const HmChunk *chunk = &reading->chunks[at];
        for (int64_t i = 0; i < chunk->width * chunk->height; i++)
            if (chunk->gids[i] & HM_GID_MASK) take_in(&low, &high, hm_grid_slant(grid, hm_tiled_place(grid, chunk, i)));
    }
    if (low.x > high.x) return true;
    if (keeps_frame(reading)) {
        if (!read_frame(reading, &size, error)) return false;
        take_in(&low, &high, (HmTile){0, 0});
        take_in(&low, &high, (HmTile){size.x - 1, size.y - 1});
    }
    size = (HmTile){high.x - low.x + 1, high.y - low.y + 1};
    if (!check_size(size.x, size.y, error)) return false;
    grid->origin = low;
    grid->board = hm_board_new(hm_grid_layout(grid), size.x, size.y, NULL, error);
    return grid->board != NULL;
}
