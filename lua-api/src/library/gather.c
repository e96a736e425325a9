/* From the names of a ruleset and its mods to a set of packages: finds them and all that they depend on, and reads
 * them. */
#include <string.h>

#include "library/internal.h"
#include "platform/path.h"
#include "private/strings.h"

typedef struct {
    HmCatalog catalog;
    HmManifests chosen;     /* the ruleset first */
    const HmPackage *whole; /* stands in for the folder at its origin; or NULL */
    HmError *error;
} Gathering;

static bool is_in_memory(const Gathering *gathering, const char *folder) {
    return gathering->whole && strcmp(gathering->whole->origin, folder) == 0;
}

static bool wants_ruleset(const Gathering *gathering) { return gathering->chosen.count == 0; }

static bool check_kind(const Gathering *gathering, const HmManifest *manifest) {
    if (manifest->is_ruleset == wants_ruleset(gathering)) return true;
    if (manifest->is_ruleset)
        return hm_refuse(gathering->error, "%s is a ruleset, so it cannot be used as a mod of %s", manifest->id,
                         gathering->chosen.items[0].id);
    char ruleset[HM_LONGEST_ID + 1] = "a ruleset";
    if (manifest->rulesets.count > 0) hm_requirement_id(manifest->rulesets.items[0], ruleset);
    return hm_refuse(gathering->error, "%s is a mod, not a ruleset (name %s, and add --mod %s)", manifest->id, ruleset,
                     manifest->id);
}

/* Takes over `manifest`. To name a mod twice does no harm. */
static bool choose(Gathering *gathering, HmManifest *manifest) {
    const HmManifest *twin = hm_manifests_find(&gathering->chosen, manifest->id);
    bool ok = check_kind(gathering, manifest);
    if (ok && !twin) return hm_manifests_add(&gathering->chosen, manifest, gathering->error);
    if (ok && strcmp(twin->folder, manifest->folder) != 0)
        ok = hm_refuse(gathering->error, "both %s and %s have the id '%s' (leave one out, or change its id)",
                       twin->folder, manifest->folder, manifest->id);
    hm_manifest_free(manifest);
    return ok;
}

static bool choose_folder(Gathering *gathering, const char *folder) {
    HmManifest manifest;
    return hm_folder_read_manifest(folder, &manifest, gathering->error) && choose(gathering, &manifest);
}

static bool choose_id(Gathering *gathering, const char *id) {
    const char *folder = NULL;
    if (!hm_catalog_find(&gathering->catalog, id, &folder, gathering->error)) return false;
    if (folder) return choose_folder(gathering, folder);
    hm_refuse(gathering->error, "there is no %s '%.80s'", wants_ruleset(gathering) ? "ruleset" : "mod", id);
    return hm_catalog_hint(&gathering->catalog, id, wants_ruleset(gathering), gathering->error);
}

/* A package in the current folder comes before one with that id: it is the one that the user is working on. */
static bool is_path(const char *name) { return strchr(name, '/') || name[0] == '.' || hm_folder_is_package(name); }

/* Whether a name that is no package's id is that of a folder here which has, or was meant as, a package. */
static bool is_misplaced(const char *name, HmCatalog *catalog) {
    HmError ignored;
    HmStrings inside = {0};
    const char *folder = NULL;
    if (!name[0] || !hm_fs_exists(name) || !hm_catalog_find(catalog, name, &folder, &ignored) || folder) return false;
    bool has_any = hm_misplaced_search(name, HM_WRAPPING_DEPTH, &inside) && inside.count > 0;
    hm_strings_free(&inside);
    return has_any || hm_misplaced_explain(name, &ignored);
}

/* Such as a mod in a folder that is named after its ruleset. */
static bool is_namesake(Gathering *gathering, const char *name) {
    HmManifest manifest;
    HmError ignored;
    const char *folder = NULL;
    if (strchr(name, '/') || !hm_folder_read_manifest(name, &manifest, &ignored)) return false;
    bool is_other = manifest.is_ruleset != wants_ruleset(gathering) && hm_casecmp(manifest.id, name) != 0;
    hm_manifest_free(&manifest);
    return is_other && hm_catalog_find(&gathering->catalog, name, &folder, &ignored) && folder;
}

