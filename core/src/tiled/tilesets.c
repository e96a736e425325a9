/* The files that a map names, and what its tilesets say of each tile. An opened entry of a map's `tilesets` has
 * `first`, its first gid; `set`, the tileset itself, unless that is missing; and in that, `by_id`. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/path.h"
#include "tiled/reading.h"

enum { MOST_FILES = 4096 };

/* Takes the last folder off a path that ends in '/', if it has one to take. */
static bool climb(HmText *path) {
    if (path->length < 2) return false;
    size_t start = path->length - 1;
    while (start > 0 && path->chars[start - 1] != '/') start--;
    if (strspn(path->chars + start, ".") == path->length - 1 - start) return false;
    path->length = start;
    path->chars[start] = '\0';
    return true;
}

/* As Tiled does, it takes ".." by the path's words. A map saved on Windows may have backslashes. */
static void resolve(HmText *path, const char *from, const char *name) {
    const char *slash = strrchr(from, '/');
    hm_text_clear(path);
    hm_text_add(path, name[0] == '/' ? "/" : "");
    bool is_absolute = name[0] != '\\' && hm_fs_root_length(name);
    if (slash && !is_absolute) hm_text_append(path, from, (size_t)(slash + 1 - from));
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (length == 0 || hm_word_is(name, length, ".") || (hm_word_is(name, length, "..") && climb(path))) continue;
        hm_text_append(path, name, length);
        if (name[length]) hm_text_add(path, "/");
    }
}

static json_t *warn_missing(HmReading *reading, const char *type, HmError *error) {
    if (error->kind != HM_ERROR_INPUT) return NULL;
    hm_tiled_warn(reading, "a %s is missing, so what it says is left out: %s", type, error->message);
    return json_null();
}

static json_t *parse_file(HmReading *reading, const char *path, const HmText *bytes, HmError *error) {
    reading->bytes_loaded += bytes->length;
    if (reading->bytes_loaded > HM_MAX_REQUEST_BYTES || json_object_size(reading->loaded) >= MOST_FILES) {
        hm_refuse(error, "tilesets and templates are past the limit of 64 MiB, or 4,096 files, at %s", path);
        return NULL;
    }
    HmText text = {0};
    hm_text_add(&text, "");
    hm_utf8_from_file(&text, hm_text_string(bytes), bytes->length);
    json_t *document =
        text.failed || bytes->failed ? (hm_out_of_memory(error), NULL) : hm_tiled_parse(&text, path, error);
    hm_text_free(&text);
    return document;
}

bool hm_tiled_load(HmReading *reading, const char *from, const char *name, const char *type, HmText *path,
                   json_t **document, HmError *error) {
    resolve(path, from, name);
    if (path->failed) return hm_out_of_memory(error);
    json_t *found = json_object_get(reading->loaded, path->chars);
    if (!found) {
        HmText bytes = {0};
        found = reading->files.read(reading->files.context, path->chars, &bytes, error)
                    ? parse_file(reading, path->chars, &bytes, error)
                    : warn_missing(reading, type, error);
        hm_text_free(&bytes);
        if (!found) return false;
        if (json_object_set_new_nocheck(reading->loaded, path->chars, found) != 0) return hm_out_of_memory(error);
    }
    *document = json_is_null(found) ? NULL : found;
    const char *stated = hm_tiled_text(found, "type");
    bool fits = strcmp(stated, type) == 0 || (!stated[0] && json_object_get(found, "tilewidth"));
    return !*document || fits || hm_refuse(error, "%s is not a Tiled %s", path->chars, type);
}

