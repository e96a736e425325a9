/* Takes BBCode, HTML and Markdown out of a line, leaving what a reader of the message would see. Marks that it does not
 * know stay, to be refused with the order. */
#include <ctype.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/text.h"
#include "private/strings.h"
#include "text/pasted_text.h"

typedef enum { NO_TAG, STYLE, GAP, BREAK, STRIKE } TagKind;

static const struct {
    TagKind kind;
    const char *names;
} TAGS[] = {
    {STYLE, "b i u em strong ins mark span font color colour bgcolor size big small highlight glow shadow sub sup"},
    {STYLE, "tt kbd mono c icode noparse plain spoiler spoil ispoiler hide hidden url"},
    {GAP, "td th quote blockquote code pre"},
    {BREAK, "* li br hr p div list ul ol table tbody tr center centre left right justify align indent h1 h2 h3 h4"},
    {STRIKE, "s strike del"},
};

typedef struct {
    TagKind kind;
    bool closes;
    size_t length;
} Tag;

static TagKind kind_named(const char *name, size_t length) {
    for (int i = 0; i < HM_COUNT(TAGS); i++) {
        for (const char *known = TAGS[i].names; *known; known += *known == ' ') {
            size_t size = strcspn(known, " ");
            if (size == length && hm_ncasecmp(name, known, length) == 0) return TAGS[i].kind;
            known += size;
        }
    }
    return NO_TAG;
}

/* "[color=red]", "[/b:1x2y3z]" or "<br/>". One whose style strikes text out is left to be refused. */
static Tag tag_at(const char *at) {
    enum { LONGEST_TAG = 200 };
    if (*at != '[' && *at != '<') return (Tag){0};
    const char *name = at + 1 + (at[1] == '/');
    size_t length = *name == '*';
    while (isalnum((unsigned char)name[length])) length++;
    if (!length || !strchr(" =:/]>", name[length])) return (Tag){0};
    const char *end = memchr(at, *at == '[' ? ']' : '>', strnlen(at, LONGEST_TAG));
    size_t size = end ? (size_t)(end + 1 - at) : 0;
    if (!end || memchr(at, '\n', size) || hm_find_bytes(at, size, "line-through", strlen("line-through")))
        return (Tag){0};
    return (Tag){kind_named(name, length), at[1] == '/', size};
}

/* The end of the struck-out text that starts here, or NULL. */
static const char *find_strike_end(HmPasteReader *reader, Tag tag) {
    const char *at = reader->at;
    if (strncmp(at, "~~", 2) == 0 && at[2] != '~') {
        const char *end = strstr(at + 2, "~~");
        return end ? end + 2 : NULL;
    }
    if (tag.kind != STRIKE || tag.closes || reader->has_unclosed_tag) return NULL;
    while ((at = strpbrk(at + 1, "[<"))) {
        tag = tag_at(at);
        if (tag.kind == STRIKE && tag.closes) return at + tag.length;
    }
    reader->has_unclosed_tag = true;
    return NULL;
}

static bool is_letter(char c) { return isalnum((unsigned char)c) || (unsigned char)c >= 0x80; }
static bool is_gap(char c) { return !c || c == ' ' || c == '\n'; }

static char last_of(const HmText *plain) {
    if (!plain->length) return '\n';
    return plain->chars[plain->length - 1];
}

/* A language's name follows a fence without a space, and ends the line. */
static size_t fence_at(const char *at) {
    if (strncmp(at, "```", 3) != 0 && strncmp(at, "~~~", 3) != 0) return 0;
    const char *end = at + strspn(at, *at == '`' ? "`" : "~");
    const char *after = end;
    while (isalpha((unsigned char)*after) || (after > end && *after && strchr("+-", *after))) after++;
    after += strspn(after, " ");
    if (!*after || *after == '\n') return (size_t)(after - at);
    return *at == '`' ? (size_t)(end - at) : 0;
}

/* Underscores are in names too, so they are emphasis only in pairs, or at the start of a line. */
static bool is_emphasis_by_underscores(HmPasteReader *reader, char before, const char *after) {
    enum { FURTHEST = 400 };
    if (reader->underscored) {
        reader->underscored = is_letter(*after);
        return !reader->underscored;
    }
    if (is_letter(before)) return false;
    reader->underscored = before == '\n';
    for (const char *at = after; *at && *at != '\n' && at < after + FURTHEST; at++)
        reader->underscored |= *at == '_' && !is_letter(at[1]);
    return reader->underscored;
}

