/* Each format is a table of marks and a way of escaping. */
#include "referee/markup.h"

#include <ctype.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "text/width.h"

typedef struct {
    const char *open, *close;
} Marks;

typedef struct {
    const char *name, *extension;
    Marks bold, italic, title, heading, list, entry, row, cell;
    Marks code; /* for lining a table up, where there are no tables */
} Style;

static const Style STYLES[HM_FORMATS] = {
    {"text", "txt", .bold = {"*", "*"}, .italic = {"_", "_"}, .entry = {"  ", "\n"}, .row = {"  ", "\n"}},
    {"markdown", "md", .bold = {"**", "**"}, .italic = {"*", "*"}, .title = {"# ", ""}, .heading = {"## ", ""},
     .entry = {"- ", "\n"}, .row = {"|", "\n"}, .cell = {" ", " |"}},
    {"bbcode", "bbcode.txt", .bold = {"[b]", "[/b]"}, .italic = {"[i]", "[/i]"}, .title = {"[b][u]", "[/u][/b]"},
     .heading = {"[b]", "[/b]"}, .list = {"[list]\n", "[/list]\n"}, .entry = {"[*]", "\n"}, .row = {"", "\n"},
     .code = {"[code]\n", "[/code]\n"}},
    {"discord", "discord.md", .bold = {"**", "**"}, .italic = {"*", "*"}, .title = {"# ", ""}, .heading = {"## ", ""},
     .entry = {"- ", "\n"}, .row = {"", "\n"}, .code = {"```\n", "```\n"}},
};

bool hm_format_parse(const char *name, HmFormat *format, HmError *error) {
    for (*format = 0; *format < HM_FORMATS; ++*format)
        if (hm_casecmp(name, STYLES[*format].name) == 0) return true;
    return hm_refuse(error, "there is no format '%.40s' (try text, markdown, bbcode, discord)", name);
}

const char *hm_format_extension(HmFormat format) { return STYLES[format].extension; }

HmItem hm_item_of(const char *text) {
    HmItem item = hm_item_blank();
    item.text = text;
    return item;
}

static void add_mark(HmMarkup *markup, const char *mark) { hm_text_add(&markup->text, mark ? mark : ""); }

/* Whether the character would start a list, a link or a mention where it stands. */
static bool is_marked_by_place(const char *text, const char *at) {
    if (at == text) return strchr("-+=", *at);
    if (*at == ':') return at[1] == '/' || isalpha((unsigned char)at[1]);
    if (*at != '.' && *at != ')') return false;
    return text + strspn(text, "0123456789") == at || (at - text >= 3 && hm_ncasecmp(at - 3, "www", 3) == 0);
}

static void add_markdown(HmText *out, const char *text, const char *at) {
    if (strchr("<>&@", *at))
        hm_text_format(out, "&#%d;", *at);
    else
        hm_text_format(out, "%s%c", strchr("\\`*_[]|~#$^", *at) || is_marked_by_place(text, at) ? "\\" : "", *at);
}

/* Discord knows no entities, and links a bare "discord.gg/x". */
static void add_discord(HmText *out, const char *text, const char *at) {
    bool escapes =
        strchr("\\`*_[]|~#<>", *at) || is_marked_by_place(text, at) || (*at == '.' && isalpha((unsigned char)at[1]));
    hm_text_format(out, "%s%c", escapes ? "\\" : "", *at);
}

/* Where there is no escape, an invisible word joiner after the character breaks a tag, a mention, a code fence, a link
 * or a smiley. */
static bool needs_joiner(const HmMarkup *markup, const char *text, const char *at) {
    if (markup->format == HM_FORMAT_DISCORD) return *at == '@' || (markup->in_code && *at == '`');
    if (markup->format != HM_FORMAT_BBCODE) return false;
    if (*at == '[') return true;
    if (markup->in_code || !at[1] || at[1] == ' ') return false;
    if (*at == ':') return !isdigit((unsigned char)at[1]);
    if (*at == '.') return at - text >= 3 && hm_ncasecmp(at - 3, "www", 3) == 0;
    return *at == '@' || *at == ';' || (*at == '-' && at[1] == ')');
}

static void add_escaped(HmMarkup *markup, const char *text) {
    enum { WORD_JOINER = 0x2060 };
    text += strspn(text, " ");
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        const char *here = at;
        uint32_t code = hm_utf8_next(&at, end);
        if (code == '\n' || code == '\t')
            hm_text_add(&markup->text, code == '\n' && at < end ? ": " : " ");
        else if (hm_code_is_harmful(code))
            hm_text_add(&markup->text, "?");
        else if (markup->format == HM_FORMAT_MARKDOWN && code < 0x80)
            add_markdown(&markup->text, text, here);
        else if (markup->format == HM_FORMAT_DISCORD && code < 0x80 && !markup->in_code)
            add_discord(&markup->text, text, here);
        else
            hm_utf8_add(&markup->text, code);
        if (needs_joiner(markup, text, here)) hm_utf8_add(&markup->text, WORD_JOINER);
    }
}

static void add_item(HmMarkup *markup, const HmItem *item) {
    const Style *style = &STYLES[markup->format];
    bool bold = *item->text && item->bold && !markup->in_code;
    bool italic = *item->text && item->italic && !markup->in_code;
    if (bold) add_mark(markup, style->bold.open);
    if (italic) add_mark(markup, style->italic.open);
    add_escaped(markup, item->text);
    if (italic) add_mark(markup, style->italic.close);
    if (bold) add_mark(markup, style->bold.close);
    if (*item->text && *item->value) add_mark(markup, ": ");
    add_escaped(markup, item->value);
}

