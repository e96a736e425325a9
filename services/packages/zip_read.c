/* Finds the package in a zip that anybody may have made. All its names and stated sizes are judged before anything is
 * unpacked, and no entry is unpacked past its stated size. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/limits.h"
#include "hexmoot/utf8.h"
#include "packages/zip.h"
#include "packages/zip_source.h"
#include "platform/folder.h"
#include "private/package_copy.h"
#include "private/strings.h"

#define MANIFEST "mod.lua"

typedef struct {
    char *name; /* with '/' between its parts, none of which is empty or a dot */
    int depth;  /* how many folders it is in */
    zip_stat_t facts;
} Entry;

typedef struct {
    const char *path;
    HmZipSource source;
    Entry *entries; /* the files that are not litter */
    int count, capacity;
    HmError *error;
} Reader;

bool hm_is_zip(const char *path) {
    if (hm_fs_is_folder(path)) return false;
    HmFileHandle file = {0};
    char start[4];
    size_t size = 0;
    bool is_read = hm_fs_open(&file, path, HM_ACCESS_READ) && hm_fs_read(&file, 0, start, sizeof start, &size);
    hm_fs_close(&file);
    return hm_fs_name_matches("*.zip", path) || (is_read && size == sizeof start && memcmp(start, "PK\3\4", size) == 0);
}

static bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

/* False if the path leads out of the zip. A folder that is named just "/" does not. */
static bool tidy_path(const char *path, HmText *name, int *depth) {
    if ((is_separator(path[0]) && path[1]) || (isalpha((unsigned char)path[0]) && path[1] == ':')) return false;
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/\\");
        if (hm_word_is(path, length, "..")) return false;
        if (length == 0 || hm_word_is(path, length, ".")) continue;
        *depth += name->length > 0;
        hm_text_format(name, "%s%.*s", name->length ? "/" : "", (int)length, path);
    }
    return true;
}

typedef enum { PLAIN, FOLDER, LINK, DEVICE } Kind;

static Kind kind_of(zip_t *zip, const zip_stat_t *facts) {
    enum { DOS_FOLDER = 0x10, UNIX_FOLDER = 4, UNIX_PLAIN = 8, UNIX_LINK = 10, UNIX_PIPE = 1 };
    zip_uint8_t system = ZIP_OPSYS_DOS;
    zip_uint32_t attributes = 0;
    (void)zip_file_get_external_attributes(zip, facts->index, 0, &system, &attributes);
    int type = (int)(attributes >> 28);
    if (type == UNIX_LINK) return LINK;
    if (type == UNIX_FOLDER || !facts->name[0] || is_separator(facts->name[strlen(facts->name) - 1])) return FOLDER;
    if (!type) return attributes & DOS_FOLDER ? FOLDER : PLAIN;
    return type == UNIX_PLAIN || type == UNIX_PIPE || system != ZIP_OPSYS_UNIX ? PLAIN : DEVICE; /* zip reads pipes */
}

