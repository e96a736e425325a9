/* Keeps the widths that the browser has measured. */
#include "web/page_fonts.h"

#include <stdint.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { CACHED_WIDTHS = 16384 };

int js_measure_text(Face face, int pixels, const char *text, size_t length);

/* Each text has one place in the cache, and evicts what was there. */
static int measure(Fonts *fonts, Face face, int pixels, const char *text, size_t length) {
    static struct {
        uint64_t key;
        int width;
    } cache[CACHED_WIDTHS];
    (void)fonts;
    pixels = pixels < 1 ? 1 : pixels > LARGEST_FONT_PIXELS ? LARGEST_FONT_PIXELS : pixels;
    uint64_t key = XXH3_64bits_withSeed(text, length, (uint64_t)pixels * FACES + face);
    size_t place = key % CACHED_WIDTHS;
    if (cache[place].key != key) {
        cache[place].key = key;
        cache[place].width = js_measure_text(face, pixels, text, length);
    }
    return cache[place].width;
}

Fonts *page_fonts(void) {
    static Fonts fonts = {measure};
    return &fonts;
}
