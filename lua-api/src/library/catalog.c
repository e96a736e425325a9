/* Finds packages by id. An id need not be its folder's name, so every manifest in the library is read. One that is
 * broken goes by its folder's name: whoever asks for it hears what is wrong, and never silently gets another copy.
 * Misplaced packages come after all the others, and are searched for only to list them or when an id is not found. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "library/internal.h"
#include "platform/path.h"
#include "private/strings.h"

typedef struct HmCatalogEntry {
    char *folder;
    int rank;            /* of the library's folder that it is in */
    HmManifest manifest; /* zeroed if it is broken */
} Entry;

static const char *id_of(const Entry *entry) {
    return entry->manifest.id ? entry->manifest.id : hm_last_part(entry->folder);
}

static bool add_entry(HmCatalog *catalog, const char *folder, int rank, HmError *error) {
    if (!hm_grow(&catalog->entries, &catalog->capacity, catalog->count + 1, sizeof(Entry)))
        return hm_out_of_memory(error);
    Entry *entry = &catalog->entries[catalog->count];
    entry->rank = rank;
    char real[PATH_MAX];
    entry->folder = strdup(hm_fs_real_path(folder, real) ? real : folder);
    if (!entry->folder) return hm_out_of_memory(error);
    catalog->count++;

    HmError problem;
    if (hm_folder_read_manifest(folder, &entry->manifest, &problem) || problem.kind != HM_ERROR_SYSTEM) return true;
    *error = problem;
    return false;
}

static bool add_library_folder(HmCatalog *catalog, int rank, HmError *error) {
    const char *folder = catalog->library->folders.items[rank];
    if (hm_folder_is_package(folder)) return add_entry(catalog, folder, rank, error);
    HmStrings names = {0};
    bool ok = hm_folder_list(folder, &names) || errno != ENOMEM || hm_out_of_memory(error);
    for (int i = 0; ok && i < names.count; i++) {
        char path[PATH_MAX];
        if (hm_join_path(path, folder, names.items[i]) && hm_folder_is_package(path))
            ok = add_entry(catalog, path, rank, error);
    }
    hm_strings_free(&names);
    return ok;
}

static bool fill(HmCatalog *catalog, HmError *error) {
    if (catalog->filled) return true;
    catalog->filled = true;
    for (int rank = 0; rank < catalog->library->folders.count; rank++)
        if (!add_library_folder(catalog, rank, error)) return false;
    return true;
}

static bool has_entry(const HmCatalog *catalog, const char *path) {
    char real[PATH_MAX];
    if (hm_fs_real_path(path, real)) path = real;
    for (int i = 0; i < catalog->count; i++)
        if (strcmp(catalog->entries[i].folder, path) == 0) return true;
    return false;
}

/* Around an author's package, and in the user's data folder itself, there is much that is no package. */
static int depth_to_search(const HmLibrary *library, const char *folder) {
    if (strcmp(hm_last_part(folder), "..") == 0) return 0;
    if (strcmp(folder, library->home) == 0) return 2; /* not as deep as what has been removed */
    return hm_folder_is_package(folder) ? 1 : HM_WRAPPING_DEPTH;
}

static bool add_misplaced(HmCatalog *catalog, int place, HmError *error) {
    const HmLibrary *library = catalog->library;
    const char *folder = library->folders.items[place];
    int depth = depth_to_search(library, folder);
    HmStrings found = {0};
    bool ok = !depth || hm_misplaced_search(folder, depth, &found) || hm_out_of_memory(error);
    for (int i = 0; ok && i < found.count; i++)
        ok = has_entry(catalog, found.items[i]) ||
             add_entry(catalog, found.items[i], library->folders.count + place, error);
    hm_strings_free(&found);
    return ok;
}

static bool fill_with_misplaced(HmCatalog *catalog, HmError *error) {
    if (!fill(catalog, error)) return false;
    if (catalog->has_misplaced) return true;
    catalog->has_misplaced = true;
    for (int place = 0; place < catalog->library->folders.count; place++)
        if (!add_misplaced(catalog, place, error)) return false;
    return true;
}

