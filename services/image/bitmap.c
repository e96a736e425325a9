/* Reads PNG with libpng, and shrinks by averaging. */
#include "image/bitmap.h"

#include <math.h>
#include <png.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t left;
    int64_t most_pixels;
    HmArena *arena;
    Bitmap *bitmap;
    HmError *error;
} PngReader;

static void on_error(png_structp png, const char *message) {
    PngReader *reader = png_get_error_ptr(png);
    hm_refuse(reader->error, "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) { (void)png, (void)message; }

static int on_unknown_chunk(png_structp png, png_unknown_chunkp chunk) {
    PngReader *reader = png_get_error_ptr(png);
    reader->bitmap->is_animated |= memcmp(chunk->name, "acTL", 4) == 0;
    return 1;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size) {
    PngReader *reader = png_get_io_ptr(png);
    if (size > reader->left) png_error(png, "it is cut short");
    memcpy(bytes, reader->bytes, size);
    reader->bytes += size;
    reader->left -= size;
}

static void premultiply(Bitmap *bitmap) {
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++) {
        const uint8_t *rgba = (const uint8_t *)&bitmap->pixels[i];
        uint32_t alpha = rgba[3], pixel = alpha;
        for (int channel = 0; channel < 3; channel++) pixel = pixel << 8 | (rgba[channel] * alpha + 127) / 255;
        bitmap->pixels[i] = pixel;
    }
}

static bool decode(png_structp png, png_infop info, PngReader *reader) {
    Bitmap *bitmap = reader->bitmap;
    png_set_read_fn(png, reader, read_bytes);
    png_set_read_user_chunk_fn(png, NULL, on_unknown_chunk);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    int width = (int)png_get_image_width(png, info), height = (int)png_get_image_height(png, info);
    if ((int64_t)width * height > reader->most_pixels)
        return hm_refuse(reader->error, "%d x %d pixels is past the limit of 8192 x 8192 in all", width, height);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    bitmap->width = width;
    bitmap->height = height;
    bitmap->pixels = hm_arena_take(reader->arena, (size_t)width * height, sizeof *bitmap->pixels);
    if (!bitmap->pixels) return hm_out_of_memory(reader->error);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < height; y++) png_read_row(png, (png_bytep)&bitmap->pixels[(size_t)y * width], NULL);
    premultiply(bitmap);
    return true;
}

static bool try_to_decode(png_structp png, png_infop info, PngReader *reader) {
    if (setjmp(png_jmpbuf(png))) return false;
    return decode(png, info, reader);
}

const Bitmap *bitmap_read_png(const char *bytes, size_t size, int64_t most_pixels, HmArena *arena, HmError *error) {
    PngReader reader = {bytes, size, most_pixels, arena, hm_arena_take_zeroed(arena, 1, sizeof(Bitmap)), error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info && reader.bitmap ? try_to_decode(png, info, &reader) : hm_out_of_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok ? reader.bitmap : NULL;
}

/* How much of the pixel at `place` lies between `from` and `to`. */
static double overlap(int place, double from, double to) {
    return (place + 1 < to ? place + 1 : to) - (place > from ? place : from);
}

static uint32_t average(const Bitmap *large, double left, double top, double width, double height) {
    double sums[4] = {0};
    for (int y = (int)top; y < top + height && y < large->height; y++) {
        double down = overlap(y, top, top + height);
        for (int x = (int)left; x < left + width && x < large->width; x++) {
            double weight = down * overlap(x, left, left + width);
            uint32_t pixel = large->pixels[(size_t)y * large->width + x];
            for (int channel = 0; channel < 4; channel++) sums[channel] += weight * (pixel >> 8 * channel & 0xFF);
        }
    }
    uint32_t pixel = 0;
    for (int channel = 0; channel < 4; channel++)
        pixel |= (uint32_t)lround(sums[channel] / (width * height)) << 8 * channel;
    return pixel;
}

void bitmap_shrink(const Bitmap *large, Bitmap *small) {
    double width = (double)large->width / small->width, height = (double)large->height / small->height;
    for (int y = 0; y < small->height; y++)
        for (int x = 0; x < small->width; x++)
            small->pixels[(size_t)y * small->width + x] = average(large, x * width, y * height, width, height);
}
