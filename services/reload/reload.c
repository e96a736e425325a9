/* Brings a match up to date with its files on disk: its packages, and the map that the player chose. */
#include "hexmoot/reload.h"

#include "new_game/map_choice.h"
#include "packages/editor.h"
#include "platform/path.h"
#include "reload/changes.h"
#include "reload/reload.h"
#include "user_files/saves.h"

typedef struct {
    HmPackageSet *packages;
    const char *map; /* the player's own, if it has changed; or NULL */
    HmText map_text;
} Files;

/* A map that has gone is no loss, since the game file has it. Free the files even if this fails. */
static bool read_files(const HmHost *host, const HmMatch *match, const HmPackageSet *wanted, Files *files,
                       HmError *error) {
    *files = (Files){hm_library_reread(&host->library, wanted, error), NULL, {0}};
    const char *path = hm_match_setup(match)->map_name;
    if (!files->packages || !path || hm_fs_is_on_new_server(path) || !hm_fs_exists(path)) return files->packages;
    HmSetup setup = {0};
    if (!hm_choose_map(&setup, path, &files->map_text, error)) return false;
    if (setup.map && !hm_match_has_map(match, setup.map)) files->map = setup.map;
    if (files->map) hm_log_map_notes(host, files->packages, &setup);
    return true;
}

static void free_files(Files *files) {
    hm_package_set_release(files->packages);
    hm_text_free(&files->map_text);
}

/* A game in which something has happened keeps its file, and the new one gets another. */
static bool restart(HmMatch *match, const Files *files, HmText *notes, HmError *error) {
    HmText path = {0};
    bool keeps_old = hm_match_path(match) && hm_match_was_played(match);
    if (hm_match_path(match)) hm_text_add(&path, hm_match_path(match));
    if (keeps_old) hm_text_format(notes, "the game so far is kept in %s\n", hm_text_string(&path));
    bool ok = (!keeps_old || hm_saves_fresh_path(hm_match_rules(match)->id, &path, error)) &&
              hm_match_restart(match, files->packages, files->map, path.length ? path.chars : NULL, error);
    if (ok && keeps_old) hm_saves_remember(path.chars);
    hm_text_free(&path);
    return ok;
}

static bool take_files(HmMatch *match, const Files *files, HmText *notes, HmError *error) {
    bool has_maps = hm_note_changed_files(hm_match_rules(match)->packages, files->packages, notes);
    if (files->map) hm_text_format(notes, "%s has changed\n", hm_match_setup(match)->map_name);
    if (!has_maps && !files->map) return hm_match_reload(match, files->packages, notes, error);

    HmRemap outcome = HM_REMAP_DONE;
    if (!hm_match_reload_with_maps(match, files->packages, files->map, notes, &outcome, error)) return false;
    if (outcome == HM_REMAP_DONE) return true;
    if (!hm_match_path(match) && hm_match_was_played(match))
        return hm_refuse(error, "the board's shape has changed, so this game cannot go on: start a new one");
    hm_text_format(notes, "the game has restarted with the same seed, since %s\n",
                   outcome == HM_REMAP_RESHAPED ? "the board's shape has changed" : "nothing had been played");
    return restart(match, files, notes, error);
}

static bool reload(const HmHost *host, HmMatch *match, const HmPackageSet *wanted, HmText *notes, bool *changed,
                   HmError *error) {
    HmText news = {0};
    Files files;
    int64_t version = hm_match_version(match);
    json_t *old = hm_rules_outline(hm_match_rules(match));
    bool ok = read_files(host, match, wanted, &files, error) && take_files(match, &files, &news, error);
    json_t *now = hm_rules_outline(hm_match_rules(match));
    hm_note_changed_rules(old, now, &news);
    bool differs = ok && hm_match_version(match) != version;
    if (changed) *changed = differs;
    if (differs) hm_editor_refresh_from(&host->library, hm_match_rules(match));
    if (!ok && files.packages && error->kind == HM_ERROR_INPUT) hm_editor_refresh(&host->library, files.packages);
    if (differs && notes) hm_text_add(notes, hm_text_string(&news));
    json_decref(old);
    json_decref(now);
    free_files(&files);
    hm_text_free(&news);
    return ok;
}

bool hm_host_reload(const HmHost *host, HmMatch *match, HmText *notes, bool *changed, HmError *error) {
    return reload(host, match, hm_match_rules(match)->packages, notes, changed, error);
}

/* To be read again, a package needs only its id and its folder. */
bool hm_host_add_mod(const HmHost *host, HmMatch *match, const char *id, const char *folder, HmText *notes,
                     HmError *error) {
    const HmPackageSet *present = hm_match_rules(match)->packages;
    HmPackageSet *wanted = hm_package_set_new();
    bool ok = wanted != NULL;
    for (const HmPackage *package = present->packages; ok && package < present->packages + present->count; package++)
        ok = hm_package_set_add(wanted, package->id, package->version, package->origin) != NULL;
    ok = ok && hm_package_set_add(wanted, id, "", folder);
    ok = ok ? reload(host, match, wanted, notes, NULL, error) : hm_out_of_memory(error);
    hm_package_set_release(wanted);
    return ok;
}

bool hm_host_restart(const HmHost *host, HmMatch *match, HmText *notes, HmError *error) {
    Files files;
    bool ok =
        read_files(host, match, hm_match_rules(match)->packages, &files, error) && restart(match, &files, notes, error);
    free_files(&files);
    return ok;
}
