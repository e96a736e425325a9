/* Counts as JSON: whole numbers, in lists and objects. Those of threads and of shards add up in the same way, and in
 * any order. Whatever is missing or of another type counts as 0. A builder gives NULL if memory has run out. */
#ifndef HEXMOOT_COUNTS_H
#define HEXMOOT_COUNTS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

static inline int64_t hm_count(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline int64_t hm_count_at(const json_t *list, size_t index) {
    return json_integer_value(json_array_get(list, index));
}

/* A member's text, or "". */
static inline const char *hm_text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* These take over `value`. If they fail, they free the container and make it NULL. */
void hm_put(json_t **object, const char *key, json_t *value);
void hm_push(json_t **list, json_t *value);

json_t *hm_counts_list(const int64_t *counts, int length);

/* Adds two objects, or two lists, member by member. */
bool hm_counts_add(json_t *sum, json_t *more);

enum { HM_MOST_ENDINGS = 200 };

/* A copy of an object of counts with its first HM_MOST_ENDINGS keys: the shortest, and then by the alphabet. Since that
 * does not depend on the counts, pruning parts and pruning their sum come to the same. */
json_t *hm_endings_pruned(json_t *endings);

#endif
