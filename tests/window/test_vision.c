/* Telling seats apart without full colour vision. */
#include "draw/board_art.h"
#include "draw/theme.h"
#include "sdl/pixel_canvas.h"
#include "support/process.h"
#include "window/table.h"

enum { SIDE = 24 };

static int pixels_that_differ(Canvas *a, Canvas *b) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += abs((int)(pixel_canvas_pixels(a)[i] & 0xFF) - (int)(pixel_canvas_pixels(b)[i] & 0xFF)) > 100;
    return count;
}

TEST(no_two_seats_have_symbols_that_look_alike) {
    Canvas *drawn[HM_MAX_SEATS + 1];
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        drawn[seat] = pixel_canvas_new(NULL, SIDE, SIDE, 1);
        draw_seat_symbol(drawn[seat], seat, (Vec){SIDE / 2.0, SIDE / 2.0}, 8, THEME_WHITE);
        for (int other = 0; other < seat; other++)
            ck_assert_msg(pixels_that_differ(drawn[seat], drawn[other]) > 30, "%d is like %d", seat, other);
    }
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) canvas_free(drawn[seat]);
}

/* What is left of a colour in deuteranopia: a mix of its red and green, and its blue. */
static Vec as_seen(HmColour colour) {
    double red = pow(colour_channel(colour, 24), 2.2), green = pow(colour_channel(colour, 16), 2.2);
    return (Vec){pow(0.29 * red + 0.71 * green, 1 / 2.2), colour_channel(colour, 8)};
}

TEST(safe_colours_stay_apart_even_where_the_rules_own_are_all_one) {
    HmRules rules = {0};
    HmColour colours[HM_MAX_SEATS + 1];
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) rules.looks.seat_colours[seat] = 0x3FA55BFF;
    for (int seats = 2; seats <= HM_MAX_SEATS; seats++) {
        seat_colours_choose(&rules, seats, HM_PUBLIC, (Vision){.safe_colours = true}, colours);
        for (int seat = 1; seat <= seats; seat++)
            for (int other = 1; other < seat; other++)
                ck_assert_double_gt(vec_distance(as_seen(colours[seat]), as_seen(colours[other])),
                                    seats <= 4 ? 70 : 20);
    }
}

TEST(red_stays_reddish_and_blue_bluish) {
    HmColour colours[HM_MAX_SEATS + 1];
    seat_colours_choose(hm_match_rules(bundled_table("connect")->match), 2, 1, (Vision){.safe_colours = true}, colours);
    ck_assert_int_gt(colour_channel(colours[1], 24), 2 * colour_channel(colours[1], 8));
    ck_assert_int_gt(colour_channel(colours[2], 8), 2 * colour_channel(colours[2], 24));
}

static Canvas *draw_in_one_colour(Looks *looks, Fonts *fonts, int seat, bool is_unit) {
    Canvas *canvas = pixel_canvas_new(fonts, SIDE, SIDE, 1);
    BoardArt art = {.canvas = canvas, .looks = looks};
    looks->seat_colours[seat] = THEME_INK;
    if (is_unit)
        art_draw_counter(&art, &(HmUnitLook){.seat = seat}, (Vec){0, 12}, 24);
    else
        art_draw_cell_sample(&art, &(HmCellLook){.seat = seat, .tint = HM_USUAL_TINT}, (Vec){12, 12}, 12);
    return canvas;
}

TEST_EACH(land_and_units_of_one_colour_differ_only_with_symbols, 4) {
    Fonts *fonts = fonts_new(&test_error);
    Looks looks = {.vision.symbols = _i / 2};
    looks_show(&looks, controller_view(&surge_table()->controller));
    Canvas *first = draw_in_one_colour(&looks, fonts, 1, _i % 2),
           *second = draw_in_one_colour(&looks, fonts, 2, _i % 2);
    ck_assert_int_eq(pixels_that_differ(first, second) > 0, looks.vision.symbols);
    canvas_free(first);
    canvas_free(second);
    looks_free(&looks);
    fonts_free(fonts);
}

TEST(pictures_take_the_safe_palette_when_asked) {
    const char *game = test_path("game.hexmoot"), *picture = test_path("map.svg");
    ASSERT_EXITS(TEST_RUN("new", "connect", game), 0);
    ASSERT_EXITS(TEST_RUN("render", game, "-o", picture), 0);
    ck_assert_ptr_null(strstr(test_read(picture), "#2a72d8"));
    ASSERT_EXITS(TEST_RUN("render", game, "-o", picture, "--colour-blind"), 0);
    ASSERT_CONTAINS(test_read(picture), "#2a72d8");
    ASSERT_EXITS(TEST_RUN("post", game, "-o", test_path("post"), "--svg", "--colour-blind"), 0);
    ASSERT_CONTAINS(test_read(test_path("post/public/map.svg")), "#2a72d8");
}
