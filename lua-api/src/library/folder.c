/* Reads a package's folder into memory. Packages go into game files that people pass on, so nothing outside the
 * folder is ever read. An editor may be saving meanwhile: a file that vanishes is left out. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/limits.h"
#include "library/internal.h"
#include "platform/file.h"
#include "platform/folder.h"

enum { CHUNK_BYTES = 16384 };

static const char *const IGNORED[] = {".*",
                                      "*~",
                                      "#*#",
                                      "*.sw[a-px]",
                                      "*.bak",
                                      "*.orig",
                                      "*.rej",
                                      "*.tmp",
                                      "4913",
                                      "*___jb_*___",
                                      "Thumbs.db",
                                      "desktop.ini",
                                      "*:Zone.Identifier",
                                      "__MACOSX",
                                      "Icon\r",
                                      "*.hexmoot",
                                      "*.hexmoot.*"};

typedef struct {
    HmPackage *package;
    size_t bytes;
    int entries;
    bool wants_tests;
    HmError *error;
} Reader;

/* Whether a file or folder of that name is left out of a package: hidden files, editors' backups, and saved games. */
static bool is_left_out(const char *name) {
    for (int i = 0; i < HM_COUNT(IGNORED); i++)
        if (hm_fs_name_matches(IGNORED[i], name)) return true;
    return false;
}

bool hm_is_litter(const char *name) {
    char part[256];
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        (void)snprintf(part, sizeof part, "%.*s", (int)length, name);
        if (part[strspn(part, ".")] && is_left_out(part)) return true;
    }
    return false;
}

static bool is_test(const char *name) { return strncmp(name, "tests/", strlen("tests/")) == 0; }

const char *hm_folder_why_unread(const char *name) {
    if (is_test(name)) return "the folder tests is no part of a package";
    return hm_is_litter(name) ? "hidden files, backups and saved games are no part of a package" : NULL;
}

bool hm_folder_is_package(const char *folder) {
    char path[PATH_MAX];
    return folder[0] && hm_join_path(path, folder, HM_MANIFEST_FILE) && hm_fs_exists(path);
}

static bool add_name(void *names, const char *name) {
    if (is_left_out(name) || hm_strings_add(names, name)) return true;
    errno = ENOMEM;
    return false;
}

static int compare_names(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

bool hm_folder_list(const char *folder, HmStrings *names) {
    if (!hm_fs_list(folder, add_name, names)) return false;
    if (names->count > 1) qsort(names->items, (size_t)names->count, sizeof *names->items, compare_names);
    return true;
}

/* After a system call has failed. */
static bool skip_or_refuse(const Reader *reader, const char *path) {
    return errno == ENOENT || hm_refuse(reader->error, "cannot read %s: %s", path, strerror(errno));
}

static bool check_room(const Reader *reader, const char *name, size_t size) {
    if (size <= HM_MAX_PACKAGE_BYTES - reader->bytes) return true;
    return hm_refuse(reader->error, "%s takes %s past the limit of %d MiB for a package", name, reader->package->origin,
                     HM_MAX_PACKAGE_BYTES >> 20);
}

static bool read_file(Reader *reader, const char *name, const char *path) {
    HmFileHandle file;
    if (!hm_fs_open(&file, path, HM_ACCESS_READ_NO_LINK)) return skip_or_refuse(reader, path);
    HmText bytes = {0};
    char chunk[CHUNK_BYTES];
    bool ok = true;
    for (size_t size = sizeof chunk; ok && size == sizeof chunk;) {
        ok = hm_fs_read(&file, bytes.length, chunk, sizeof chunk, &size) ||
             hm_refuse(reader->error, "cannot read %s: %s", path, strerror(errno));
        if (size > 0) hm_text_append(&bytes, chunk, size);
        ok = ok && (!bytes.failed || hm_out_of_memory(reader->error)) && check_room(reader, name, bytes.length);
    }
    hm_fs_close(&file);
    reader->bytes += bytes.length;
    ok = ok && hm_package_add_file(reader->package, name, hm_text_string(&bytes), bytes.length, reader->error);
    hm_text_free(&bytes);
    return ok;
}

/* Whether `path` is `folder`, or is inside it. Neither has symbolic links in it. */
static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || length == hm_fs_root_length(folder));
}

static bool read_entry(Reader *reader, const char *name, int depth);

