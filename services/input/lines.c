/* Splits what is read into lines. */
#include "input/lines.h"

#include "platform/terminal.h"
#include <string.h>

enum { KEPT_CAPACITY = 1 << 20 };

static void begin_line(HmLines *lines) {
    if (lines->line.capacity > KEPT_CAPACITY || lines->line.failed) hm_text_free(&lines->line);
    hm_text_clear(&lines->line);
    lines->handed_over = false;
    lines->too_long = false;
}

/* One byte more than the limit is held, since it may be a '\r'. */
static void extend_line(HmLines *lines, const char *bytes, size_t length) {
    if (lines->too_long) return;
    lines->too_long = lines->line.length + length > lines->limit + 1;
    if (!lines->too_long) hm_text_append(&lines->line, bytes, length);
    lines->too_long = lines->too_long || lines->line.failed;
    if (lines->too_long) hm_text_free(&lines->line);
}

static HmLineStatus finish_line(HmLines *lines) {
    static const char bom[] = "\xEF\xBB\xBF";
    HmText *line = &lines->line;
    lines->handed_over = true;
    if (line->length > 0 && line->chars[line->length - 1] == '\r') line->chars[--line->length] = '\0';
    if (strncmp(hm_text_string(line), bom, strlen(bom)) == 0) {
        line->length -= strlen(bom);
        memmove(line->chars, line->chars + strlen(bom), line->length + 1);
    }
    return lines->too_long || line->length > lines->limit ? HM_LINE_TOO_LONG : HM_LINE_READY;
}

HmLineStatus hm_lines_next(HmLines *lines) {
    if (lines->handed_over) begin_line(lines);
    const char *start = lines->chunk + lines->next;
    const char *feed = memchr(start, '\n', lines->end - lines->next);
    size_t length = feed ? (size_t)(feed - start) : lines->end - lines->next;
    extend_line(lines, start, length);
    lines->next += length + (feed != NULL);
    if (feed) return finish_line(lines);
    if (!lines->closed) return HM_LINE_UNFINISHED;
    return lines->line.length > 0 || lines->too_long ? finish_line(lines) : HM_LINE_NO_MORE;
}

void hm_lines_note_fill(HmLines *lines, size_t size, bool is_closed) {
    lines->next = 0;
    lines->end = size;
    lines->closed = is_closed;
}

void hm_lines_fill(HmLines *lines) {
    size_t size = hm_input_read(lines->chunk, sizeof lines->chunk);
    hm_lines_note_fill(lines, size, size == 0);
}

void hm_lines_free(HmLines *lines) { hm_text_free(&lines->line); }
