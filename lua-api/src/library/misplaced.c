/* Finds what somebody meant as a package, but put too deep, left packed, or gave no manifest. */
#include <errno.h>
#include <string.h>

#include "library/internal.h"
#include "platform/folder.h"
#include "platform/path.h"

enum { MOST_FOLDERS_SEARCHED = 1000 };

static bool is_archive(const char *path) {
    static const char *const patterns[] = {"*.zip", "*.tar", "*.tar.*", "*.tgz", "*.7z", "*.rar"};
    for (int i = 0; i < HM_COUNT(patterns); i++)
        if (hm_fs_name_matches(patterns[i], hm_last_part(path))) return true;
    return false;
}

static const char *first_match(const HmStrings *names, const char *pattern) {
    for (int i = 0; i < names->count; i++)
        if (hm_fs_name_matches(pattern, names->items[i])) return names->items[i];
    return NULL;
}

bool hm_misplaced_explain(const char *path, HmError *error) {
    HmStrings names = {0};
    int failure = hm_folder_list(path, &names) ? 0 : errno;
    const char *misnamed = first_match(&names, HM_MANIFEST_FILE "*");
    bool is_explained = true;
    if (failure == ENOTDIR && is_archive(path))
        hm_refuse(error, "'%s' is an archive: unpack it%s", path,
                  hm_fs_name_matches("*.zip", path) ? ", or give it to 'hexmoot mods install'" : "");
    else if (failure == ENOENT && hm_fs_name_is_taken(path))
        hm_refuse(error, "'%s' is a symbolic link that leads nowhere", path);
    else if (failure == EACCES)
        hm_refuse(error, "cannot open the folder '%s': %s", path, strerror(failure));
    else if (misnamed)
        hm_refuse(error, "'%s' is not a package: rename its %s to " HM_MANIFEST_FILE, path, misnamed);
    else if (first_match(&names, "init.lua*"))
        hm_refuse(error, "'%s' is not a package: it has an init.lua, but no " HM_MANIFEST_FILE, path);
    else
        is_explained = false;
    hm_strings_free(&names);
    return is_explained;
}

static bool search(const char *folder, int depth, int *budget, HmStrings *found);

static bool search_entry(const char *path, int depth, int *budget, HmStrings *found) {
    HmError ignored;
    int before = found->count;
    if (hm_folder_is_package(path)) return hm_strings_add(found, path);
    if (depth > 1 && !search(path, depth - 1, budget, found)) return false;
    return found->count > before || !hm_misplaced_explain(path, &ignored) || hm_strings_add(found, path);
}

static bool search(const char *folder, int depth, int *budget, HmStrings *found) {
    if (*budget == 0) return true;
    HmStrings names = {0};
    bool ok = hm_folder_list(folder, &names) || errno != ENOMEM;
    *budget -= names.count > 0;
    for (int i = 0; ok && i < names.count; i++) {
        char path[PATH_MAX];
        if (hm_join_path(path, folder, names.items[i])) ok = search_entry(path, depth, budget, found);
    }
    hm_strings_free(&names);
    return ok;
}

bool hm_misplaced_search(const char *folder, int depth, HmStrings *found) {
    int budget = MOST_FOLDERS_SEARCHED;
    return search(folder, depth, &budget, found);
}

bool hm_misplaced_unwrap(const char *folder, char inner[PATH_MAX], HmError *error) {
    HmStrings found = {0};
    bool ok = hm_misplaced_search(folder, HM_WRAPPING_DEPTH, &found) || hm_out_of_memory(error);
    const char *packages[2];
    int count = 0;
    for (int i = 0; i < found.count && count < HM_COUNT(packages); i++)
        if (hm_folder_is_package(found.items[i])) packages[count++] = found.items[i];
    if (ok && count == 1) {
        memcpy(inner, packages[0], strlen(packages[0]) + 1);
    } else if (ok && count > 1) {
        hm_refuse(error, "'%s' is not a package, but holds several: name one, such as %s or %s", folder, packages[0],
                  packages[1]);
    } else if (ok && !hm_misplaced_explain(folder, error) &&
               !(found.count && hm_misplaced_explain(found.items[0], error))) {
        hm_refuse(error, "'%s' is not a package: that is a folder with a " HM_MANIFEST_FILE " and an init.lua", folder);
    }
    hm_strings_free(&found);
    return ok && count == 1;
}
