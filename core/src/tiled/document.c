/* Parses Tiled's files, and reads the members of what they hold. */
#include "tiled/document.h"

#include <math.h>
#include <string.h>

#include "private/json_read.h"
#include "store/values.h"
#include "tiled/tiled.h"

#define SPACES " \t\n"

/* As a tree, each value takes a hundred times the room that it does as text. */
enum { MOST_VALUES = 8 << 20 };

static bool is_xml(const char *text) { return text[strspn(text, SPACES)] == '<'; }

bool hm_map_is_tiled(const char *map) { return strncmp(map, HM_DIGEST_START, strlen(HM_DIGEST_START)) == 0; }

bool hm_tiled_is_document(const char *text) {
    if (is_xml(text)) return true;
    if (text[strspn(text, SPACES)] != '{' || hm_map_is_tiled(text)) return false;
    return strstr(text, "\"tilewidth\"") || strstr(text, "\"tilesets\"") ||
           (strstr(text, "\"layers\"") && strstr(text, "\"orientation\""));
}

/* Turns the list of `length` bytes between `open` and its bracket into a string. The line ends move to after it. */
static void quote_list(char *open, size_t length) {
    char *to = open + 1;
    for (size_t i = 1; i <= length; i++)
        if (open[i] != '\n') *to++ = open[i] == '\t' ? ' ' : open[i];
    *open = *to++ = '"';
    memset(to, '\n', (size_t)(open + length + 2 - to));
}

/* `"data": [1, 2]` becomes `"data": "1, 2"`. */
static void quote_tile_lists(char *text) {
    static const char key[] = "\"data\"";
    for (char *at = text; (at = strstr(at, key));) {
        at += strlen(key);
        at += strspn(at, SPACES ":");
        size_t length = *at == '[' ? strspn(at + 1, SPACES "0123456789,") : 0;
        if (*at == '[' && at[length + 1] == ']') quote_list(at, length);
    }
}

static size_t count_values(const char *text) {
    size_t count = 0;
    for (bool quoted = false; *text; text++) {
        if (*text == '\\' && text[1])
            text++;
        else if (*text == '"')
            quoted = !quoted;
        else
            count += !quoted && (*text == ',' || *text == '{');
    }
    return count;
}

json_t *hm_tiled_parse(HmText *text, const char *path, HmError *error) {
    if (is_xml(text->chars)) return hm_tiled_parse_xml(text, path, error);
    quote_tile_lists(text->chars);
    if (count_values(text->chars) > MOST_VALUES) {
        hm_refuse(error, "%s: it is past the limit of 8,388,608 values, besides its tiles", path);
        return NULL;
    }
    json_error_t problem;
    json_t *document = hm_json_parse(text->chars, text->length, 0, &problem);
    if (!document) hm_refuse(error, "%s:%d: the JSON is damaged: %s", path, problem.line, problem.text);
    return document;
}

const char *hm_tiled_text(const json_t *object, const char *key) {
    const char *text = hm_json_text(json_object_get(object, key));
    return text ? text : "";
}

/* Jansson reads the text, because strtod would heed the locale. */
double hm_tiled_number(const json_t *object, const char *key) {
    const json_t *member = json_object_get(object, key);
    if (!member || json_is_number(member)) return json_number_value(member);
    if (json_is_boolean(member)) return json_is_true(member);
    json_t *parsed = hm_json_parse_string(hm_tiled_text(object, key), JSON_DECODE_ANY, NULL);
    double number = json_is_number(parsed) ? json_number_value(parsed) : NAN;
    json_decref(parsed);
    return number;
}

bool hm_tiled_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value, HmError *error) {
    double number = hm_tiled_number(object, key);
    if (number >= (double)min && number <= (double)max && number == floor(number)) {
        *value = (int64_t)number;
        return true;
    }
    hm_json_unexpected(json_object_get(object, key), "a whole number", error);
    hm_error_append(error, ": it has to be from %lld to the limit of %lld", (long long)min, (long long)max);
    return hm_error_at(error, key);
}

const char *hm_tiled_class(const json_t *thing) {
    const char *name = hm_tiled_text(thing, "class");
    return name[0] ? name : hm_tiled_text(thing, "type");
}
