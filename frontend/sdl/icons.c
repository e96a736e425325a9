/* Fits icons to their size, crops them, and keeps them. */
#include "sdl/icons.h"

#include <math.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "draw/geometry.h"
#include "sdl/rasterise.h"

static void unpremultiply(Bitmap *bitmap) {
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++) {
        uint32_t alpha = bitmap->pixels[i] >> 24, pixel = alpha;
        for (int shift = 16; alpha && shift >= 0; shift -= 8)
            pixel = pixel << 8 | SDL_min(255, ((bitmap->pixels[i] >> shift & 0xFF) * 255 + alpha / 2) / alpha);
        bitmap->pixels[i] = pixel;
    }
}

/* Gives `bitmap` the size that the drawing needs, once it has been fitted and turned, and says how it lies in that. */
static Matrix lay_out(const Drawing *drawing, int pixels, HmPose pose, Bitmap *bitmap) {
    double scale = pixels / fmax(drawing->width, drawing->height);
    double width = fmax(1, round(drawing->width * scale)), height = fmax(1, round(drawing->height * scale));
    Vec turn = vec_polar(pose.degrees * acos(-1) / 180, 1);
    /* Growing by an even number of pixels keeps the centre where it is. */
    bitmap->width = (int)(width + 2 * ceil((fabs(turn.x) * width + fabs(turn.y) * height - width) / 2 - 1e-6));
    bitmap->height = (int)(height + 2 * ceil((fabs(turn.y) * width + fabs(turn.x) * height - height) / 2 - 1e-6));
    double flip = pose.is_mirrored ? -1 : 1;
    Matrix centred = {flip * width / drawing->width, 0, 0, height / drawing->height, -flip * width / 2, -height / 2};
    return matrix_times((Matrix){turn.x, turn.y, -turn.y, turn.x, bitmap->width / 2.0, bitmap->height / 2.0}, centred);
}

static SDL_Surface *draw_fitted(const Drawing *drawing, int pixels, HmPose pose) {
    if (!(drawing->width > 0 && drawing->height > 0)) return NULL;
    Bitmap bitmap = {0};
    Matrix placing = lay_out(drawing, pixels, pose, &bitmap);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, bitmap.width, bitmap.height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return NULL;
    bitmap.pixels = surface->pixels;
    if (!rasterise_placed(drawing, placing, &bitmap)) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    unpremultiply(&bitmap);
    return surface;
}

static void crop_to_hex(SDL_Surface *surface, int pixels, bool pointy) {
    const double cos_30 = sqrt(3) / 2;
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + (size_t)y * (surface->pitch / 4);
        for (int x = 0; x < surface->w; x++) {
            double across = fabs(x + 0.5 - surface->w / 2.0), down = fabs(y + 0.5 - surface->h / 2.0);
            double to_flat = pointy ? across : down, to_tip = pointy ? down : across;
            double inside = pixels / 2.0 * cos_30 - fmax(to_flat, to_tip * cos_30 + to_flat / 2) + 0.5;
            row[x] = (row[x] & 0xFFFFFF) | (uint32_t)((row[x] >> 24) * fmin(1, fmax(0, inside))) << 24;
        }
    }
}

static SDL_Surface *load(Stamp stamp, int pixels) {
    HmText source = {0};
    Drawing drawing = {0};
    stamp_source(stamp, &source);
    if (!source.failed) drawing_read(&drawing, hm_text_string(&source), source.length);
    SDL_Surface *surface = draw_fitted(&drawing, pixels, stamp.pose);
    drawing_free(&drawing);
    hm_text_free(&source);
    if (surface && stamp.crop != CROP_NONE) crop_to_hex(surface, pixels, stamp.crop == CROP_POINTY_HEX);
    return surface;
}

SDL_Surface *icons_get(Icons *icons, Stamp stamp, int pixels) {
    stamp = stamp_plain(stamp);
    uint64_t manner =
        (uint64_t)stamp.ink << 32 | (uint64_t)pixels << 12 | (uint64_t)pose_number(stamp.pose) << 2 | stamp.crop;
    uint64_t key = XXH3_64bits_withSeed(stamp.file->bytes, stamp.file->size, manner);
    for (int i = 0; i < CACHED_ICONS; i++)
        if (icons->entries[i].key == key) return icons->entries[i].surface;
    int place = icons->next;
    icons->next = (place + 1) % CACHED_ICONS;
    SDL_FreeSurface(icons->entries[place].surface);
    icons->entries[place].key = key;
    return icons->entries[place].surface = load(stamp, pixels);
}

void icons_free(Icons *icons) {
    for (int i = 0; i < CACHED_ICONS; i++) SDL_FreeSurface(icons->entries[i].surface);
    *icons = (Icons){0};
}
