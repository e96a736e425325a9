/* Each package's starts are read apart from the others', since mods may conflict. */
#include "window/menu/game_starts.h"

#include <stdlib.h>
#include <string.h>

#include "platform/path.h"

/* Most mods have none, and need not be read. */
static bool may_have_starts(const HmManifest *package) {
    HmText folder = {0};
    hm_text_format(&folder, "%s/starts", package->folder);
    bool exists = hm_fs_is_folder(hm_text_string(&folder));
    hm_text_free(&folder);
    return exists;
}

bool game_starts_add(GameStarts *starts, const HmHost *host, const HmManifest *ruleset, const HmManifest *mod,
                     HmError *error) {
    const char *id = (mod ? mod : ruleset)->id;
    if (!may_have_starts(mod ? mod : ruleset)) return true;
    HmPackageSet *packages = hm_library_gather(&host->library, ruleset->id, &id, mod != NULL, error);
    if (!packages) return false;
    HmStarts *source = hm_starts_load(&host->lua, packages, HM_ALL_START_SORTS, error);
    hm_package_set_release(packages);
    if (!source) return false;
    int before = starts->count;
    bool has_room = hm_grow(&starts->items, &starts->capacity, before + source->count + 1, sizeof *starts->items);
    for (int i = 0; has_room && i < source->count; i++)
        if (strcmp(source->items[i].package, id) == 0)
            starts->items[starts->count++] = (GameStart){&source->items[i], source};
    if (starts->count == before) hm_starts_free(source);
    return has_room || hm_out_of_memory(error);
}

void game_starts_free(GameStarts *starts) {
    for (int i = 0; i < starts->count; i++)
        if (i + 1 == starts->count || starts->items[i + 1].source != starts->items[i].source)
            hm_starts_free(starts->items[i].source);
    free(starts->items);
    *starts = (GameStarts){0};
}

int game_starts_index(const GameStarts *starts, const HmStart *start) {
    int index = starts->count - 1;
    while (index >= 0 && starts->items[index].start != start) index--;
    return index;
}

const HmStart *game_starts_first(const GameStarts *starts, const char *package, HmStartSort sort) {
    for (int i = 0; i < starts->count; i++) {
        const HmStart *start = starts->items[i].start;
        if (start->sort == sort && strcmp(start->package, package) == 0) return start;
    }
    return NULL;
}
