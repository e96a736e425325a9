#include "packages/listing.h"

#include "hexmoot/utf8.h"

typedef struct {
    json_t *packages;
    bool failed;
} Listing;

/* A folder's name can hold any bytes, and goes to a terminal. */
static json_t *clean_string(const char *text) {
    char clean[HM_PATH_BYTES];
    hm_utf8_copy(clean, sizeof clean, text);
    return json_string(clean);
}

static void list_package(void *self, const HmFound *found) {
    Listing *listing = self;
    const HmManifest *manifest = found->manifest;
    json_t *entry = json_pack("{so so sb}", "id", clean_string(found->id), "folder", clean_string(found->folder),
                              "hidden", found->is_hidden);
    json_t *rulesets = json_array();
    for (int i = 0; manifest && i < manifest->rulesets.count; i++)
        json_array_append_new(rulesets, clean_string(manifest->rulesets.items[i]));
    json_t *facts = manifest ? json_pack("{ss so so so sO}", "kind", manifest->is_ruleset ? "ruleset" : "mod", "name",
                                         clean_string(manifest->name), "version", clean_string(manifest->version),
                                         "summary", clean_string(manifest->summary), "rulesets", rulesets)
                             : json_pack("{ss so}", "kind", "broken", "problem", clean_string(found->problem));
    json_decref(rulesets);
    listing->failed |= json_object_update_new(entry, facts) != 0;
    listing->failed |= json_array_append_new(listing->packages, entry) != 0;
}

static json_t *with_folders(json_t *packages, const HmStrings *folders) {
    json_t *list = json_array();
    for (int i = 0; i < folders->count; i++) json_array_append_new(list, clean_string(folders->items[i]));
    return json_pack("{sO so}", "packages", packages, "folders", list);
}

json_t *hm_packages_list(const HmLibrary *library, HmError *error) {
    Listing listing = {.packages = json_array()};
    bool surveyed = hm_library_survey(library, list_package, &listing, error);
    json_t *list = surveyed && !listing.failed ? with_folders(listing.packages, &library->folders) : NULL;
    if (surveyed && !list) hm_out_of_memory(error);
    json_decref(listing.packages);
    return list;
}
