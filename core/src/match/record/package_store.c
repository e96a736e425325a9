/* Packages as lines of a record, and as JSON. */
#include "match/record/package_store.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/limits.h"
#include "platform/path.h"
#include "store/values.h"

enum { MOST_PACKAGES = 1024 };

bool hm_package_store_init(HmPackageStore *store, const HmText *record, HmError *error) {
    *store = (HmPackageStore){record, json_object()};
    return store->offsets || hm_out_of_memory(error);
}

void hm_package_store_clear(HmPackageStore *store) { json_object_clear(store->offsets); }
void hm_package_store_free(HmPackageStore *store) { json_decref(store->offsets); }

static HmHashText digest_of(const HmPackage *package) { return hm_hash_text(hm_package_digest(package)); }

bool hm_package_store_has(const HmPackageStore *store, const HmPackage *package) {
    return json_object_get(store->offsets, digest_of(package).text);
}

json_t *hm_package_digests(const HmPackageSet *packages) {
    json_t *digests = json_array();
    for (int i = 0; i < packages->count; i++)
        hm_json_push(&digests, json_string(digest_of(&packages->packages[i]).text));
    return digests;
}

static json_t *write_string(const char *string) { return hm_bytes_write(string, strlen(string)); }

static json_t *package_line(const HmPackage *package) {
    json_t *files = json_object();
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++)
        hm_json_put(&files, file->name, hm_bytes_write(file->bytes, file->size));
    json_t *line = json_pack("{ss ss}", "kind", "package", "digest", digest_of(package).text);
    hm_json_put(&line, "id", write_string(package->id));
    hm_json_put(&line, "version", write_string(package->version));
    hm_json_put(&line, "origin", write_string(package->origin));
    hm_json_put(&line, "files", files);
    return line;
}

json_t *hm_package_to_json(const HmPackage *package) {
    json_t *json = package_line(package);
    json_object_del(json, "kind");
    hm_json_put(&json, "origin", json_string(""));
    return json;
}

static json_t *stored_line(const HmPackageStore *store, const char *digest, HmLine *place, HmError *error) {
    const json_t *offset = digest ? json_object_get(store->offsets, digest) : NULL;
    if (offset && hm_record_next(store->record, (size_t)json_integer_value(offset), place))
        return hm_record_parse(store->record, *place, error);
    hm_refuse(error, "the package '%.16s' is not in the file", digest ? digest : "");
    return NULL;
}

/* The line of the package's first version, which is whole; or NULL. Other packages' lines are not parsed. */
static json_t *find_base(const HmPackageStore *store, const HmPackage *package) {
    char member[128];
    (void)snprintf(member, sizeof member, "\"id\":\"%s\"", package->id);
    const char *digest;
    json_t *offset;
    json_object_foreach(store->offsets, digest, offset) {
        char head[2 * sizeof member];
        HmError ignored;
        HmLine place;
        (void)snprintf(head, sizeof head, "%.*s", (int)sizeof head - 1,
                       store->record->chars + json_integer_value(offset));
        json_t *line = strstr(head, member) ? stored_line(store, digest, &place, &ignored) : NULL;
        if (line && !json_object_get(line, "base")) return line;
        json_decref(line);
    }
    return NULL;
}

/* A file that has gone is null. */
json_t *hm_package_store_line(const HmPackageStore *store, const HmPackage *package) {
    json_t *line = package_line(package), *files = json_object_get(line, "files");
    json_t *base = line ? find_base(store, package) : NULL;
    const char *name;
    json_t *file;
    bool ok = true;
    json_object_foreach(json_object_get(base, "files"), name, file) {
        if (!json_object_get(files, name))
            ok = ok && json_object_set_new(files, name, json_null()) == 0;
        else if (json_equal(json_object_get(files, name), file))
            json_object_del(files, name);
    }
    if (base) hm_json_put(&line, "base", ok ? json_incref(json_object_get(base, "digest")) : NULL);
    json_decref(base);
    return line;
}

static bool note_offset(HmPackageStore *store, const char *digest, HmLine line, HmError *error) {
    if (!digest || strlen(digest) != strspn(digest, "0123456789abcdef"))
        return hm_refuse(error, "the package's digest is damaged");
    return json_object_set_new(store->offsets, digest, json_integer((json_int_t)line.start)) == 0 ||
           hm_out_of_memory(error);
}

