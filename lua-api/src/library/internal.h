/* What the parts of the library share. */
#ifndef HEXMOOT_LIBRARY_INTERNAL_H
#define HEXMOOT_LIBRARY_INTERNAL_H

#include <limits.h>

#include "hexmoot/buffer.h"
#include "library/manifest.h"
#include "private/package_copy.h"

enum { HM_LONGEST_ID = 40 };

/* strings.c. Adds a copy, and returns false if memory has run out. */
bool hm_strings_add(HmStrings *strings, const char *string);
void hm_strings_free(HmStrings *strings);

/* Returns false if the result is too long to be a path. */
bool hm_join_path(char path[PATH_MAX], const char *folder, const char *name);

/* Why hm_folder_read passes over a file of that name; or NULL. */
const char *hm_folder_why_unread(const char *name);
const char *hm_last_part(const char *path);

/* requirement.c. A requirement is an id and any number of comparisons: "other", "other >= 1.2, < 2". */
bool hm_id_is_valid(const char *id);
bool hm_version_is_valid(const char *version);
bool hm_requirement_is_valid(const char *requirement);
void hm_requirement_id(const char *requirement, char id[HM_LONGEST_ID + 1]);
bool hm_requirement_names(const char *requirement, const HmManifest *manifest);

/* Whether it names the package, and allows its version. */
bool hm_requirement_fits(const char *requirement, const HmManifest *manifest);

/* folder.c */
bool hm_folder_is_package(const char *folder);

/* Lists the names in a folder that could belong to a package, in byte order. Sets errno if it fails. */
bool hm_folder_list(const char *folder, HmStrings *names);

/* A folder that is no package, but has one alone inside, stands for that. */
bool hm_folder_read_manifest(const char *folder, HmManifest *manifest, HmError *error);

/* Adds the files in the package's origin. */
bool hm_folder_read(HmPackage *package, HmError *error);

/* Adds those of `whole` in the same way. */
bool hm_folder_read_from(HmPackage *package, const HmPackage *whole, HmError *error);

/* contents.c. Keeps only what a game of these packages can need, in a set that is not shared yet. */
bool hm_contents_keep_needed(HmPackageSet *set, HmError *error);

/* misplaced.c */

/* Adds the packages up to `depth` folders down, and all that looks meant as one. False if memory has run out. */
bool hm_misplaced_search(const char *folder, int depth, HmStrings *found);

/* For a path that is no package: whether it looks meant as one. If so, `error` says what is wrong. */
bool hm_misplaced_explain(const char *path, HmError *error);

/* For a folder that is no package: finds the only one inside it, or says what is wrong. */
bool hm_misplaced_unwrap(const char *folder, char inner[PATH_MAX], HmError *error);

/* catalog.c. The packages in a library's folders, best first. Set `library`; it is filled in at the first look-up. */
typedef struct {
    const HmLibrary *library;
    bool filled, has_misplaced;
    struct HmCatalogEntry *entries;
    int count, capacity;
} HmCatalog;

/* Sets `*folder` to that of the package, or to NULL if there is none. */
bool hm_catalog_find(HmCatalog *catalog, const char *id, const char **folder, HmError *error);

/* Appends the rulesets, or the mods, that could have been meant. Returns false. */
bool hm_catalog_hint(const HmCatalog *catalog, const char *id, bool rulesets, HmError *error);
void hm_catalog_free(HmCatalog *catalog);

/* load_order.c. Checks that a ruleset and its mods can go together, and puts the mods in load order. */
bool hm_manifests_order(HmManifests *manifests, HmError *error);

/* clashes.c. Refuses two mods that have different pictures or maps of one name, unless one asks to load after the
 * other. The set has the manifests' packages, in their order. */
bool hm_check_file_clashes(const HmManifests *manifests, const HmPackageSet *set, HmError *error);

/* manifests.c. Sorts all from `first` on by id. */
void hm_manifests_sort(HmManifests *manifests, int first);

/* Takes over `manifest`, even if it fails. */
bool hm_manifests_add(HmManifests *manifests, HmManifest *manifest, HmError *error);
const HmManifest *hm_manifests_find(const HmManifests *manifests, const char *id);

#endif