static bool add_entry(Reader *reader, Entry entry, HmText *name) {
    const char *given = entry.facts.name;
    if (!tidy_path(given, name, &entry.depth))
        return hm_refuse(reader->error, "%s has a path that leads out of it: '%.200s'", reader->path, given);
    if (name->failed) return hm_out_of_memory(reader->error);
    Kind kind = kind_of(reader->source.zip, &entry.facts);
    if (kind == FOLDER || !name->length || hm_is_litter(name->chars)) return true;
    if (kind != PLAIN)
        return hm_refuse(reader->error, "%s has a %s, '%.200s': zip only real files", reader->path,
                         kind == LINK ? "symbolic link" : "device", given);
    if (!hm_grow(&reader->entries, &reader->capacity, reader->count + 1, sizeof entry) ||
        !(entry.name = strdup(name->chars)))
        return hm_out_of_memory(reader->error);
    reader->entries[reader->count++] = entry;
    return true;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

/* libzip reads a name that is not UTF-8 in the code page of the format, 437. */
static bool list_entries(Reader *reader) {
    zip_int64_t count = zip_get_num_entries(reader->source.zip, 0);
    HmText name = {0};
    bool ok = true;
    for (zip_int64_t i = 0; ok && i < count; i++) {
        Entry entry = {0};
        hm_text_clear(&name);
        ok =
            zip_stat_index(reader->source.zip, (zip_uint64_t)i, ZIP_FL_ENC_GUESS, &entry.facts) == 0 && entry.facts.name
                ? add_entry(reader, entry, &name)
                : hm_out_of_memory(reader->error);
    }
    hm_text_free(&name);
    if (reader->count > 1) qsort(reader->entries, (size_t)reader->count, sizeof *reader->entries, compare_entries);
    return ok;
}

/* How much of its name is folders. */
static size_t folder_length(const Entry *entry) {
    const char *slash = strrchr(entry->name, '/');
    return slash ? (size_t)(slash + 1 - entry->name) : 0;
}

static bool is_beside_or_below(const Entry *entry, const Entry *other) {
    return strncmp(entry->name, other->name, folder_length(other)) == 0;
}

static bool is_manifest(const Entry *entry) {
    return entry->depth <= HM_WRAPPING_DEPTH && strcmp(entry->name + folder_length(entry), MANIFEST) == 0;
}

static const Entry *first_named(const Reader *reader, const char *pattern) {
    for (const Entry *entry = reader->entries; entry < reader->entries + reader->count; entry++)
        if (hm_fs_name_matches(pattern, entry->name + folder_length(entry))) return entry;
    return NULL;
}

static bool explain_absence(const Reader *reader) {
    const Entry *misnamed = first_named(reader, MANIFEST "*"), *inner = first_named(reader, "*.zip");
    hm_refuse(reader->error, "%s holds no package: ", reader->path);
    if (misnamed && misnamed->depth > HM_WRAPPING_DEPTH)
        return hm_error_append(reader->error, "'%s' is more than %d folders down", misnamed->name, HM_WRAPPING_DEPTH);
    if (misnamed) return hm_error_append(reader->error, "rename its '%s' to " MANIFEST, misnamed->name);
    if (inner) return hm_error_append(reader->error, "unpack it, and try the '%s' inside", inner->name);
    return hm_error_append(reader->error, "that is a folder with a " MANIFEST " and an init.lua");
}

/* A package may have others inside it, such as a mod for its tests. */
static bool find_manifest(const Reader *reader, const Entry **found) {
    const Entry *end = reader->entries + reader->count, *outer = NULL;
    for (const Entry *entry = reader->entries; entry < end; entry++)
        if (is_manifest(entry) && (!outer || entry->depth < outer->depth)) outer = entry;
    if (!outer) return explain_absence(reader);
    for (const Entry *entry = reader->entries; entry < end; entry++)
        if (is_manifest(entry) && !is_beside_or_below(entry, outer))
            return hm_refuse(
                reader->error, "%s holds several packages, such as %.*s and %.*s: unpack it, and install each",
                reader->path, (int)folder_length(outer) - 1, outer->name, (int)folder_length(entry) - 1, entry->name);
    *found = outer;
    return true;
}

static bool refuse_damaged(const Reader *reader, const Entry *entry) {
    return hm_refuse(reader->error, "%s is damaged, at '%s': fetch it again", reader->path, entry->name);
}

static bool check_entry(const Reader *reader, const Entry *entry, int depth, uint64_t room) {
    const zip_stat_t *facts = &entry->facts;
    if (facts->size > room)
        return hm_refuse(reader->error, "%s unpacks past the limit of %d MiB for a package, at '%s'", reader->path,
                         HM_MAX_PACKAGE_BYTES >> 20, entry->name);
    if (depth > HM_DEEPEST_PACKAGE_FOLDER)
        return hm_refuse(reader->error, "%s has folders past the limit of %d deep: '%s'", reader->path,
                         HM_DEEPEST_PACKAGE_FOLDER, entry->name);
    if (facts->encryption_method != ZIP_EM_NONE)
        return hm_refuse(reader->error, "%s has a password: unpack it, and install the folder", reader->path);
    if (facts->comp_method != ZIP_CM_STORE && facts->comp_method != ZIP_CM_DEFLATE)
        return hm_refuse(reader->error, "%s is not compressed by Deflate, at '%s': unpack it, and install the folder",
                         reader->path, entry->name);
    return facts->comp_size <= reader->source.size || refuse_damaged(reader, entry);
}

static bool check_limits(const Reader *reader, const Entry *manifest) {
    uint64_t room = HM_MAX_PACKAGE_BYTES;
    int files = 0;
    for (const Entry *entry = reader->entries; entry < reader->entries + reader->count; entry++) {
        if (!is_beside_or_below(entry, manifest)) continue;
        if (++files > HM_MOST_PACKAGE_FILES)
            return hm_refuse(reader->error, "%s is past the limit of %d files for a package", reader->path,
                             HM_MOST_PACKAGE_FILES);
        if (!check_entry(reader, entry, entry->depth - manifest->depth, room)) return false;
        room -= entry->facts.size;
    }
    return true;
}

static bool unpack_entry(const Reader *reader, const Entry *entry, const char *name, HmPackage *package) {
    size_t size = (size_t)entry->facts.size;
    char *bytes = malloc(size + 1);
    if (!bytes) return hm_out_of_memory(reader->error);
    bool ok = (hm_zip_unpack_entry(reader->source.zip, &entry->facts, bytes) || refuse_damaged(reader, entry)) &&
              hm_package_add_file(package, name, bytes, size, reader->error);
    free(bytes);
    return ok;
}

static bool unpack(Reader *reader, HmPackage *package) {
    const Entry *manifest = NULL;
    if (!hm_zip_source_open(&reader->source, reader->path, reader->error) || !list_entries(reader) ||
        !find_manifest(reader, &manifest) || !check_limits(reader, manifest))
        return false;
    for (const Entry *entry = reader->entries; entry < reader->entries + reader->count; entry++)
        if (is_beside_or_below(entry, manifest) &&
            !unpack_entry(reader, entry, entry->name + folder_length(manifest), package))
            return false;
    return hm_package_take_name(package, reader->error);
}

HmPackageSet *hm_zip_read(const char *path, HmError *error) {
    Reader reader = {.path = path, .error = error};
    HmPackageSet *set = hm_package_set_new();
    HmPackage *package = set ? hm_package_set_add(set, path, "", path) : NULL;
    bool ok = package ? unpack(&reader, package) : hm_out_of_memory(error);
    hm_zip_source_close(&reader.source);
    for (int i = 0; i < reader.count; i++) free(reader.entries[i].name);
    free(reader.entries);
    if (ok) return set;
    hm_package_set_release(set);
    return NULL;
}
