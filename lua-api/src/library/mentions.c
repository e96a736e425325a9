/* Picks the strings out of Lua source. A script with a mistake in it does no harm here: loading it reports that. */
#include "library/mentions.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/buffer.h"
#include "hexmoot/utf8.h"

enum { LONGEST_ENDING = 15 };

typedef struct {
    char text[LONGEST_ENDING + 1];
} Ending;

/* The letters and digits that `word` starts with, in lower case. */
static Ending ending_at(const char *word) {
    Ending ending = {0};
    for (int i = 0; i < LONGEST_ENDING && isalnum((unsigned char)word[i]); i++)
        ending.text[i] = (char)tolower((unsigned char)word[i]);
    return ending;
}

static Ending ending_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return ending_at(dot && !strchr(dot, '/') ? dot + 1 : "");
}

/* Returns false for a file in no folder. */
static bool sibling_key(const char *name, char key[PATH_MAX]) {
    const char *slash = strrchr(name, '/');
    return slash && snprintf(key, PATH_MAX, "%.*s/%s", (int)(slash - name), name, ending_of(name).text) < PATH_MAX;
}

static bool add_key(json_t *set, const char *key) { return json_object_set_new_nocheck(set, key, json_true()) == 0; }

static bool add_ending(HmMentions *mentions, const char *word) {
    Ending ending = ending_at(word);
    return !ending.text[0] || add_key(mentions->endings, ending.text);
}

static bool add_string(HmMentions *mentions, const HmPackageSet *set, const char *string) {
    char key[PATH_MAX];
    if (hm_package_set_file(set, string))
        return add_key(mentions->names, string) && (!sibling_key(string, key) || add_key(mentions->siblings, key));
    bool ok = string[strlen(ending_at(string).text)] || add_ending(mentions, string);
    for (const char *dot = strchr(string, '.'); ok && dot; dot = strchr(dot + 1, '.'))
        ok = add_ending(mentions, dot + 1);
    return ok;
}

/* If [[ or [==[ starts here, appends what the brackets hold and returns their end. Otherwise NULL. */
static const char *read_long_string(const char *at, HmText *string) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') return NULL;
    const char *start = at + level + 2, *end = start;
    while (*end && (*end != ']' || strspn(end + 1, "=") != level || end[level + 1] != ']')) end++;
    hm_text_append(string, start, (size_t)(end - start));
    return *end ? end + level + 2 : end;
}

/* Escapes are left as they are written. */
static const char *read_quoted_string(const char *at, HmText *string) {
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n') end += *end == '\\' && end[1] ? 2 : 1;
    hm_text_append(string, at + 1, (size_t)(end - at - 1));
    return *end ? end + 1 : end;
}

/* Passes a comment, a string or one character. Only a string leaves anything in `string`. */
static const char *read_token(const char *at, HmText *string) {
    if (*at == '"' || *at == '\'') return read_quoted_string(at, string);
    bool is_comment = at[0] == '-' && at[1] == '-';
    const char *end = read_long_string(is_comment ? at + 2 : at, string);
    if (!is_comment) return end ? end : at + 1;
    hm_text_clear(string);
    return end ? end : at + strcspn(at, "\n");
}

static bool read_script(HmMentions *mentions, const HmPackageSet *set, const HmFile *file) {
    HmText source = {0}, string = {0};
    hm_utf8_from_file(&source, file->bytes, file->size);
    bool ok = !source.failed;
    for (const char *at = hm_text_string(&source); ok && *(at += strcspn(at, "\"'[-"));) {
        hm_text_clear(&string);
        at = read_token(at, &string);
        ok = !string.failed && (!string.length || add_string(mentions, set, string.chars));
    }
    hm_text_free(&source);
    hm_text_free(&string);
    return ok;
}

bool hm_mentions_find(HmMentions *mentions, const HmPackageSet *set) {
    *mentions = (HmMentions){json_object(), json_object(), json_object()};
    if (!mentions->names || !mentions->siblings || !mentions->endings) return false;
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++)
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++)
            if (strcmp(ending_of(file->name).text, "lua") == 0 && !read_script(mentions, set, file)) return false;
    return true;
}

void hm_mentions_free(HmMentions *mentions) {
    json_decref(mentions->names);
    json_decref(mentions->siblings);
    json_decref(mentions->endings);
}

bool hm_mentions_name(const HmMentions *mentions, const char *name) { return json_object_get(mentions->names, name); }

bool hm_mentions_could_build(const HmMentions *mentions, const char *name) {
    char key[PATH_MAX];
    return json_object_get(mentions->endings, ending_of(name).text) ||
           (sibling_key(name, key) && json_object_get(mentions->siblings, key));
}