/* Before Tiled 1.2, JSON had objects by id: `tiles` and `tileproperties`. */
static json_t *index_tiles(const json_t *set) {
    json_t *tiles = json_object_get(set, "tiles");
    json_t *by_id = json_is_object(tiles) ? json_copy(tiles) : json_object();
    const char *id;
    json_t *properties;
    json_object_foreach(json_object_get(set, "tileproperties"), id, properties) {
        if (!json_object_get(by_id, id)) json_object_set_new(by_id, id, json_object());
        json_object_set(json_object_get(by_id, id), "properties", properties);
    }
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        char key[32];
        (void)snprintf(key, sizeof key, "%.0f", hm_tiled_number(json_array_get(tiles, i), "id"));
        json_object_set(by_id, key, json_array_get(tiles, i));
    }
    return by_id;
}

bool hm_tiled_open_tileset(HmReading *reading, const char *from, json_t *entry, HmError *error) {
    int64_t first = 0;
    if (!hm_tiled_int(entry, "firstgid", 1, HM_GID_MASK, &first, error)) return hm_error_prefix(error, "a tileset's ");
    const char *source = hm_tiled_text(entry, "source");
    json_object_del(entry, "set");
    json_t *set = source[0] ? NULL : json_copy(entry);
    HmText path = {0};
    bool ok = !source[0] || hm_tiled_load(reading, from, source, "tileset", &path, &set, error);
    hm_text_free(&path);
    if (!ok) return false;
    if (set && !json_object_get(set, "by_id")) {
        json_object_set_new(set, "by_id", index_tiles(set));
        const json_t *properties = json_object_get(set, "properties");
        if (json_array_size(properties) || json_object_size(properties))
            hm_tiled_warn(reading, "the properties of tileset '%.60s' itself are not used: give them to its tiles",
                          hm_tiled_text(set, "name"));
    }
    if (set) json_object_set_new(entry, "set", source[0] ? json_incref(set) : set);
    return json_object_set_new(entry, "first", json_integer(first)) == 0 || hm_out_of_memory(error);
}

static json_int_t first_of(const json_t *entry) { return json_integer_value(json_object_get(entry, "first")); }

const json_t *hm_tiled_tileset_of(const json_t *entries, uint32_t gid) {
    const json_t *best = NULL;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (first_of(entry) <= gid && first_of(entry) >= first_of(best)) best = entry;
    }
    return best;
}

static const json_t *find_tile(const json_t *entry, uint32_t gid) {
    char id[32];
    (void)snprintf(id, sizeof id, "%lld", (long long)(gid - first_of(entry)));
    return json_object_get(json_object_get(json_object_get(entry, "set"), "by_id"), id);
}

static HmPoint size_in(const json_t *thing, const char *width, const char *height) {
    return (HmPoint){hm_tiled_number(thing, width), hm_tiled_number(thing, height)};
}

/* In a collection each tile has a picture of its own, or a part of one. */
HmPoint hm_tiled_tile_size(const json_t *entry, uint32_t gid) {
    const json_t *tile = find_tile(entry, gid);
    HmPoint sizes[] = {size_in(tile, "width", "height"), size_in(json_object_get(tile, "image"), "width", "height"),
                       size_in(tile, "imagewidth", "imageheight")};
    for (int i = 0; i < HM_COUNT(sizes); i++)
        if (sizes[i].x > 0 && sizes[i].y > 0) return sizes[i];
    return size_in(json_object_get(entry, "set"), "tilewidth", "tileheight");
}

json_t *hm_tiled_describe_tile(HmReading *reading, const json_t *entry, uint32_t gid) {
    const json_t *set = json_object_get(entry, "set");
    char what[200];
    const char *name = set ? hm_tiled_text(set, "name") : hm_tiled_text(entry, "source");
    if (entry)
        (void)snprintf(what, sizeof what, "gid %u (tile %lld of '%.100s')", gid, (long long)(gid - first_of(entry)),
                       name);
    else
        (void)snprintf(what, sizeof what, "gid %u (of no tileset)", gid);
    hm_utf8_copy(what, sizeof what, what);
    const json_t *tile = find_tile(entry, gid);
    json_t *properties = json_object();
    hm_tiled_add_properties(reading, properties, tile);
    return json_pack("{ss ss so}", "what", what, "class", hm_tiled_class(tile), "properties", properties);
}
