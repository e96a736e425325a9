/* A Tiled map on its way to a digest: see tiled.h. */
#ifndef HEXMOOT_TILED_READING_H
#define HEXMOOT_TILED_READING_H

#include "hexmoot/map.h"
#include "tiled/document.h"
#include "tiled/grid.h"

enum { HM_GID_MASK = 0x0FFFFFFF }; /* the top four bits are flips and turns */

/* Some of a layer's tiles: all of them, unless the map is infinite. */
typedef struct {
    HmTile corner;
    int64_t width, height;
    uint32_t *gids;
    HmPoint offset;     /* from the lowest tile layer; 0 if that leaves each tile over its own place */
    json_t *properties; /* the layer's, with its groups'; or NULL */
} HmChunk;

typedef struct {
    const char *path;
    HmMapFiles files;
    json_t *map;
    json_t *properties; /* the map's own */
    json_t *loaded;     /* the other files by path; null for one that is missing */
    size_t bytes_loaded;
    size_t property_count;
    HmGrid grid;

    HmChunk *chunks;
    int chunk_count, chunk_capacity;
    int64_t tile_count;
    HmPoint ground_offset; /* of the lowest tile layer */
    json_t *object_layers; /* each {"objects", "properties", "x", "y"}, with what its groups add */

    json_t *warnings, *numbered, *tiles, *objects; /* as in the digest */
    int64_t side_count;
} HmReading;

/* digest.c. Counts a copy of some properties against the limit: inheriting could multiply them without end. */
bool hm_tiled_count_properties(HmReading *reading, const json_t *properties, HmError *error);

/* Adds to the warnings, unless there are many already. */
void hm_tiled_warn(HmReading *reading, const char *format, ...) HM_PRINTF(2, 3);

/* properties.c. Copies a thing's custom properties into an object, by name. The members of a class count too. */
void hm_tiled_add_properties(HmReading *reading, json_t *object, const json_t *thing);

/* tilesets.c. The file that `from` calls `name`, if it is of that type. `*document` is borrowed, and NULL after a
 * warning that the file is missing. `path` gets its path. */
bool hm_tiled_load(HmReading *reading, const char *from, const char *name, const char *type, HmText *path,
                   json_t **document, HmError *error);

/* Loads a tileset that is in a file of its own, and makes its tiles easy to find. */
bool hm_tiled_open_tileset(HmReading *reading, const char *from, json_t *entry, HmError *error);

/* Of a list of opened tilesets, the one that a gid belongs to, or NULL. */
const json_t *hm_tiled_tileset_of(const json_t *entries, uint32_t gid);

/* A new {"what", "class", "properties"}. */
json_t *hm_tiled_describe_tile(HmReading *reading, const json_t *entry, uint32_t gid);

/* The size of a tile's picture, in pixels. */
HmPoint hm_tiled_tile_size(const json_t *entry, uint32_t gid);

/* layers.c. Gathers chunks and object layers; makes the grid's board; and says where a chunk's tile is drawn. */
bool hm_tiled_read_layers(HmReading *reading, HmError *error);
bool hm_tiled_fit_board(HmReading *reading, HmError *error);
HmTile hm_tiled_place(const HmGrid *grid, const HmChunk *chunk, int64_t index);

/* paint.c. Writes the digest's `tiles` and `paint`. */
bool hm_tiled_paint(HmReading *reading, HmText *paint, HmError *error);

/* objects.c */
bool hm_tiled_read_objects(HmReading *reading, HmError *error);

#endif
