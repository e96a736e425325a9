/* The play screen in a compact window, and what a finger does there. */
#include "window/thumb.h"

static Vec place_of(const char *name) { return hex_place(table_hex(table, name)); }

static Vec place_of_words(const char *text) {
    ASSERT_SHOWN(text);
    return words[find(text)].at;
}

TEST(a_path_is_dragged_or_tapped_out) {
    begin_on_phone(surge_table(), PHONE_UPRIGHT);
    drag(place_of("C3"), place_of("C4"));
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
    tap("Undo");
    tap_at(place_of("C3"));
    tap_at(place_of("D3"));
    tap_at(place_of("D3"));
    ck_assert_str_eq(table_waiting(table), "move C3 D3");

    tap_at(place_of("C3"));
    drag(place_of("A1"), place_of("A2"));
    ck_assert_str_eq(table_waiting(table), "move C3 D3; move A1 A2");
}

TEST(click_to_plot_takes_two_taps_a_step) {
    begin_on_phone(surge_table(), PHONE_SIDEWAYS);
    tap("More");
    tap("Tap to plot");
    tap_at(place_of("C3"));
    tap_at(place_of("C4"));
    ck_assert_int_eq(play.plotter.tentative, table_hex(table, "C4"));
    tap_at(place_of("C4"));
    tap_at(place_of("C4"));
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
}

TEST(holding_tells_and_gives_no_order_but_a_drag_can_follow) {
    begin_on_phone(surge_table(), PHONE_UPRIGHT);
    thumb_down(place_of("C3"));
    ck_assert_int_eq(ui.tooltip.length, 0);
    pass(0.5);
    ASSERT_CONTAINS(hm_text_string(&ui.tooltip), "C3");
    thumb_up();
    ck_assert_int_eq(ui.tooltip.length, 0);
    ck_assert_int_eq(play.plotter.stage, PLOT_IDLE);

    thumb_down(place_of("C3"));
    pass(0.5);
    thumb_slide(place_of("C4"), 0.2);
    thumb_up();
    ck_assert_str_eq(table_waiting(table), "move C3 C4");

    thumb_down(place_of_words("Undo"));
    pass(0.5);
    ASSERT_SHOWN("Take back your last order");
    thumb_up();
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
}

TEST(a_slow_frame_does_not_turn_a_tap_into_a_hold) {
    begin_on_phone(surge_table(), PHONE_UPRIGHT);
    thumb_down(place_of("C3"));
    ui.now += 1;
    ui_begin_frame(&ui, &canvas);
    play_draw(&play);
    ui_end_frame(&ui);
    thumb_up();
    ck_assert_int_eq(play.plotter.stage, PLOT_STEPPING);
}

TEST(a_slow_tap_presses_a_button_that_has_nothing_to_tell) {
    begin_on_phone(surge_table(), PHONE_SIDEWAYS);
    thumb_down(place_of_words("More"));
    pass(1);
    thumb_up();
    ASSERT_SHOWN("Rules");
}

TEST(a_tap_on_a_dead_button_tells_about_it) {
    begin_on_phone(surge_table(), PHONE_UPRIGHT);
    tap("Undo");
    ASSERT_SHOWN("Take back your last order");
    tap("Log");
    ASSERT_HIDDEN("Take back your last order");
}

TEST(a_tap_on_small_hexes_zooms_in_and_gives_no_order) {
    begin_on_phone(bundled_table("connect"), PHONE_UPRIGHT);
    Vec at = place_of("F6");
    tap_at(at);
    ck_assert_str_eq(last_order(), "");
    ck_assert_double_ge(play.camera.radius * sqrt(3), FINGER_TARGET);
    ck_assert_double_lt(vec_distance(place_of("F6"), at), 1);
    tap_at(at);
    ASSERT_CONTAINS(last_order(), "F6");
}

TEST(a_board_that_fits_once_the_phone_is_turned_shows_whole) {
    begin_on_phone(bundled_table("surge"), SMALL_PHONE_UPRIGHT);
    tap_at(place_of("B2"));
    ck_assert(play.camera_is_free);
    use_phone(PHONE_SIDEWAYS);
    ck_assert_double_eq(play.camera.radius, camera_fitting(play.looks.view->board, play.layout.board).radius);
}

TEST(the_drawer_is_pulled_up_and_pushed_down) {
    begin_on_phone(surge_table(), PHONE_UPRIGHT);
    drag(place_of("C3"), place_of("C4"));
    if (play.drawer.stop != DRAWER_CLOSED) tap("Game");
    ASSERT_HIDDEN("Your orders");
    drag(place_of_words("Log"), vec_add(place_of_words("Log"), (Vec){0, -120}));
    ck_assert_int_eq(play.drawer.stop, DRAWER_HALF);
    Vec order = place_of_words("Move C3 › C4");
    tap_at((Vec){canvas.bounds.w - 30, order.y});
    ck_assert_str_eq(table_waiting(table), "");

    drag(place_of_words("Log"), (Vec){100, 150});
    ck_assert_int_eq(play.drawer.stop, DRAWER_FULL);
    ASSERT_SHOWN("Undo");
    drag(place_of_words("Log"), (Vec){100, 700});
    ck_assert_double_eq(play.drawer.height, 0);
}

TEST(a_flung_list_glides_until_it_is_caught) {
    begin_on_phone(bundled_table("hexland"), SMALL_PHONE_UPRIGHT);
    tap("More");
    tap("Rules");
    thumb_down((Vec){160, 400});
    thumb_slide((Vec){160, 300}, 0.08);
    thumb_up();
    ck_assert_double_eq(play.guide_scroll.offset, 100);
    pass(0.1);
    double caught_at = play.guide_scroll.offset;
    ck_assert_double_gt(caught_at, 180);
    tap_at((Vec){160, 300});
    ck_assert_double_eq(play.guide_scroll.offset, caught_at);
}

TEST(a_drag_from_a_button_scrolls_its_list_and_presses_nothing) {
    begin_on_phone(surge_table(), SMALL_PHONE_SIDEWAYS);
    tap("More");
    drag(place_of_words("Preferences"), vec_add(place_of_words("Preferences"), (Vec){0, -15}));
    ck_assert_double_eq(play.sidebar_scroll.offset, 15);
    drag(place_of_words("Rules"), vec_add(place_of_words("Rules"), (Vec){0, 15}));
    ck_assert(!play.shows_guide);
}

static void check_drawer_and_charts(void) {
    static const char *const tabs[] = {"Players", "Log", "More", "Game"};
    for (int i = 0; i < HM_COUNT(tabs); i++) {
        tap(tabs[i]);
        ASSERT_FITS_FINGERS();
    }
    const HmLooks *looks = &play.looks.view->rules->looks;
    for (int i = 0; i < play.sheets.offered.count; i++) {
        int sheet = play.sheets.offered.items[i];
        tap(sheet < looks->chart_count ? looks->charts[sheet].label : "Legend");
        ck_assert(play.sheets.is_open);
        ASSERT_FITS_FINGERS();
        tap("Close");
    }
}

TEST_EACH(panels_and_charts_fit_fingers, 4 * PHONES) {
    static const char *const rulesets[] = {TEST_SOURCE_DIR "/tests/window/siege", "wargame", "powerdisk", "hexland"};
    begin_on_phone(bundled_table(rulesets[_i / PHONES]), _i % PHONES);
    if (play.sheets.is_open) tap("Close");
    check_drawer_and_charts();
}
