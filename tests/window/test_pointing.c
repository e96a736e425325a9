/* The mouse and the fingers, at every scale. */
#include "window/player.h"
#include "window/pointing.h"
#include "window/window.h"

static Pointing pointing;

static Vec centre_of(const char *name) {
    return camera_hex_centre(&play.camera, play.looks.view->board, table_hex(table, name));
}

static void mouse(PointingAct act, MouseButton button, Vec at) {
    pointing_mouse(&pointing, &ui, (MouseEvent){act, at, button, false});
    pass(0);
}

/* The first finger is reported as the mouse too, and that comes first. */
static void finger(PointingAct act, int id, Vec at) {
    if (id == 1) pointing_mouse(&pointing, &ui, (MouseEvent){act, at, MOUSE_LEFT, true});
    pointing_finger(&pointing, &ui, act, id, (Vec){at.x / canvas.bounds.w, at.y / canvas.bounds.h});
    pass(0);
}

TEST_EACH(the_mouse_finds_every_corner_of_a_hex_at_any_scale, 4) {
    static const double zooms[] = {1, 1.25, 1.5, 2};
    begin(surge_table());
    canvas.scale = zooms[_i];
    pass(0);
    for (int corner = 0; corner < 6; corner++) {
        Vec out = vec_polar(corner * M_PI / 3, play.camera.radius);
        mouse(POINTING_MOVE, MOUSE_LEFT, vec_add(centre_of("G5"), vec_scale(out, 0.96)));
        ck_assert_int_eq(play.hovered, table_hex(table, "G5"));
        mouse(POINTING_MOVE, MOUSE_LEFT, vec_add(centre_of("G5"), vec_scale(out, 1.04)));
        ck_assert_int_ne(play.hovered, table_hex(table, "G5"));
    }
}

TEST(text_grows_only_as_far_as_the_window_has_room) {
    ck_assert_double_eq(window_zoom(2, 1.5, 3840, 2160), 3);
    ck_assert_double_eq(window_zoom(1, 2, 1280, 800), 2);
    ck_assert_double_eq(window_zoom(1, 2, 1280, 480), 1.5);
    ck_assert_double_eq(window_zoom(1, 1, 390, 844), 1);
    ck_assert_double_eq(window_zoom(1, 1, 844, 180), 1);
}

TEST(one_finger_plots) {
    begin(surge_table());
    finger(POINTING_DOWN, 1, centre_of("C3"));
    finger(POINTING_MOVE, 1, centre_of("C4"));
    finger(POINTING_UP, 1, centre_of("C4"));
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
}

TEST(a_touch_that_the_system_takes_away_leaves_nothing_behind) {
    begin(surge_table());
    finger(POINTING_DOWN, 1, centre_of("C3"));
    pointing_finger(&pointing, &ui, POINTING_UP, 1, (Vec){0, 0});
    pass(1);
    ck_assert_int_eq(ui.tooltip.length, 0);
    ck_assert_int_eq(play.plotter.stage, PLOT_IDLE);
}

TEST(a_pinch_zooms_about_the_fingers_and_gives_no_order) {
    begin(surge_table());
    double radius = play.camera.radius;
    Vec first = centre_of("C4"), second = centre_of("E4"), further = vec_lerp(first, second, 1.5);
    finger(POINTING_DOWN, 1, centre_of("C3"));
    finger(POINTING_MOVE, 1, first);
    finger(POINTING_DOWN, 2, second);
    finger(POINTING_MOVE, 2, further);
    ck_assert_double_eq_tol(play.camera.radius, 1.5 * radius, 0.01);
    ck_assert_double_lt(vec_distance(centre_of("C4"), first), 0.5);
    ck_assert_double_lt(vec_distance(centre_of("E4"), further), 0.5);
    finger(POINTING_UP, 2, further);
    finger(POINTING_UP, 1, first);
    ck_assert_str_eq(table_waiting(table), "");
    ck_assert_int_eq(play.plotter.stage, PLOT_IDLE);

    Vec from = centre_of("E4"), to = vec_add(from, (Vec){-40, 30});
    finger(POINTING_DOWN, 1, from);
    finger(POINTING_MOVE, 1, to);
    finger(POINTING_UP, 1, to);
    ck_assert_double_lt(vec_distance(centre_of("E4"), to), 2);
}

TEST(only_the_right_button_erases) {
    begin(surge_table());
    ASSERT_OK(hm_match_order(table->match, 1, "move C3 C4", &test_error));
    pass(0);
    mouse(POINTING_DOWN, MOUSE_OTHER, centre_of("C3"));
    mouse(POINTING_UP, MOUSE_OTHER, centre_of("C3"));
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
    mouse(POINTING_DOWN, MOUSE_RIGHT, centre_of("C3"));
    mouse(POINTING_UP, MOUSE_RIGHT, centre_of("C3"));
    ck_assert_str_eq(table_waiting(table), "");
}

static void drag_with(MouseButton button, Vec from, Vec to) {
    mouse(POINTING_DOWN, button, from);
    mouse(POINTING_MOVE, button, to);
    mouse(POINTING_UP, button, to);
}

TEST(the_middle_button_pans_and_leaves_orders_alone) {
    begin(surge_table());
    ASSERT_OK(hm_match_order(table->match, 1, "move C3 C4", &test_error));
    Vec whole = centre_of("C3");
    drag_with(MOUSE_MIDDLE, whole, centre_of("D3"));
    ck_assert_double_lt(vec_distance(centre_of("C3"), whole), 0.5);

    mouse(POINTING_MOVE, MOUSE_LEFT, whole);
    ui_pointer_wheel(&ui, 4);
    double radius = play.camera.radius;
    Vec from = centre_of("C3"), to = vec_add(from, (Vec){-60, -40});
    drag_with(MOUSE_MIDDLE, from, to);
    mouse(POINTING_MOVE, MOUSE_LEFT, from);
    ck_assert_double_lt(vec_distance(centre_of("C3"), to), 0.5);
    ck_assert_double_eq(play.camera.radius, radius);
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
}
