/* What stands before and after an order on its line. */
#include <ctype.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "text/pasted_text.h"

/* The codes from 0x82 to 0x97 are these same marks in a file that Windows saved as "ANSI". */
static const uint32_t QUOTES[] = {'"',    '\'',   '`',    '*',  0xAB, 0xBB, 0x2018, 0x2019, 0x201A, 0x201C, 0x201D,
                                  0x201E, 0x200E, 0x200F, 0x82, 0x84, 0x91, 0x92,   0x93,   0x94,   0};
static const uint32_t BULLETS[] = {'>',    '|',    '-',    '+',    0xB7,   0x2013, 0x2014, 0x2022, 0x2023, 0x2043,
                                   0x2212, 0x25AA, 0x25CB, 0x25CF, 0x25E6, 0xF0B7, 0x95,   0x96,   0x97,   0};
static const uint32_t STOPS[] = {'.', ',', ';', 0};

static bool is_among(uint32_t code, const uint32_t *codes) {
    while (*codes && *codes != code) codes++;
    return *codes;
}

/* Each of these gives the length of what it finds at `at`, or 0. */

static size_t mark_at(const char *at, const uint32_t *others) {
    if (isalnum((unsigned char)*at)) return 0;
    const char *after = at;
    uint32_t code = *at ? hm_utf8_next(&after, at + strnlen(at, 4)) : 0;
    return hm_utf8_is_space(code) || is_among(code, QUOTES) || is_among(code, others) ? (size_t)(after - at) : 0;
}

/* "1.", "2)", "(3)", "4:", "5.)" or "6 -". Without such a mark, a number could be a hex or the start of a shorthand. */
static size_t numbering_at(const char *at) {
    const char *digits = at + (*at == '(');
    const char *end = digits + strspn(digits, "0123456789");
    if (end == digits || end - digits > 3) return 0;
    if (strncmp(end, " - ", 3) == 0) return (size_t)(end + 3 - at);
    size_t marks = strspn(end, ".):");
    return marks && !isdigit((unsigned char)end[marks]) ? (size_t)(end + marks - at) : 0;
}

/* A forum's tag that only frames text. */
static size_t tag_at(const char *at) {
    enum { LONGEST_TAG = 200 };
    static const char *const tags[] = {"quote", "code", "list", "li", "*", "b", "i", "spoiler"};
    const char *end = *at == '[' ? memchr(at, ']', strnlen(at, LONGEST_TAG)) : NULL;
    if (!end) return 0;
    const char *name = at + 1 + (at[1] == '/');
    for (int i = 0; i < HM_COUNT(tags); i++)
        if (hm_word_is(name, strcspn(name, " =]"), tags[i])) return (size_t)(end + 1 - at);
    return 0;
}

static size_t opening_at(const char *line) {
    const char *at = line;
    bool numbered = false;
    for (size_t length = 1; length; at += length) {
        length = mark_at(at, BULLETS);
        if (!length) length = tag_at(at);
        if (!length && !numbered) numbered = (length = numbering_at(at)) > 0;
    }
    return (size_t)(at - line);
}

/* A '#' within a word is part of it, unless a space follows. */
static void cut_ending(char *order) {
    char *end = order;
    for (char *at = order; *at;) {
        if (*at == '#' && (at == order || at > end || !at[1] || at[1] == ' ')) break;
        size_t length = mark_at(at, STOPS);
        if (!length) length = tag_at(at);
        at += length ? length : 1;
        if (!length) end = at;
    }
    *end = '\0';
}

char *hm_paste_trim(char *line) {
    line += opening_at(line);
    cut_ending(line);
    return line;
}

size_t hm_paste_hash_number(const char *line) {
    const char *hash = line + opening_at(line);
    size_t digits = *hash == '#' ? strspn(hash + 1, "0123456789") : 0;
    const char *end = hash + 1 + digits;
    return digits && digits <= 3 && !isalpha((unsigned char)*end) ? (size_t)(end - line) : 0;
}

/* "1", "1.2", "1/3", "1st", "[1]", "1-", "Order 1:". */
static size_t number_label_at(const char *line) {
    static const char *const before[] = {"order ", "step ", "no.", "nr.", "[", ""};
    static const char *const after[] = {"st", "nd", "rd", "th"};
    int word = 0;
    while (hm_ncasecmp(line, before[word], strlen(before[word])) != 0) word++;
    const char *at = line + strlen(before[word]);
    at += strspn(at, " ");
    size_t digits = strspn(at, "0123456789");
    if (!digits || digits > 3) return 0;
    at += strspn(at, "0123456789./");
    for (int i = 0; i < HM_COUNT(after); i++)
        if (hm_ncasecmp(at, after[i], 2) == 0 && !isalnum((unsigned char)at[2])) at += 2;
    size_t marks = strspn(at, " .,:)]->");
    return marks ? (size_t)(at + marks - line) : 0;
}

/* "a)", "(b)", "iv.", and a task list's box. */
static size_t letter_label_at(const char *line) {
    if (strncmp(line, "[ ]", 3) == 0 || hm_ncasecmp(line, "[x]", 3) == 0) return 3;
    const char *at = line + (*line == '(');
    size_t letters = strspn(at, "ivxIVX");
    if (!letters) letters = isalpha((unsigned char)*at) != 0;
    size_t marks = letters ? strspn(at + letters, ".)") : 0;
    return marks ? (size_t)(at + letters + marks - line) : 0;
}

size_t hm_paste_label(const char *line) {
    size_t length = number_label_at(line);
    if (!length) length = letter_label_at(line);
    length += strspn(line + length, " ");
    return line[length] ? length : 0;
}

/* A dash before a number may be its sign, and a comma between digits may be part of one. */
static size_t separator_at(const char *line, const char *at) {
    if (at == line) return 0;
    if (strncmp(at, "->", 2) == 0) return 2;
    if (*at == ',') return !isdigit((unsigned char)at[1]);
    if (*at == ':' || *at == '>') return at[1] == ' ';
    return *at == '-' && at[-1] == ' ' && at[1] == ' ' && isalpha((unsigned char)at[2]);
}

void hm_paste_drop_separators(HmText *out, const char *line) {
    for (const char *at = line; *at;) {
        size_t length = separator_at(line, at);
        hm_text_append(out, length ? " " : at, 1);
        at += length ? length : 1;
    }
}
