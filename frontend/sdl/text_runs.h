/* Splits a line into runs that can each be shaped alone: one font, one script and one direction. */
#ifndef HEXMOOT_TEXT_RUNS_H
#define HEXMOOT_TEXT_RUNS_H

#include "sdl/font_files.h"

typedef struct {
    int start, length; /* in bytes */
    int file;
    char script[5]; /* its ISO 15924 code */
    int level;      /* of embedding: an odd one reads from right to left */
} TextRun;

typedef struct {
    TextRun *items;
    int count, capacity;
} TextRuns;

/* Replaces `runs` with the line's, from left to right. A line with any letter that reads from left to right reads that
 * way as a whole, since the sentences that names stand in do. */
void text_runs_find(TextRuns *runs, FontFiles *files, Face face, const char *text);

#endif
