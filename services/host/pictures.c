/* Reads each picture that is in use, for its faults alone. */
#include "host/pictures.h"

#include <stdatomic.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "image/drawing.h"
#include "private/picture_use.h"

enum { REMEMBERED = 4096, PROBES = 16 };

/* Rules are loaded again for every game, thread and reload, and a large PNG is slow to read. */
static bool is_first_sight(const HmFile *file) {
    static _Atomic uint64_t seen[REMEMBERED];
    uint64_t hash = XXH3_64bits_withSeed(file->bytes, file->size, XXH3_64bits(file->name, strlen(file->name))) | 1;
    for (int i = 0; i < PROBES; i++) {
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&seen[(hash / 2 + i) % REMEMBERED], &found, hash)) return true;
        if (found == hash) return false;
    }
    return true;
}

static void examine(const HmPackage *package, const HmFile *file, PictureFaultListener *report, void *listener) {
    Drawing drawing;
    drawing_read(&drawing, file->bytes, file->size);
    if (drawing.faults[0]) {
        HmError fault;
        hm_refuse(&fault, "%s/%s: %s", package->id, file->name, drawing.faults);
        report(listener, &fault);
    }
    drawing_free(&drawing);
}

static void examine_set(const HmPackageSet *set, bool only_new, PictureFaultListener *report, void *listener) {
    HmPictureUse use = hm_picture_use_find(set);
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++)
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++)
            if (hm_picture_is_used(&use, file->name) && hm_package_set_file(set, file->name) == file &&
                (!only_new || is_first_sight(file)))
                examine(package, file, report, listener);
    hm_picture_use_free(&use);
}

void hm_find_picture_faults(const HmPackageSet *set, PictureFaultListener *report, void *listener) {
    examine_set(set, false, report, listener);
}

static void print_warning(void *listener, const HmError *fault) {
    const HmLuaOptions *options = listener;
    HmError warning = *fault;
    hm_error_prefix(&warning, "warning: ");
    options->print(options->listener, warning.message);
}

static HmRules *load(const void *lua_options, HmPackageSet *packages, HmError *error) {
    const HmLuaOptions *options = lua_options;
    HmRules *rules = hm_lua_load(options, packages, error);
    if (rules && options->print) examine_set(packages, true, print_warning, (void *)options);
    return rules;
}

HmLoader hm_picture_warning_loader(const HmLuaOptions *options) { return (HmLoader){load, options}; }
