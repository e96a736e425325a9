/* Reads and writes the preferences file, and others of its form. */
#include "user_files/preferences.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/file.h"
#include "private/output.h"
#include "private/strings.h"

enum { LONGEST_FILE = 65536 };

static const HmValuesFile PREFERENCES = {HM_USER_CONFIG, "preferences"};

static bool find_file(HmValuesFile file, HmText *path, HmError *error) {
    if (!hm_user_folder(file.folder, file.name, path, error)) return false;
    hm_text_format(path, "/%s", file.name);
    return !path->failed || hm_out_of_memory(error);
}

static bool starts_comment(const char *at) { return at[0] == ' ' && (at[1] == '#' || at[1] == ';'); }

/* Less its quotation marks, or the comment after it. */
static json_t *read_value(const char *text) {
    const char *closing = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    if (closing) return json_stringn(text + 1, (size_t)(closing - text - 1));
    size_t length = 0;
    while (text[length] && !starts_comment(text + length)) length++;
    return json_stringn(text, length);
}

static void read_line(json_t *preferences, char *line) {
    char *equals = strchr(line, '=');
    if (!equals) return;
    *equals = '\0';
    HmText name = {0}, value = {0};
    hm_tidy_words(&name, line);
    hm_tidy_words(&value, equals + 1);
    for (size_t i = 0; i < name.length; i++) name.chars[i] = (char)tolower((unsigned char)name.chars[i]);
    if (name.length > 0 && name.chars[0] != '#')
        json_object_set_new(preferences, name.chars, read_value(hm_text_string(&value)));
    hm_text_free(&name);
    hm_text_free(&value);
}

static void read_text(const char *path, HmText *text) {
    FILE *file = hm_fs_open_stream(path);
    if (!file) return;
    char *bytes = malloc(LONGEST_FILE);
    if (bytes) hm_utf8_from_file(text, bytes, fread(bytes, 1, LONGEST_FILE, file));
    free(bytes);
    fclose(file);
    for (size_t i = 0; i < text->length; i++)
        if (text->chars[i] == '\0') text->chars[i] = '\n';
}

json_t *hm_values_read(HmValuesFile file) {
    json_t *preferences = json_object();
    HmText path = {0}, text = {0};
    HmError ignored;
    if (find_file(file, &path, &ignored)) read_text(path.chars, &text);
    for (char *rest = text.chars; rest;) read_line(preferences, hm_split(&rest, "\n"));
    hm_text_free(&path);
    hm_text_free(&text);
    return preferences;
}

json_t *hm_preferences_read(void) { return hm_values_read(PREFERENCES); }

const char *hm_preference(const json_t *preferences, const char *name) {
    const char *value = json_string_value(json_object_get(preferences, name));
    return value ? value : "";
}

static void write_line(const char *name, const char *value, HmText *text) {
    const char *quote = "";
    if (strpbrk(value, "#;\"'")) quote = strchr(value, '"') ? "'" : "\"";
    hm_text_format(text, "%s = %s%s%s\n", name, quote, value, quote);
}

static void write_lines(HmValuesFile file, json_t *changes, const char *replaced, HmText *text) {
    json_t *preferences = hm_values_read(file), *value;
    const char *name;
    void *next;
    json_object_foreach_safe(preferences, next, name, value) {
        if (replaced && strncmp(name, replaced, strlen(replaced)) == 0) json_object_del(preferences, name);
    }
    json_object_update(preferences, changes);
    json_object_foreach(preferences, name, value) write_line(name, json_string_value(value), text);
    json_decref(preferences);
}

bool hm_values_write(HmValuesFile file, json_t *changes, const char *replaced, HmError *error) {
    HmText path = {0}, text = {0};
    write_lines(file, changes, replaced, &text);
    bool written =
        find_file(file, &path, error) && hm_make_folders_above(path.chars, error) &&
        (!text.failed || hm_out_of_memory(error)) &&
        hm_output_write(path.chars, hm_text_string(&text), text.length, (HmOutputOptions){.is_private = true}, error);
    hm_text_free(&path);
    hm_text_free(&text);
    return written;
}

bool hm_preferences_write(json_t *changes, const char *replaced, HmError *error) {
    return hm_values_write(PREFERENCES, changes, replaced, error);
}
