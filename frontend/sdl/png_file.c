/* Has SDL_image write to a buffer. */
#include "sdl/png_file.h"

#include <SDL_image.h>

static size_t append(SDL_RWops *sink, const void *bytes, size_t size, size_t count) {
    hm_text_append(sink->hidden.unknown.data1, bytes, size * count);
    return count;
}

/* Only appending is possible, so the place is always the end. */
static Sint64 tell(SDL_RWops *sink, Sint64 offset, int from) {
    (void)offset, (void)from;
    const HmText *png = sink->hidden.unknown.data1;
    return (Sint64)png->length;
}

bool png_encode(uint32_t *pixels, int width, int height, HmText *png, HmError *error) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return hm_out_of_memory(error);
    SDL_RWops sink = {.write = append, .seek = tell, .hidden.unknown.data1 = png};
    bool saved = IMG_SavePNG_RW(surface, &sink, 0) == 0;
    SDL_FreeSurface(surface);
    if (!saved) return hm_fail(error, HM_ERROR_SYSTEM, "cannot make a PNG picture: %s", IMG_GetError());
    return !png->failed || hm_out_of_memory(error);
}
