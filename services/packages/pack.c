#include "packages/pack.h"

#include "hexmoot/files.h"
#include "packages/left_out.h"
#include "packages/zip.h"
#include "private/package_copy.h"

static bool write_zip(const HmPackage *package, const char *path, HmText *notes, HmError *error) {
    HmText bytes = {0};
    bool ok = hm_zip_write(package, &bytes, error) && hm_write_file(path, bytes.chars, bytes.length, error);
    if (ok)
        hm_text_format(notes, "Packed %s %s in %s: %d files, %d KB\n", package->id, package->version, path,
                       package->file_count, (int)((bytes.length + 999) / 1000));
    hm_text_free(&bytes);
    return ok;
}

static bool pack_whole(const HmPackage *whole, const char *path, HmText *notes, HmError *error) {
    HmPackageSet *copy = hm_check_file_names(whole, error) ? hm_package_to_copy(whole, error) : NULL;
    bool ok = copy && write_zip(&copy->packages[0], path, notes, error) && hm_note_left_out(whole, notes, error);
    hm_package_set_release(copy);
    return ok;
}

bool hm_package_pack(HmHost *host, HmPackageSet *set, int place, const char *path, HmText *notes, HmError *error) {
    HmRules *rules = hm_lua_load(&host->lua, set, error);
    hm_rules_free(rules);
    HmPackageSet *whole = rules ? hm_library_read_with_tests(&set->packages[place], error) : NULL;
    bool ok = whole && pack_whole(&whole->packages[0], path, notes, error);
    hm_package_set_release(whole);
    return ok;
}
