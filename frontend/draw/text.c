/* Measures, cuts and wraps text. */
#include "draw/text.h"

#include <stdio.h>
#include <string.h>

#include "draw/description.h"
#include "hexmoot/utf8.h"

enum { LONGEST_LINE = 400, SMALLEST_PIXELS = 7 };

double text_span_width(Canvas *canvas, Pen pen, const char *text, size_t length) {
    return fonts_measure(canvas->fonts, pen.face, (int)lround(pen.size * canvas->scale), text, length) / canvas->scale;
}

double text_width(Canvas *canvas, Pen pen, const char *text) {
    return text_span_width(canvas, pen, text, strlen(text));
}

void draw_text(Canvas *canvas, Pen pen, Vec at, const char *text) {
    if (text[0]) canvas->functions->text(canvas, pen, at, text, strlen(text));
}

static size_t character_start(const char *text, size_t at) {
    while (at > 0 && (text[at] & 0xC0) == 0x80) at--;
    return at;
}

/* How many of the first `length` bytes fit, in whole characters. */
static size_t fitting(Canvas *canvas, Pen pen, const char *text, size_t length, double width) {
    if (length > LONGEST_LINE) length = character_start(text, LONGEST_LINE);
    if (text_span_width(canvas, pen, text, length) <= width) return length;
    size_t fits = 0;
    while (fits + 1 < length) {
        size_t middle = (fits + length) / 2;
        if (text_span_width(canvas, pen, text, character_start(text, middle)) <= width)
            fits = middle;
        else
            length = middle;
    }
    return character_start(text, fits);
}

static double anchor(Pen pen, Box box) { return box.x + box.w * (int)pen.align / 2; }

double draw_text_in(Canvas *canvas, Pen pen, Box box, const char *text) {
    size_t length = strcspn(text, "\n");
    size_t full_length = length;
    bool whole = fitting(canvas, pen, text, length, box.w + 1) == length;
    if (!whole) length = fitting(canvas, pen, text, length, box.w - pen.size);
    char line[LONGEST_LINE + 4];
    snprintf(line, sizeof line, "%.*s%s", (int)length, text, whole ? "" : "…");
    draw_text(canvas, pen, (Vec){anchor(pen, box), box_centre(box).y}, line);
    double width = text_width(canvas, pen, line);
    describe_text(canvas, pen, pen.align == ALIGN_RIGHT ? cut_right(&box, width) : box, text, full_length);
    return width;
}

void draw_text_shrunk(Canvas *canvas, Pen pen, Vec at, double width, const char *text) {
    if (!text[0] || pen.size * canvas->scale < SMALLEST_PIXELS) return;
    double full = text_width(canvas, pen, text);
    if (full > width) pen.size *= width / full;
    if (pen.size * canvas->scale >= SMALLEST_PIXELS - 1) draw_text(canvas, pen, at, text);
}

/* The length of the next line: up to a space if there is one, and never nothing unless the line is empty. */
static size_t next_line(Canvas *canvas, Pen pen, const char *text, double width) {
    size_t length = strcspn(text, "\n");
    size_t fits = fitting(canvas, pen, text, length, width + 1);
    if (fits == length) return length;
    for (size_t at = fits; at > 0; at--)
        if (text[at] == ' ') return at;
    if (fits > 0) return fits;
    const char *second = text;
    hm_utf8_next(&second, text + length);
    return (size_t)(second - text);
}

static Vec set_paragraph(Canvas *canvas, Pen pen, Box box, const char *text, bool draws) {
    Vec size = {0, 0};
    while (*text) {
        size_t length = next_line(canvas, pen, text, box.w);
        Vec at = {anchor(pen, box), box.y + size.y + text_line_height(pen) / 2};
        if (draws && length > 0) canvas->functions->text(canvas, pen, at, text, length);
        size.x = fmax(size.x, text_span_width(canvas, pen, text, length));
        size.y += text_line_height(pen);
        text += length;
        if (*text == ' ' || *text == '\n') text++;
    }
    return size;
}

Vec draw_paragraph(Canvas *canvas, Pen pen, Box box, const char *text) {
    Vec size = set_paragraph(canvas, pen, box, text, true);
    describe_text(canvas, pen, (Box){box.x, box.y, box.w, size.y}, text, strlen(text));
    return size;
}

Vec paragraph_size(Canvas *canvas, Pen pen, double width, const char *text) {
    return set_paragraph(canvas, pen, (Box){.w = width}, text, false);
}
