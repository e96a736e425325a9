/* A package's id, which is also its folder's name, is made from the name that its author gives it. */
#include "packages/own.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/files.h"
#include "hexmoot/utf8.h"
#include "packages/editor.h"
#include "packages/template.h"
#include "platform/path.h"
#include "private/package_copy.h"
#include "private/strings.h"
#include "text/package_id.h"

typedef struct {
    char home[PATH_MAX];
    HmOwnPackages *list;
    bool failed;
} Listing;

static bool is_inside(const char *folder, const char *home) {
    char real[PATH_MAX];
    return hm_fs_real_path(folder, real) && strncmp(real, home, strlen(home)) == 0 && real[strlen(home)] == '/';
}

static void list_if_own(void *context, const HmFound *found) {
    Listing *listing = context;
    HmOwnPackages *list = listing->list;
    if (!is_inside(found->folder, listing->home) || !hm_editor_is_set_up(found->folder)) return;
    listing->failed |= !hm_grow(&list->items, &list->capacity, list->count + 1, sizeof *list->items);
    if (listing->failed) return;
    const HmManifest *manifest = found->manifest;
    HmOwnPackage *own = &list->items[list->count++];
    *own = (HmOwnPackage){.is_mod = manifest && !manifest->is_ruleset};
    snprintf(own->folder, sizeof own->folder, "%s", found->folder);
    hm_utf8_copy(own->name, sizeof own->name, manifest ? manifest->name : found->id);
    if (!manifest) hm_utf8_copy(own->problem, sizeof own->problem, found->problem);
    if (own->is_mod && manifest->rulesets.count) {
        hm_utf8_copy(own->ruleset, sizeof own->ruleset, manifest->rulesets.items[0]);
        own->ruleset[strcspn(own->ruleset, " <>=~")] = '\0';
    }
}

bool hm_own_packages_list(const HmLibrary *library, HmOwnPackages *list, HmError *error) {
    Listing listing = {.list = list};
    list->count = 0;
    if (!library->home[0] || !hm_fs_real_path(library->home, listing.home)) return true;
    return hm_library_survey(library, list_if_own, &listing, error) && (!listing.failed || hm_out_of_memory(error));
}

typedef struct {
    const char *name;
    bool is_ascii; /* otherwise the id is not all of it, and may be another's by chance */
    char id[HM_NEW_PACKAGE_ID_BYTES];
    bool has_taken_name, has_taken_id;
} Naming;

static bool check_letters(Naming *naming, HmError *error) {
    int characters = 0;
    bool has_letter = false;
    naming->is_ascii = true;
    for (const unsigned char *at = (const unsigned char *)naming->name; *at; at++) {
        characters += (*at & 0xC0) != 0x80;
        has_letter |= *at > 0x7F || isalnum(*at);
        naming->is_ascii &= *at <= 0x7F;
    }
    if (characters == 0) return hm_refuse(error, "give it a name first");
    if (!has_letter) return hm_refuse(error, "a name needs a letter or a digit");
    if (characters > HM_LONGEST_MADE_ID)
        return hm_refuse(error, "a name can have %d characters, and that has %d", HM_LONGEST_MADE_ID, characters);
    return !strpbrk(naming->name, "\"\\/") || hm_refuse(error, "a name cannot have any of \" \\ /");
}

static void compare(void *context, const HmFound *found) {
    Naming *naming = context;
    naming->has_taken_id |= hm_casecmp(found->id, naming->id) == 0;
    naming->has_taken_name |= found->manifest && hm_casecmp(found->manifest->name, naming->name) == 0;
}

static bool check_portable(const Naming *naming, HmError *error) {
    HmFile folder = {.name = (char *)naming->id};
    HmError fault;
    return hm_check_file_names(&(HmPackage){.id = "", .files = &folder, .file_count = 1}, &fault) ||
           hm_refuse(error, "Windows allows no folder called '%s': choose another name", naming->id);
}

static bool choose_folder(const HmLibrary *library, Naming *naming, const char *sort, char folder[HM_PATH_BYTES],
                          HmError *error) {
    enum { MOST_ALIKE = 99 };
    int length = hm_package_id_from_path(naming->name, naming->id);
    for (int number = 1; number <= (naming->is_ascii ? 1 : MOST_ALIKE) && !naming->has_taken_name; number++) {
        if (number > 1) snprintf(naming->id + length, sizeof naming->id - (size_t)length, "-%d", number);
        if (snprintf(folder, HM_PATH_BYTES, "%s/%s/%s", library->home, sort, naming->id) >= HM_PATH_BYTES)
            return hm_refuse(error, "the path of your data folder is too long");
        naming->has_taken_id = hm_fs_name_is_taken(folder);
        if (!hm_library_survey(library, compare, naming, error)) return false;
        if (!naming->has_taken_id && !naming->has_taken_name) return check_portable(naming, error);
    }
    return hm_refuse(error, "there is a game or a mod called '%s' already: choose another name",
                     naming->has_taken_name ? naming->name : naming->id);
}

bool hm_own_package_start(const HmLibrary *library, const char *name, const char *rules, char folder[HM_PATH_BYTES],
                          HmError *error) {
    HmText tidy = {0}, home = {0};
    hm_tidy_words(&tidy, name);
    Naming naming = {.name = hm_text_string(&tidy)};
    bool ok = check_letters(&naming, error) && hm_user_folder(HM_USER_DATA, "packages", &home, error) &&
              choose_folder(library, &naming, rules ? "mods" : "rules", folder, error) &&
              hm_template_write(library, folder, naming.name, rules, naming.id, error);
    hm_text_free(&tidy);
    hm_text_free(&home);
    return ok;
}
