/* Inks SVG icons. */
#include "draw/stamp.h"

#include <string.h>

#include "image/drawing.h"
#include "private/strings.h"

static const char INKED[] = "currentColor";

bool icon_is_png(const HmFile *file) { return image_is_png(file->bytes, file->size); }

static const char *find_inked(const char *text) {
    for (; (text = strpbrk(text, "cC")); text++)
        if (hm_ncasecmp(text, INKED, strlen(INKED)) == 0) return text;
    return NULL;
}

Stamp stamp_plain(Stamp stamp) {
    if (icon_is_png(stamp.file) || !find_inked(stamp.file->bytes)) stamp.ink = 0;
    return stamp;
}

void stamp_source(Stamp stamp, HmText *source) {
    const char *rest = stamp.file->bytes, *end = rest + stamp.file->size;
    for (const char *found; !icon_is_png(stamp.file) && (found = find_inked(rest)); rest = found + strlen(INKED)) {
        hm_text_append(source, rest, (size_t)(found - rest));
        hm_text_format(source, "#%06x", stamp.ink >> 8);
    }
    hm_text_append(source, rest, (size_t)(end - rest));
}
