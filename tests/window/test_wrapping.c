/* Boards that wrap or have no edge, and stacks, on the play screen. */
#include "window/player.h"

/* Each of seat 1's units steps to a neighbouring hex, and is labelled with its number. */
static void begin_on(const char *board, const char *first, const char *second) {
    HmText script = {0};
    hm_text_format(
        &script,
        "local rules = hm.rules\n"
        "rules.unit_field 'depth' { stacks_units = true }\n"
        "rules.phase 'play' { mode = 'in_turn' }\n"
        "rules.on('setup', function(game) game:use_board(%s)\n"
        "  for _, name in ipairs { '%s', '%s' } do game:add_unit { owner = 1, at = game:hex(name) } end end)\n"
        "rules.order 'step' { args = { hm.arg.unit { where = { depth = 0 } }, hm.arg.hex { adjacent = true } },\n"
        "  apply = function(game, _, unit, hex) game.units.at[unit] = hex end }\n"
        "rules.look('unit', function(_, unit) return { shape = 'hex', label = 'u' .. unit } end)\n",
        board, first, second);
    begin(scripted_table(hm_text_string(&script)));
    hm_text_free(&script);
}

static Vec centre_of(const char *name) {
    return camera_hex_centre(&play.camera, play.looks.view->board, table_hex(table, name));
}

static void settle(void) {
    for (int frame = 0; frame < 60; frame++) pass(0.05);
}

static void step(const char *from, const char *to) {
    click_hex(from);
    click_hex(to);
    point((Vec){0, 0});
    settle();
}

TEST(a_unit_that_climbs_is_drawn_over_the_other) {
    begin_on("hm.board.rectangle(4, 4)", "B2", "B3");
    step("B2", "B3");
    ck_assert_int_gt(find("u1"), find("u2"));
    ck_assert_double_lt(words[find("u1")].at.y, words[find("u2")].at.y);
}

TEST(the_view_of_an_endless_board_follows_its_pieces_over_the_edge) {
    begin_on("hm.board.endless(20)", "A1", "A2");
    ck_assert_double_gt(play.camera.radius, 40);
    step("A1", "A42");
    step("A42", "A41");
    ck_assert_str_eq(last_order(), "step A42 A41");
    ck_assert_double_eq_tol(centre_of("A2").y - centre_of("A41").y, 3 * sqrt(3) * play.camera.radius, 0.01);
    ck_assert_double_lt(vec_distance(vec_lerp(centre_of("A2"), centre_of("A41"), 0.5), box_centre(play.camera.frame)),
                        1);
    ck_assert(box_holds(play.camera.frame, centre_of("A40")) && box_holds(play.camera.frame, centre_of("A3")));
}

TEST(the_echo_past_an_edge_can_be_clicked) {
    begin_on("{ cols = 8, rows = 5, wrap = 'across' }", "A3", "D3");
    click_hex("A3");
    Vec echo = camera_hex_centre_near(&play.camera, play.looks.view->board, table_hex(table, "H3"), centre_of("A3"));
    ck_assert_double_lt(echo.x, centre_of("A3").x);
    ck_assert(box_holds(play.camera.frame, echo));
    point(echo);
    press(false);
    ck_assert_str_eq(last_order(), "step A3 H3");
}

TEST_EACH(a_walk_meets_each_hex_in_the_frame_once_wherever_the_board_is_rolled_to, 4) {
    HmBoard *board = hm_board_new_wrapped((HmLayout)_i, HM_WRAP_BOTH, 12, 10, NULL, &test_error);
    for (int i = 0; i < 60; i++) {
        Camera camera = {{0, 0, 400, 300}, {i * 3.7 - 100, 90 - i * 2.9}, 10 + i};
        int met[120] = {0};
        for (HexWalk walk = hex_walk(&camera, board, 1); hex_walk_next(&walk);) met[walk.hex]++;
        for (HmHex hex = 0; hex < board->size; hex++) {
            Vec centre = camera_hex_centre(&camera, board, hex);
            ck_assert_int_le(met[hex], 1);
            if (box_holds(camera.frame, centre)) ck_assert(met[hex] && camera_hex_at(&camera, board, centre) == hex);
        }
    }
    hm_board_release(board);
}

TEST(a_stack_opens_once_the_mouse_has_rested_on_it) {
    begin_on("hm.board.rectangle(4, 4)", "B2", "B2");
    point_at_hex("B2");
    ck_assert_int_eq(play.hovered_unit, 2);
    ck_assert_double_eq(words[find("u1")].at.x, words[find("u2")].at.x);
    pass(1);
    ck_assert_double_lt(words[find("u1")].at.x, words[find("u2")].at.x);
}
