/* The cascade: presentation attributes, style sheets and style attributes. Sheets are cut up where they lie. */
#include <ctype.h>

#include "image/svg.h"
#include "private/strings.h"

enum { LONGEST_VALUE = 1024, LONGEST_SELECTOR = 256 };
enum { BY_TYPE = 1, BY_CLASS = 1 << 8, BY_ID = 1 << 16, INLINE = 1 << 24, IMPORTANT = 1 << 25 };

/* Names and initial values, in the order of CssProperty. */
static const char *const PROPERTIES[CSS_PROPERTIES][2] = {
    {"fill", "black"},
    {"fill-opacity", "1"},
    {"fill-rule", "nonzero"},
    {"stroke", "none"},
    {"stroke-opacity", "1"},
    {"stroke-width", "1"},
    {"stroke-linecap", "butt"},
    {"stroke-linejoin", "miter"},
    {"stroke-miterlimit", "4"},
    {"stroke-dasharray", "none"},
    {"stroke-dashoffset", "0"},
    {"paint-order", "normal"},
    {"clip-rule", "nonzero"},
    {"visibility", "visible"},
    {"shape-rendering", "auto"},
    {"image-rendering", "auto"},
    {"display", "inline"},
    {"opacity", "1"},
    {"transform", "none"},
    {"clip-path", "none"},
    {"mask", "none"},
    {"mask-type", "luminance"},
    {"mix-blend-mode", "normal"},
    {"isolation", "auto"},
    {"overflow", "hidden"},
    {"stop-color", "black"},
    {"stop-opacity", "1"},
};

/* Properties that change a picture and are not drawn, unless their value is one that does nothing. */
static const char UNDRAWN[] = "filter marker marker-start marker-mid marker-end vector-effect transform-origin "
                              "transform-box";
static const char UNDRAWN_IN_STYLES[] = "animation animation-name background background-color backdrop-filter "
                                        "border-radius mask-image rotate scale translate d x y cx cy r rx ry";
static const char IDLE_VALUES[] = "none 0 transparent view-box initial inherit unset";

typedef struct {
    const char *name, *value;
    bool is_important;
} Declaration;

typedef struct {
    Declaration *items;
    int count;
} Declarations;

static char *trim(char *text) {
    text += strspn(text, SVG_SPACES);
    for (size_t length = strlen(text); length && strchr(SVG_SPACES, text[length - 1]);) text[--length] = '\0';
    return text;
}

/* Ends `*text` at the first `separator` outside brackets, and moves it past that; to NULL if there is none. */
static char *cut(char **text, char separator) {
    char *start = *text, *at = start;
    for (int depth = 0; *at && (*at != separator || depth > 0); at++)
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
    *text = *at ? at + 1 : NULL;
    *at = '\0';
    return trim(start);
}

static void blank_comments(char *text) {
    while ((text = strchr(text, '/'))) {
        if (*++text != '*') continue;
        const char *end = strstr(text + 1, "*/");
        memset(text - 1, ' ', end ? (size_t)(end + 3 - text) : strlen(text - 1));
    }
}

static void declare(SvgReader *reader, SvgNode *node, const char *name, const char *value, int priority) {
    if (!*value) return;
    for (int i = 0; i < CSS_PROPERTIES; i++) {
        if (priority < node->priorities[i] || hm_casecmp(name, PROPERTIES[i][0]) != 0) continue;
        if (strnlen(value, LONGEST_VALUE) == LONGEST_VALUE) return svg_unreadable(reader, name, value);
        node->declared.values[i] = value;
        node->priorities[i] = priority;
        return;
    }
    reader->sets_font_size |= svg_word_place(name, "font font-size") >= 0;
    bool is_size = node->parent && svg_word_place(name, "width height") >= 0;
    bool is_undrawn =
        svg_word_place(name, UNDRAWN) >= 0 || (priority && (is_size || svg_word_place(name, UNDRAWN_IN_STYLES) >= 0));
    if (is_undrawn && svg_word_place(value, IDLE_VALUES) < 0) node->undrawn = name;
}

static Declarations read_declarations(SvgReader *reader, char *text) {
    size_t most = 1;
    for (const char *at = text; *at; at++) most += *at == ';';
    Declarations list = {svg_take(reader, most, sizeof(Declaration)), 0};
    if (strchr(text, '{')) drawing_fault(reader->drawing, "nested style rules are not read");
    while (text && list.items) {
        char *rest = cut(&text, ';');
        const char *name = cut(&rest, ':'), *value = rest ? cut(&rest, '!') : NULL;
        if (value) list.items[list.count++] = (Declaration){name, value, rest != NULL};
    }
    return list;
}

static void declare_all(SvgReader *reader, SvgNode *node, Declarations list, int priority) {
    for (const Declaration *item = list.items; item < list.items + list.count && svg_spend(reader, 16); item++)
        declare(reader, node, item->name, item->value, priority + (item->is_important ? IMPORTANT : 0));
}

