/* Puts packages into the user's data folder, and takes them out. Each appears or goes by one rename, and what is
 * replaced or removed is kept in `removed`, because it may hold the user's own edits. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/files.h"
#include "library/internal.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "private/strings.h"

static bool check_home(const HmLibrary *library, HmError *error) {
    return library->home[0] ||
           hm_refuse(error, "there is nowhere to keep packages: set %s", hm_fs_data_place().variables);
}

static bool join(char path[PATH_MAX], const char *folder, const char *name, HmError *error) {
    return hm_join_path(path, folder, name) || hm_refuse(error, "a path in %s is too long", folder);
}

/* One whose manifest is broken goes by its folder's name. */
static bool has_id(const char *folder, const char *id) {
    HmManifest manifest = {0};
    HmError ignored;
    bool is_sound = hm_folder_read_manifest(folder, &manifest, &ignored);
    bool same = hm_folder_is_package(folder) && hm_casecmp(is_sound ? manifest.id : hm_last_part(folder), id) == 0;
    hm_manifest_free(&manifest);
    return same;
}

static bool find_within(const HmLibrary *library, const char *name, int depth, const char *id, char path[PATH_MAX]) {
    char parent[PATH_MAX];
    HmStrings packages = {0};
    bool found = false;
    if (hm_join_path(parent, library->home, name)) hm_misplaced_search(parent, depth, &packages);
    for (int i = 0; !found && i < packages.count; i++) {
        found = has_id(packages.items[i], id);
        if (found) memcpy(path, packages.items[i], strlen(packages.items[i]) + 1);
    }
    hm_strings_free(&packages);
    return found;
}

/* The path is that of the entry itself, even if it is a symbolic link. One that lies too deep has to be really in the
 * user's folder. */
static bool find_installed(const HmLibrary *library, const char *id, char path[PATH_MAX]) {
    if (find_within(library, "rules", 1, id, path) || find_within(library, "mods", 1, id, path) ||
        find_within(library, ".", 1, id, path))
        return true;
    char home[PATH_MAX], real[PATH_MAX];
    return (find_within(library, "rules", HM_WRAPPING_DEPTH, id, path) ||
            find_within(library, "mods", HM_WRAPPING_DEPTH, id, path) || find_within(library, ".", 2, id, path)) &&
           hm_fs_real_path(library->home, home) && hm_fs_real_path(path, real) &&
           strncmp(real, home, strlen(home)) == 0 && real[strlen(home)] == '/';
}

/* A new folder whose name starts with `name`, under the user's. */
static bool make_fresh_folder(const HmLibrary *library, const char *name, char path[PATH_MAX], HmError *error) {
    if (snprintf(path, PATH_MAX, "%s/%s-XXXXXX", library->home, name) >= PATH_MAX)
        return hm_refuse(error, "the path %s is too long", library->home);
    return hm_make_folders_above(path, error) && (hm_fs_make_fresh_folder(path) || hm_cannot_write(path, error));
}

static bool put_away(const HmLibrary *library, const char *folder, char kept[PATH_MAX], HmError *error) {
    char bin[PATH_MAX];
    if (!make_fresh_folder(library, "removed/old", bin, error) || !join(kept, bin, hm_last_part(folder), error))
        return false;
    if (hm_fs_rename(folder, kept)) return true;
    hm_refuse(error, "cannot move %s: %s", folder, strerror(errno));
    hm_fs_remove_tree(bin);
    return false;
}

static bool write_files(const HmPackage *package, const char *folder, HmError *error) {
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
        char path[PATH_MAX];
        if (!join(path, folder, file->name, error) || !hm_make_folders_above(path, error) ||
            !hm_write_file(path, file->bytes, file->size, error))
            return false;
    }
    return true;
}

/* `old` is NULL if there is none. */
static bool swap_in(const HmLibrary *library, const char *copy, const char *old, HmInstalled *done, HmError *error) {
    if (!hm_make_folders_above(done->folder, error) || (old && !put_away(library, old, done->kept, error)))
        return false;
    if (hm_fs_rename(copy, done->folder)) return true;
    hm_cannot_write(done->folder, error);
    if (old && !hm_fs_rename(done->kept, old)) hm_error_append(error, "; the earlier version is in %s", done->kept);
    return false;
}

static bool copy_in(const HmLibrary *library, const HmPackage *package, const char *old, HmInstalled *done,
                    HmError *error) {
    char stage[PATH_MAX], copy[PATH_MAX];
    if (!make_fresh_folder(library, ".installing", stage, error)) return false;
    bool ok = join(copy, stage, package->id, error) && write_files(package, copy, error) &&
              swap_in(library, copy, old, done, error);
    hm_fs_remove_tree(stage);
    return ok;
}

bool hm_library_has_installed(const HmLibrary *library, const char *id) {
    char path[PATH_MAX];
    return library->home[0] && find_installed(library, id, path);
}

static bool check_replacing(const HmPackage *package, const char *old, bool replace, HmError *error) {
    char real[PATH_MAX];
    if (hm_fs_real_path(old, real) && strcmp(real, package->origin) == 0)
        return hm_refuse(error, "%s is the installed '%s' itself", package->origin, package->id);
    return replace || hm_refuse(error, "'%s' is installed already, in %s (--force replaces it)", package->id, old);
}

bool hm_library_install_whole(const HmLibrary *library, const HmPackage *whole, bool is_ruleset, bool replace,
                              HmInstalled *done, HmError *error) {
    char old[PATH_MAX], parent[PATH_MAX];
    done->kept[0] = '\0';
    if (!check_home(library, error) || !join(parent, library->home, is_ruleset ? "rules" : "mods", error) ||
        !join(done->folder, parent, whole->id, error))
        return false;
    bool has_old = find_installed(library, whole->id, old);
    if (has_old && !check_replacing(whole, old, replace, error)) return false;
    HmPackageSet *copy = hm_package_to_copy(whole, error);
    bool ok = copy && copy_in(library, &copy->packages[0], has_old ? old : NULL, done, error);
    hm_package_set_release(copy);
    return ok;
}

bool hm_library_install(const HmLibrary *library, const HmPackage *package, bool is_ruleset, bool replace,
                        HmInstalled *done, HmError *error) {
    HmPackageSet *whole = hm_library_read_with_tests(package, error);
    bool ok = whole && hm_library_install_whole(library, &whole->packages[0], is_ruleset, replace, done, error);
    hm_package_set_release(whole);
    return ok;
}

bool hm_library_remove(const HmLibrary *library, const char *id, HmInstalled *done, HmError *error) {
    if (!check_home(library, error)) return false;
    if (find_installed(library, id, done->folder)) return put_away(library, done->folder, done->kept, error);
    HmCatalog catalog = {.library = library};
    const char *folder = NULL;
    if (hm_catalog_find(&catalog, id, &folder, error)) {
        hm_refuse(error, "no '%s' is installed in %s", id, library->home);
        if (folder) hm_error_append(error, ": the one in %s is left alone", folder);
    }
    hm_catalog_free(&catalog);
    return false;
}
