/* The play screen, worked with keys alone. */
#include "window/player.h"

static void key(int code) {
    if (!ui_key(&ui, code)) play_key(&play, code);
    pass(0);
}

static void keys(const char *codes) {
    for (; *codes; codes++) key(*codes);
}

static bool has_focus(const char *text) {
    const Keyboard *keyboard = &ui.keyboard;
    for (int i = 0; i < word_count && keyboard->has_focus && !keyboard->focus.is_board; i++)
        if (strcmp(words[i].text, text) == 0 && box_holds(keyboard->focus.box, words[i].at)) return true;
    return false;
}

static void tab_to(const char *text) {
    for (int presses = 0; !has_focus(text); presses++) {
        ck_assert_msg(presses < 80, "Tab never reaches '%s'", text);
        key(KEY_TAB);
    }
}

static void choose(const char *text) {
    tab_to(text);
    key(KEY_ENTER);
}

static void go_to(const char *name) {
    HmHex hex = table_hex(table, name);
    int cols = play.looks.view->board->cols;
    if (!ui_board_has_focus(&ui)) key(ui.keyboard.has_focus ? KEY_ESCAPE : KEY_LEFT);
    for (int presses = 0; play.cursor != hex; presses++) {
        ck_assert_msg(presses < 80, "the arrows never reach %s", name);
        int across = hex % cols - play.cursor % cols;
        key(across ? across > 0 ? KEY_RIGHT : KEY_LEFT : hex > play.cursor ? KEY_DOWN : KEY_UP);
    }
}

static void choose_hexes(const char *const *names) {
    for (; *names; names++) {
        go_to(*names);
        key(' ');
    }
}

#define HEXES(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_path_is_plotted_shortened_given_and_erased) {
    begin(surge_table());
    choose_hexes(HEXES("C3", "C4", "B4"));
    key(KEY_BACKSPACE);
    choose_hexes(HEXES("D3"));
    key(KEY_ENTER);
    ck_assert_str_eq(table_waiting(table), "move C3 C4 D3");
    ck_assert(play.facts.can_end);
    go_to("C3");
    key(KEY_DELETE);
    ck_assert_str_eq(table_waiting(table), "");
    key(KEY_ENTER);
    ASSERT_SHOWN("End anyway");
    key(KEY_ENTER);
    ck_assert(!play.facts.can_end);
}

TEST(the_next_key_goes_round_the_hexes_that_take_orders) {
    begin(surge_table());
    go_to("B1");
    key('n');
    ck_assert_int_eq(play.cursor, table_hex(table, "C3"));
    key('p');
    ck_assert_int_eq(play.cursor, table_hex(table, "A1"));
    keys(" n ");
    ck_assert_str_eq(table_waiting(table), "move A1 B1");
}

TEST(a_menu_takes_the_focus_and_gives_it_back_to_the_board) {
    begin_siege();
    choose("Build");
    ck_assert(has_focus("Hut"));
    key(KEY_DOWN);
    ck_assert(has_focus("Palace"));
    ASSERT_SHOWN("Too dear");
    key(KEY_ENTER);
    key(KEY_UP);
    key(KEY_ENTER);
    ck_assert(ui_board_has_focus(&ui));
    choose_hexes(HEXES("F4"));
    ck_assert_str_eq(last_order(), "build hut F4");
}

TEST(a_chart_keeps_the_focus_to_itself) {
    begin_siege();
    choose("Plans");
    for (int presses = 0; presses < 12; presses++) {
        key(KEY_TAB | KEY_SHIFT);
        ck_assert(!has_focus("Menu") && !ui_board_has_focus(&ui));
    }
    choose("A hut at E5");
    ck_assert_str_eq(last_order(), "build hut E5");
    key(KEY_ESCAPE);
    ck_assert(ui_board_has_focus(&ui));
}

