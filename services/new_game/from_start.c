#include "new_game/from_start.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/map.h"
#include "new_game/map_choice.h"

HmPackageSet *hm_gather_package_alone(const HmHost *host, const HmPackageSet *packages, const char *package,
                                      HmError *error) {
    const char *mod = NULL;
    for (int i = 1; i < packages->count; i++)
        if (strcmp(packages->packages[i].id, package) == 0) mod = packages->packages[i].origin;
    return hm_library_gather(&host->library, packages->packages[0].origin, &mod, mod != NULL, error);
}

HmStarts *hm_starts_of_package(const HmHost *host, const HmPackageSet *packages, const char *package, HmError *error) {
    HmPackageSet *own = hm_gather_package_alone(host, packages, package, error);
    HmStarts *starts = own ? hm_starts_load(&host->lua, own, HM_ALL_START_SORTS, error) : NULL;
    hm_package_set_release(own);
    return starts;
}

static bool has_package(const HmPackageSet *packages, const char *id) {
    for (int i = 0; i < packages->count; i++)
        if (strcmp(packages->packages[i].id, id) == 0) return true;
    return false;
}

static bool add_mods(const HmHost *host, HmWords mods, HmNewGame *game, HmError *error) {
    const HmPackageSet *base = game->packages;
    const char **names = calloc((size_t)base->count + (size_t)mods.count, sizeof *names);
    if (!names) return hm_out_of_memory(error);
    int count = 0;
    for (int i = 1; i < base->count; i++) names[count++] = base->packages[i].origin;
    for (int i = 0; i < mods.count; i++)
        if (!has_package(base, mods.items[i])) names[count++] = mods.items[i];
    HmPackageSet *packages = hm_library_gather(&host->library, base->packages[0].origin, names, count, error);
    free(names);
    if (!packages) return false;
    hm_package_set_release(game->packages);
    game->packages = packages;
    return true;
}

static bool read_package_file(const void *packages, const char *path, HmText *bytes, HmError *error) {
    const HmFile *file = hm_package_set_file(packages, path);
    if (file) hm_text_append(bytes, file->bytes, file->size);
    return file ? !bytes->failed || hm_out_of_memory(error) : hm_refuse(error, "no package has the file '%s'", path);
}

/* A file goes by its whole path, so that saving it reloads it. */
static bool take_map(const HmStarts *starts, const char *map, HmNewGame *game, HmError *error) {
    const HmFile *file = NULL;
    if (!hm_start_map_file(starts, map, &file, error)) return false;
    HmMapFiles files = {read_package_file, starts->packages};
    if (!hm_map_import(file ? file->bytes : map, file ? file->size : strlen(map), file ? map : "map", files, &game->map,
                       error))
        return false;
    for (int i = 0; file && i < starts->packages->count; i++) {
        const HmPackage *package = &starts->packages->packages[i];
        if (hm_package_file(package, map) == file) hm_text_format(&game->map_name, "%s/%s", package->origin, map);
    }
    game->setup.map = hm_text_string(&game->map);
    game->setup.map_name = game->map_name.chars;
    return !game->map_name.failed || hm_out_of_memory(error);
}

static bool take_board(const HmStarts *starts, const json_t *options, HmNewGame *game, HmError *error) {
    HmSetup *setup = &game->setup;
    if (setup->map || setup->cols || setup->position) return true;
    const char *size = json_string_value(json_object_get(options, "size"));
    const char *map = json_string_value(json_object_get(options, "map"));
    json_t *position = json_object_get(options, "position");
    setup->position = json_is_null(position) ? json_object() : json_incref(position);
    return size ? hm_choose_map(setup, size, &game->map, error) : !map || take_map(starts, map, game, error);
}

/* Those that the game has already win. */
static bool take_settings(json_t *settings, HmSetup *setup, HmError *error) {
    if (!settings || json_is_null(settings)) return true;
    if (!json_is_object(settings)) return hm_refuse(error, "'settings' go by name, as in { turn_limit = 20 }");
    json_t *merged = json_copy(settings);
    bool ok = merged && (!setup->settings || json_object_update(merged, setup->settings) == 0);
    json_decref(setup->settings);
    setup->settings = merged;
    return ok || hm_out_of_memory(error);
}

bool hm_new_game_from_start(const HmHost *host, HmStarts *starts, const HmStart *start, HmNewGame *game,
                            HmError *error) {
    const json_t *options = hm_start_options(starts, start, error);
    if (!options) return false;
    HmSetup *setup = &game->setup;
    if (!game->packages) game->packages = hm_package_set_retain(starts->packages);
    if (!setup->players) setup->players = (int)json_integer_value(json_object_get(options, "players"));
    const json_t *seed = json_object_get(options, "seed");
    if (start->sort != HM_PRESET && seed) setup->seed = (uint64_t)json_integer_value(seed);
    game->names_seats = start->names_seats;
    memcpy(game->kinds, start->kinds, sizeof game->kinds);
    return (take_settings(json_object_get(options, "settings"), setup, error) &&
            take_board(starts, options, game, error) &&
            (start->mods.count == 0 || add_mods(host, start->mods, game, error))) ||
           hm_start_blame(start, error);
}

bool hm_new_game_take_preset(const HmHost *host, const char *id, HmNewGame *game, HmError *error) {
    HmStarts *starts = hm_starts_load(&host->lua, game->packages, 1 << HM_PRESET, error);
    if (!starts) return false;
    const HmStart *preset = hm_starts_find(starts, NULL, id, error);
    if (!preset) hm_error_prefix(error, "preset: ");
    if (starts->count == 0) hm_error_append(error, " (it has no presets)");
    bool ok = preset && hm_new_game_from_start(host, starts, preset, game, error);
    hm_starts_free(starts);
    return ok;
}

const HmStart *hm_first_preset(const HmStarts *starts) {
    return starts->count > 0 && starts->items[0].sort == HM_PRESET ? starts->items : NULL;
}
