/* A map's objects: what each has from its layer, tile and template, and which hex and sides it is on. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "store/values.h"
#include "tiled/reading.h"

/* An object, with what it inherits. */
typedef struct {
    json_t *attributes;     /* its own, over its template's */
    const json_t *template; /* the template's object, or NULL */
    json_t *tile;           /* described; or NULL */
    const json_t *tileset;  /* the tile's entry */
    uint32_t gid;
} Object;

static bool has(const json_t *attributes, const char *key) {
    const json_t *member = json_object_get(attributes, key);
    return member && !json_is_false(member);
}

/* A shape of its own hides all of the template's; an empty name or size is none of its own. */
static void inherit(json_t *attributes, const json_t *template) {
    static const char *const shapes[] = {"point", "ellipse", "capsule", "polygon", "polyline", "text"};
    bool has_shape = false;
    for (int i = 0; i < HM_COUNT(shapes); i++) has_shape |= has(attributes, shapes[i]);
    for (int i = 0; has_shape && i < HM_COUNT(shapes); i++)
        if (!has(attributes, shapes[i])) json_object_set(attributes, shapes[i], json_false());
    if (!hm_tiled_text(attributes, "name")[0]) json_object_del(attributes, "name");
    if (hm_tiled_number(attributes, "width") <= 0 || hm_tiled_number(attributes, "height") <= 0) {
        json_object_del(attributes, "width");
        json_object_del(attributes, "height");
    }
    json_object_update_missing(attributes, (json_t *)template);
}

static bool read_template(HmReading *reading, const json_t *own, Object *object, HmError *error) {
    const char *name = hm_tiled_text(own, "template");
    if (!name[0]) return true;
    HmText path = {0};
    json_t *template = NULL;
    bool ok = hm_tiled_load(reading, reading->path, name, "template", &path, &template, error);
    json_t *tileset = json_object_get(template, "tileset");
    if (ok && tileset) ok = hm_tiled_open_tileset(reading, path.chars, tileset, error);
    hm_text_free(&path);
    object->template = json_object_get(template, "object");
    object->tileset = tileset;
    if (reading->grid.is_legacy)
        json_object_update_missing(object->attributes, (json_t *)object->template);
    else if (object->template)
        inherit(object->attributes, object->template);
    return ok;
}

static bool read_tile(HmReading *reading, const json_t *own, Object *object, HmError *error) {
    int64_t gid = 0;
    if (!hm_tiled_int(object->attributes, "gid", 0, UINT32_MAX, &gid, error)) return false;
    object->gid = (uint32_t)gid & HM_GID_MASK;
    if (json_object_get(own, "gid"))
        object->tileset = hm_tiled_tileset_of(json_object_get(reading->map, "tilesets"), object->gid);
    if (object->gid) object->tile = hm_tiled_describe_tile(reading, object->tileset, object->gid);
    return true;
}

/* From an object's own frame to the map's. */
static HmPoint place_point(const Object *object, HmPoint offset, HmPoint point) {
    double turn = hm_tiled_number(object->attributes, "rotation") * M_PI / 180;
    return (HmPoint){offset.x + hm_tiled_number(object->attributes, "x") + point.x * cos(turn) - point.y * sin(turn),
                     offset.y + hm_tiled_number(object->attributes, "y") + point.x * sin(turn) + point.y * cos(turn)};
}

/* A tile hangs from its bottom left corner, unless its tileset says otherwise. */
static HmPoint anchor_to_middle(const json_t *set, HmPoint size) {
    const char *anchor = hm_tiled_text(set, "objectalignment");
    if (!anchor[0] || strcmp(anchor, "unspecified") == 0) anchor = "bottomleft";
    int across = !!strstr(anchor, "left") - !!strstr(anchor, "right");
    int down = !!strstr(anchor, "top") - !!strstr(anchor, "bottom");
    return (HmPoint){size.x / 2 * across, size.y / 2 * down};
}