/* Copies a run of one mark, unless it is emphasis or quotation: that is at one edge of a word. */
static void read_marks(HmPasteReader *reader, HmText *plain) {
    const char *start = reader->at;
    while (*reader->at == *start) reader->at++;
    char before = last_of(plain), after = *reader->at;
    size_t length = (size_t)(reader->at - start);
    bool is_inside = is_letter(before) && is_letter(after);
    bool stands_alone = before == ' ' && after == ' ' && length == 1 && (*start == '*' || *start == '|');
    bool drops = !is_inside && !stands_alone;
    if (drops && *start == '_') drops = is_emphasis_by_underscores(reader, before, reader->at);
    if (!drops) hm_text_append(plain, start, length);
}

static bool has_word(const HmText *plain) {
    for (size_t i = plain->length; i > 0 && plain->chars[i - 1] != '\n'; i--)
        if (isalnum((unsigned char)plain->chars[i - 1])) return true;
    return false;
}

/* A '#' within a word is part of it, unless a space follows. One before a line's first number may be numbering. */
static bool starts_comment(const char *at, const HmText *plain) {
    return *at == '#' &&
           (is_gap(at[1]) || (is_gap(last_of(plain)) && (!isdigit((unsigned char)at[1]) || has_word(plain))));
}

/* Copies a character, unless a combining stroke goes through it. */
static void read_character(HmPasteReader *reader, HmText *plain) {
    const char *start = reader->at;
    hm_utf8_next(&reader->at, start + strnlen(start, 4));
    if (strncmp(reader->at, "\u0336", 2) == 0 || strncmp(reader->at, "\u0335", 2) == 0) {
        reader->at += 2;
        reader->struck = true;
    } else if (*start != ' ' || !is_gap(last_of(plain))) {
        hm_text_append(plain, start, (size_t)(reader->at - start));
    }
}

static void read_piece(HmPasteReader *reader, HmText *plain) {
    const char *at = reader->at;
    Tag tag = tag_at(at);
    size_t fence = is_gap(last_of(plain)) ? fence_at(at) : 0;
    if (!fence) reader->strike_end = find_strike_end(reader, tag);
    if (reader->strike_end) return;
    if (fence) {
        reader->at += fence;
    } else if (tag.kind != NO_TAG && tag.kind != STRIKE) {
        reader->at += tag.length;
        if (tag.kind == BREAK && strspn(hm_text_string(plain), "> ") == plain->length)
            hm_text_clear(plain);
        else if (tag.kind != STYLE && last_of(plain) != '\n')
            hm_text_add(plain, tag.kind == GAP ? " " : "\n");
    } else if (strncmp(at, ">!", 2) == 0 || strncmp(at, "!<", 2) == 0) {
        reader->at += 2;
    } else if (strncmp(at, "-->", 3) == 0 || strncmp(at, "==>", 3) == 0 || strncmp(at, "=>", 2) == 0) {
        reader->at = strchr(at, '>') + 1;
        hm_text_add(plain, "->");
    } else if (strchr("*_`|\"'", *at)) {
        read_marks(reader, plain);
    } else if (starts_comment(at, plain)) {
        reader->at += strcspn(at, "\n");
    } else {
        read_character(reader, plain);
    }
}

/* Struck-out text parts words, so that "1~~2~~3" is not 13. */
static void skip_struck(HmPasteReader *reader, HmText *plain) {
    reader->struck = true;
    if (++reader->at < reader->strike_end) return;
    reader->strike_end = NULL;
    if (!is_gap(last_of(plain))) hm_text_add(plain, " ");
}

void hm_paste_next_line(HmPasteReader *reader, HmText *plain) {
    hm_text_clear(plain);
    hm_text_add(plain, "");
    reader->struck = false;
    while (*reader->at && *reader->at != '\n') (reader->strike_end ? skip_struck : read_piece)(reader, plain);
    reader->at = *reader->at ? reader->at + 1 : NULL;
    while (plain->length && strchr(" \n!\\", last_of(plain))) plain->chars[--plain->length] = '\0';
}
