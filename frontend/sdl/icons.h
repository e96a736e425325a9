/* Packages' SVG and PNG icons as pixels, made afresh for each size and cached by their contents. */
#ifndef HEXMOOT_ICONS_H
#define HEXMOOT_ICONS_H

#include <SDL_surface.h>

#include "draw/stamp.h"

enum { CACHED_ICONS = 256 };

/* A zeroed one is ready. */
typedef struct {
    struct {
        uint64_t key;
        SDL_Surface *surface;
    } entries[CACHED_ICONS];
    int next;
} Icons;

/* ARGB8888, fitting a square of that many pixels; NULL if the file is no picture. Lasts until the next call. */
SDL_Surface *icons_get(Icons *icons, Stamp stamp, int pixels);
void icons_free(Icons *icons);

#endif
