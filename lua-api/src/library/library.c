/* The folders in which packages are looked for. They need not exist. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/files.h"
#include "library/internal.h"
#include "platform/path.h"
#include "private/strings.h"

static bool add_folder(HmLibrary *library, const char *parent, const char *name) {
    char path[PATH_MAX];
    return !hm_join_path(path, parent, name) || hm_strings_add(&library->folders, path);
}

static bool add_search_path(HmLibrary *library) {
    const char *variable = getenv("HEXMOOT_PATH");
    char *entries = strdup(variable ? variable : ""), *rest = entries;
    if (!entries) return false;
    bool added = true;
    for (char *entry; added && (entry = hm_next_token(&rest, HM_PATH_LIST_SEPARATOR));)
        added = hm_strings_add(&library->folders, entry);
    free(entries);
    return added;
}

static bool add_rules_and_mods(HmLibrary *library, const char *parent) {
    return add_folder(library, parent, "rules") && add_folder(library, parent, "mods");
}

static bool add_user_folders(HmLibrary *library) {
    HmText path = {0};
    HmError ignored; /* installing reports it */
    bool known = hm_user_folder(HM_USER_DATA, "packages", &path, &ignored) && path.length < sizeof library->home;
    if (known) memcpy(library->home, path.chars, path.length + 1);
    hm_text_free(&path);
    return !known || (add_rules_and_mods(library, library->home) && hm_strings_add(&library->folders, library->home));
}

bool hm_library_open(HmLibrary *library, const char *bundled, HmError *error) {
    *library = (HmLibrary){0};
    if (add_search_path(library) && add_user_folders(library) && (!bundled || add_rules_and_mods(library, bundled)))
        return true;
    hm_library_close(library);
    return hm_out_of_memory(error);
}

void hm_library_close(HmLibrary *library) { hm_strings_free(&library->folders); }