bool hm_package_store_add(HmPackageStore *store, HmLine line, HmError *error) {
    static const char opening[] = "{\"kind\":\"package\",\"digest\":\"";
    const char *chars = store->record->chars + line.start;
    HmHashText digest = {0};
    if (line.end - line.start > sizeof opening + sizeof digest && memcmp(chars, opening, sizeof opening - 1) == 0) {
        memcpy(digest.text, chars + sizeof opening - 1, sizeof digest - 1);
        return note_offset(store, digest.text, line, error);
    }
    json_t *json = hm_record_parse(store->record, line, error);
    bool ok = json && note_offset(store, hm_json_text(json_object_get(json, "digest")), line, error);
    json_decref(json);
    return ok;
}

static HmPackage *add_package(HmPackageSet *packages, const json_t *line, HmError *error) {
    static const char *const keys[] = {"id", "version", "origin"};
    HmText texts[HM_COUNT(keys)] = {0};
    bool ok = true;
    for (int i = 0; ok && i < HM_COUNT(keys); i++)
        ok = hm_bytes_read(json_object_get(line, keys[i]), &texts[i], error) || hm_error_at(error, keys[i]);
    if (hm_fs_is_on_new_server(hm_text_string(&texts[2]))) hm_text_clear(&texts[2]);
    HmPackage *package = NULL;
    if (ok)
        package = hm_package_set_add(packages, hm_text_string(&texts[0]), hm_text_string(&texts[1]),
                                     hm_text_string(&texts[2]));
    if (ok && !package) hm_out_of_memory(error);
    for (int i = 0; i < HM_COUNT(keys); i++) hm_text_free(&texts[i]);
    return package;
}

static bool add_files(HmPackage *package, json_t *files, HmError *error) {
    HmText bytes = {0};
    size_t total = 0;
    bool ok = true;
    const char *name;
    json_t *file;
    json_object_foreach(files, name, file) {
        ok = hm_bytes_read(file, &bytes, error);
        total += bytes.length;
        ok = ok && (total <= HM_MAX_PACKAGE_BYTES || hm_refuse(error, "it is past the limit of 64 MiB")) &&
             hm_package_add_file(package, name, bytes.chars, bytes.length, error);
        if (!ok) break;
    }
    hm_text_free(&bytes);
    return ok;
}

bool hm_package_from_json(HmPackageSet *packages, const json_t *json, HmError *error) {
    HmPackage *package = add_package(packages, json, error);
    if (!package) return false;
    package->origin[0] = '\0';
    return add_files(package, json_object_get(json, "files"), error);
}

/* Gives a line the files that it shares with its base. */
static bool fill_in(const HmPackageStore *store, json_t *line, HmError *error) {
    if (!json_object_get(line, "base")) return true;
    HmLine place;
    json_t *base = stored_line(store, hm_json_text(json_object_get(line, "base")), &place, error);
    json_t *files = json_object_get(line, "files"), *file;
    const char *name;
    void *next;
    json_object_update_missing(files, json_object_get(base, "files"));
    json_object_foreach_safe(files, next, name, file) {
        if (json_is_null(file)) json_object_del(files, name);
    }
    json_decref(base);
    return base;
}

static bool load_package(const HmPackageStore *store, const char *digest, HmPackageSet *packages, HmError *error) {
    HmLine place = {0};
    json_t *line = stored_line(store, digest, &place, error);
    if (!place.end) return false;
    HmPackage *package = line && fill_in(store, line, error) ? add_package(packages, line, error) : NULL;
    bool ok = package && add_files(package, json_object_get(line, "files"), error) &&
              (strcmp(digest_of(package).text, digest) == 0 ||
               hm_refuse(error, "its files have been changed or damaged since they were stored"));
    json_decref(line);
    return ok || hm_error_prefix(error, "the package at line %d: ", hm_record_line_number(store->record, place.start));
}

HmPackageSet *hm_package_store_load(const HmPackageStore *store, const json_t *digests, HmError *error) {
    HmPackageSet *packages = hm_package_set_new();
    size_t count = json_array_size(digests);
    bool ok = (packages || hm_out_of_memory(error)) &&
              ((count >= 1 && count <= MOST_PACKAGES) || hm_refuse(error, "the list of packages is damaged"));
    for (size_t i = 0; ok && i < count; i++)
        ok = load_package(store, hm_json_text(json_array_get(digests, i)), packages, error);
    if (ok) return packages;
    hm_package_set_release(packages);
    return NULL;
}
