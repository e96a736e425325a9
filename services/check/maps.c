#include "check/maps.h"

#include <string.h>

#include "hexmoot/library.h"

static bool read_packaged(const void *packages, const char *path, HmText *bytes, HmError *error) {
    const HmFile *file = hm_package_set_file(packages, path);
    if (!file) return hm_refuse(error, "the package has no file %s", path);
    hm_text_append(bytes, file->bytes, file->size);
    return true;
}

/* A file that is no Tiled map, or cannot be laid out, is an error only if a game loads it. */
static void review(HmRules *rules, const HmFile *file, HmText *notes) {
    HmText map = {0};
    HmError ignored;
    HmMapFiles files = {read_packaged, rules->packages};
    if (hm_map_import(file->bytes, file->size, file->name, files, &map, &ignored) && hm_map_is_tiled(map.chars))
        hm_map_review(rules, rules->max_players, map.chars, file->name, notes, &ignored);
    hm_text_free(&map);
}

/* Reads the folder, which may have maps that no script names and so no game has. */
static void review_package(HmRules *rules, const HmPackage *package, HmText *notes) {
    HmError ignored;
    HmPackageSet *whole = hm_library_read_with_tests(package, &ignored);
    if (whole) package = whole->packages;
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++)
        if (strncmp(file->name, "tests/", strlen("tests/")) != 0) review(rules, file, notes);
    hm_package_set_release(whole);
}

void hm_check_review_maps(HmRules *rules, const char *id, HmText *notes) {
    for (int at = 0; at < rules->packages->count; at++)
        if (strcmp(rules->packages->packages[at].id, id) == 0)
            review_package(rules, &rules->packages->packages[at], notes);
}
