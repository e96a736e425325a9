#include "support/json_values.h"

#include <stdlib.h>

#include "hexmoot/buffer.h"
#include "support/test.h"

void *test_keep(void *thing) {
    static void **things;
    static int count;
    static int capacity;
    ck_assert(thing && hm_grow(&things, &capacity, count + 1, sizeof *things));
    things[count++] = thing;
    return thing;
}

char *test_replace_all(char *text, char old, char new) {
    for (char *at = strchr(text, old); at; at = strchr(at, old)) *at = new;
    return text;
}

json_t *test_json(const char *text) {
    json_t *value = json_loads(text, 0, NULL);
    ck_assert_msg(json_is_object(value), "not a JSON object: %.2000s", text);
    return test_keep(value);
}

json_t *test_member(json_t *value, const char *path) {
    for (const char *at = path; value && *at;) {
        size_t length = strcspn(at, ".");
        value =
            json_is_array(value) ? json_array_get(value, strtoul(at, NULL, 10)) : json_object_getn(value, at, length);
        at += length + (at[length] == '.');
    }
    ck_assert_msg(value, "there is no %s", path);
    return value;
}

int64_t test_integer(json_t *value, const char *path) {
    ck_assert_msg(json_is_integer(test_member(value, path)), "%s is not an integer", path);
    return json_integer_value(test_member(value, path));
}

const char *test_string(json_t *value, const char *path) {
    ck_assert_msg(json_is_string(test_member(value, path)), "%s is not a string", path);
    return json_string_value(test_member(value, path));
}

const char *test_dump(json_t *value, const char *path) {
    return test_replace_all(test_keep(json_dumps(test_member(value, path), JSON_COMPACT | JSON_ENCODE_ANY)), '"', '\'');
}
