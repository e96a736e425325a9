/* Packages' SVG and PNG files: what is drawn, what is named instead, and which are in use. */
#include <png.h>
#include <stdlib.h>

#include "hexmoot/library.h"
#include "host/pictures.h"
#include "sdl/rasterise.h"
#include "support/test.h"

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>" body "</svg>"
#define SQUARE "<rect width='24' height='24' "
#define HALF "<rect width='12' height='24' "
#define RAMP(more) "<linearGradient id='g' " more "><stop stop-color='red'/><stop offset='1'/></linearGradient>"
#define FOUR(text) text text text text
#define LEVEL(id, below) "<g id='" id "'>" FOUR(FOUR("<use href='#" below "'/>")) "</g>"

enum { SIDE = 24 };

static void draw(const char *bytes, size_t size, uint32_t *pixels) {
    Drawing drawing;
    drawing_read(&drawing, bytes, size);
    ck_assert_str_eq(drawing.faults, "");
    ck_assert(rasterise(&drawing, &(Bitmap){SIDE, SIDE, pixels, false}));
    drawing_free(&drawing);
}

static const char *const ALIKE[][2] = {
    {SVG("<circle cx='12' cy='12' r='10'/>"), SVG("<path d='M12 2a10 10 0 100 20 10 10 0 000-20z'/>")},
    {SVG(SQUARE "fill='#ffa500'/>"), SVG(SQUARE "fill='Orange'/>")},
    {SVG(SQUARE "fill='#0f08'/>"), SVG(SQUARE "fill='hsl(120 100% 50% / .533)'/>")},
    {SVG(RAMP("x2='0%' y2='100%'") SQUARE "fill='url(#g)'/>"), SVG(SQUARE "fill='url(#g)'/>" RAMP("x2='0' y2='1'"))},
    {SVG(HALF "/>"), SVG("<symbol id='s' viewBox='0 0 1 2'>" SQUARE "/></symbol><use href='#s' width='12'/>")},
    {SVG(HALF "/>"), SVG(SQUARE "clip-path='url(#c)'/><clipPath id='c'>" HALF "/></clipPath>")},
    {SVG(HALF "/>"), SVG(SQUARE "mask='url(#m)'/><mask id='m'>" SQUARE "/>" HALF "fill='#fff'/></mask>")},
    {SVG(HALF "fill='red'/>"), SVG("<style>svg>.a{fill:red}rect{fill:blue}</style>" HALF "class='b a' fill='tan'/>")},
    {SVG(HALF "opacity='.5'/>"), SVG("<g style='opacity:50%'>" HALF "/><rect width='9pt' height='100%'/></g>")},
};

TEST_EACH(pictures_that_mean_the_same_look_the_same, HM_COUNT(ALIKE)) {
    uint32_t pixels[2][SIDE * SIDE] = {0};
    for (int i = 0; i < 2; i++) draw(ALIKE[_i][i], strlen(ALIKE[_i][i]), pixels[i]);
    ck_assert_uint_ne(pixels[0][SIDE * SIDE / 2 + 8], 0);
    const uint8_t *plain = (uint8_t *)pixels[0], *other = (uint8_t *)pixels[1];
    for (size_t i = 0; i < sizeof pixels[0]; i++) ck_assert_int_le(abs(plain[i] - other[i]), 2);
}

static const char *const FAULTY[][2] = {
    {"", "empty"},
    {"\x89PNG\r\n\x1a\n", "the PNG is damaged"},
    {"\xFF\xD8\xFF", "JPEG"},
    {"<svg viewBox='0 0 1 1'/>", "xmlns"},
    {SVG("\n<g>"), "damaged at line 2"},
    {SVG(SQUARE "fill='rgb(0,50%,0)'/>"), "the colour"},
    {SVG("<circle r='1em' font-size='4'/>"), "font-size"},
    {SVG("<text>A</text>"), "<text>"},
    {SVG(SQUARE "style='filter:url(#f)'/>"), "'filter'"},
    {SVG(SQUARE "fill='ornage'/>"), "the colour 'ornage'"},
    {SVG("<path d='M0 0L1'/>"), "the path from 'L1'"},
    {SVG("<image href='a.png'/>"), "embedded"},
    {SVG("<g id='a'><use href='#a'/></g>"), "refers to itself"},
    {SVG("<path d='M0 0H9' stroke='red' stroke-dasharray='1e-9'/>"), "limit"},
    {SVG("<g id='a'/>" LEVEL("b", "a") LEVEL("c", "b") LEVEL("d", "c") LEVEL("e", "d") LEVEL("f", "e")), "limit"},
};

TEST_EACH(what_cannot_be_drawn_is_named, HM_COUNT(FAULTY)) {
    Drawing drawing;
    drawing_read(&drawing, FAULTY[_i][0], strlen(FAULTY[_i][0]));
    ASSERT_CONTAINS(drawing.faults, FAULTY[_i][1]);
    drawing_free(&drawing);
}

#define ENTITY(name, below) "<!ENTITY " name " '" FOUR(FOUR("&" below ";")) "'>"
#define BOMB                                                                                                           \
    "<!DOCTYPE svg [<!ENTITY a 'aaaaaaaaaaaaaaaa'>" ENTITY("b", "a") ENTITY("c", "b") ENTITY("d", "c")                 \
        ENTITY("e", "d") ENTITY("f", "e") ENTITY("g", "f") ENTITY("h", "g") ENTITY("i", "h") "]>"

