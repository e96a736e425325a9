/* Pictures, sounds and maps are named by their path alone, so one mod's would silently stand in for another's. */
#include <stdlib.h>
#include <string.h>

#include "library/internal.h"
#include "private/picture_use.h"
#include "private/strings.h"

static bool is_map_or_sound(const char *name) {
    static const char *const endings[] = {".map", ".tmx", ".tmj", ".tsx", ".tsj", ".wav"};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < HM_COUNT(endings); i++)
        if (hm_casecmp(ending, endings[i]) == 0) return true;
    return false;
}

/* A picture that replaces one in the ruleset's folders is a reskin. Any other, such as a screenshot, has to be used. */
static bool can_clash(const HmPackageSet *set, const HmPictureUse *use, const char *name) {
    if (!hm_is_picture_name(name)) return is_map_or_sound(name);
    return (strchr(name, '/') && hm_package_file(&set->packages[0], name)) || hm_picture_is_used(use, name);
}

static bool check_pair(const HmPackageSet *set, const HmPictureUse *use, const HmPackage *earlier,
                       const HmPackage *later, HmError *error) {
    for (int i = 0; i < later->file_count; i++) {
        const HmFile *file = &later->files[i];
        const HmFile *twin = hm_package_file(earlier, file->name);
        if (twin && (twin->size != file->size || memcmp(twin->bytes, file->bytes, file->size) != 0) &&
            can_clash(set, use, file->name))
            return hm_refuse(error,
                             "the mods '%s' and '%s' both have a file '%s': use only one, rename one's file, or put "
                             "the other in one's `after`",
                             later->id, earlier->id, file->name);
    }
    return true;
}

static bool any_names(const HmStrings *requirements, const HmManifest *other) {
    for (int i = 0; i < requirements->count; i++)
        if (hm_requirement_names(requirements->items[i], other)) return true;
    return false;
}

/* A mod has the last word over those that it asks to load after, and over all that those do. */
static bool check_mod(const HmManifests *manifests, const HmPackageSet *set, const HmPictureUse *use, int mod,
                      HmError *error) {
    bool *follows = calloc((size_t)mod + 1, sizeof *follows);
    if (!follows) return hm_out_of_memory(error);
    follows[mod] = true;
    bool ok = true;
    for (int other = mod; ok && other > 0; other--) {
        const HmManifest *manifest = &manifests->items[other];
        for (int earlier = 1; follows[other] && earlier < other; earlier++)
            follows[earlier] |= any_names(&manifest->depends, &manifests->items[earlier]) ||
                                any_names(&manifest->after, &manifests->items[earlier]);
        ok = follows[other] || check_pair(set, use, &set->packages[other], &set->packages[mod], error);
    }
    free(follows);
    return ok;
}

bool hm_check_file_clashes(const HmManifests *manifests, const HmPackageSet *set, HmError *error) {
    if (set->count <= 2) return true;
    HmPictureUse use = hm_picture_use_find(set);
    bool ok = true;
    for (int mod = 2; ok && mod < set->count; mod++) ok = check_mod(manifests, set, &use, mod, error);
    hm_picture_use_free(&use);
    return ok;
}