static bool choose_named(Gathering *gathering, const char *name) {
    HmManifest manifest;
    if (is_in_memory(gathering, name))
        return hm_manifest_read(gathering->whole, &manifest, gathering->error) && choose(gathering, &manifest);
    bool is_folder = is_path(name) ? !is_namesake(gathering, name) : is_misplaced(name, &gathering->catalog);
    return is_folder ? choose_folder(gathering, name) : choose_id(gathering, name);
}

static bool choose_again(Gathering *gathering, const HmPackage *package) {
    if (hm_folder_is_package(package->origin)) {
        HmManifest manifest;
        if (!hm_folder_read_manifest(package->origin, &manifest, gathering->error)) return false;
        if (hm_casecmp(manifest.id, package->id) == 0) return choose(gathering, &manifest);
        hm_manifest_free(&manifest);
    }
    return choose_id(gathering, package->id) ||
           (package->origin[0] &&
            hm_error_prefix(gathering->error, "%s is no longer in %s: ", package->id, package->origin));
}

static bool choose_dependency(Gathering *gathering, const char *dependent, const char *requirement) {
    char id[HM_LONGEST_ID + 1];
    hm_requirement_id(requirement, id);
    if (hm_manifests_find(&gathering->chosen, id)) return true;
    return choose_id(gathering, id) || hm_error_prefix(gathering->error, "%s depends on %s: ", dependent, requirement);
}

/* The list grows as it is walked. The strings in it stay where they are. */
static bool choose_dependencies(Gathering *gathering) {
    HmManifests *chosen = &gathering->chosen;
    hm_manifests_sort(chosen, 1);
    for (int i = 0; i < chosen->count; i++)
        for (int j = 0; j < chosen->items[i].depends.count; j++)
            if (!choose_dependency(gathering, chosen->items[i].id, chosen->items[i].depends.items[j])) return false;
    return true;
}

static HmPackageSet *read_packages(const Gathering *gathering) {
    const HmManifests *manifests = &gathering->chosen;
    HmError *error = gathering->error;
    HmPackageSet *set = hm_package_set_new();
    bool ok = set || hm_out_of_memory(error);
    for (int i = 0; ok && i < manifests->count; i++) {
        const HmManifest *manifest = &manifests->items[i];
        HmPackage *package = hm_package_set_add(set, manifest->id, manifest->version, manifest->folder);
        if (!package)
            ok = hm_out_of_memory(error);
        else if (is_in_memory(gathering, manifest->folder))
            ok = hm_folder_read_from(package, gathering->whole, error);
        else
            ok = hm_folder_read(package, error);
    }
    if (ok && hm_contents_keep_needed(set, error) && hm_check_file_clashes(manifests, set, error)) return set;
    hm_package_set_release(set);
    return NULL;
}

static HmPackageSet *finish(Gathering *gathering, bool ok) {
    ok = ok && choose_dependencies(gathering) && hm_manifests_order(&gathering->chosen, gathering->error);
    HmPackageSet *set = ok ? read_packages(gathering) : NULL;
    hm_manifests_free(&gathering->chosen);
    hm_catalog_free(&gathering->catalog);
    return set;
}

static HmPackageSet *gather(Gathering gathering, const char *ruleset, const char *const *mods, int mod_count) {
    bool ok = choose_named(&gathering, ruleset);
    for (int i = 0; ok && i < mod_count; i++) ok = choose_named(&gathering, mods[i]);
    return finish(&gathering, ok);
}

HmPackageSet *hm_library_gather(const HmLibrary *library, const char *ruleset, const char *const *mods, int mod_count,
                                HmError *error) {
    return gather((Gathering){.catalog.library = library, .error = error}, ruleset, mods, mod_count);
}

