/* Blocks are told apart by how their first line starts, and text within them is set a word at a time. */
#include "window/ui/markdown.h"

#include <ctype.h>
#include <string.h>

#include "draw/description.h"
#include "window/ui/widgets.h"

enum { BODY_SIZE = 15, BLOCK_GAP = 12, MOST_COLUMNS = 12, CELL_PADDING = 10 };

typedef struct {
    const char *at, *end;
} Span;

static Span trim(Span span) {
    while (span.at < span.end && isspace((unsigned char)*span.at)) span.at++;
    while (span.end > span.at && isspace((unsigned char)span.end[-1])) span.end--;
    return span;
}

static Span line_at(const char *text) { return trim((Span){text, text + strcspn(text, "\n")}); }

static const char *after_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

typedef struct {
    bool bold, italic, code;
} Emphasis;

/* Moves past one piece of inline markup, if that is what comes next. */
static bool read_markup(Span *span, Emphasis *emphasis) {
    const char *at = span->at;
    if (emphasis->code && *at != '`') return false;
    if (*at == '`') {
        emphasis->code = !emphasis->code;
    } else if (at[0] == '*' && at[1] == '*') {
        emphasis->bold = !emphasis->bold;
        at++;
    } else if (*at == '*' && (emphasis->italic || !isspace((unsigned char)at[1]))) {
        emphasis->italic = !emphasis->italic;
    } else if (at[0] == ']' && at[1] == '(' && memchr(at, ')', span->end - at)) {
        at = strchr(at, ')');
    } else if (*at != '[' || at[strcspn(at, "]")] != ']' || at[strcspn(at, "]") + 1] != '(') {
        return false;
    }
    span->at = at + 1;
    return true;
}

static Pen emphasised(Pen pen, Emphasis emphasis) {
    if (emphasis.code) return (Pen){FACE_MONO, pen.size - 1, THEME_ACCENT, ALIGN_LEFT};
    if (emphasis.bold || emphasis.italic) pen.face = emphasis.bold ? FACE_BOLD : FACE_ITALIC;
    return pen;
}

static void describe_inline(Canvas *canvas, Box box, Span span) {
    Node *node = describe(canvas, ROLE_TEXT, box, "");
    Emphasis emphasis = {0};
    for (span = trim(span); node && span.at < span.end;) {
        if (read_markup(&span, &emphasis)) continue;
        hm_text_append(&node->name, isspace((unsigned char)*span.at) ? " " : span.at, 1);
        span.at++;
    }
}

/* Returns the size that the text takes. */
static Vec set_inline(Canvas *canvas, Pen pen, Box box, Span span, bool draws) {
    double line = round(pen.size * 1.52), space = pen.size * 0.28, widest = 0;
    Vec at = {0, 0};
    Emphasis emphasis = {0};
    bool spaced = false;
    Span whole = span;
    while (span.at < span.end) {
        if (read_markup(&span, &emphasis)) continue;
        if (isspace((unsigned char)*span.at)) {
            spaced = at.x > 0;
            span.at++;
            continue;
        }
        size_t length = 1;
        while (span.at + length < span.end && !strchr(" \t\n*`[]", span.at[length])) length++;
        Pen word = emphasised(pen, emphasis);
        double width = text_span_width(canvas, word, span.at, length);
        if (spaced) at = at.x + space + width > box.w ? (Vec){0, at.y + line} : (Vec){at.x + space, at.y};
        if (draws) canvas->functions->text(canvas, word, (Vec){box.x + at.x, box.y + at.y + line / 2}, span.at, length);
        at.x += width;
        widest = fmax(widest, at.x);
        span.at += length;
        spaced = false;
    }
    if (draws) describe_inline(canvas, (Box){box.x, box.y, widest, at.y + line}, whole);
    return (Vec){widest, at.y + line};
}

static Pen body_pen(void) { return (Pen){FACE_REGULAR, BODY_SIZE, THEME_INK, ALIGN_LEFT}; }

/* The length of "- " or "12. ", or 0. */
static size_t bullet_length(const char *line) {
    size_t digits = strspn(line, "0123456789");
    if (digits > 0) return line[digits] == '.' && line[digits + 1] == ' ' ? digits + 2 : 0;
    return *line && strchr("-*+", *line) && line[1] == ' ' ? 2 : 0;
}

static bool is_fence(const char *line) { return strncmp(line, "```", 3) == 0; }

static const char *paragraph_end(const char *text) {
    for (;;) {
        text = after_line(text);
        Span line = line_at(text);
        if (line.at == line.end || strchr("#|", *line.at) || is_fence(line.at) || bullet_length(line.at)) return text;
    }
}

static const char *draw_heading(Canvas *canvas, Box *box, const char *text, bool is_first) {
    Span line = line_at(text);
    size_t level = strspn(line.at, "#");
    line.at += level;
    if (!is_first) cut_top(box, BLOCK_GAP);
    Pen pen = {FACE_BOLD, level == 1 ? 26 : level == 2 ? 19 : BODY_SIZE, THEME_INK, ALIGN_LEFT};
    cut_top(box, set_inline(canvas, pen, *box, line, true).y + 4);
    describe_role(canvas, ROLE_HEADING, 0);
    return after_line(text);
}

