#include "packages/install.h"

#include "packages/left_out.h"
#include "packages/zip.h"
#include "platform/path.h"
#include "private/package_copy.h"
#include "private/strings.h"

static void note_namesake(void *self, const HmFound *found) {
    HmInstallation *installation = self;
    if (hm_casecmp(found->id, installation->packages->packages[installation->place].id) != 0 || !found->is_hidden)
        return;
    hm_text_format(&installation->notes, "The '%s' in %s is not used, since another has its id.\n", found->id,
                   found->folder);
}

static bool install(HmHost *host, const HmPackage *whole, bool replaces, HmInstallation *installation, HmError *error) {
    HmRules *rules = hm_lua_load(&host->lua, installation->packages, error);
    hm_rules_free(rules);
    if (!rules) return false;
    installation->has_namesake = !replaces && hm_library_has_installed(&host->library, whole->id);
    HmInstalled done;
    if (!hm_library_install_whole(&host->library, whole, installation->place == 0, replaces, &done, error))
        return false;
    HmText *notes = &installation->notes;
    hm_text_format(notes, "Installed %s %s in %s\n", whole->id, whole->version, done.folder);
    if (done.kept[0]) hm_text_format(notes, "The one that it replaces is kept in %s\n", done.kept);
    return hm_note_left_out(whole, notes, error) &&
           hm_library_survey(&host->library, note_namesake, installation, error);
}

static HmPackageSet *read_folder(HmHost *host, const char *folder, const char *default_rules,
                                 HmInstallation *installation, HmError *error) {
    HmPackageSet *set = installation->packages =
        hm_library_gather_to_install(&host->library, folder, default_rules, &installation->place, error);
    return set ? hm_library_read_with_tests(&set->packages[installation->place], error) : NULL;
}

/* A zip's names have passed through no file system, so they are held to what all can take. */
static bool check_copied_names(const HmPackage *whole, HmError *error) {
    HmPackageSet *copy = hm_package_to_copy(whole, error);
    bool ok = copy && hm_check_file_names(&copy->packages[0], error);
    hm_package_set_release(copy);
    return ok;
}

static HmPackageSet *read_zip(HmHost *host, const char *path, const char *default_rules, HmInstallation *installation,
                              HmError *error) {
    HmPackageSet *whole = hm_zip_read(path, error);
    if (whole && check_copied_names(&whole->packages[0], error))
        installation->packages =
            hm_library_gather_around(&host->library, &whole->packages[0], default_rules, &installation->place, error);
    if (installation->packages) return whole;
    hm_package_set_release(whole);
    return NULL;
}

bool hm_package_install(HmHost *host, const char *path, const char *default_rules, bool replaces,
                        HmInstallation *installation, HmError *error) {
    bool is_zip = hm_is_zip(path);
    if (!is_zip && !hm_fs_is_folder(path))
        return hm_refuse(error, "'%s' is not a folder or a zip (unpack any other archive first)", path);
    HmPackageSet *whole = (is_zip ? read_zip : read_folder)(host, path, default_rules, installation, error);
    bool ok = whole && install(host, &whole->packages[0], replaces, installation, error);
    hm_package_set_release(whole);
    return ok;
}

void hm_installation_free(HmInstallation *installation) {
    hm_package_set_release(installation->packages);
    hm_text_free(&installation->notes);
}
