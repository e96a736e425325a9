/* Writes a picture of a game, as PNG or SVG. */
#include <string.h>

#include "draw/picture.h"
#include "hexmoot/files.h"
#include "private/strings.h"
#include "sdl/pixel_canvas.h"
#include "sdl/png_file.h"

enum { MOST_HEXES_IN_SVG = 100000 };

bool hm_can_draw(HmError *error) {
    (void)error;
    return true;
}

static bool write_svg(Canvas *canvas, const char *path, HmError *error) {
    const HmText *svg = svg_canvas_finish(canvas);
    return svg->failed ? hm_out_of_memory(error) : hm_write_file(path, svg->chars, svg->length, error);
}

static Canvas *png_canvas_new(Fonts *fonts, double width, double height) {
    return pixel_canvas_new(fonts, (int)width, (int)height, 1);
}

static bool write_png(Canvas *canvas, const char *path, HmError *error) {
    HmText png = {0};
    bool written = png_encode(pixel_canvas_pixels(canvas), (int)canvas->bounds.w, (int)canvas->bounds.h, &png, error) &&
                   hm_write_file(path, png.chars, png.length, error);
    hm_text_free(&png);
    return written;
}

static bool ends_with(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && hm_casecmp(path + length - strlen(ending), ending) == 0;
}

bool hm_picture_write(const HmPicture *picture, const char *path, HmError *error) {
    bool is_svg = ends_with(path, ".svg");
    if (!is_svg && !ends_with(path, ".png"))
        return hm_refuse(error, "cannot tell the format of '%s': end its name with .png or .svg", path);
    if (is_svg && picture->view->board->hex_count > MOST_HEXES_IN_SVG)
        return hm_refuse(error, "an SVG picture holds at most %d hexes: write a .png instead", MOST_HEXES_IN_SVG);
    Fonts *fonts = fonts_new(error);
    Canvas *canvas = fonts ? picture_draw(picture, fonts, is_svg ? svg_canvas_new : png_canvas_new, error) : NULL;
    bool written = canvas && (is_svg ? write_svg : write_png)(canvas, path, error);
    canvas_free(canvas);
    fonts_free(fonts);
    return written;
}
