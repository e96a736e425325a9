/* What drawing needs of a back end's fonts: how wide a text is. The back end's own type begins with this one. */
#ifndef HEXMOOT_DRAW_FONTS_H
#define HEXMOOT_DRAW_FONTS_H

#include <stddef.h>

typedef enum { FACE_REGULAR, FACE_MEDIUM, FACE_BOLD, FACE_ITALIC, FACE_MONO, FACES } Face;

typedef struct Fonts Fonts;

struct Fonts {
    /* The width of one line of UTF-8, in pixels, at a size of that many. A frame asks often, so keep the answers. */
    int (*measure)(Fonts *fonts, Face face, int pixels, const char *text, size_t length);
};

static inline int fonts_measure(Fonts *fonts, Face face, int pixels, const char *text, size_t length) {
    return fonts->measure(fonts, face, pixels, text, length);
}

#endif
