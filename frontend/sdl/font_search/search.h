/* Where fonts are. The build chooses one of this folder's files. A path is the caller's to free, or NULL. */
#ifndef HEXMOOT_SDL_FONT_SEARCH_H
#define HEXMOOT_SDL_FONT_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/fonts.h"

typedef struct {
    char *path;
    int index;
    bool is_coloured; /* its glyphs are pictures */
} FontFile;

/* What to tell the user if not even the regular face opens. */
extern const char FONT_SEARCH_FAILURE[];

void font_search_faces(FontFile files[FACES]);

/* The best font for a character, which may still lack it. */
FontFile font_search_character(uint32_t code, bool is_emoji);

#endif