/* The tileset's drawing offset is stretched as the picture is. */
static HmPoint middle_of_tile(const Object *object, HmPoint size) {
    const json_t *set = json_object_get(object->tileset, "set");
    HmPoint picture = hm_tiled_tile_size(object->tileset, object->gid);
    size = (HmPoint){size.x == 0 ? picture.x : size.x, size.y == 0 ? picture.y : size.y};
    HmPoint scale = {picture.x > 0 ? size.x / picture.x : 1, picture.y > 0 ? size.y / picture.y : 1};
    if (strcmp(hm_tiled_text(set, "fillmode"), "preserve-aspect-fit") == 0) scale.x = scale.y = fmin(scale.x, scale.y);
    const json_t *offset = json_object_get(set, "tileoffset");
    HmPoint middle = anchor_to_middle(set, size);
    return (HmPoint){middle.x + hm_tiled_number(offset, "x") * scale.x,
                     middle.y + hm_tiled_number(offset, "y") * scale.y};
}

static HmPoint legacy_middle_of(const Object *object, HmPoint size) {
    if (!object->tile) return (HmPoint){size.x / 2, size.y / 2};
    const json_t *set = json_object_get(object->tileset, "set");
    if (size.x == 0) size = (HmPoint){hm_tiled_number(set, "tilewidth"), hm_tiled_number(set, "tileheight")};
    return anchor_to_middle(set, size);
}

/* A shape hangs from its top left corner. A point has no size, whatever the file says. */
static HmPoint middle_of(const HmGrid *grid, const Object *object) {
    HmPoint size = {hm_tiled_number(object->attributes, "width"), hm_tiled_number(object->attributes, "height")};
    if (grid->is_legacy) return legacy_middle_of(object, size);
    if (object->tile) return middle_of_tile(object, size);
    return has(object->attributes, "point") ? (HmPoint){0, 0} : (HmPoint){size.x / 2, size.y / 2};
}

/* In XML, points are text: "0,0 5,-2". This gives them the shape that they have in JSON. */
static json_t *list_points(json_t *shape) {
    if (!json_is_object(shape)) return json_incref(shape);
    json_t *points = json_array();
    for (const char *at = hm_tiled_text(shape, "points"); *(at += strspn(at, " \t\n"));) {
        size_t length = strcspn(at, " \t\n");
        const char *comma = memchr(at, ',', length);
        if (comma)
            hm_json_push(&points, json_pack("{ss% ss%}", "x", at, (size_t)(comma - at), "y", comma + 1,
                                            (size_t)(at + length - comma - 1)));
        at += length;
    }
    return points;
}

/* Sets `*middle` to the mean of the points, and gives their number. A polygon is a line that comes back to its start.
 */
static int trace_line(const HmGrid *grid, const Object *object, HmPoint offset, HmPoint *middle, HmInts *sides) {
    bool is_closed = has(object->attributes, "polygon");
    json_t *list = list_points(json_object_get(object->attributes, is_closed ? "polygon" : "polyline"));
    int count = (int)json_array_size(list);
    HmPoint *points = calloc((size_t)count + 1, sizeof *points);
    sides->failed |= !points;
    if (points && count) {
        *middle = (HmPoint){0, 0};
        for (int i = 0; i <= count; i++) {
            const json_t *point = json_array_get(list, (size_t)(i % count));
            points[i] =
                place_point(object, offset, (HmPoint){hm_tiled_number(point, "x"), hm_tiled_number(point, "y")});
            if (i < count) *middle = (HmPoint){middle->x + points[i].x / count, middle->y + points[i].y / count};
        }
        hm_grid_sides_of_line(grid, points, count + is_closed, sides);
    }
    free(points);
    json_decref(list);
    return count;
}

static bool spans_hexes(const HmGrid *grid, const Object *object) {
    return !object->tile && !has(object->attributes, "point") &&
           (hm_tiled_number(object->attributes, "width") >= 2 * grid->size.x ||
            hm_tiled_number(object->attributes, "height") >= 2 * grid->size.y);
}

