/* An exported map's tileset, as a PNG file with a clear background. */
#include "draw/theme.h"
#include "draw/tileset_art.h"
#include "graphics/pictures.h"
#include "sdl/pixel_canvas.h"
#include "sdl/png_file.h"

/* A canvas is opaque. How far a pixel differs on black and on white is how much shows through it. */
static uint32_t unmix(uint32_t on_black, uint32_t on_white) {
    int alpha = (int)clamp(255.0 - (on_white >> 8 & 0xFF) + (on_black >> 8 & 0xFF), 0, 255);
    uint32_t pixel = (uint32_t)alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        pixel |= (uint32_t)fmin(255, (on_black >> shift & 0xFF) * 255.0 / alpha) << shift;
    return pixel;
}

static bool encode_unmixed(Canvas *on_black, Canvas *on_white, HmText *png, HmError *error) {
    int width = (int)on_black->bounds.w, height = (int)on_black->bounds.h;
    uint32_t *pixels = pixel_canvas_pixels(on_black);
    const uint32_t *lighter = pixel_canvas_pixels(on_white);
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) pixels[i] = unmix(pixels[i], lighter[i]);
    return png_encode(pixels, width, height, png, error);
}

bool hm_tileset_draw(const Palette *palette, HmText *png, HmError *error) {
    Fonts *fonts = fonts_new(error);
    if (!fonts) return false;
    int width = PALETTE_COLUMNS * palette_tile_width(palette);
    int height = palette_rows(palette) * palette_tile_height(palette);
    Canvas *on_black = pixel_canvas_new(fonts, width, height, 1), *on_white = pixel_canvas_new(fonts, width, height, 1);
    bool drawn = on_black && on_white ? draw_tileset(on_black, palette, THEME_BLACK, error) &&
                                            draw_tileset(on_white, palette, THEME_WHITE, error) &&
                                            encode_unmixed(on_black, on_white, png, error)
                                      : hm_out_of_memory(error);
    canvas_free(on_black);
    canvas_free(on_white);
    fonts_free(fonts);
    return drawn;
}
