/* Reads lines from standard input, one read at a time, so that a caller can poll in between. A line that is too long is
 * reported and let go as it arrives. */
#ifndef HEXMOOT_LINES_H
#define HEXMOOT_LINES_H

#include "hexmoot/buffer.h"

/* Set `limit`, and zero the rest. */
typedef struct {
    size_t limit; /* bytes in a line, less its end */
    HmText line;  /* without its end, or a BOM; it may hold NULs */

    char chunk[65536];
    size_t next, end;
    bool handed_over, too_long, closed;
} HmLines;

typedef enum {
    HM_LINE_READY, /* in `line`, until the next call */
    HM_LINE_TOO_LONG,
    HM_LINE_UNFINISHED, /* call hm_lines_fill */
    HM_LINE_NO_MORE,
} HmLineStatus;

/* Never waits. */
HmLineStatus hm_lines_next(HmLines *lines);

/* Waits for more bytes, or for the end of the input. */
void hm_lines_fill(HmLines *lines);

/* For a caller that has put `size` bytes into `chunk` from some other source. */
void hm_lines_note_fill(HmLines *lines, size_t size, bool is_closed);
void hm_lines_free(HmLines *lines);

#endif
