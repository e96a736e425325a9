/* Chooses a site's packages, and bundles their files. games.json lists the files' paths and sizes, and games.data has
 * their bytes end to end. So a host never serves a package's own file, such as an SVG with a script in it. */
#include <string.h>

#include "export/parts.h"
#include "hexmoot/json.h"
#include "hexmoot/utf8.h"
#include "private/package_sharing.h"
#include "private/starts.h"

typedef struct {
    const HmHost *host;
    HmSite *site;
    HmSiteReport *report;
    HmPackage *files; /* as rules/ID/NAME and mods/ID/NAME */
    json_t *origins;  /* each package's folder, by its id */
    json_t *rulesets; /* the folders of those that are in */
    json_t *opening;  /* the ids of the game that the site opens on, its ruleset first; or NULL */
} Bundle;

static bool check_origins(const Bundle *bundle, const HmPackageSet *set, HmError *error) {
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++) {
        const char *known = json_string_value(json_object_get(bundle->origins, package->id));
        if (known && strcmp(known, package->origin) != 0)
            return hm_refuse(error, "both %s and %s have the id '%s' (leave one out, or change its id)", known,
                             package->origin, package->id);
    }
    return true;
}

static bool note_package(Bundle *bundle, const HmPackage *package, bool is_ruleset, HmError *error) {
    if (json_object_get(bundle->origins, package->id)) return true;
    HmText *ids = is_ruleset ? &bundle->report->rulesets : &bundle->report->mods;
    hm_text_format(ids, "%s%s", ids->length ? ", " : "", package->id);
    json_t *origin = json_string_nocheck(package->origin);
    bool noted = json_object_set_new(bundle->origins, package->id, origin) == 0 &&
                 (!is_ruleset || json_array_append(bundle->rulesets, origin) == 0);
    return noted || hm_out_of_memory(error);
}

/* A site that was exported into the package's own folder is no part of it. */
static bool add_files(Bundle *bundle, const HmPackage *package, bool is_ruleset, HmError *error) {
    HmText path = {0};
    bool ok = true;
    for (const HmFile *file = package->files; ok && file < package->files + package->file_count; file++) {
        hm_text_clear(&path);
        hm_text_format(&path, "%s/%s/%s", is_ruleset ? "rules" : "mods", package->id, file->name);
        if (path.failed)
            ok = hm_out_of_memory(error);
        else if (!hm_site_is_in_content(file->name) && !hm_package_file(bundle->files, path.chars))
            ok = hm_package_add_file(bundle->files, path.chars, file->bytes, file->size, error);
    }
    hm_text_free(&path);
    return ok;
}

/* The packages of one game, once they have been seen to load. The site takes its name. */
static HmPackageSet *gather(const Bundle *bundle, const char *ruleset, const char *const *mods, int mod_count,
                            HmError *error) {
    const HmHost *host = bundle->host;
    HmPackageSet *set = hm_library_gather(&host->library, ruleset, mods, mod_count, error);
    HmRules *rules =
        set && check_origins(bundle, set, error) ? host->loader.load(host->loader.options, set, error) : NULL;
    if (!rules) {
        hm_package_set_release(set);
        return NULL;
    }
    hm_utf8_copy(bundle->site->name, sizeof bundle->site->name, rules->name);
    hm_rules_free(rules);
    return set;
}

/* Which of a package's files are needed depends on the others in its game, so each game adds its own. */
static bool add_game(Bundle *bundle, const char *ruleset, const char *const *mods, int mod_count, HmError *error) {
    HmPackageSet *set = gather(bundle, ruleset, mods, mod_count, error);
    HmPackageSet *shared = set ? hm_package_set_to_share(set, error) : NULL;
    bool ok = shared != NULL;
    for (int i = 0; ok && i < set->count; i++)
        ok = note_package(bundle, &set->packages[i], i == 0, error) &&
             add_files(bundle, &shared->packages[i], i == 0, error);
    hm_package_set_release(shared);
    hm_package_set_release(set);
    return ok;
}

static const char *ruleset_at(const Bundle *bundle, size_t index) {
    return json_string_value(json_array_get(bundle->rulesets, index));
}

/* It has to suit one of the rulesets: alone, or else along with `others`, which it may depend on. */
static bool add_mod(Bundle *bundle, const char *mod, const HmSiteChoices *others, HmError *error) {
    bool suits = false;
    HmError later;
    for (size_t i = 0; i < json_array_size(bundle->rulesets); i++) {
        const char *ruleset = ruleset_at(bundle, i);
        HmError *why = i == 0 || error->kind == HM_ERROR_INPUT ? error : &later; /* a script's fault says most */
        suits |= add_game(bundle, ruleset, &mod, 1, why) ||
                 (others && add_game(bundle, ruleset, others->mods, others->mod_count, &later));
    }
    return suits;
}

static bool add_named_mods(Bundle *bundle, const HmSiteChoices *choices, HmError *error) {
    for (int i = 0; i < choices->mod_count; i++)
        if (!add_mod(bundle, choices->mods[i], choices, error)) return false;
    return true;
}

