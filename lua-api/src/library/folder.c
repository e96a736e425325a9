/* Reads a package's folder into memory. Packages go into game files that people pass on, so nothing outside the
 * folder is ever read. An editor may be saving meanwhile: a file that vanishes is left out. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hexmoot/limits.h"
#include "library/internal.h"

enum { MOST_ENTRIES = 20000, DEEPEST_FOLDER = 16, CHUNK_BYTES = 16384 };

static const char *const IGNORED[] = {".*",    "*~",   "#*#",         "*.sw[a-px]", "*.bak",     "*.orig",     "*.rej",
                                      "*.tmp", "4913", "*___jb_*___", "Thumbs.db",  "*.hexmoot", "*.hexmoot.*"};

typedef struct {
    HmPackage *package;
    size_t bytes;
    int entries;
    HmError *error;
} Reader;

/* Whether a file or folder of that name is left out of a package: hidden files, editors' backups, and saved games. */
static bool is_left_out(const char *name) {
    for (int i = 0; i < HM_COUNT(IGNORED); i++)
        if (fnmatch(IGNORED[i], name, FNM_CASEFOLD) == 0) return true;
    return false;
}

bool hm_folder_is_package(const char *folder) {
    char path[PATH_MAX];
    return folder[0] && hm_join_path(path, folder, HM_MANIFEST_FILE) && access(path, F_OK) == 0;
}

static int is_wanted(const struct dirent *entry) { return !is_left_out(entry->d_name); }

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool hm_folder_list(const char *folder, HmStrings *names) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_wanted, compare_entries);
    bool listed = count >= 0;
    for (int i = 0; i < count; i++) {
        listed = listed && hm_strings_add(names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return listed;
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
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0) return skip_or_refuse(reader, path);
    HmText bytes = {0};
    char chunk[CHUNK_BYTES];
    bool ok = true;
    for (ssize_t size = 0; ok && (size = read(file, chunk, sizeof chunk)) != 0;) {
        if (size > 0) hm_text_append(&bytes, chunk, (size_t)size);
        if (size < 0 && errno != EINTR) ok = hm_refuse(reader->error, "cannot read %s: %s", path, strerror(errno));
        ok = ok && (!bytes.failed || hm_out_of_memory(reader->error)) && check_room(reader, name, bytes.length);
    }
    close(file);
    reader->bytes += bytes.length;
    ok = ok && hm_package_add_file(reader->package, name, hm_text_string(&bytes), bytes.length, reader->error);
    hm_text_free(&bytes);
    return ok;
}

/* Whether `path` is `folder`, or is inside it. Neither has symbolic links in it. */
static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0' || length == 1);
}

static bool read_entry(Reader *reader, const char *name, int depth);

static bool read_folder(Reader *reader, const char *name, const char *path, int depth) {
    const char *origin = reader->package->origin;
    if (depth > DEEPEST_FOLDER)
        return hm_refuse(reader->error, "%s has folders past the limit of %d deep (is a symbolic link a loop?): %s",
                         origin, DEEPEST_FOLDER, name);
    HmStrings names = {0};
    bool ok = hm_folder_list(path, &names) || skip_or_refuse(reader, path);
    reader->entries += names.count;
    if (ok && reader->entries > MOST_ENTRIES)
        ok = hm_refuse(reader->error, "%s is past the limit of %d files for a package", origin, MOST_ENTRIES);
    for (int i = 0; ok && i < names.count; i++) {
        char inner[PATH_MAX];
        if (depth == 0 && strcmp(names.items[i], "tests") == 0) continue;
        ok = hm_join_path(inner, name, names.items[i]) ? read_entry(reader, inner, depth + 1)
                                                       : hm_refuse(reader->error, "a path in %s is too long", origin);
    }
    hm_strings_free(&names);
    return ok;
}

static bool read_entry(Reader *reader, const char *name, int depth) {
    const char *origin = reader->package->origin;
    char path[PATH_MAX], real[PATH_MAX];
    struct stat status;
    if (!hm_join_path(path, origin, name)) return hm_refuse(reader->error, "a path in %s is too long", origin);
    if (!realpath(path, real) || stat(real, &status) != 0) return skip_or_refuse(reader, path);
    if (!is_within(real, origin))
        return hm_refuse(reader->error, "%s is a symbolic link that leads out of the package (copy it in instead)",
                         path);
    if (S_ISDIR(status.st_mode)) return read_folder(reader, name, real, depth);
    if (!S_ISREG(status.st_mode)) return true;
    return check_room(reader, name, (size_t)status.st_size) && read_file(reader, name, real);
}

bool hm_folder_read(HmPackage *package, HmError *error) {
    static const char *const NEEDED[] = {HM_MANIFEST_FILE, "init.lua"};
    Reader reader = {.package = package, .error = error};
    if (!read_entry(&reader, "", 0)) return false;
    for (int i = 0; i < HM_COUNT(NEEDED); i++)
        if (!hm_package_file(package, NEEDED[i]))
            return hm_refuse(error, "%s has no %s, which every package needs", package->origin, NEEDED[i]);
    return true;
}

HmPackageSet *hm_library_read_with_tests(const HmPackage *package, HmError *error) {
    HmPackageSet *set = hm_package_set_new();
    HmPackage *copy = set ? hm_package_set_add(set, package->id, package->version, package->origin) : NULL;
    Reader reader = {.package = copy, .error = error};
    if (copy ? hm_folder_read(copy, error) && read_entry(&reader, "tests", 1) : hm_out_of_memory(error)) return set;
    hm_package_set_release(set);
    return NULL;
}

bool hm_folder_read_manifest(const char *folder, HmManifest *manifest, HmError *error) {
    char inner[PATH_MAX], real[PATH_MAX];
    struct stat entry;
    if (!hm_folder_is_package(folder) && lstat(folder, &entry) == 0) {
        if (!hm_misplaced_unwrap(folder, inner, error)) return false;
        folder = inner;
    }
    if (!realpath(folder, real)) return hm_refuse(error, "cannot open the folder '%s': %s", folder, strerror(errno));
    HmPackageSet *set = hm_package_set_new();
    HmPackage *package = set ? hm_package_set_add(set, hm_last_part(real), "", real) : NULL;
    Reader reader = {.package = package, .error = error};
    bool ok = package ? read_entry(&reader, HM_MANIFEST_FILE, 1) && hm_manifest_read(package, manifest, error)
                      : hm_out_of_memory(error);
    hm_package_set_release(set);
    return ok;
}