HmPackageSet *hm_library_reread(const HmLibrary *library, const HmPackageSet *set, HmError *error) {
    Gathering gathering = {.catalog.library = library, .error = error};
    bool ok = true;
    for (int i = 0; ok && i < set->count; i++) ok = choose_again(&gathering, &set->packages[i]);
    return finish(&gathering, ok);
}

static bool find_either_kind(const HmLibrary *library, const char *name, HmManifest *manifest, HmError *error) {
    if (is_path(name)) return hm_folder_read_manifest(name, manifest, error);
    HmCatalog catalog = {.library = library};
    const char *folder = NULL;
    bool ok = hm_catalog_find(&catalog, name, &folder, error);
    if (ok && is_misplaced(name, &catalog)) folder = name;
    if (ok && !folder) {
        hm_refuse(error, "there is no ruleset or mod '%.80s'", name);
        hm_catalog_hint(&catalog, name, true, error);
    }
    ok = ok && folder && hm_folder_read_manifest(folder, manifest, error);
    hm_catalog_free(&catalog);
    return ok;
}

static bool add_nearby(HmLibrary *library, const char *folder, const char *name, HmError *error) {
    char path[PATH_MAX];
    return !hm_join_path(path, folder, name) || hm_strings_add(&library->folders, path) || hm_out_of_memory(error);
}

static bool add_linked_ruleset(HmLibrary *library, const char *folder, HmError *error) {
    char link[PATH_MAX], target[PATH_MAX];
    bool leads_somewhere = hm_join_path(link, folder, HM_RULESET_LINK) && hm_fs_read_link(link, target);
    return !leads_somewhere || hm_fs_is_on_new_server(target) || add_nearby(library, target, "", error);
}

static HmPackageSet *gather_around(Gathering gathering, const HmManifest *manifest, const char *ruleset,
                                   const char *fallback, int *place) {
    *place = 0;
    if (manifest->is_ruleset) return gather(gathering, manifest->folder, NULL, 0);
    char first[HM_LONGEST_ID + 1];
    if (!ruleset && manifest->rulesets.count > 0) {
        hm_requirement_id(manifest->rulesets.items[0], first);
        ruleset = first;
    }
    const char *mod = manifest->folder;
    HmPackageSet *set = gather(gathering, ruleset ? ruleset : fallback, &mod, 1);
    for (int i = 0; set && i < set->count; i++)
        if (strcmp(set->packages[i].id, manifest->id) == 0) *place = i;
    return set;
}

HmPackageSet *hm_library_gather_for(HmLibrary *library, const char *name, const char *ruleset, const char *fallback,
                                    int *place, HmError *error) {
    HmManifest manifest = {0};
    bool found = find_either_kind(library, name, &manifest, error) &&
                 add_linked_ruleset(library, manifest.folder, error) &&
                 add_nearby(library, manifest.folder, "..", error);
    Gathering gathering = {.catalog.library = library, .error = error};
    HmPackageSet *set = found ? gather_around(gathering, &manifest, ruleset, fallback, place) : NULL;
    hm_manifest_free(&manifest);
    return set;
}

HmPackageSet *hm_library_gather_to_install(const HmLibrary *library, const char *folder, const char *fallback,
                                           int *place, HmError *error) {
    HmManifest manifest = {0};
    bool found = hm_folder_read_manifest(folder, &manifest, error);
    Gathering gathering = {.catalog.library = library, .error = error};
    HmPackageSet *set = found ? gather_around(gathering, &manifest, NULL, fallback, place) : NULL;
    hm_manifest_free(&manifest);
    return set;
}

HmPackageSet *hm_library_gather_around(const HmLibrary *library, const HmPackage *whole, const char *fallback,
                                       int *place, HmError *error) {
    HmManifest manifest;
    if (!hm_manifest_read(whole, &manifest, error)) return NULL;
    Gathering gathering = {.catalog.library = library, .whole = whole, .error = error};
    HmPackageSet *set = gather_around(gathering, &manifest, NULL, fallback, place);
    hm_manifest_free(&manifest);
    return set;
}