static void add_library_kind(Bundle *bundle, const HmManifests *library, bool rulesets) {
    for (const HmManifest *item = library->items; item < library->items + library->count; item++) {
        HmError why;
        if (item->is_ruleset != rulesets || json_object_get(bundle->origins, item->id)) continue;
        if (rulesets ? add_game(bundle, item->folder, NULL, 0, &why) : add_mod(bundle, item->folder, NULL, &why))
            continue;
        hm_text_format(&bundle->report->left_out, "%s is left out: %s\n", item->id, why.message);
    }
}

/* A mod that is named takes the place of the library's with its id. */
static bool add_library(Bundle *bundle, const HmSiteChoices *choices, HmError *error) {
    HmManifests library = {0};
    if (!hm_library_list(&bundle->host->library, &library, error)) return false;
    add_library_kind(bundle, &library, true);
    bool ok = json_array_size(bundle->rulesets) > 0 ? add_named_mods(bundle, choices, error)
                                                    : hm_refuse(error, "no ruleset was found: name one's folder");
    if (ok) add_library_kind(bundle, &library, false);
    hm_manifests_free(&library);
    return ok;
}

static bool open_on_only_game(Bundle *bundle, const HmSiteChoices *choices, HmError *error) {
    const char *ruleset = ruleset_at(bundle, 0);
    if (!add_game(bundle, ruleset, choices->mods, choices->mod_count, error)) return false;
    bundle->opening = json_array();
    const char *id;
    json_t *origin;
    bool ok = true;
    json_object_foreach(bundle->origins, id, origin) ok &= json_array_append_new(bundle->opening, json_string(id)) == 0;
    return ok || hm_out_of_memory(error);
}

static bool choose(Bundle *bundle, const HmSiteChoices *choices, HmError *error) {
    if (choices->ruleset_count == 0) return add_library(bundle, choices, error);
    for (int i = 0; i < choices->ruleset_count; i++)
        if (!add_game(bundle, choices->rulesets[i], NULL, 0, error)) return false;
    return json_array_size(bundle->rulesets) == 1 ? open_on_only_game(bundle, choices, error)
                                                  : add_named_mods(bundle, choices, error);
}

static void add_mods_of(Bundle *bundle, const char *ruleset, const HmStarts *presets) {
    for (int i = 0; i < presets->count; i++) {
        const HmStart *preset = &presets->items[i];
        HmError why;
        if (preset->mods.count > 0 && !add_game(bundle, ruleset, preset->mods.items, preset->mods.count, &why))
            hm_text_format(&bundle->report->left_out, "the preset '%s' of %s will not start: %s\n", preset->id,
                           preset->package, why.message);
    }
}

/* They come last, so the site does not open on them. */
static void add_mods_of_presets(Bundle *bundle, const HmSiteChoices *choices) {
    const HmHost *host = bundle->host;
    for (size_t i = 0; i < json_array_size(bundle->rulesets); i++) {
        const char *ruleset = ruleset_at(bundle, i);
        HmError why;
        HmPackageSet *set = hm_library_gather(&host->library, ruleset, choices->mods, choices->mod_count, &why);
        if (!set) set = hm_library_gather(&host->library, ruleset, NULL, 0, &why);
        HmStarts *presets = set ? hm_starts_load(&host->lua, set, 1 << HM_PRESET, &why) : NULL;
        if (presets) add_mods_of(bundle, ruleset, presets);
        if (!presets) hm_text_format(&bundle->report->left_out, "presets will not start: %s\n", why.message);
        hm_starts_free(presets);
        hm_package_set_release(set);
    }
}

static bool write_bundle(const Bundle *bundle, HmError *error) {
    json_t *paths = json_array(), *sizes = json_array();
    HmText list = {0}, data = {0};
    for (const HmFile *file = bundle->files->files; file < bundle->files->files + bundle->files->file_count; file++) {
        list.failed |= json_array_append_new(paths, json_string(file->name)) != 0 ||
                       json_array_append_new(sizes, json_integer((json_int_t)file->size)) != 0;
        hm_text_append(&data, file->bytes, file->size);
    }
    json_t *json = json_pack("{so so sO*}", "files", paths, "sizes", sizes, "opening", bundle->opening);
    hm_text_add_json(&list, json, JSON_COMPACT);
    json_decref(json);
    bool added = hm_site_add_text(bundle->site->content, "games.json", &list, error);
    return hm_site_add_text(bundle->site->content, "games.data", &data, error) && added;
}

bool hm_site_add_games(HmSite *site, const HmHost *host, const HmSiteChoices *choices, HmSiteReport *report,
                       HmError *error) {
    HmPackageSet *holder = hm_package_set_new();
    HmPackage *files = holder ? hm_package_set_add(holder, "games", "", "") : NULL;
    Bundle bundle = {host, site, report, files, json_object(), json_array(), NULL};
    bool ok = files && bundle.origins && bundle.rulesets ? choose(&bundle, choices, error) : hm_out_of_memory(error);
    if (ok && choices->ruleset_count > 0) add_mods_of_presets(&bundle, choices);
    ok = ok && write_bundle(&bundle, error);
    if (!bundle.opening) hm_utf8_copy(site->name, sizeof site->name, "Hexmoot");
    json_decref(bundle.origins);
    json_decref(bundle.rulesets);
    json_decref(bundle.opening);
    hm_package_set_release(holder);
    return ok;
}
