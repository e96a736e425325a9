/* The PNG in an <image>'s data address. */
#include "image/svg.h"
#include "private/base64.h"

/* The pixels of every use count towards the limit. After one that cannot be read, no more are tried. */
const Bitmap *svg_embedded_bitmap(SvgReader *reader, const SvgNode *node) {
    const char *address = svg_attribute(node, "href");
    const char *data = address && strncmp(address, "data:", 5) == 0 ? strstr(address, ";base64,") : NULL;
    const Bitmap *bitmap = NULL;
    HmText bytes = {0};
    HmError error;
    if (data && hm_base64_read(strchr(data, ',') + 1, &bytes) && image_is_png(bytes.chars, bytes.length)) {
        if (reader->pixels > MOST_PIXELS) return hm_text_free(&bytes), NULL;
        bitmap =
            bitmap_read_png(bytes.chars, bytes.length, MOST_PIXELS - reader->pixels, &reader->drawing->arena, &error);
        reader->pixels += bitmap ? (int64_t)bitmap->width * bitmap->height : MOST_PIXELS + 1;
    } else {
        hm_refuse(&error, "only a PNG that is embedded as base64 is drawn");
    }
    hm_text_free(&bytes);
    if (!bitmap) drawing_fault(reader->drawing, "in an <image>, %s", error.message);
    return bitmap;
}
