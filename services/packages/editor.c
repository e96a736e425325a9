/* This runs unasked on packages that may have been downloaded, so it never writes through a link. */
#include "packages/editor.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/embedded.h"
#include "hexmoot/lua_rules.h"
#include "packages/field_types.h"
#include "platform/file.h"
#include "private/output.h"

/* `path` gets the file's place, for a `folder` without links. */
static bool lies_within(const char *folder, const char *name, char path[PATH_MAX]) {
    char real[PATH_MAX];
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX) return false;
    return !hm_fs_name_is_taken(path) || (hm_fs_real_path(path, real) && strcmp(real, path) == 0);
}

static bool find_stubs(const char *folder, char stubs[PATH_MAX]) {
    char real[PATH_MAX];
    return folder && folder[0] && !hm_fs_is_on_new_server(folder) && hm_fs_real_path(folder, real) &&
           lies_within(real, HM_STUBS_FOLDER, stubs) && hm_fs_is_folder(stubs);
}

bool hm_editor_is_set_up(const char *folder) {
    char stubs[PATH_MAX];
    return find_stubs(folder, stubs);
}

static bool holds(const char *path, const HmText *text) {
    HmFileHandle file = {0};
    size_t got = 0;
    char *present = malloc(text->length + 1);
    bool is_same = present && hm_fs_open(&file, path, HM_ACCESS_READ) &&
                   hm_fs_read(&file, 0, present, text->length + 1, &got) && got == text->length &&
                   memcmp(present, text->chars, got) == 0;
    hm_fs_close(&file);
    free(present);
    return is_same;
}

static bool update(HmOutputs *files, const char *stubs, const char *name, const HmText *text, HmError *error) {
    char path[PATH_MAX];
    HmFileFacts facts;
    if (text->failed || !lies_within(stubs, name, path)) return false;
    bool exists = hm_fs_facts(path, &facts);
    if (exists && facts.kind != HM_FILE_PLAIN) return false;
    return (exists && holds(path, text)) ||
           hm_outputs_add(files, path, text->chars, text->length, (HmOutputOptions){0}, error);
}

static void write_stubs(const char *stubs, const HmRules *rules) {
    HmOutputs files = {0};
    HmText text = {0};
    HmError ignored;
    hm_field_types_write(rules, &text);
    bool ok = update(&files, stubs, "fields.lua", &text, &ignored);
    for (const HmEmbeddedFile *file = hm_stub_files; ok && file->name; file++) {
        hm_text_clear(&text);
        hm_field_types_narrow_stub(file->text, &text);
        ok = update(&files, stubs, file->name, &text, &ignored);
    }
    hm_outputs_finish(&files, ok, &ignored);
    hm_text_free(&text);
}

/* A mod's dependencies may have been named by their folders, where no look-up finds them: then it has the whole set. */
static HmRules *load_own_rules(const HmLibrary *library, HmPackageSet *packages, int index) {
    HmError ignored;
    const char *mod = packages->packages[index].origin;
    HmPackageSet *own = hm_library_gather(library, packages->packages[0].origin, &mod, index > 0, &ignored);
    HmRules *rules = own || index > 0 ? hm_lua_load(NULL, own ? own : packages, &ignored) : NULL;
    hm_package_set_release(own);
    return rules;
}

static void refresh(const HmLibrary *library, HmPackageSet *packages, int count) {
    for (int i = 0; i < count; i++) {
        char stubs[PATH_MAX];
        HmRules *rules = find_stubs(packages->packages[i].origin, stubs) ? load_own_rules(library, packages, i) : NULL;
        if (rules) write_stubs(stubs, rules);
        hm_rules_free(rules);
    }
}

void hm_editor_refresh(const HmLibrary *library, HmPackageSet *packages) {
    refresh(library, packages, packages->count);
}

/* A ruleset alone, or with one mod, is the last package's own rules. */
void hm_editor_refresh_from(const HmLibrary *library, const HmRules *rules) {
    HmPackageSet *packages = rules->packages;
    char stubs[PATH_MAX];
    bool are_lasts = packages->count <= 2;
    refresh(library, packages, packages->count - are_lasts);
    if (are_lasts && find_stubs(packages->packages[packages->count - 1].origin, stubs)) write_stubs(stubs, rules);
}
