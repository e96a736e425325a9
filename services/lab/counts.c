/* Builds and adds up counts. */
#include "lab/counts.h"

#include <stdlib.h>
#include <string.h>

void hm_put(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) == 0) return;
    json_decref(*object);
    *object = NULL;
}

void hm_push(json_t **list, json_t *value) {
    if (json_array_append_new(*list, value) == 0) return;
    json_decref(*list);
    *list = NULL;
}

json_t *hm_counts_list(const int64_t *counts, int length) {
    json_t *list = json_array();
    for (int i = 0; i < length; i++) hm_push(&list, json_integer(counts[i]));
    return list;
}

bool hm_counts_add(json_t *sum, json_t *more) {
    if (json_is_integer(sum)) {
        uint64_t total = (uint64_t)json_integer_value(sum) + (uint64_t)json_integer_value(more);
        return json_integer_set(sum, (json_int_t)total) == 0;
    }
    bool ok = true;
    size_t index;
    const char *key;
    json_t *value;
    json_array_foreach(more, index, value) {
        json_t *own = json_array_get(sum, index);
        ok &= own ? hm_counts_add(own, value) : json_array_append_new(sum, json_deep_copy(value)) == 0;
    }
    json_object_foreach(more, key, value) {
        json_t *own = json_object_get(sum, key);
        ok &= own ? hm_counts_add(own, value) : json_object_set_new(sum, key, json_deep_copy(value)) == 0;
    }
    return ok;
}

static int shortest_first(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    return strlen(a) == strlen(b) ? strcmp(a, b) : strlen(a) < strlen(b) ? -1 : 1;
}

json_t *hm_endings_pruned(json_t *endings) {
    const char **keys = calloc(json_object_size(endings) + 1, sizeof *keys);
    if (!keys) return NULL;
    size_t count = 0;
    const char *key;
    json_t *value;
    json_object_foreach(endings, key, value) keys[count++] = key;
    qsort(keys, count, sizeof *keys, shortest_first);
    json_t *kept = json_object();
    for (size_t i = 0; i < count && i < HM_MOST_ENDINGS; i++)
        hm_put(&kept, keys[i], json_integer(hm_count(endings, keys[i])));
    free(keys);
    return kept;
}
