/* The system's fonts, open at any size: one for each face, and stand-ins for the characters that those lack. */
#ifndef HEXMOOT_FONT_FILES_H
#define HEXMOOT_FONT_FILES_H

#include <SDL_ttf.h>

#include "hexmoot/buffer.h"
#include "sdl/font_search/search.h"
#include "sdl/fonts.h"

enum { OPEN_FONTS = 48, STAND_INS = 40, MISSING_KEPT = 256 };

/* A zeroed one is ready for font_files_find. A file is known by its place, and the first are the faces'. */
typedef struct {
    FontFile files[FACES + STAND_INS];
    int count;
    uint32_t missing[MISSING_KEPT]; /* a ring of characters for which the system has no more to offer */
    int missing_count;
    struct {
        TTF_Font *font;
        int file, pixels;
    } open[OPEN_FONTS];
    int next_to_close;
} FontFiles;

void font_files_find(FontFiles *files);
void font_files_free(FontFiles *files);

/* NULL if it cannot be opened. It lasts until the next call of any of these. */
TTF_Font *font_files_open(FontFiles *files, int file, int pixels);
bool font_files_has(FontFiles *files, int file, uint32_t code);

/* The face's own file if that has the character, or if none has. */
int font_files_choose(FontFiles *files, Face face, uint32_t code);

#endif