static void close_list(HmMarkup *markup) {
    if (markup->in_list) add_mark(markup, STYLES[markup->format].list.close);
    markup->in_list = false;
}

/* Only Markdown needs a blank line before a list or table. */
static void start_block(HmMarkup *markup, bool apart) {
    close_list(markup);
    if (markup->text.length && (apart || markup->format == HM_FORMAT_MARKDOWN)) add_mark(markup, "\n");
}

static int width_from(const HmMarkup *markup, size_t start) {
    return hm_string_width(hm_text_string(&markup->text) + start, markup->text.length - start);
}

void hm_markup_heading(HmMarkup *markup, int level, const char *text) {
    Marks marks = level == 1 ? STYLES[markup->format].title : STYLES[markup->format].heading;
    start_block(markup, true);
    size_t start = markup->text.length;
    add_mark(markup, marks.open);
    add_escaped(markup, text);
    add_mark(markup, marks.close);
    int underline = markup->format == HM_FORMAT_TEXT && level == 1 ? width_from(markup, start) : 0;
    for (int i = 0; i < underline; i++) add_mark(markup, i ? "=" : "\n=");
    add_mark(markup, "\n");
}

void hm_markup_paragraph(HmMarkup *markup, const char *text) {
    start_block(markup, true);
    add_escaped(markup, text);
    add_mark(markup, "\n");
}

void hm_markup_entry(HmMarkup *markup, const HmItem *item) {
    const Style *style = &STYLES[markup->format];
    if (!markup->in_list) {
        start_block(markup, false);
        add_mark(markup, style->list.open);
    }
    markup->in_list = true;
    add_mark(markup, style->entry.open);
    add_item(markup, item);
    add_mark(markup, style->entry.close);
}

static int column_width(const HmMarkup *markup, const HmItem *cells, int count, int columns, int column) {
    HmMarkup trial = {.format = markup->format, .in_code = markup->in_code};
    int widest = 0;
    for (int i = column; i < count; i += columns) {
        hm_text_clear(&trial.text);
        add_item(&trial, &cells[i]);
        int width = width_from(&trial, 0);
        if (width > widest) widest = width;
    }
    hm_text_free(&trial.text);
    return widest;
}

/* `widths` is NULL unless the columns have to be lined up. */
static void add_row(HmMarkup *markup, const HmItem *cells, int columns, const int32_t *widths, bool is_heading) {
    const Style *style = &STYLES[markup->format];
    add_mark(markup, style->row.open);
    for (int column = 0; column < columns; column++) {
        size_t start = markup->text.length;
        add_mark(markup, style->cell.open);
        add_item(markup, &cells[column]);
        add_mark(markup, style->cell.close);
        if (widths && column + 1 < columns)
            hm_text_format(&markup->text, "%*s", widths[column] + 2 - width_from(markup, start), "");
    }
    add_mark(markup, style->row.close);
    if (!is_heading || markup->format != HM_FORMAT_MARKDOWN) return;
    for (int column = 0; column < columns; column++) add_mark(markup, "|---");
    add_mark(markup, "|\n");
}

void hm_markup_table(HmMarkup *markup, const HmItem *cells, int count, int columns) {
    Marks code = STYLES[markup->format].code;
    HmInts widths = {0};
    markup->in_code = code.open != NULL;
    for (int column = 0; markup->format != HM_FORMAT_MARKDOWN && column < columns; column++)
        hm_ints_push(&widths, column_width(markup, cells, count, columns, column));
    start_block(markup, false);
    add_mark(markup, code.open);
    for (int first = 0; columns > 0 && first + columns <= count && !widths.failed; first += columns)
        add_row(markup, cells + first, columns, widths.items, first == 0);
    add_mark(markup, code.close);
    markup->in_code = false;
    markup->text.failed |= widths.failed;
    hm_ints_free(&widths);
}

/* Bars, dice, tracks and trees, as their plain lines. */
static void add_drawing(HmMarkup *markup, const HmPanelRow *row) {
    HmText lines = {0};
    hm_panel_row_text(row, &lines);
    for (char *rest = lines.chars; rest;) {
        HmItem item = hm_item_of(hm_split(&rest, "\n"));
        hm_markup_entry(markup, &item);
    }
    markup->text.failed |= lines.failed;
    hm_text_free(&lines);
}

void hm_markup_panels(HmMarkup *markup, const HmPanels *panels) {
    for (const HmPanelRow *row = panels->rows; row && row < panels->rows + panels->count; row++) {
        bool has_text = *row->item.text || *row->item.value;
        if (row->style == HM_ROW_TITLE)
            hm_markup_heading(markup, 2, row->item.text);
        else if (row->style != HM_ROW_TEXT && row->style != HM_ROW_TABLE)
            add_drawing(markup, row);
        else if (has_text)
            hm_markup_entry(markup, &row->item);
        if (row->style == HM_ROW_TABLE) hm_markup_table(markup, row->parts, row->part_count, row->columns);
    }
}

bool hm_markup_finish(HmMarkup *markup, HmError *error) {
    close_list(markup);
    return !markup->text.failed || hm_out_of_memory(error);
}