TEST_EACH(either_unit_of_a_stack_can_be_chosen, 2) {
    begin_siege();
    go_to("B2");
    keys(_i ? "s " : " ");
    choose_hexes(HEXES("B4"));
    ck_assert_str_eq(last_order(), _i ? "move ann B4" : "move bob B4");
}

TEST(units_are_picked_and_the_other_side_makes_its_decision) {
    begin_siege();
    choose_hexes(HEXES("C2", "B2"));
    keys("s ");
    key(KEY_ENTER);
    ck_assert_str_eq(last_order(), "storm C2 bob ann");
    sit(2);
    key(KEY_ESCAPE); /* its briefing */
    choose_hexes(HEXES("D1"));
    ck_assert_str_eq(last_order(), "retreat foe D1");
}

TEST(a_number_is_typed_and_stepped) {
    begin(hexland_table());
    choose_hexes(HEXES("B2"));
    keys("12");
    key(KEY_UP);
    key(KEY_ENTER);
    ck_assert_str_eq(table_waiting(table), "defend B2 13");
}

TEST(powerdisk_is_won_from_its_shop_and_its_board) {
    begin(powerdisk_table());
    choose("Oil Well");
    choose_hexes(HEXES("A4"));
    ck_assert_str_eq(last_order(), "build well A4");
    static const char *const steps[][3] = {{"B2", "C2"}, {"C2", "D2"}, {"D2", "E2"},
                                           {"E2", "K2"}, {"K2", "L2"}, {"L2", "M2"}};
    for (int i = 0; i < HM_COUNT(steps); i++) choose_hexes(steps[i]);
    ck_assert(hm_scalar(controller_view(&table->controller), HM_OVER));
}

static const char *const rulesets[] = {"connect", "hexagistan", "hexland",  "powerdisk",
                                       "surge",   "wargame",    "mistmarch"};

/* N finds what can be chosen, Space chooses it, and Enter takes any number. */
TEST_EACH(every_bundled_game_takes_an_order_from_three_keys, HM_COUNT(rulesets)) {
    begin(bundled_table(rulesets[_i]));
    key(KEY_ESCAPE);
    for (int presses = 0; !play.facts.has_ordered && !table_waiting(table)[0]; presses++) {
        ck_assert_msg(presses < 6, "%s took no order", rulesets[_i]);
        if (play.controller.kinds == 0) sit(2);
        keys(composer_can_confirm(&play.composer) ? "\r" : play.composer.options.count > 0 ? " " : "n ");
        pass(9);
        pass(9);
    }
}

TEST_EACH(tab_brings_every_button_into_sight_in_the_smallest_window, HM_COUNT(rulesets)) {
    begin(bundled_table(rulesets[_i]));
    canvas.bounds = (Box){0, 0, 640, 400};
    key(KEY_ESCAPE);
    key(KEY_TAB);
    int live = 0, visited = 0;
    for (int i = 0; i < ui.keyboard.count; i++) live += ui.keyboard.stops[i].action.run != NULL;
    for (key(KEY_TAB); !ui_board_has_focus(&ui); key(KEY_TAB), visited++) {
        const Stop *stop = &ui.keyboard.focus;
        ck_assert(box_holds(stop->scroll ? stop->scroll->frame : canvas.bounds, box_centre(stop->box)));
    }
    ck_assert_int_eq(visited, live);
    ck_assert_int_ge(visited, 4);
}

TEST(the_camera_follows_the_cursor) {
    begin(powerdisk_table());
    go_to("A1");
    keys("+++++");
    go_to("P6");
    ck_assert_int_eq(camera_hex_at(&play.camera, play.looks.view->board, ui.pointer), table_hex(table, "P6"));
    ck_assert_int_eq(play.hovered, play.cursor);
}

TEST(the_keys_are_shown_until_the_pointer_moves) {
    begin(surge_table());
    ASSERT_HIDDEN("Space");
    key(KEY_DOWN);
    ASSERT_SHOWN("Space");
    point_at_hex("C3");
    ASSERT_HIDDEN("Space");
}