/* Within one of the library's folders, `surge` wins over `copy of surge`. */
static Entry *best_entry(const HmCatalog *catalog, const char *id) {
    Entry *best = NULL;
    for (int i = 0; i < catalog->count; i++) {
        Entry *entry = &catalog->entries[i];
        if (best && entry->rank > best->rank) break;
        if (hm_casecmp(id_of(entry), id) != 0) continue;
        if (hm_casecmp(hm_last_part(entry->folder), id) == 0) return entry;
        if (!best) best = entry;
    }
    return best;
}

bool hm_catalog_find(HmCatalog *catalog, const char *id, const char **folder, HmError *error) {
    if (!fill(catalog, error) || (!best_entry(catalog, id) && !fill_with_misplaced(catalog, error))) return false;
    const Entry *entry = best_entry(catalog, id);
    *folder = entry ? entry->folder : NULL;
    return true;
}

static bool is_listed(const HmCatalog *catalog, const Entry *entry) {
    return entry->manifest.id && best_entry(catalog, entry->manifest.id) == entry;
}

bool hm_catalog_hint(const HmCatalog *catalog, const char *id, bool rulesets, HmError *error) {
    HmHint hint = {.wrong = id};
    const char *broken = NULL;
    for (int i = 0; i < catalog->count; i++) {
        const Entry *entry = &catalog->entries[i];
        if (!entry->manifest.id && !broken) broken = entry->folder;
        if (is_listed(catalog, entry) && entry->manifest.is_ruleset == rulesets) hm_hint_offer(&hint, id_of(entry));
    }
    if (hint.count == 0) hm_error_append(error, " (give its folder, or add the folder above that to HEXMOOT_PATH)");
    hm_hint_append(&hint, error);
    if (!broken || hint.closest[0]) return false;
    HmError why;
    if (!hm_folder_is_package(broken) && hm_misplaced_explain(broken, &why))
        return hm_error_append(error, "; %s", why.message);
    return hm_error_append(error, "; %s has a mistake in its " HM_MANIFEST_FILE, broken);
}

void hm_catalog_free(HmCatalog *catalog) {
    for (int i = 0; i < catalog->count; i++) {
        free(catalog->entries[i].folder);
        hm_manifest_free(&catalog->entries[i].manifest);
    }
    free(catalog->entries);
}

/* Moves the manifests that a look-up would find out of the catalog. */
static bool take_listed(HmCatalog *catalog, HmManifests *manifests, HmError *error) {
    HmInts listed = {0};
    for (int i = 0; i < catalog->count; i++)
        if (is_listed(catalog, &catalog->entries[i])) hm_ints_push(&listed, i);
    bool ok = !listed.failed || hm_out_of_memory(error);
    for (int i = 0; ok && i < listed.count; i++)
        ok = hm_manifests_add(manifests, &catalog->entries[listed.items[i]].manifest, error);
    hm_ints_free(&listed);
    return ok;
}

bool hm_library_list(const HmLibrary *library, HmManifests *manifests, HmError *error) {
    *manifests = (HmManifests){0};
    HmCatalog catalog = {.library = library};
    bool ok = fill_with_misplaced(&catalog, error) && take_listed(&catalog, manifests, error);
    hm_catalog_free(&catalog);
    hm_manifests_sort(manifests, 0);
    if (!ok) hm_manifests_free(manifests);
    return ok;
}

bool hm_library_survey(const HmLibrary *library, void (*visit)(void *context, const HmFound *found), void *context,
                       HmError *error) {
    HmCatalog catalog = {.library = library};
    bool ok = fill_with_misplaced(&catalog, error);
    for (int i = 0; ok && i < catalog.count; i++) {
        const Entry *entry = &catalog.entries[i];
        HmError problem = {0};
        HmManifest mended = {0};
        if (!entry->manifest.id && hm_folder_read_manifest(entry->folder, &mended, &problem)) hm_manifest_free(&mended);
        visit(context, &(HmFound){id_of(entry), entry->folder, entry->manifest.id ? &entry->manifest : NULL,
                                  problem.message, best_entry(&catalog, id_of(entry)) != entry});
    }
    hm_catalog_free(&catalog);
    return ok;
}
