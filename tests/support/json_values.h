/* Reading JSON in tests. Whatever these return lasts as long as the test. */
#ifndef TESTS_JSON_VALUES_H
#define TESTS_JSON_VALUES_H

#include <jansson.h>
#include <stdint.h>

/* Keeps a thing reachable to the end of the test, so that it is no leak. */
void *test_keep(void *thing);

char *test_replace_all(char *text, char old, char new);

/* Text that has to be one JSON object. */
json_t *test_json(const char *text);

/* The value at a path such as "state.cells.A1.owner" or "wins.0", which has to be there. */
json_t *test_member(json_t *value, const char *path);
int64_t test_integer(json_t *value, const char *path);
const char *test_string(json_t *value, const char *path);

/* The same as compact JSON, with ' for ". */
const char *test_dump(json_t *value, const char *path);

#endif