static bool locate(HmReading *reading, const Object *object, HmPoint offset, json_t **entry, HmError *error) {
    HmPoint middle = place_point(object, offset, middle_of(&reading->grid, object));
    if (isnan(middle.x + middle.y)) return hm_refuse(error, "it is damaged: its place or size is not a number");
    bool is_line = has(object->attributes, "polyline") || has(object->attributes, "polygon");
    HmInts sides = {0};
    int strokes = 0; /* those that miss the board count too, since a template can repeat them without limit */
    if (is_line)
        strokes = trace_line(&reading->grid, object, offset, &middle, &sides) - 1;
    else
        hm_grid_side_near(&reading->grid, middle, &sides);
    bool is_wide = is_line ? sides.count > 2 * HM_DIRECTIONS : spans_hexes(&reading->grid, object);
    reading->side_count += strokes > sides.count / 2 ? strokes : sides.count / 2;
    bool ok =
        reading->side_count <= HM_MOST_LINE_SIDES || hm_refuse(error, "lines are past the limit of 3,145,728 sides");
    json_t *list = sides.failed ? NULL : json_array();
    for (int i = 0; ok && i < sides.count; i++) hm_json_push(&list, json_integer(sides.items[i]));
    hm_ints_free(&sides);
    hm_json_put(entry, "hex", json_integer(hm_grid_hex_near(&reading->grid, middle)));
    hm_json_put(entry, "sides", list);
    HmPoint point = hm_grid_point(&reading->grid, middle);
    if (is_line) hm_json_put(entry, "line", json_true());
    if (!is_line && !reading->grid.is_legacy && fabs(point.x) + fabs(point.y) < 4 * HM_MAX_CELLS)
        hm_json_put(entry, "point",
                    json_pack("[ii]", (int)lround(point.x * HM_POINT_SCALE), (int)lround(point.y * HM_POINT_SCALE)));
    if (is_wide) hm_json_put(entry, "wide", json_true());
    return ok;
}

static json_t *describe(HmReading *reading, const Object *object, const json_t *own, const json_t *layer) {
    json_t *properties = json_object();
    json_object_update(properties, json_object_get(layer, "properties"));
    json_object_update(properties, json_object_get(object->tile, "properties"));
    hm_tiled_add_properties(reading, properties, object->template);
    hm_tiled_add_properties(reading, properties, own);
    const char *class_name = hm_tiled_class(own);
    if (!class_name[0]) class_name = hm_tiled_class(object->template);
    if (!class_name[0]) class_name = hm_tiled_text(object->tile, "class");
    double id = hm_tiled_number(own, "id");
    return json_pack("{si ss ss so}", "id", id > 0 && id <= INT32_MAX ? (int)id : 0, "name",
                     hm_tiled_text(object->attributes, "name"), "class", class_name, "properties", properties);
}

static bool read_object(HmReading *reading, json_t *own, const json_t *layer, HmError *error) {
    if (has(own, "text")) {
        hm_tiled_warn(reading, "object %.0f is a caption, and is not used", hm_tiled_number(own, "id"));
        return true;
    }
    if (json_array_size(reading->objects) >= HM_MAX_UNITS)
        return hm_refuse(error, "the map is past the limit of 1,000,000 objects");
    HmPoint offset = {hm_tiled_number(layer, "x") - reading->ground_offset.x,
                      hm_tiled_number(layer, "y") - reading->ground_offset.y};
    Object object = {.attributes = json_copy(own)};
    bool ok = read_template(reading, own, &object, error) && read_tile(reading, own, &object, error);
    json_t *entry = ok ? describe(reading, &object, own, layer) : NULL;
    ok = ok && hm_tiled_count_properties(reading, json_object_get(entry, "properties"), error) &&
         locate(reading, &object, offset, &entry, error);

    /* Each object gets a copy of what it inherits, which could swell without limit. */
    reading->bytes_loaded += json_dumpb(entry, NULL, 0, JSON_COMPACT);
    if (ok && reading->bytes_loaded > HM_MAX_REQUEST_BYTES)
        ok = hm_refuse(error, "unpacked, the objects are past the limit of 64 MiB");
    hm_json_push(&reading->objects, entry);
    json_decref(object.attributes);
    json_decref(object.tile);
    return ok && (reading->objects || hm_out_of_memory(error));
}

bool hm_tiled_read_objects(HmReading *reading, HmError *error) {
    for (size_t at = 0; at < json_array_size(reading->object_layers); at++) {
        const json_t *layer = json_array_get(reading->object_layers, at);
        const json_t *objects = json_object_get(layer, "objects");
        for (size_t i = 0; i < json_array_size(objects); i++) {
            json_t *own = json_array_get(objects, i);
            if (!read_object(reading, own, layer, error))
                return hm_error_prefix(error, "object %.0f: ", hm_tiled_number(own, "id"));
        }
    }
    return true;
}
