#include "packages/install.h"

#include <stdio.h>

#include "hexmoot/utf8.h"
#include "platform/path.h"
#include "private/strings.h"

static void note_namesake(void *self, const HmFound *found) {
    HmInstallation *installation = self;
    if (hm_casecmp(found->id, installation->packages->packages[installation->place].id) != 0 || !found->is_hidden)
        return;
    hm_text_format(&installation->notes, "The '%s' in %s is not used, since another has its id.\n", found->id,
                   found->folder);
}

static bool note_left_out(const HmPackage *package, const char *folder, HmText *notes, HmError *error) {
    enum { MOST_NAMED = 10 };
    HmPackageSet *whole = hm_library_read_with_tests(package, error);
    if (!whole) return false;
    int count = 0;
    for (int i = 0; i < whole->packages[0].file_count; i++) {
        char path[HM_PATH_BYTES], name[HM_PATH_BYTES];
        const char *file = whole->packages[0].files[i].name;
        if (snprintf(path, sizeof path, "%s/%s", folder, file) >= (int)sizeof path || hm_fs_exists(path)) continue;
        hm_utf8_copy(name, sizeof name, file);
        if (count < MOST_NAMED)
            hm_text_format(notes, "%s%s", count ? ", " : "Left out, as no part of a package: ", name);
        count++;
    }
    if (count > MOST_NAMED) hm_text_format(notes, ", and %d more", count - MOST_NAMED);
    if (count) hm_text_add(notes, "\n");
    hm_package_set_release(whole);
    return true;
}

static bool install(HmHost *host, bool replaces, HmInstallation *installation, HmError *error) {
    const HmPackage *package = &installation->packages->packages[installation->place];
    HmRules *rules = hm_lua_load(&host->lua, installation->packages, error);
    hm_rules_free(rules);
    HmInstalled done;
    if (!rules || !hm_library_install(&host->library, package, installation->place == 0, replaces, &done, error))
        return false;
    HmText *notes = &installation->notes;
    hm_text_format(notes, "Installed %s %s in %s\n", package->id, package->version, done.folder);
    if (done.kept[0]) hm_text_format(notes, "The one that it replaces is kept in %s\n", done.kept);
    return note_left_out(package, done.folder, notes, error) &&
           hm_library_survey(&host->library, note_namesake, installation, error);
}

bool hm_package_install(HmHost *host, const char *folder, const char *default_rules, bool replaces,
                        HmInstallation *installation, HmError *error) {
    if (!hm_fs_is_folder(folder)) return hm_refuse(error, "'%s' is not a folder (unpack an archive first)", folder);
    installation->packages =
        hm_library_gather_to_install(&host->library, folder, default_rules, &installation->place, error);
    return installation->packages && install(host, replaces, installation, error);
}

void hm_installation_free(HmInstallation *installation) {
    hm_package_set_release(installation->packages);
    hm_text_free(&installation->notes);
}
