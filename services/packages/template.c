/* Copies the embedded templates, and fills in their blanks. */
#include "packages/template.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/embedded.h"
#include "hexmoot/files.h"
#include "packages/editor.h"
#include "platform/path.h"
#include "private/output.h"
#include "private/strings.h"
#include "text/package_id.h"

_Static_assert(HM_LONGEST_MADE_ID + sizeof "-mod" <= HM_NEW_PACKAGE_ID_BYTES, "an id has room for its ending");

typedef struct {
    const char *folder;
    const char *given_name; /* or NULL */
    char id[HM_NEW_PACKAGE_ID_BYTES], name[HM_NEW_PACKAGE_ID_BYTES];
    const HmPackage *ruleset; /* of a mod */
    HmOutputs *files;
} NewPackage;

/* Also makes the folders above it. */
static bool make_path(char path[PATH_MAX], const char *folder, const char *name, HmError *error) {
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX) return hm_refuse(error, "that path is too long");
    return hm_make_folders_above(path, error);
}

/* From the folder's own name: "Tide Pools" is tide-pools. */
static bool name_package(NewPackage *package, HmError *error) {
    char path[PATH_MAX], real[PATH_MAX];
    if (!make_path(path, package->folder, "", error)) return false;
    if (!hm_fs_real_path(path, real)) return hm_cannot_write(package->folder, error);
    int length = hm_package_id_from_path(real, package->id);
    if (package->ruleset && hm_casecmp(package->id, package->ruleset->id) == 0) memcpy(package->id + length, "-mod", 5);
    for (int i = 0; package->id[i]; i++) {
        int letter = strchr("-_", package->id[i]) ? ' ' : package->id[i];
        package->name[i] = (char)(i == 0 || package->name[i - 1] == ' ' ? toupper(letter) : letter);
    }
    return true;
}

static void fill_in(HmText *filled, const char *text, const NewPackage *package) {
    const char *const blanks[][2] = {{"@ID@", package->id},
                                     {"@NAME@", package->given_name ? package->given_name : package->name},
                                     {"@RULESET@", package->ruleset ? package->ruleset->id : ""}};
    while (*text) {
        int blank = 0;
        while (blank < HM_COUNT(blanks) && strncmp(text, blanks[blank][0], strlen(blanks[blank][0])) != 0) blank++;
        if (blank == HM_COUNT(blanks)) {
            hm_text_append(filled, text++, 1);
        } else {
            hm_text_add(filled, blanks[blank][1]);
            text += strlen(blanks[blank][0]);
        }
    }
}

/* Without `replaces`, a file that is there already is kept. */
static bool write_file(const NewPackage *package, const char *name, const char *text, bool replaces, HmError *error) {
    char path[PATH_MAX];
    if (!make_path(path, package->folder, name, error)) return false;
    if (!replaces && hm_fs_name_is_taken(path)) return true;
    HmText filled = {0};
    fill_in(&filled, text, package);
    bool written =
        (!filled.failed || hm_out_of_memory(error)) && hm_outputs_add(package->files, path, filled.chars, filled.length,
                                                                      (HmOutputOptions){.is_new = !replaces}, error);
    hm_text_free(&filled);
    return written;
}

/* The file's name within a template, or NULL if it is another's. */
static const char *name_in(const HmEmbeddedFile *file, const char *template) {
    size_t length = strlen(template);
    return strncmp(file->name, template, length) == 0 && file->name[length] == '/' ? file->name + length + 1 : NULL;
}

static bool check_room(const NewPackage *package, const char *template, HmError *error) {
    for (const HmEmbeddedFile *file = hm_template_files; file->name; file++) {
        char path[PATH_MAX];
        const char *name = name_in(file, template);
        if (name && snprintf(path, sizeof path, "%s/%s", package->folder, name) > 0 && hm_fs_exists(path))
            return hm_refuse(error, "%s is there already: name a new folder, or give --editor-only", path);
    }
    return true;
}

static bool write_template(const NewPackage *package, const char *template, HmError *error) {
    for (const HmEmbeddedFile *file = hm_template_files; file->name; file++) {
        const char *name = name_in(file, template);
        if (name && !write_file(package, name, file->text, false, error)) return false;
    }
    return true;
}

static bool set_up_editor(const NewPackage *package, HmError *error) {
    for (const HmEmbeddedFile *file = hm_stub_files; file->name; file++) {
        char name[PATH_MAX];
        (void)snprintf(name, sizeof name, HM_STUBS_FOLDER "/%s", file->name);
        if (!write_file(package, name, file->text, true, error)) return false;
    }
    return write_template(package, "editor", error);
}

static bool link_to_ruleset(const NewPackage *package, HmError *error) {
    char path[PATH_MAX];
    return make_path(path, package->folder, HM_RULESET_LINK, error) &&
           (hm_fs_make_link(package->ruleset->origin, path) || errno == EEXIST || hm_cannot_write(path, error));
}

static bool write_package(NewPackage *package, const char *rules, HmError *error) {
    const char *template = rules ? "mod" : "ruleset";
    bool is_folder = rules && hm_fs_exists(rules);
    bool ok = check_room(package, template, error) && name_package(package, error) &&
              write_template(package, template, error) && set_up_editor(package, error) &&
              (!is_folder || link_to_ruleset(package, error));
    return hm_outputs_finish(package->files, ok, error);
}

static void describe_fields(const HmLibrary *library, const char *folder, const char *rules) {
    HmPackageSet *set = hm_library_gather(library, rules ? rules : folder, &folder, rules != NULL, &(HmError){0});
    if (set) hm_editor_refresh(library, set);
    hm_package_set_release(set);
}

bool hm_template_write(const HmLibrary *library, const char *folder, const char *name, const char *rules,
                       char id[HM_NEW_PACKAGE_ID_BYTES], HmError *error) {
    HmPackageSet *set = rules ? hm_library_gather(library, rules, NULL, 0, error) : NULL;
    if (rules && !set) return false;
    NewPackage package = {
        .folder = folder, .given_name = name, .ruleset = set ? set->packages : NULL, .files = &(HmOutputs){0}};
    bool written = write_package(&package, rules, error);
    if (written) describe_fields(library, folder, rules);
    memcpy(id, package.id, sizeof package.id);
    hm_package_set_release(set);
    return written;
}

bool hm_template_set_up_editor(const char *folder, HmError *error) {
    NewPackage package = {.folder = folder, .files = &(HmOutputs){0}};
    return hm_outputs_finish(package.files, set_up_editor(&package, error), error);
}