static const char *draw_item(Canvas *canvas, Box *box, const char *text) {
    const char *start = line_at(text).at, *end = paragraph_end(text);
    Box item = *box;
    cut_left(&item, start - text >= 2 ? 48 : 24);
    if (isdigit((unsigned char)*start))
        canvas->functions->text(canvas, (Pen){FACE_BOLD, BODY_SIZE, THEME_ACCENT, ALIGN_RIGHT},
                                (Vec){item.x - 8, item.y + 11.5}, start, bullet_length(start) - 1);
    else
        draw_disc(canvas, (Vec){item.x - 14, item.y + 12}, 2.5, THEME_ACCENT);
    double height = set_inline(canvas, body_pen(), item, (Span){start + bullet_length(start), end}, true).y;
    cut_top(box, height + (bullet_length(line_at(end).at) ? 4 : BLOCK_GAP));
    return end;
}

static const char *draw_code(Canvas *canvas, Box *box, const char *text) {
    Pen pen = {FACE_MONO, 13, THEME_INK, ALIGN_LEFT};
    for (text = after_line(text); *text && !is_fence(line_at(text).at); text = after_line(text)) {
        Box row = cut_top(box, 22);
        canvas_block(canvas, row, THEME_PAPER);
        draw_text_in(canvas, pen, box_inset(row, CELL_PADDING, 0), text);
    }
    cut_top(box, BLOCK_GAP);
    return after_line(text);
}

/* 0 for the rule under the heading. */
static int split_row(const char *text, Span cells[MOST_COLUMNS]) {
    Span line = line_at(text);
    if (line.at + strspn(line.at, "|-: ") >= line.end && memchr(line.at, '-', line.end - line.at)) return 0;
    int count = 0;
    for (const char *at = line.at + 1; at < line.end && count < MOST_COLUMNS;) {
        const char *bar = memchr(at, '|', line.end - at);
        cells[count++] = trim((Span){at, bar ? bar : line.end});
        at = bar ? bar + 1 : line.end;
    }
    return count;
}

static bool is_row(const char *text) { return *line_at(text).at == '|'; }

/* Narrow columns get all that they need, and the others share the rest. */
static void size_columns(Canvas *canvas, double room, const char *text, double widths[MOST_COLUMNS]) {
    Pen pen = {FACE_BOLD, BODY_SIZE - 1, THEME_INK, ALIGN_LEFT};
    int columns = 1;
    for (; is_row(text); text = after_line(text), pen.face = FACE_REGULAR) {
        Span cells[MOST_COLUMNS];
        int count = split_row(text, cells);
        if (count > columns) columns = count;
        for (int i = 0; i < count; i++)
            widths[i] =
                fmax(widths[i], set_inline(canvas, pen, (Box){.w = 1e9}, cells[i], false).x + 2 * CELL_PADDING + 1);
    }
    double fair = room / columns, wide = 0, left = room;
    for (int i = 0; i < columns; i++) {
        if (widths[i] > fair)
            wide += sqrt(widths[i]);
        else
            left -= widths[i];
    }
    for (int i = 0; i < columns; i++)
        if (widths[i] > fair) widths[i] = left * sqrt(widths[i]) / wide;
}

static const char *draw_table(Canvas *canvas, Box *box, const char *text) {
    double widths[MOST_COLUMNS] = {0};
    size_columns(canvas, box->w, text, widths);
    Pen pen = {FACE_BOLD, BODY_SIZE - 1, THEME_INK, ALIGN_LEFT};
    describe_open(canvas, ROLE_TABLE, "");
    for (; is_row(text); text = after_line(text), pen.face = FACE_REGULAR) {
        Span cells[MOST_COLUMNS];
        int count = split_row(text, cells);
        if (count == 0) continue;
        describe_open(canvas, ROLE_ROW, "");
        Box row = *box;
        double height = 0;
        for (int i = 0; i < count; i++) {
            Box cell = box_inset(cut_left(&row, widths[i]), CELL_PADDING, 5);
            describe_open(canvas, pen.face == FACE_BOLD ? ROLE_COLUMN_HEADER : ROLE_CELL, "");
            if (cells[i].at < cells[i].end) height = fmax(height, set_inline(canvas, pen, cell, cells[i], true).y + 10);
            describe_close(canvas);
        }
        describe_close(canvas);
        cut_top(box, height);
        if (height > 0) canvas_block(canvas, cut_top(box, 1), pen.face == FACE_BOLD ? THEME_INK_FAINT : THEME_WELL);
    }
    describe_close(canvas);
    cut_top(box, BLOCK_GAP);
    return text;
}

void markdown_draw(Canvas *canvas, Box *box, const char *text) {
    for (const char *first = text; *text;) {
        Span line = line_at(text);
        if (line.at == line.end || strncmp(line.at, "![", 2) == 0) {
            text = after_line(text);
        } else if (*line.at == '#') {
            text = draw_heading(canvas, box, text, text == first);
        } else if (*line.at == '|') {
            text = draw_table(canvas, box, text);
        } else if (is_fence(line.at)) {
            text = draw_code(canvas, box, text);
        } else if (bullet_length(line.at)) {
            text = draw_item(canvas, box, text);
        } else {
            const char *end = paragraph_end(text);
            cut_top(box, set_inline(canvas, body_pen(), *box, (Span){text, end}, true).y + BLOCK_GAP);
            text = end;
        }
    }
}

bool markdown_opening(const char *text, HmText *paragraph) {
    for (; *text; text = after_line(text)) {
        Span line = line_at(text);
        if (line.at == line.end || strncmp(line.at, "![", 2) == 0 || strncmp(line.at, "# ", 2) == 0) continue;
        if (strchr("#|", *line.at) || is_fence(line.at) || bullet_length(line.at)) break;
        hm_text_append(paragraph, text, (size_t)(paragraph_end(text) - text));
        return true;
    }
    return false;
}

void markdown_draw_paragraph(Canvas *canvas, Box *box, Pen pen, const char *text) {
    cut_top(box, set_inline(canvas, pen, *box, (Span){text, text + strlen(text)}, true).y);
}
