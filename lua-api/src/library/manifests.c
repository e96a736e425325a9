/* Lists of manifests. */
#include <stdlib.h>
#include <string.h>

#include "library/internal.h"
#include "private/strings.h"

bool hm_manifests_add(HmManifests *manifests, HmManifest *manifest, HmError *error) {
    HmManifest *items = realloc(manifests->items, (size_t)(manifests->count + 1) * sizeof *items);
    if (!items) {
        hm_manifest_free(manifest);
        return hm_out_of_memory(error);
    }
    manifests->items = items;
    items[manifests->count++] = *manifest;
    *manifest = (HmManifest){0};
    return true;
}

const HmManifest *hm_manifests_find(const HmManifests *manifests, const char *id) {
    for (int i = 0; i < manifests->count; i++)
        if (hm_casecmp(manifests->items[i].id, id) == 0) return &manifests->items[i];
    return NULL;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const HmManifest *)a)->id, ((const HmManifest *)b)->id);
}

void hm_manifests_sort(HmManifests *manifests, int first) {
    if (first < manifests->count)
        qsort(manifests->items + first, (size_t)(manifests->count - first), sizeof *manifests->items, compare_ids);
}

void hm_manifests_free(HmManifests *manifests) {
    for (int i = 0; i < manifests->count; i++) hm_manifest_free(&manifests->items[i]);
    free(manifests->items);
    *manifests = (HmManifests){0};
}