static const char *const BOMBS[] = {BOMB SVG("<style>&i;</style>"), BOMB SVG("<g id='&i;'/>"),
                                    BOMB SVG("<desc>&i;</desc>")};

TEST_EACH(entities_cannot_grow_without_limit, HM_COUNT(BOMBS)) {
    Drawing drawing;
    drawing_read(&drawing, BOMBS[_i], strlen(BOMBS[_i]));
    ASSERT_CONTAINS(drawing.faults, "limit");
    drawing_free(&drawing);
}

static void append_png(png_structp png, png_bytep bytes, size_t size) {
    hm_text_append(png_get_io_ptr(png), (char *)bytes, size);
}

/* In greys that rise from pixel to pixel. Of any size but SIDE, only the start is written. */
static HmText write_png(int side, int depth, int interlace) {
    HmText file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_png, NULL);
    png_set_IHDR(png, info, side, side, depth, PNG_COLOR_TYPE_GRAY, interlace, 0, 0);
    png_write_info(png, info);
    png_byte pixels[SIDE][2 * SIDE], *rows[SIDE];
    for (int y = 0; y < SIDE; y++) {
        rows[y] = pixels[y];
        for (int i = 0; i < 2 * SIDE; i++) pixels[y][i] = (png_byte)(y * SIDE + i / (depth / 8));
    }
    if (side == SIDE)
        png_write_image(png, rows);
    else
        png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&png, &info);
    return file;
}

TEST_EACH(a_png_may_have_16_bits_and_be_interlaced, 4) {
    HmText file = write_png(SIDE, _i / 2 ? 16 : 8, _i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE);
    uint32_t pixels[SIDE * SIDE] = {0};
    draw(file.chars, file.length, pixels);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) ck_assert_uint_eq(pixels[i], 0xFF000000 | i % 256 * 0x010101);
    hm_text_free(&file);
}

TEST_EACH(a_vast_png_is_refused_by_its_header, 2) {
    HmText file = write_png(_i ? 1000000 : 8193, 8, PNG_INTERLACE_NONE);
    Drawing drawing;
    drawing_read(&drawing, file.chars, file.length);
    ASSERT_CONTAINS(drawing.faults, "past the limit of 8192 x 8192");
    drawing_free(&drawing);
    hm_text_free(&file);
}

TEST(a_thin_line_in_a_large_png_keeps_its_weight_and_colour) {
    enum { LARGE = 32 * SIDE };
    static uint8_t large[LARGE][LARGE][4];
    static char file[1 << 18];
    for (int y = 0; y < LARGE; y++)
        for (int x = 0; x < LARGE; x++) memcpy(large[y][x], x < 2 ? "\xFF\0\0\xFF" : "\0\xFF\0\0", 4);
    png_image image = {.version = PNG_IMAGE_VERSION, .width = LARGE, .height = LARGE, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = sizeof file;
    ck_assert(png_image_write_to_memory(&image, file, &size, 0, large, 0, NULL));
    uint32_t pixels[SIDE * SIDE] = {0};
    draw(file, size, pixels);
    ck_assert_uint_eq(pixels[0], 0x10100000);
    ck_assert_uint_eq(pixels[1], 0);
}

TEST_EACH(two_mods_pictures_clash_only_if_a_script_names_them, 2) {
    test_write("a/mod.lua", "return { id = 'a', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("b/mod.lua", "return { id = 'b', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("a/init.lua", _i ? "local _ = 'shot.png'" : "");
    test_write("b/init.lua", "");
    test_write("a/shot.png", "one");
    test_write("b/shot.png", "two");
    HmLibrary library;
    ASSERT_OK(hm_library_open(&library, TEST_SOURCE_DIR, &test_error));
    const char *mods[] = {test_path("a"), test_path("b")};
    HmPackageSet *set = hm_library_gather(&library, "connect", mods, 2, &test_error);
    if (_i)
        ASSERT_FAILS(set, "both have a file 'shot.png'");
    else
        ASSERT_OK(set);
    hm_package_set_release(set);
    hm_library_close(&library);
}

static void note(void *text, const HmError *fault) { hm_text_add(text, fault->message); }

TEST_EACH(only_pictures_that_a_script_can_name_are_examined, 3) {
    static const char *const scripts[] = {"i = 'art/a.png'", "i = ('art/%s.png'):format(k)",
                                          "i = 'art/' .. u.k .. '.png'"};
    HmPackageSet *set = hm_package_set_new();
    HmPackage *package = hm_package_set_add(set, "game", "1.0.0", "");
    ASSERT_OK(hm_package_add_file(package, "init.lua", scripts[_i], strlen(scripts[_i]), &test_error) &&
              hm_package_add_file(package, "art/a.png", "", 0, &test_error) &&
              hm_package_add_file(package, "screenshot.png", "", 0, &test_error));
    HmText faults = {0};
    hm_find_picture_faults(set, note, &faults);
    ck_assert_str_eq(hm_text_string(&faults), "game/art/a.png: the file is empty");
    hm_text_free(&faults);
    hm_package_set_release(set);
}