static bool read_folder(Reader *reader, const char *name, const char *path, int depth) {
    const char *origin = reader->package->origin;
    if (depth > HM_DEEPEST_PACKAGE_FOLDER)
        return hm_refuse(reader->error, "%s has folders past the limit of %d deep (is a symbolic link a loop?): %s",
                         origin, HM_DEEPEST_PACKAGE_FOLDER, name);
    HmStrings names = {0};
    bool ok = hm_folder_list(path, &names) || skip_or_refuse(reader, path);
    reader->entries += names.count;
    if (ok && reader->entries > HM_MOST_PACKAGE_FILES)
        ok = hm_refuse(reader->error, "%s is past the limit of %d files for a package", origin, HM_MOST_PACKAGE_FILES);
    for (int i = 0; ok && i < names.count; i++) {
        char inner[PATH_MAX];
        if (depth == 0 && !reader->wants_tests && strcmp(names.items[i], "tests") == 0) continue;
        ok = hm_join_path(inner, name, names.items[i]) ? read_entry(reader, inner, depth + 1)
                                                       : hm_refuse(reader->error, "a path in %s is too long", origin);
    }
    hm_strings_free(&names);
    return ok;
}

static bool read_entry(Reader *reader, const char *name, int depth) {
    const char *origin = reader->package->origin;
    char path[PATH_MAX], real[PATH_MAX];
    HmFileFacts facts;
    if (!hm_join_path(path, origin, name)) return hm_refuse(reader->error, "a path in %s is too long", origin);
    if (!hm_fs_real_path(path, real) || !hm_fs_facts(real, &facts)) return skip_or_refuse(reader, path);
    if (!is_within(real, origin))
        return hm_refuse(reader->error, "%s is a symbolic link that leads out of the package (copy it in instead)",
                         path);
    if (facts.kind == HM_FILE_FOLDER) return read_folder(reader, name, real, depth);
    if (facts.kind != HM_FILE_PLAIN) return true;
    return check_room(reader, name, (size_t)facts.size) && read_file(reader, name, real);
}

static bool check_needed(const HmPackage *package, HmError *error) {
    static const char *const NEEDED[] = {HM_MANIFEST_FILE, "init.lua"};
    for (int i = 0; i < HM_COUNT(NEEDED); i++)
        if (!hm_package_file(package, NEEDED[i]))
            return hm_refuse(error, "%s has no %s, which every package needs", package->origin, NEEDED[i]);
    return true;
}

bool hm_folder_read(HmPackage *package, HmError *error) {
    Reader reader = {.package = package, .error = error};
    return read_entry(&reader, "", 0) && check_needed(package, error);
}

bool hm_folder_read_from(HmPackage *package, const HmPackage *whole, HmError *error) {
    for (const HmFile *file = whole->files; file < whole->files + whole->file_count; file++)
        if (!is_test(file->name) && !hm_package_add_file(package, file->name, file->bytes, file->size, error))
            return false;
    return check_needed(package, error);
}

HmPackageSet *hm_library_read_with_tests(const HmPackage *package, HmError *error) {
    HmPackageSet *set = hm_package_set_new();
    HmPackage *copy = set ? hm_package_set_add(set, package->id, package->version, package->origin) : NULL;
    Reader reader = {.package = copy, .wants_tests = true, .error = error};
    if (copy ? read_entry(&reader, "", 0) && check_needed(copy, error) : hm_out_of_memory(error)) return set;
    hm_package_set_release(set);
    return NULL;
}

bool hm_folder_read_manifest(const char *folder, HmManifest *manifest, HmError *error) {
    char inner[PATH_MAX], real[PATH_MAX];
    if (!hm_folder_is_package(folder) && hm_fs_name_is_taken(folder)) {
        if (!hm_misplaced_unwrap(folder, inner, error)) return false;
        folder = inner;
    }
    if (!hm_fs_real_path(folder, real))
        return hm_refuse(error, "cannot open the folder '%s': %s", folder, strerror(errno));
    HmPackageSet *set = hm_package_set_new();
    HmPackage *package = set ? hm_package_set_add(set, hm_last_part(real), "", real) : NULL;
    Reader reader = {.package = package, .error = error};
    bool ok = package ? read_entry(&reader, HM_MANIFEST_FILE, 1) && hm_manifest_read(package, manifest, error)
                      : hm_out_of_memory(error);
    hm_package_set_release(set);
    return ok;
}