static bool is_name_char(char c) { return isalnum((unsigned char)c) || c == '-' || c == '_' || c & 0x80; }

static bool has_word(const char *words, const char *word, size_t length) {
    while (words && *(words += strspn(words, SVG_SPACES))) {
        size_t found = strcspn(words, SVG_SPACES);
        if (found == length && memcmp(words, word, length) == 0) return true;
        words += found;
    }
    return false;
}

/* Whether the selector from `start` to `end` picks the node. It is read from the right. */
static bool matches(SvgReader *reader, const SvgNode *node, const char *start, const char *end) {
    while (end > start && *(end - 1) != '>' && !strchr(SVG_SPACES, *(end - 1))) {
        const char *name = end;
        while (name > start && is_name_char(*(name - 1))) name--;
        int mark = name > start && strchr(".#*", *(name - 1)) ? *(name - 1) : 0;
        const char *words = mark == '.' ? svg_attribute(node, "class") : mark == '#' ? node->id : node->name;
        if (!svg_spend(reader, 1 + (double)node->size / 64)) return false;
        if (mark != '*' && !has_word(words, name, (size_t)(end - name))) return false;
        end = name - (mark != 0);
    }
    if (end == start) return true;
    bool is_child = false;
    for (; end > start && strchr(SVG_SPACES ">", *(end - 1)); end--) is_child |= *(end - 1) == '>';
    for (node = node->parent; node && svg_spend(reader, 1); node = is_child ? NULL : node->parent)
        if (matches(reader, node, start, end)) return true;
    return false;
}

/* Above an attribute's, which is 0; or 0 if the selector is of a kind that is not read. */
static int specificity(const char *selector) {
    int total = 1;
    for (const char *at = selector; *at; at++) {
        if (at - selector == LONGEST_SELECTOR || !(is_name_char(*at) || strchr(SVG_SPACES ".#*>", *at))) return 0;
        bool starts_type = is_name_char(*at) && (at == selector || strchr(SVG_SPACES ">", *(at - 1)));
        total += *at == '#' ? BY_ID : *at == '.' ? BY_CLASS : starts_type * BY_TYPE;
    }
    return *selector ? total : 0;
}

static void apply_rule(SvgReader *reader, char *selectors, Declarations list) {
    while (selectors && !reader->stopped) {
        const char *selector = cut(&selectors, ','), *end = selector + strlen(selector);
        int priority = specificity(selector);
        if (strcmp(selector, ":root") == 0)
            declare_all(reader, reader->root, list, 1 + BY_CLASS);
        else if (!priority && !strstr(selector, ":hover"))
            svg_unreadable(reader, "the selector", selector);
        for (SvgNode *node = reader->root; priority && node; node = node->next_in_file)
            if (matches(reader, node, selector, end)) declare_all(reader, node, list, priority);
    }
}

static void apply_sheet(SvgReader *reader, char *sheet) {
    blank_comments(sheet);
    while (sheet && !reader->stopped) {
        sheet += strspn(sheet, SVG_SPACES);
        bool is_statement = *sheet == '@' && sheet[strcspn(sheet, ";{")] == ';';
        char *head = cut(&sheet, is_statement ? ';' : '{'), *body = sheet && !is_statement ? cut(&sheet, '}') : NULL;
        if (*head != '@' && body)
            apply_rule(reader, head, read_declarations(reader, body));
        else if (*head && strncmp(head, "@font-face", 10) != 0 && strncmp(head, "@charset", 8) != 0)
            svg_unreadable(reader, "the style rule", head);
    }
}

void svg_cascade(SvgReader *reader) {
    for (SvgNode *node = reader->root; node && !reader->stopped; node = node->next_in_file)
        for (const char **pair = node->attributes; *pair; pair += 2) {
            char *value = (char *)pair[1]; /* the reader's own copy */
            if (strcmp(pair[0], "style") == 0) {
                blank_comments(value);
                declare_all(reader, node, read_declarations(reader, value), INLINE);
            } else {
                declare(reader, node, pair[0], trim(value), 0);
            }
        }
    for (SvgNode *node = reader->root; node; node = node->next_in_file)
        if (node->text) apply_sheet(reader, node->text);
}

SvgStyle svg_style(const SvgNode *node, const SvgStyle *parent) {
    SvgStyle above = {0}, style;
    if (parent || node->parent) above = parent ? *parent : svg_style(node->parent, NULL);
    for (int i = 0; i < CSS_PROPERTIES; i++) {
        const char *value = node->declared.values[i];
        int word = value ? svg_word_place(value, "unset inherit initial") : 0;
        if (word >= 0) value = word == 1 || (word == 0 && i < CSS_DISPLAY) ? above.values[i] : NULL;
        style.values[i] = value ? value : PROPERTIES[i][1];
    }
    return style;
}
