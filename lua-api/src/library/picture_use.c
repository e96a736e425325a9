/* Looks are functions, so the pictures that they use are told from the strings in the scripts: "art/tank.svg" names
 * one, and ("art/%s.svg"):format(kind) or "art/" .. kind .. ".svg" any SVG in art/. */
#include "private/picture_use.h"

#include <ctype.h>
#include <string.h>

#include "private/strings.h"

enum { MOST_PATTERNS = 4096, LONGEST_LOOK_BACK = 300 };

typedef struct {
    const char *start, *end;
} Span;

static bool has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot && hm_casecmp(dot, ending) == 0;
}

bool hm_is_picture_name(const char *name) { return has_ending(name, ".svg") || has_ending(name, ".png"); }

/* The text of the string that `close` ends, if it starts on the same line, after `first`. */
static Span string_before(const char *first, const char *close) {
    const char *start = close;
    int open = *close == ']' ? '[' : *close;
    while (start > first && *(start - 1) != open && *(start - 1) != '\n') start--;
    return (Span){start > first && *(start - 1) == open ? start : NULL, close};
}

/* Where the operand ends that ".." joins to what starts at `at`; NULL if nothing is joined. */
static const char *joined_before(const char *first, const char *at) {
    while (at > first && isspace((unsigned char)*(at - 1))) at--;
    if (at - first < 2 || memcmp(at - 2, "..", 2) != 0) return NULL;
    for (at -= 2; at > first && isspace((unsigned char)*(at - 1));) at--;
    return at;
}

/* The string that starts a chain such as "art/" .. unit.kind .. ".svg", given where its last operand but one ends. */
static Span start_of_chain(const char *first, const char *end) {
    while (end && end > first) {
        bool is_string = *(end - 1) == '"' || *(end - 1) == '\'';
        Span string = is_string ? string_before(first, end - 1) : (Span){0};
        const char *start = string.start ? string.start - 1 : end;
        while (!is_string && start > first && (isalnum((unsigned char)*(start - 1)) || strchr("_.[]", *(start - 1))) &&
               !joined_before(first, start))
            start--;
        end = joined_before(first, start);
        if (!end && string.start && string.end > string.start && *(string.end - 1) == '/') return string;
    }
    return (Span){first, first};
}

static void add_pattern(HmPictureUse *use, Span head, Span tail) {
    hm_text_append(&use->patterns, head.start, strnlen(head.start, (size_t)(head.end - head.start)));
    hm_text_append(&use->patterns, "", 1);
    hm_text_append(&use->patterns, tail.start, (size_t)(tail.end - tail.start));
    hm_text_append(&use->patterns, "", 1);
    use->count++;
}

static void add_string(HmPictureUse *use, const char *first, Span string) {
    const char *operand = joined_before(first, string.start - 1);
    const char *format = memchr(string.start, '%', (size_t)(string.end - string.start));
    Span tail = string,
         head = operand ? start_of_chain(first, operand) : (Span){string.start, format ? format : string.start};
    if (format) tail.start = string.end - strlen("svg");
    add_pattern(use, head, tail);
}

static void read_script(HmPictureUse *use, const char *script) {
    for (const char *close = script; use->count < MOST_PATTERNS && (close = strpbrk(close, "\"']")); close++) {
        if (close - script < 4 || (hm_ncasecmp(close - 3, "svg", 3) != 0 && hm_ncasecmp(close - 3, "png", 3) != 0))
            continue;
        const char *first = close - script > LONGEST_LOOK_BACK ? close - LONGEST_LOOK_BACK : script;
        Span string = string_before(first, close);
        if (string.start) add_string(use, first, string);
    }
}

HmPictureUse hm_picture_use_find(const HmPackageSet *set) {
    HmPictureUse use = {0};
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++)
        for (int i = 0; i < package->file_count; i++)
            if (has_ending(package->files[i].name, ".lua") && strcmp(package->files[i].name, "mod.lua") != 0)
                read_script(&use, package->files[i].bytes);
    return use;
}

void hm_picture_use_free(HmPictureUse *use) { hm_text_free(&use->patterns); }

bool hm_picture_is_used(const HmPictureUse *use, const char *name) {
    if (!hm_is_picture_name(name)) return false;
    if (use->patterns.failed || use->count == MOST_PATTERNS) return true;
    size_t length = strlen(name);
    const char *head = use->patterns.chars;
    for (int i = 0; i < use->count; i++) {
        const char *tail = head + strlen(head) + 1;
        size_t tail_length = strlen(tail);
        if (strncmp(name, head, strlen(head)) == 0 && length >= tail_length &&
            strcmp(name + length - tail_length, tail) == 0)
            return true;
        head = tail + tail_length + 1;
    }
    return false;
}
