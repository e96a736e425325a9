/* The canvases and the camera. */
#include "draw/camera.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "sdl/pixel_canvas.h"
#include "support/test.h"

static Fonts *open_fonts(void) {
    Fonts *fonts = fonts_new(&test_error);
    ASSERT_OK(fonts);
    return fonts;
}

TEST_EACH(a_shape_covers_its_area_with_smooth_edges_at_any_scale, 3) {
    enum { SIDE = 200 };
    double scale = 1 + _i * 0.5;
    Canvas *canvas = pixel_canvas_new(NULL, SIDE, SIDE, scale);
    draw_disc(canvas, (Vec){40.3, 41.6}, 30, THEME_WHITE);
    double area = 0;
    int partial = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint32_t blue = pixel_canvas_pixels(canvas)[i] & 0xFF;
        area += blue / 255.0;
        partial += blue > 0 && blue < 255;
    }
    ck_assert_double_eq_tol(area / (M_PI * 30 * 30 * scale * scale), 1, 0.01);
    ck_assert_int_gt(partial, 150);
    canvas_free(canvas);
}

TEST(nothing_is_drawn_outside_the_clip) {
    Fonts *fonts = open_fonts();
    Canvas *canvas = pixel_canvas_new(fonts, 60, 60, 1);
    Box clip = {20, 20, 20, 20};
    canvas_clip(canvas, clip);
    draw_text(canvas, (Pen){FACE_BOLD, 80, THEME_WHITE, ALIGN_CENTRE}, (Vec){30, 30}, "MMM");
    draw_line(canvas, (Vec){-1e6, -1e6}, (Vec){1e6, 1e6}, 9, THEME_WHITE);
    canvas_block(canvas, (Box){-50, -50, 500, 500}, THEME_WHITE);
    for (int y = 0; y < 60; y++)
        for (int x = 0; x < 60; x++)
            ck_assert((pixel_canvas_pixels(canvas)[y * 60 + x] != 0) == box_holds(clip, (Vec){x, y}));
    canvas_free(canvas);
    fonts_free(fonts);
}

TEST(text_stays_text_in_svg) {
    Canvas *canvas = svg_canvas_new(NULL, 100, 100);
    draw_text(canvas, (Pen){FACE_REGULAR, 12, THEME_INK, ALIGN_LEFT}, (Vec){0, 0}, "</text><b>&\001é");
    ASSERT_CONTAINS(hm_text_string(svg_canvas_finish(canvas)), ">&#60;/text&#62;&#60;b&#62;&#38; é</text>");
    canvas_free(canvas);
}

TEST(a_paragraph_fits_its_width_even_without_spaces) {
    Fonts *fonts = open_fonts();
    Canvas *canvas = svg_canvas_new(fonts, 100, 100);
    Pen pen = {FACE_REGULAR, 14, THEME_INK, ALIGN_LEFT};
    Vec size = paragraph_size(canvas, pen, 60, "a few words and Donaudampfschifffahrtskapitänsmütze");
    ck_assert_double_le(size.x, 61);
    ck_assert_double_ge(size.y, 5 * text_line_height(pen));
    ck_assert_double_eq(paragraph_size(canvas, pen, 0, "äö").y, 2 * text_line_height(pen));
    canvas_free(canvas);
    fonts_free(fonts);
}

TEST_EACH(every_hex_is_found_where_it_is_drawn, HM_LAYOUTS) {
    HmBoard *board = hm_board_new(_i, 23, 17, NULL, &test_error);
    Camera camera = camera_fitting(board, (Box){10, 50, 700, 500});
    int seen = 0;
    for (HexWalk walk = hex_walk(&camera, board, 1); hex_walk_next(&walk); seen++)
        ck_assert_int_eq(camera_hex_at(&camera, board, walk.centre), walk.hex);
    ck_assert_int_eq(seen, board->size);
    hm_board_release(board);
}

TEST_EACH(zoomed_in_the_walk_has_all_that_shows_and_little_more, HM_LAYOUTS) {
    HmBoard *board = hm_board_new(_i, 300, 200, NULL, &test_error);
    Camera camera = camera_fitting(board, (Box){10, 50, 700, 500});
    Vec about = {340, 280};
    HmHex under = camera_hex_at(&camera, board, about);
    camera_zoom(&camera, board, about, 30 / camera.radius);
    ck_assert_int_eq(camera_hex_at(&camera, board, about), under);

    HmInts walked = {0};
    for (HexWalk walk = hex_walk(&camera, board, 1); hex_walk_next(&walk);) hm_ints_push(&walked, walk.hex);
    ck_assert_int_lt(walked.count, 400);
    for (int y = 50; y < 550; y += 7)
        for (int x = 10; x < 710; x += 7)
            ck_assert(hm_ints_contain(&walked, camera_hex_at(&camera, board, (Vec){x, y})));
    hm_ints_free(&walked);
    hm_board_release(board);
}

TEST_EACH(a_zoomed_board_cannot_be_dragged_far_from_the_frame_s_corner, HM_LAYOUTS) {
    HmBoard *board = hm_board_new(_i, 60, 60, NULL, &test_error);
    Camera camera = camera_fitting(board, (Box){0, 0, 700, 500});
    camera_zoom(&camera, board, (Vec){350, 250}, 20 / camera.radius);
    camera_pan(&camera, board, (Vec){1e6, 1e6});
    Vec corner = camera_hex_centre(&camera, board, 0);
    ck_assert(box_holds((Box){44, 44, 80, 80}, corner));
    hm_board_release(board);
}
